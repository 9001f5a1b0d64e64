"""The 175 patches of the codewords paper: a 7x5 grid at each eye, the nose tip and each corner of the mouth."""

import numpy as np

from faceapp.records.crops import FaceCrop
from faceapp.vision.alignment.landmarks import five_points
from faceapp.vision.alignment.piecewise import mean_shape_warp
from faceapp.vision.descriptors import lbp, lpq
from faceapp.vision.descriptors.lighting import even_lighting
from faceapp.vision.descriptors.texture import grey_and_shape, patch_histograms

SPACING = 8
REACH = 14
WINDOW = 7
_GRID = np.array([(x, y) for y in range(-3, 4) for x in range(-2, 3)])


def component_patches(crop: FaceCrop, kind: str = "lpq") -> np.ndarray:
    """(175, bins) histograms, on the face warped to the mean shape."""
    warp = mean_shape_warp()
    face = even_lighting(warp(*grey_and_shape(crop)))
    centres = (np.rint(five_points(warp.target)).astype(np.int64)[:, None] + SPACING * _GRID).reshape(-1, 2)
    codes, bins = (
        (lpq.lpq_codes(face, WINDOW), lpq.BINS)
        if kind == "lpq"
        else (lbp.lbp_codes(np.pad(face, 2, "edge"), 2), lbp.BINS)
    )
    return patch_histograms(codes, centres, np.full(len(centres), REACH), bins)
