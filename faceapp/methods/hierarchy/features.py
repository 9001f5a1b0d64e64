"""What the hierarchy's training and its search must agree on."""

import numpy as np

from faceapp.methods.base import Query
from faceapp.vision.descriptors.lbp import face_lbp

QUICK_SHARE = 0.5
SHORTLIST = 300


def raw_descriptors(descriptor: str, queries: list[Query]) -> np.ndarray:
    return np.array([face_lbp(query.crop) if descriptor == "lbp" else query.embedding for query in queries])
