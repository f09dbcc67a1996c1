"""Opens an encoder's graph at an inner layer.

A sentence encoder's last layer is trained to say what a text is about, and forgets how it was put. Two thirds of the
way up, that is still there, and it costs nothing to read.
"""

import re

_LAYER_OUTPUT = re.compile(rb"/encoder/layer\.(\d+)/output/LayerNorm/(?:Add_1|LayerNormalization)_output_0")
_OWNERS = re.compile(rb"(/\w+)*$")
# The numbers of ModelProto.graph, GraphProto.output and ValueInfoProto.name.
_GRAPH, _OUTPUT, _NAME = 7, 12, 1


def with_inner_layer(graph: bytes) -> tuple[bytes, str | None]:
    """The graph with one more output, and its name. A graph that is not laid out as BERT's stays as it is."""
    layers = {int(found[1]): found for found in _LAYER_OUTPUT.finditer(graph)}
    if (found := layers.get(2 * (len(layers) + 1) // 3 - 1)) is None:
        return graph, None
    owners = _OWNERS.search(graph, max(0, found.start() - 50), found.start())
    name = graph[(owners or found).start() : found.end()]
    # Protobuf merges what is appended to a message. So the onnx package, larger than all of nlupipe, is not needed.
    return graph + _field(_GRAPH, _field(_OUTPUT, _field(_NAME, name))), name.decode()


def _field(number: int, content: bytes) -> bytes:
    return bytes([number << 3 | 2, len(content)]) + content
