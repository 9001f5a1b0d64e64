import numpy as np
import pytest

from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.faces import Detection, cut_crop, main_face
from tests.support.data import portrait


def test_the_main_face_is_central_and_never_far_in_the_background():
    assert main_face([Box(0, 50, 90, 90), Box(110, 60, 80, 80)], 300, 200) == 1
    assert main_face([Box(10, 40, 110, 110), Box(140, 90, 20, 20)], 300, 200) == 0


def test_two_faces_side_by_side_have_no_main_one():
    assert main_face([Box(30, 50, 90, 90), Box(185, 50, 90, 90)], 300, 200) is None


@pytest.mark.parametrize(("quarter_turns", "angle"), [(1, -90), (2, 180), (3, 90)])
def test_a_crop_is_upright_however_the_face_lies(quarter_turns, angle):
    box = Box(60, 60, 100, 100)
    upright = cut_crop(portrait(), Detection.assumed(box))
    turned = cut_crop(np.rot90(portrait(), quarter_turns).copy(), Detection.assumed(box, angle))
    assert np.abs(upright.decode().pixels.astype(int) - turned.decode().pixels).mean() < 12
    np.testing.assert_allclose(upright.points, turned.points, atol=0.01)


def test_shrinking_a_large_face_does_not_alias_or_shift():
    stripes = np.zeros((1600, 1600, 3), np.uint8)
    stripes[:, 800::2] = 200
    small = align.warp(stripes, np.array([[0.1, 0, -30], [0, 0.1, -30]]), (100, 100))
    assert small[:, :49].max() == 0
    assert np.abs(small[:, 52:].astype(int) - 100).max() < 12
