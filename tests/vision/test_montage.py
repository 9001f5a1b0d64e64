import numpy as np
import pytest

from faceapp.records.crops import FaceCrop
from faceapp.vision.alignment import align
from faceapp.vision.montage import mosaic


@pytest.mark.parametrize(
    ("count", "levels"),
    [(0, [[128, 128, 128], [128, 128, 128]]), (4, [[0, 1, 2], [3, 128, 128]]), (9, [[0, 1, 2], [3, 4, 5]])],
)
def test_a_mosaic_is_filled_row_by_row_and_is_grey_where_faces_run_out(count, levels):
    crops = [FaceCrop(np.full((112, 112, 3), level, np.uint8), align.FIVE_POINTS) for level in range(count)]
    picture = mosaic(crops, columns=3, rows=2, side=16)
    assert picture.dtype == np.uint8
    np.testing.assert_array_equal(picture, np.kron(np.array(levels)[..., None], np.ones((16, 16, 3))))
