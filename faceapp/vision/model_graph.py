"""Two small changes to an ONNX model as it is loaded. Its file stays as it is.

The few fields that they need are declared here, since importing the `onnx` package would add up to a second to every
command and every worker. Protobuf keeps the fields that it is not told of.
"""

from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory, text_format

_SCHEMA = """
name: "model_graph.proto"
message_type { name: "Model"
    field { name: "version" number: 1 type: TYPE_INT64 }
    field { name: "graph" number: 7 type_name: "Graph" } }
message_type { name: "Graph"
    field { name: "weights" number: 5 type_name: "Weight" label: LABEL_REPEATED }
    field { name: "inputs" number: 11 type_name: "Value" label: LABEL_REPEATED }
    field { name: "outputs" number: 12 type_name: "Value" label: LABEL_REPEATED }
    field { name: "inner_values" number: 13 type_name: "Value" label: LABEL_REPEATED } }
message_type { name: "Weight" field { name: "name" number: 8 type: TYPE_STRING } }
message_type { name: "Value"
    field { name: "name" number: 1 type: TYPE_STRING }
    field { name: "type" number: 2 type_name: "Type" } }
message_type { name: "Type" field { name: "tensor" number: 1 type_name: "Tensor" } }
message_type { name: "Tensor" field { name: "shape" number: 2 type_name: "Shape" } }
message_type { name: "Shape" field { name: "axes" number: 1 type_name: "Axis" label: LABEL_REPEATED } }
message_type { name: "Axis"
    field { name: "length" number: 1 type: TYPE_INT64 }
    field { name: "symbol" number: 2 type: TYPE_STRING } }
"""


_FIRST_WITH_OPTIONAL_INPUTS = 4
"""Before this version of the format, every weight had to be listed as an input."""


def _parsed(model: bytes) -> Any:
    pool = descriptor_pool.DescriptorPool()
    pool.Add(text_format.Parse(_SCHEMA, descriptor_pb2.FileDescriptorProto()))
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Model")).FromString(model)


def with_fixed_weights(model: bytes) -> bytes:
    """A weight that is also listed as an input could be replaced in any run, so the runtime would not fold it."""
    parsed = _parsed(model)
    weights = {weight.name for weight in parsed.graph.weights}
    inputs = parsed.graph.inputs
    listed = [place for place, each in enumerate(inputs) if each.name in weights]
    if not listed or parsed.version < _FIRST_WITH_OPTIONAL_INPUTS:
        return model
    for place in reversed(listed):
        del inputs[place]
    return bytes(parsed.SerializeToString())


def with_free_size(model: bytes) -> bytes:
    """Lets a model that declares one picture size take any. Its first input is (batch, channels, height, width)."""
    parsed = _parsed(model)
    for axis, symbol in zip(parsed.graph.inputs[0].type.tensor.shape.axes[2:], ("height", "width"), strict=True):
        axis.Clear()
        axis.symbol = symbol
    for output in parsed.graph.outputs:
        output.type.tensor.ClearField("shape")
    parsed.graph.ClearField("inner_values")
    return bytes(parsed.SerializeToString())
