"""An int8 ONNX graph for a Hugging Face encoder that is published without one."""

from hashlib import blake2b
from pathlib import Path

from nlupipe import NlupipeError, __version__
from nlupipe.plugin import INSTALL, atomic_write, missing_packages, write_text
from nlupipe_plugins.neural.pretrained import cache_folder, load_pretrained


def export_encoder(name: str) -> tuple[bytes, str]:
    """The graph, from `input_ids` and `attention_mask` to the last hidden state, and the text of `tokenizer.json`.

    `name` is on the hub, or a folder. The export is kept on disk, so only the first call needs torch.
    """
    files = sorted(Path(name).iterdir()) if Path(name).is_dir() else []
    identity = [__version__, name, [(file.resolve(), file.stat().st_mtime_ns) for file in files]]
    folder = cache_folder() / "encoders" / blake2b(ascii(identity).encode(), digest_size=12).hexdigest()
    graph_file, tokenizer_file = folder / "model.onnx", folder / "tokenizer.json"
    if not (graph_file.is_file() and tokenizer_file.is_file()):
        if missing := missing_packages():
            raise NlupipeError(
                f"exporting the encoder {name} needs packages that are missing: {', '.join(missing)}. {INSTALL}"
            )
        graph, tokenizer = _export(name)
        write_text(tokenizer_file, tokenizer)
        with atomic_write(graph_file) as file:
            file.write(graph)
    return graph_file.read_bytes(), tokenizer_file.read_text(encoding="utf-8")


def _export(name: str) -> tuple[bytes, str]:
    import torch

    from nlupipe_plugins.neural.export import export_part
    from nlupipe_plugins.neural.network import Part

    model, tokenizer = load_pretrained(name)

    def encode(input_ids: torch.Tensor, attention_mask: torch.Tensor) -> tuple[torch.Tensor]:
        return (model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state,)

    # The mask has a gap, or tracing might leave the masking out.
    example = {"input_ids": torch.full((2, 3), 4), "attention_mask": torch.tensor([[1, 1, 1], [1, 1, 0]])}
    part = Part(encode, example, dict.fromkeys(example, (0, 1)))
    return export_part(model, part, ["last_hidden_state"]), tokenizer.backend_tokenizer.to_str()
