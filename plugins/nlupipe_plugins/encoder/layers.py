"""Opens an encoder's graph at an inner layer.

A sentence encoder's last layer is trained to say what a text is about, and forgets how it was put. Two thirds of the
way up, that is still there, and it costs nothing to read.
"""

import re

import onnx

_LAYER_OUTPUT = re.compile(r"/encoder/layer\.\d+/output/LayerNorm/(Add_1|LayerNormalization)_output_0$")


def inner_layer_of(layers: int) -> int:
    """Which of so many layers to read, counted from 1."""
    return max(1, 2 * layers // 3)


def with_inner_layer(graph: bytes) -> tuple[bytes, str]:
    """A traced graph with one more output, and its name. One that is not laid out as BERT's stays as it is."""
    model = onnx.load_from_string(graph)
    layers = [name for node in model.graph.node for name in node.output if _LAYER_OUTPUT.search(name)]
    if not layers:
        return graph, ""
    # The last layer has the name of the graph's output.
    name = layers[inner_layer_of(len(layers) + 1) - 1]
    model.graph.output.add(name=name)
    return model.SerializeToString(), name
