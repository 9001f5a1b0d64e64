"""A small synthetic embedder, for packs of any size."""

import hashlib
import shutil

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from tests.support.data import shared

YUNET = "face_detection_yunet_2023mar.onnx"


def random_embedder(dimension):
    """Average pooling and a random projection. Colour order, scale and alignment all change its output."""
    weights = np.random.default_rng(0).normal(size=(3 * 14 * 14, dimension)).astype(np.float32)
    graph = helper.make_graph(
        [
            helper.make_node("AveragePool", ["data"], ["pooled"], kernel_shape=[8, 8], strides=[8, 8]),
            helper.make_node("Flatten", ["pooled"], ["flat"]),
            helper.make_node("MatMul", ["flat", "weights"], ["embedding"]),
        ],
        "random",
        [helper.make_tensor_value_info("data", TensorProto.FLOAT, [1, 3, 112, 112])],
        [helper.make_tensor_value_info("embedding", TensorProto.FLOAT, [1, dimension])],
        [numpy_helper.from_array(weights - weights.mean(axis=0), "weights")],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8).SerializeToString()


def write_pack(folder, dimension):
    folder.mkdir(parents=True)
    shutil.copyfile(shared("models") / YUNET, folder / YUNET)
    (folder / "random.onnx").write_bytes(random_embedder(dimension))
    digest = {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in (YUNET, "random.onnx")}
    (folder / "pack.toml").write_text(
        f'[detector]\nkind = "yunet"\nfile = "{YUNET}"\nsha256 = "{digest[YUNET]}"\n'
        f'[embedder]\nfile = "random.onnx"\nsha256 = "{digest["random.onnx"]}"\nmean = 0\nstd = 1\nthreshold = 0.9\n'
    )
    return folder
