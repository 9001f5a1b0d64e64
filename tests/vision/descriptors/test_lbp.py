import ctypes
import ctypes.util
import os

import numpy as np
import pytest

from faceapp.vision.descriptors.lbp import lbp, lbp_codes
from tests.support.data import astronaut
from tests.support.windows import not_on_windows


def vlfeat_lbp(grey, cell):
    name = ctypes.util.find_library("vl")
    if not name:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs VLFeat: libvlfeat-dev on Debian")
    library = ctypes.CDLL(name)
    library.vl_lbp_new.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(library.vl_lbp_new(0, 0))
    image = np.ascontiguousarray(grey, np.float32)
    features = np.zeros((58, grey.shape[0] // cell, grey.shape[1] // cell), np.float32)
    sizes = map(ctypes.c_size_t, (grey.shape[1], grey.shape[0], cell))
    library.vl_lbp_process(handle, ctypes.c_void_p(features.ctypes.data), ctypes.c_void_p(image.ctypes.data), *sizes)
    library.vl_lbp_delete(handle)
    return features.transpose(1, 2, 0)


@pytest.mark.parametrize(
    ("grey", "cell"),
    [
        (astronaut()[30:200, 175:275, 1], 10),
        (astronaut()[:97, :143, 0] // 32, 8),
        (np.random.default_rng(0).integers(0, 256, (170, 100), np.uint8), 10),
        (np.full((30, 30), 7, np.uint8), 10),
    ],
)
@not_on_windows("package of VLFeat")
def test_it_agrees_with_vlfeat(grey, cell):
    np.testing.assert_allclose(lbp(grey, cell), vlfeat_lbp(grey, cell), atol=1e-5)


def test_the_bins_of_known_patterns():
    east_and_south_east = np.array([[0, 0, 0], [0, 1, 2], [0, 0, 2]])
    assert lbp_codes(east_and_south_east).item() == 1
    assert lbp_codes(np.array([[0, 0, 0], [2, 1, 2], [0, 0, 0]])).item() == 57
    assert lbp_codes(np.ones((3, 3))).item() == 56
