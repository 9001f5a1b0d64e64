"""What the eye sees first in a face. A recognition model's own widest differences are none that a person would see."""

from typing import NamedTuple

import numpy as np

from faceapp.core.progress import Progress
from faceapp.learning.metric_tree import MetricTree
from faceapp.learning.pairs import UNKNOWN
from faceapp.methods.base import FaceSource
from faceapp.methods.hierarchy.features import LOOKED_AT
from faceapp.vision.attributes.estimating import attribute_chances
from faceapp.vision.attributes.model import attribute_model

# Sex counts more, since the vectors hold only a trace of it.
_STEERING = {"Male": 1.5} | dict.fromkeys(
    ("Senior", "Youth", "Black_Hair", "Blond_Hair", "Gray_Hair", "Bald", "Mustache", "Eyeglasses"), 1.0
)
_RIDGE = 1.0


class Looks(NamedTuple):
    rows: np.ndarray
    chances: np.ndarray
    """Of every attribute, for those rows."""

    def spread_to(self, X: np.ndarray) -> np.ndarray:
        """(n, m): the steering attributes of all faces, as far as their unit vectors tell."""
        seen = X[self.rows] - X[self.rows].mean(axis=0)
        names = attribute_model().names
        wanted = self.chances[:, [names.index(name) for name in _STEERING]] * list(_STEERING.values())
        return np.asarray(X @ np.linalg.solve(seen.T @ seen + _RIDGE * np.eye(X.shape[1]), seen.T @ wanted))

    def tallies(self, X: np.ndarray, tree: MetricTree) -> np.ndarray:
        """(nodes, 1 + attributes): how many of them descend to each node, and how many of those have each."""
        leaves = tree.route(X[self.rows])
        flags = np.column_stack([np.ones(len(leaves)), self.chances > 0.5])
        return np.array(
            [flags[np.isin(leaves, tree.leaves_under(node))].sum(axis=0) for node in range(len(tree.nodes))]
        )


def look_at(
    faces: FaceSource, face_ids: np.ndarray, people: np.ndarray, rng: np.random.Generator, progress: Progress
) -> Looks:
    """One face of each of some people, clear ones first."""
    order = rng.permutation(len(face_ids))
    order = order[np.argsort(-faces.qualities[face_ids[order]].round(1).clip(max=0.8), kind="stable")]
    own = np.where(people[order] == UNKNOWN, -1 - order, people[order])
    rows = np.sort(order[np.sort(np.unique(own, return_index=True)[1])[:LOOKED_AT]])
    blocks = progress.blocks("Looking at some faces", face_ids[rows], 32)
    return Looks(rows, np.array([attribute_chances(crop) for block in blocks for crop in faces.crops(block)]))
