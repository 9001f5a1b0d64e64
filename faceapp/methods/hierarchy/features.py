"""What the hierarchy's training and its search must agree on."""

import numpy as np

from faceapp.learning.pairs import groups_of
from faceapp.methods.base import Query
from faceapp.vision.descriptors.lbp import face_lbp

MOST_PLACES = 8
"""The leaves that one face can lie in."""
QUICK_SHARE = 0.5
SHORTLIST = 300
SAMPLE_SIZE = 16_000
LOOKED_AT = 1200
"""People whose attributes steer a tree over the pack's vectors."""
_MOST_COPIES = 500
_PAIRED_FACES = 1000
"""With so many faces of people who have several, each leaf has pairs enough of its own."""


def copies_wanted(people: np.ndarray) -> int:
    """How many spoiled copies training makes, for faces of these people."""
    paired = sum(len(rows) for rows in groups_of(people) if len(rows) > 1)
    return min(len(people), _MOST_COPIES) if paired < _PAIRED_FACES else 0


def raw_descriptors(descriptor: str, queries: list[Query]) -> np.ndarray:
    return np.array([face_lbp(query.crop) if descriptor == "lbp" else query.embedding for query in queries])
