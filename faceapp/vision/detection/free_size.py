"""Lets an ONNX model that declares one picture size take any.

The few fields that this needs are declared here, since importing the `onnx` package would add up to a second to every
command and every worker. Protobuf keeps the fields that it is not told of.
"""

from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory, text_format

_SCHEMA = """
name: "free_size.proto"
message_type { name: "Model" field { name: "graph" number: 7 type_name: "Graph" } }
message_type { name: "Graph"
    field { name: "inputs" number: 11 type_name: "Value" label: LABEL_REPEATED }
    field { name: "outputs" number: 12 type_name: "Value" label: LABEL_REPEATED }
    field { name: "inner_values" number: 13 type_name: "Value" label: LABEL_REPEATED } }
message_type { name: "Value" field { name: "type" number: 2 type_name: "Type" } }
message_type { name: "Type" field { name: "tensor" number: 1 type_name: "Tensor" } }
message_type { name: "Tensor" field { name: "shape" number: 2 type_name: "Shape" } }
message_type { name: "Shape" field { name: "axes" number: 1 type_name: "Axis" label: LABEL_REPEATED } }
message_type { name: "Axis"
    field { name: "length" number: 1 type: TYPE_INT64 }
    field { name: "symbol" number: 2 type: TYPE_STRING } }
"""


def with_free_size(model: bytes) -> bytes:
    """The model's first input is (batch, channels, height, width)."""
    pool = descriptor_pool.DescriptorPool()
    pool.Add(text_format.Parse(_SCHEMA, descriptor_pb2.FileDescriptorProto()))
    parsed: Any = message_factory.GetMessageClass(pool.FindMessageTypeByName("Model")).FromString(model)
    for axis, symbol in zip(parsed.graph.inputs[0].type.tensor.shape.axes[2:], ("height", "width"), strict=True):
        axis.Clear()
        axis.symbol = symbol
    for output in parsed.graph.outputs:
        output.type.tensor.ClearField("shape")
    parsed.graph.ClearField("inner_values")
    return bytes(parsed.SerializeToString())
