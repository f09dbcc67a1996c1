"""Writes the int8 ONNX graph of a BERT or an MPNet straight from its weights.

This needs no torch, and the graph runs twice as fast as a traced one, since it reads one text and masks nothing.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper, numpy_helper

from nlupipe.plugin import Floats
from nlupipe_plugins.encoder.runner import WORD_TABLE, layer_name
from nlupipe_plugins.shared.onnx_runner import rounded

# The names of the query, key, value and output projections, and of the norm after them.
_ATTENTION = {
    "bert": ("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm"),
    "mpnet": ("attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm"),
}
_MICROSOFT_OPERATORS = {"DynamicQuantizeMatMul", "Gelu", "MultiHeadAttention"}
# Without VNNI, a processor sums pairs of products in 16 bits, which weights of a full 8 bits would overflow.
_LARGEST_WEIGHT = 63
_GELU_DEPTH = np.array(0.2, np.float32)
"""GELU never falls this far below zero."""
_MPNET_FIRST_POSITION, _MPNET_FARTHEST = 2, 128
_ROWS_AT_ONCE = 20_000


def can_write(config: Mapping[str, Any], weights: Mapping[str, Floats]) -> bool:
    """Whether a model with this `config.json` and these weights is laid out as `write_graph` expects."""
    return (
        config.get("model_type") in _ATTENTION
        and config.get("hidden_act") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
        and "embeddings.LayerNorm.weight" in weights
    )


def write_graph(config: Mapping[str, Any], weights: Mapping[str, Floats]) -> tuple[bytes, bytes]:
    """The graph, whose outputs are its layers from the last to the embeddings, and the word table that it is fed.

    The table is most of a multilingual model. onnxruntime would keep a copy of it if it lay within the graph.
    """
    words = weights["embeddings.word_embeddings.weight"]
    tables, scales = zip(
        *(rounded(words[n : n + _ROWS_AT_ONCE]) for n in range(0, len(words), _ROWS_AT_ONCE)), strict=True
    )
    writer = _Writer(config, weights)
    layers = [writer.embeddings(np.concatenate(scales))]
    bias = writer.relative_bias() if config["model_type"] == "mpnet" else ""
    for number in range(config["num_hidden_layers"]):
        layers.append(writer.layer(number, layers[-1], bias))
    inputs = [
        helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "pieces"]),
        helper.make_tensor_value_info(WORD_TABLE, TensorProto.INT8, words.shape),
    ]
    outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in reversed(layers)]
    graph = helper.make_graph(writer.nodes, "encoder", inputs, outputs, writer.constants)
    operators = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, ir_version=8, opset_imports=operators).SerializeToString(), b"".join(tables)


class _Writer:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, config: Mapping[str, Any], weights: Mapping[str, Floats]) -> None:
        self._config, self._weights = config, weights
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def embeddings(self, word_scales: Floats) -> str:
        positions = self._weights["embeddings.position_embeddings.weight"]
        if self._config["model_type"] == "mpnet":
            positions = positions[_MPNET_FIRST_POSITION:]
        else:
            positions = positions + self._weights["embeddings.token_type_embeddings.weight"][0]
        words = self._add("Cast", self._add("Gather", WORD_TABLE, "input_ids"), to=TensorProto.FLOAT)
        words = self._add("Mul", words, self._add("Gather", word_scales, "input_ids"))
        return self._norm(words, self._first(positions, 0), "embeddings.LayerNorm", layer_name(0))

    def relative_bias(self) -> str:
        """MPNet's score for the distance between two pieces: exact when near, in logarithmic buckets when far."""
        table = self._weights["encoder.relative_attention_bias.weight"]
        half, exact = len(table) // 2, len(table) // 4
        ahead = np.arange(_MPNET_FARTHEST) - np.arange(_MPNET_FARTHEST)[:, None]
        far = np.log(np.maximum(abs(ahead), exact) / exact) / np.log(_MPNET_FARTHEST / exact) * (half - exact)
        buckets = np.minimum(abs(ahead), exact + far.astype(int)).clip(max=half - 1) + half * (ahead > 0)
        return self._first(self._first(table[buckets].transpose(2, 0, 1)[None], 2), 3)

    def layer(self, number: int, given: str, bias: str) -> str:
        own = f"encoder.layer.{number}"
        *projections, output, norm = (f"{own}.attention.{name}" for name in _ATTENTION[self._config["model_type"]])
        parts = [f"{own}.{part}" for part in ("query", "key", "value")]
        self.nodes.append(helper.make_node("Split", [self._linear(given, *projections)], parts, axis=2))
        attended = self._add("MultiHeadAttention", *parts, "", "", bias, num_heads=self._config["num_attention_heads"])
        middle = self._norm(self._linear(attended, output), given, norm)
        wide = self._add("Gelu", self._linear(middle, f"{own}.intermediate.dense"))
        narrow = self._linear_by_piece(wide, f"{own}.output.dense")
        return self._norm(narrow, middle, f"{own}.output.LayerNorm", layer_name(number + 1))

    def _linear(self, given: str, *layers: str) -> str:
        """Several layers that read the same input run as one."""
        weights, bias = (np.concatenate([self._weights[f"{x}.{part}"] for x in layers]) for part in ("weight", "bias"))
        return self._product(given, weights, bias)

    def _linear_by_piece(self, given: str, layer: str) -> str:
        """Scales each piece's input by its own peak. The marks have huge values here, which would blur the words'."""
        peaks = self._add("Add", self._add("ReduceMax", given, axes=[2]), _GELU_DEPTH)
        product = self._product(self._add("Div", given, peaks), self._weights[f"{layer}.weight"])
        return self._add("Add", self._add("Mul", product, peaks), self._weights[f"{layer}.bias"])

    def _product(self, given: str, weights: Floats, bias: Floats | str = "") -> str:
        numbers, scales = rounded(weights, _LARGEST_WEIGHT)
        return self._add("DynamicQuantizeMatMul", given, numbers.T, scales[:, 0], "", bias)

    def _norm(self, given: str, skipped: str, layer: str, result: str = "") -> str:
        scale, shift = self._weights[f"{layer}.weight"], self._weights[f"{layer}.bias"]
        total = self._add("Add", given, skipped)
        return self._add(
            "LayerNormalization", total, scale, shift, result=result, epsilon=self._config["layer_norm_eps"]
        )

    def _first(self, table: str | Floats, axis: int) -> str:
        """As many of its places along `axis` as the text has pieces."""
        return self._add("Slice", table, np.array([0]), self._add("Shape", "input_ids", start=1), np.array([axis]))

    def _add(self, operator: str, *inputs: Any, result: str = "", **attributes: Any) -> str:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        result = result or f"{operator}.{len(self.nodes)}"
        domain = "com.microsoft" if operator in _MICROSOFT_OPERATORS else ""
        self.nodes.append(helper.make_node(operator, names, [result], domain=domain, **attributes))
        return result

    def _constant(self, values: Any) -> str:
        self.constants.append(numpy_helper.from_array(values, f"constant.{len(self.constants)}"))
        return str(self.constants[-1].name)
