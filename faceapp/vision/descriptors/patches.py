"""The 175 patches of Chen et al. (2013): a 7x5 grid at each eye, the nose tip and each corner of the mouth."""

import numpy as np

from faceapp.records.crops import FaceCrop
from faceapp.vision.alignment.landmarks import five_points
from faceapp.vision.alignment.piecewise import mean_shape_warp
from faceapp.vision.descriptors.lighting import even_lighting
from faceapp.vision.descriptors.texture import code_histograms, grey_and_shape

# In pixels of the warped face.
SPACING = 8
REACH = 14
WINDOW = 7
_LBP_RADIUS = 2
_GRID = np.array([(x, y) for y in range(-3, 4) for x in range(-2, 3)])


def component_patches(crop: FaceCrop, kind: str = "lpq") -> np.ndarray:
    """(175, bins) histograms of unit length, of "lpq" or "lbp" codes, on the face warped to the mean shape."""
    warp = mean_shape_warp()
    face = even_lighting(warp(*grey_and_shape(crop)))
    components = np.rint(five_points(warp.target)).astype(np.int64)
    centres = (components[:, None] + SPACING * _GRID).reshape(-1, 2)
    size = WINDOW if kind == "lpq" else _LBP_RADIUS
    return code_histograms(face, kind, size, centres, np.full(len(centres), REACH))
