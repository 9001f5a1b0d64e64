import numpy as np
import pytest

from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.detection.tiling import tiles_of

LARGEST_FACE = 260


def shows_whole(tile, face):
    corner = align.moved(np.array(face[:2]), align.inverse(tile.to_frame))
    box = Box(*np.rint(corner).astype(int), round(face.width * tile.scale), round(face.height * tile.scale))
    height, width = tile.pixels.shape[:2]
    return box.intersect(Box(0, 0, width, height)) == box and not tile.cuts(box) and 10 <= box.width <= LARGEST_FACE


@pytest.mark.parametrize(("height", "width"), [(250, 250), (700, 833), (300, 4000), (1500, 2000), (3000, 4000)])
def test_some_tile_shows_any_face_whole_and_at_a_size_that_the_network_knows(height, width):
    tiles = list(tiles_of(np.zeros((height, width, 3), np.uint8), 1 if height < 2000 else 0.5, LARGEST_FACE))
    assert max(max(tile.pixels.shape) for tile in tiles) <= 832
    rng = np.random.default_rng(0)
    for side in np.geomspace(40, 0.8 * height, 200).astype(int):
        face = Box(rng.integers(width - side), rng.integers(height - side), side, side)
        assert any(shows_whole(tile, face) for tile in tiles), face
