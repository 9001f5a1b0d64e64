"""Small and turned faces, pasted onto a real scene. The people are of peopleDevTrain, and the photos no queries."""

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from faceapp.vision.model_graph import with_fixed_weights
from faceapp.vision.runtime import open_session
from tests.support import scenes


@pytest.mark.parametrize(
    ("size", "width", "angles"),
    [
        ((900, 700), 45, (0, 45, -45)),
        ((900, 700), 45, (0, 90, 180, 270)),
        ((4000, 3000), 20, (0,)),
        ((3000, 4000), 50, (90,)),
    ],
)
def test_each_is_found_the_right_way_up(pack, size, width, angles):
    pixels, heads = scenes.group(size, width, angles, count=12)
    found = pack.detector.detect(pixels)
    assert scenes.found_upright(found, heads, width) == 12
    assert len({round(face.confidence, 3) for face in found if face.is_fitted}) > 3  # Each is the network's own.


def test_weights_that_a_model_lists_as_inputs_are_fixed():
    values = [helper.make_tensor_value_info(name, TensorProto.FLOAT, [2]) for name in ("weight", "x", "y")]
    weight = numpy_helper.from_array(np.float32([2, 3]), "weight")
    graph = helper.make_graph([helper.make_node("Mul", ["x", "weight"], ["y"])], "g", values[:2], values[2:], [weight])
    model = helper.make_model(graph, ir_version=6, opset_imports=[helper.make_opsetid("", 11)]).SerializeToString()
    assert len(open_session(model).get_overridable_initializers()) == 1
    onnx.checker.check_model(fixed := with_fixed_weights(model))
    session = open_session(fixed)
    assert session.get_overridable_initializers() == []
    assert session.run(None, {"x": np.float32([1, 1])})[0].tolist() == [2, 3]
