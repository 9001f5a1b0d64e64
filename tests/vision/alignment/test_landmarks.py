import cv2
import numpy as np
import pytest

from faceapp.core.resources import WEIGHTS
from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import five_points, shape_model
from faceapp.vision.alignment.piecewise import mean_shape_warp
from tests.support.data import astronaut

GREY = cv2.cvtColor(astronaut(), cv2.COLOR_RGB2GRAY)
POINTS = np.array([(204, 101), (247, 104), (224, 127), (202, 141), (244, 144)], float)


@pytest.mark.parametrize(("angle", "scale", "shift"), [(0, 1, 0), (15, 1.15, 6), (-15, 0.87, -6)])
def test_the_points_are_found_from_a_rough_start(angle, scale, shift):
    start = align.moved(POINTS, cv2.getRotationMatrix2D((224, 120), angle, scale)) + shift
    shape = shape_model().fit(GREY, start)
    assert np.linalg.norm(five_points(shape) - POINTS, axis=1).mean() < 3
    assert shape_model().likeness(GREY, shape) > 0.9


def test_a_fit_on_a_flag_is_no_face():
    assert shape_model().likeness(GREY, shape_model().fit(GREY, POINTS + np.array((-160, 100)))) < 0.1


def test_the_warp_takes_every_landmark_to_the_mean_shape():
    shape, warp = shape_model().fit(GREY, POINTS), mean_shape_warp()
    coordinates = np.indices(GREY.shape)[::-1].transpose(1, 2, 0).astype(np.float32)
    x, y = np.rint(warp.target).astype(int).T
    assert np.linalg.norm(warp(coordinates, shape)[y, x] - shape, axis=1).mean() < 0.8
    assert np.linalg.norm(warp.rigid(coordinates, shape)[0][y, x] - shape, axis=1).mean() > 1.5


def test_the_shipped_weights_stay_small():
    sizes = {path.stem: path.stat().st_size for path in WEIGHTS.glob("*.npz")}
    assert sizes.pop("attributes") < 10e6
    assert sum(sizes.values()) < 30e6
