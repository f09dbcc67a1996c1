"""From torch to an ONNX graph whose weights are 8-bit integers."""

import io
import warnings
from collections.abc import Callable, Iterator

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from nlupipe_plugins.neural.frames import Array
from nlupipe_plugins.neural.network import Network, Part
from nlupipe_plugins.shared.onnx_runner import rounded

_BLOCK = 128
# Heads and other small tables stay as they are: they cost little, and their errors would count the most.
_MIN_WEIGHTS = 100_000


def export_network(network: Network) -> list[bytes]:
    """A graph for each of its parts."""
    return [export_part(network, part) for part in network.parts()]


def export_part(owner: nn.Module, part: Part, outputs: list[str] | None = None) -> bytes:
    """The graph of one method. `owner` holds its weights, and `outputs` names its results."""
    axes = {name: {axis: f"{name}_{axis}" for axis in varying} for name, varying in part.varying.items()}
    traced = io.BytesIO()
    # Tracing takes seconds, where torch's newer exporter takes a minute. Its warnings are of no use to a user.
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            _Method(owner, part.method).eval(),
            tuple(part.example.values()),
            traced,  # type: ignore[arg-type]
            input_names=list(part.example),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(traced.getvalue())
    _quantise(model.graph)
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    return bytes(model.SerializeToString())


class _Method(nn.Module):
    def __init__(self, owner: nn.Module, method: Callable[..., tuple[Tensor, ...]]) -> None:
        super().__init__()
        self.owner, self.method = owner, method

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.method(*inputs)


def _quantise(graph: onnx.GraphProto) -> None:
    """onnxruntime's usual `quantize_dynamic` has one scale for a whole batch, so that a text's answer would depend on
    its company, and one outlier would blur the rest. MatMulNBits scales each block of each row by itself.
    """
    large = {
        table.name: table for table in graph.initializer if len(table.dims) == 2 and np.prod(table.dims) >= _MIN_WEIGHTS
    }
    nodes: list[onnx.NodeProto] = []
    added: dict[str, Array] = {}
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in large and large[node.input[1]].dims[0] % _BLOCK == 0:
            nodes.append(_product(node, numpy_helper.to_array(large[node.input[1]]), added))
        elif node.op_type == "Gather" and node.input[0] in large:
            nodes += _lookup(node, numpy_helper.to_array(large[node.input[0]]), added)
        else:
            nodes.append(node)
    used = {name for node in nodes for name in node.input}
    tables = [table for table in graph.initializer if table.name in used]
    tables += [numpy_helper.from_array(values, name) for name, values in added.items()]
    graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, tables))


def _product(node: onnx.NodeProto, weights: Array, added: dict[str, Array]) -> onnx.NodeProto:
    inputs, outputs = weights.shape
    numbers, scales = rounded(weights.T.reshape(outputs, -1, _BLOCK))
    names = [f"{node.input[1]}.numbers", f"{node.input[1]}.scales"]
    added.update(zip(names, [(numbers.astype(np.int16) + 128).astype(np.uint8), scales[..., 0]], strict=True))
    sizes = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
    return helper.make_node("MatMulNBits", [node.input[0], *names], node.output, domain="com.microsoft", **sizes)


def _lookup(node: onnx.NodeProto, table: Array, added: dict[str, Array]) -> Iterator[onnx.NodeProto]:
    (name, ids), result = node.input, node.output[0]
    added[f"{name}.numbers"], added[f"{name}.scales"] = rounded(table)
    yield helper.make_node("Gather", [f"{name}.numbers", ids], [f"{result}.numbers"])
    yield helper.make_node("Gather", [f"{name}.scales", ids], [f"{result}.scales"])
    yield helper.make_node("Cast", [f"{result}.numbers"], [f"{result}.floats"], to=onnx.TensorProto.FLOAT)
    yield helper.make_node("Mul", [f"{result}.floats", f"{result}.scales"], [result])
