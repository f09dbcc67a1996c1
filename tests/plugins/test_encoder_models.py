"""Any sentence-transformers model by its name alone, with torch and the tokenizers library as the oracles."""

import json
import shutil
import sys
from random import Random

import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

import nlupipe
from nlupipe import Component, Message
from nlupipe_plugins.encoder.tokenizing import piece_cutter
from tests.bots import data
from tests.tiny_models import WIDTH

torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")

INTENTS = {"weather": ["will it rain in [oslo](city)", "is it cold"], "music": ["play jazz", "play a song"]}
TEXT = "will it rain in oslo tomorrow or is it going to be cold and windy all over the north this week"


class Showing(Component):
    requires = {"features"}
    provides = {"vector", "rows"}

    def process(self, message: Message) -> None:
        message.extra["vector"] = message.dense["SentenceEncoder"].tolist()
        message.extra["rows"] = message.token_vectors["SentenceEncoder"].tolist()


def encoded(folder, text=TEXT, **options):
    encoder = {"name": "SentenceEncoder", "model": str(folder), "mend_typos": False, **options}
    config = {"pipeline": [{"name": "Tokenizer"}, encoder, {"name": "Showing"}]}
    extra = nlupipe.train(data(INTENTS), config, plugins=[Showing]).parse(text).extra
    return np.array(extra["vector"]), np.array(extra["rows"])


def by_torch(folder, text=TEXT):
    pieces = transformers.AutoTokenizer.from_pretrained(folder)(text, return_tensors="pt")
    return transformers.AutoModel.from_pretrained(folder)(pieces["input_ids"])[0][0].detach().numpy()


def cosine(first, second):
    return first @ second / np.linalg.norm(first) / np.linalg.norm(second)


def saved(kind, tiny_bert, folder):
    shutil.copytree(tiny_bert, folder)
    sizes = {"hidden_size": WIDTH, "intermediate_size": 64, "num_hidden_layers": 3, "num_attention_heads": 2}
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, vocab_size=800, initializer_range=0.08, **sizes)
    model = transformers.AutoModel.from_config(config)
    if kind == "mpnet":
        torch.nn.init.normal_(model.encoder.relative_attention_bias.weight, std=3)
    model.save_pretrained(folder)
    return folder


def with_modules(folder, *modules):
    listed = [{"type": "sentence_transformers.models.Transformer", "path": ""}]
    for number, (kind, config) in enumerate(modules, 1):
        listed.append({"type": f"sentence_transformers.models.{kind}", "path": f"{number}_{kind}"})
        (folder / f"{number}_{kind}").mkdir()
        (folder / f"{number}_{kind}/config.json").write_text(json.dumps(config))
    (folder / "modules.json").write_text(json.dumps(listed))
    return folder


@pytest.mark.parametrize("kind", ["bert", "mpnet"])
def test_the_common_architectures_need_no_torch(kind, tiny_bert, tmp_path, monkeypatch):
    folder = saved(kind, tiny_bert, tmp_path / kind)
    expected = by_torch(folder)
    monkeypatch.setitem(sys.modules, "torch", None)
    vector, rows = encoded(folder)
    assert cosine(vector, expected.mean(axis=0)) > 0.998
    assert cosine(rows[0], expected[1]) > 0.995


def test_another_architecture_is_exported_once(tiny_bert, tmp_path, monkeypatch):
    folder = saved("roberta", tiny_bert, tmp_path / "roberta")
    with monkeypatch.context() as patch, pytest.raises(nlupipe.NlupipeError, match=r"torch.*\[neural\]"):
        patch.setitem(sys.modules, "torch", None)
        encoded(folder)
    assert cosine(encoded(folder)[0], by_torch(folder).mean(axis=0)) > 0.998
    monkeypatch.setitem(sys.modules, "torch", None)
    assert len(encoded(folder, inner_layer=True)[0]) == WIDTH


@pytest.mark.parametrize(
    ("config", "pool"),
    [
        ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, lambda pieces: pieces[0]),
        ({"pooling_mode": "lasttoken"}, lambda pieces: pieces[-1]),
        ({"pooling_mode": ["max", "mean"]}, lambda pieces: np.concatenate([pieces.max(axis=0), pieces.mean(axis=0)])),
        (
            {"pooling_mode_mean_tokens": True, "pooling_mode_max_tokens": True},
            lambda pieces: np.concatenate([pieces.max(axis=0), pieces.mean(axis=0)]),
        ),
    ],
)
def test_a_models_own_pooling_and_dense_layer_are_used(config, pool, tiny_bert, tmp_path):
    dense = {"activation_function": "torch.nn.modules.activation.Tanh"}
    folder = with_modules(saved("bert", tiny_bert, tmp_path / "own"), ("Pooling", config), ("Dense", dense))
    pooled = pool(by_torch(folder))
    weights = np.random.default_rng(0).normal(0, 0.1, (24, len(pooled) + 1)).astype(np.float32)
    layer = {"linear.weight": weights[:, 1:].copy(), "linear.bias": weights[:, 0].copy()}
    save_file(layer, folder / "2_Dense/model.safetensors")
    assert cosine(encoded(folder)[0], np.tanh(layer["linear.weight"] @ pooled + layer["linear.bias"])) > 0.995


@pytest.mark.parametrize("name", ["e5-small-v2", "prompted"])
def test_a_models_prefix_is_read_and_moves_no_token(name, tiny_bert, tmp_path):
    folder = saved("bert", tiny_bert, tmp_path / name)
    if name == "prompted":
        settings = {"prompts": {"short": "query: "}, "default_prompt_name": "short"}
        (folder / "config_sentence_transformers.json").write_text(json.dumps(settings))
    expected, (vector, rows) = by_torch(folder, "query: play"), encoded(folder, "play")
    assert cosine(vector, expected.mean(axis=0)) > 0.998
    assert cosine(rows[0], expected[-2]) > 0.995
    assert cosine(encoded(folder, "play", prefix="")[0], by_torch(folder, "play").mean(axis=0)) > 0.998


@pytest.mark.parametrize("owner", ["sentence-transformers/", ""])
def test_a_name_needs_no_owner(owner, tiny_bert, tmp_path, monkeypatch):
    name = f"tiny{len(owner)}"
    hub = {owner + name: saved("bert", tiny_bert, tmp_path / "published")}
    monkeypatch.setenv("NLUPIPE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("huggingface_hub.snapshot_download", lambda repository, **options: hub[repository])
    assert cosine(encoded(name)[0], by_torch(hub[owner + name]).mean(axis=0)) > 0.998
    with pytest.raises(nlupipe.NlupipeError, match=r"sentence-transformers/other\. Name another owner's model in full"):
        encoded("other")


def test_a_module_that_cannot_be_run_is_named(tiny_bert, tmp_path):
    folder = with_modules(saved("bert", tiny_bert, tmp_path / "odd"), ("LSTM", {}))
    with pytest.raises(nlupipe.NlupipeError, match="LSTM module"):
        encoded(folder)


def test_a_unigram_vocabulary_cuts_as_the_whole_tokenizer_does():
    words = ["Straße", "größer", "naïve", "北京", "東京都", "привет", "ﬁne", "o'clock", "12:30", "delivery", "liver"]
    tokenizer = Tokenizer(models.Unigram())
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.NFKC(), pre_tokenizers.Metaspace()
    trainer = trainers.UnigramTrainer(special_tokens=["<s>", "</s>", "<unk>"], unk_token="<unk>", show_progress=False)
    tokenizer.train_from_iterator([" ".join(words)] * 3, trainer)
    tokenizer.post_processor = processors.BertProcessing(("</s>", 1), ("<s>", 0))
    cut = piece_cutter(tokenizer.to_str().encode())
    for seed in range(200):
        text = "".join(Random(seed).choices([*words, " ", " ", "  ", "🍕", "q", "\n"], k=seed % 12))
        expected = tokenizer.encode(text)
        assert cut(text) == (expected.ids, expected.offsets)
