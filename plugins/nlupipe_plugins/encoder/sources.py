"""Makes an encoder's files from a folder or from the Hugging Face hub, and keeps them in the cache."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np

from nlupipe import NlupipeError
from nlupipe.plugin import INSTALL_HINT, Floats, atomic_write, missing_packages, model_folder
from nlupipe_plugins.encoder import adapter
from nlupipe_plugins.encoder.pooling import read_pooling
from nlupipe_plugins.encoder.runner import EncoderFiles, layer_name
from nlupipe_plugins.shared.cache import cache_file

_OWNER = "sentence-transformers"
_WEIGHTS, _PUBLISHED_GRAPH = "model.safetensors", "onnx/model_quantized.onnx"
_SMALL_FILES = ("config*.json", "modules.json", "tokenizer.json", "[0-9]_*/config.json", "*_Dense/model.safetensors")


def encoder_files(model: str, graph_file: str | None = None, adapted: bool = True) -> EncoderFiles:
    """The encoder `model`, with the dialogue adapter if that is wanted and was made for it.

    Only the first call for a model needs the network.
    """
    own = sorted(Path(model).rglob("*")) if Path(model).is_dir() else []
    changed = [(file.resolve(), file.stat().st_mtime_ns) for file in own]
    cached = cache_file("encoders", model, graph_file, adapted and adapter.fingerprint(), changed).with_suffix(".zip")
    return _load(cached, model, graph_file, adapted)


@lru_cache(maxsize=2)
def _load(cached: Path, model: str, graph_file: str | None, adapted: bool) -> EncoderFiles:
    try:
        with ZipFile(cached) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
    except (OSError, BadZipFile):
        files = _make(model, graph_file, adapted)
        # A cache that cannot be written only costs time.
        with suppress(OSError, NlupipeError), atomic_write(cached) as file, ZipFile(file, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
    return EncoderFiles(
        files["graph"],
        files["tokenizer.json"],
        files.get("word_table", b""),
        files["inner_layer"].decode() or None,
        read_pooling(model, files),
        adapter.heads() if "adapted" in files else None,
    )


def _make(model: str, graph_file: str | None, adapted: bool) -> dict[str, bytes]:
    from nlupipe_plugins.encoder.layers import with_inner_layer

    model, folder = _fetched(model, [*_SMALL_FILES, graph_file or _WEIGHTS])
    found = [file for pattern in _SMALL_FILES for file in folder.glob(pattern)]
    files = {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}
    if not graph_file and (written := _written(folder, files, adapted)):
        return files | written
    if not graph_file and (model_folder(model, ["config.json", _PUBLISHED_GRAPH]) / _PUBLISHED_GRAPH).is_file():
        graph_file = _PUBLISHED_GRAPH
    if graph_file:
        for name in (graph_file, "tokenizer.json"):
            if not (folder / name).is_file():
                raise NlupipeError(f"the encoder {model} has no {name}. Put it there, or change the option 'file'.")
        graph = (folder / graph_file).read_bytes()
    elif missing := missing_packages():
        raise NlupipeError(f"the encoder {model} needs packages that are missing: {', '.join(missing)}. {INSTALL_HINT}")
    else:
        from nlupipe_plugins.neural.encoder_export import export_encoder

        graph, tokenizer = export_encoder(model)
        files["tokenizer.json"] = tokenizer.encode()
    graph, inner_layer = with_inner_layer(graph)
    return files | {"graph": graph, "inner_layer": inner_layer.encode()}


def _fetched(model: str, files: list[str]) -> tuple[str, Path]:
    """The model's full name, and its folder. As in sentence-transformers, a name with no owner is one of theirs."""
    if "/" in model.partition("@")[0] or Path(model).is_dir():
        return model, model_folder(model, files)
    # The hub's oldest models, such as bert-base-uncased, still answer to their bare names.
    for name in (f"{_OWNER}/{model}", model):
        with suppress(NlupipeError):
            return name, model_folder(name, files)
    raise NlupipeError(
        f"cannot find the encoder {model}: it is no folder, and huggingface.co did not give {_OWNER}/{model}. Name "
        "another owner's model in full, as in intfloat/e5-small-v2, or check the network."
    )


def _written(folder: Path, files: Mapping[str, bytes], adapted: bool) -> dict[str, bytes] | None:
    """The graph that nlupipe writes itself, for the architectures that it knows."""
    from nlupipe_plugins.encoder.graph import can_write, write_graph
    from nlupipe_plugins.encoder.layers import inner_layer_of

    config, weights = json.loads(files.get("config.json", b"{}")), _weights(folder / _WEIGHTS)
    if "tokenizer.json" not in files or not can_write(config, weights):
        return None
    deltas = adapter.deltas_for(weights) if adapted else {}
    for name, delta in deltas.items():
        weights[name] = np.add(delta, weights[name], out=delta)
    graph, word_table = write_graph(config, weights)
    inner_layer = layer_name(inner_layer_of(config["num_hidden_layers"]))
    return {"graph": graph, "word_table": word_table, "inner_layer": inner_layer.encode()} | (
        {"adapted": b""} if deltas else {}
    )


def _weights(file: Path) -> dict[str, Floats]:
    """None, if the file is missing or numpy cannot read it, as with bfloat16."""
    from safetensors import SafetensorError
    from safetensors.numpy import load_file

    try:
        return {name: array.astype(np.float32, copy=False) for name, array in load_file(file).items()}
    except (OSError, TypeError, SafetensorError):
        return {}
