"""Grouping faces by person: average linkage over a graph of near neighbours, in time linear in their number."""

import numba
import numpy as np
import scipy

from faceapp.core.progress import Progress
from faceapp.learning.kmeans import kmeans_tree
from faceapp.learning.strangers import StrangerSample
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.chance import ChanceModel

NEIGHBOURS = 8
_CHANCE, _FEWEST_FACES = 0.01, 5000
"""How often a face may be joined to a stranger."""
_ALL_PAIRS_UP_TO = 20_000
_PART_SIZE = 1500
_PARTS_EACH = 3


def group_faces(faces: Faces, model: ChanceModel, progress: Progress) -> np.ndarray:
    """A group number for each row. Two faces are linked where the model of chance says that strangers would not be."""
    if len(faces) < 2:
        return np.arange(len(faces))
    vectors, seen = _identities(faces, model)
    # Small cases are held to the same bar, since a group is judged as a whole and one stranger in it is easily missed.
    rare = _CHANCE / max(len(faces), _FEWEST_FACES)
    per_deviation = model.calibration.spread
    bar = -scipy.special.stdtrit(model.freedom, rare) * per_deviation
    edges = [(np.zeros(0, int), np.zeros(0, int), np.zeros(0, np.float32))]
    parts = _overlapping_parts(vectors, progress)
    progress.begin("Comparing faces", sum(map(len, parts)))
    for rows in parts:
        members = vectors[rows]
        for start in range(0, len(rows), 512):
            first, second, cosines = _nearest(members[start : start + 512] @ members.T, start, 0.85 * bar)
            first = rows[first]
            second = rows[second]
            pairs = model.pairs(faces[first], faces[second], each_with_each=False)
            seen_of_both = np.minimum(seen[faces.faults[first]], seen[faces.faults[second]])
            chances = model.of_one(cosines / per_deviation, pairs, seen_of_both)
            # Each edge counts as the cosine at which two clear strangers would be as rare.
            worth = -scipy.special.stdtrit(model.freedom, np.maximum(chances, 1e-30)) * per_deviation
            edges.append((first, second, np.minimum(worth, cosines).astype(np.float32)))
            progress.advance(min(512, len(rows) - start))
    first, second, worth = map(np.concatenate, zip(*edges, strict=True))
    order = np.argsort(-worth, kind="stable")
    return _link(vectors, first[order], second[order], worth[order], bar)


def _identities(faces: Faces, model: ChanceModel) -> tuple[np.ndarray, np.ndarray]:
    """Each face less what this case's people with its fault have in common; and how well that is known, by fault."""
    strangers = StrangerSample.drawn(model, faces, np.ones(len(faces), bool))
    common, seen = strangers.common(model)
    vectors = np.zeros(faces.vectors.shape, np.float32)
    for start in range(0, len(faces), 20_000):
        # Damaged vectors stay at 0, like nobody. Less their mean, blanked ones would all be the same.
        rows = start + np.flatnonzero(faces[start : start + 20_000].are_whole)
        block = faces[rows]
        vectors[rows] = model.calibration.identities(
            Faces(block.vectors - common[block.faults], block.qualities, block.faults)
        )
    return vectors, seen


def _overlapping_parts(vectors: np.ndarray, progress: Progress) -> list[np.ndarray]:
    if len(vectors) <= _ALL_PAIRS_UP_TO:
        return [np.arange(len(vectors))]
    count = len(vectors) // _PART_SIZE
    root = kmeans_tree(vectors[:: _PART_SIZE // 50], count, progress).nodes[0]
    blocks = progress.blocks("Sorting faces", vectors, 4096)
    homes = np.concatenate(
        [np.argpartition(root.costs(block), _PARTS_EACH)[:, :_PARTS_EACH].copy() for block in blocks]
    ).ravel()
    return np.split(np.argsort(homes, kind="stable") // _PARTS_EACH, np.cumsum(np.bincount(homes))[:-1])


@numba.njit(cache=True, nogil=True)
def _nearest(cosines: np.ndarray, offset: int, least: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    found = np.full((len(cosines), NEIGHBOURS), -1)
    best = np.full((len(cosines), NEIGHBOURS), least, np.float32)
    for row in range(len(cosines)):
        worst = 0
        bar = best[row, 0]
        for column in range(cosines.shape[1]):
            if cosines[row, column] > bar and column != row + offset:
                found[row, worst] = column
                best[row, worst] = cosines[row, column]
                worst = int(np.argmin(best[row]))
                bar = best[row, worst]
    filled = np.flatnonzero(found.ravel() >= 0)
    return filled // NEIGHBOURS + offset, found.ravel()[filled], best.ravel()[filled]


@numba.njit(cache=True, nogil=True)
def _root(parents: np.ndarray, row: int) -> int:
    while parents[row] != row:
        parents[row] = parents[parents[row]]
        row = parents[row]
    return row


@numba.njit(cache=True, nogil=True)
def _link(sums: np.ndarray, first: np.ndarray, second: np.ndarray, worth: np.ndarray, bar: float) -> np.ndarray:
    """Join two groups if an edge and their mean cosine are high enough, which one chance resemblance cannot do."""
    parents = np.arange(len(sums))
    sizes = np.ones(len(sums))
    for strictness in (1.3, 1.15, 1.0, 1.0):  # Sure groups form first, and doubtful faces are then judged by them.
        for edge in range(len(first)):
            one = _root(parents, first[edge])
            other = _root(parents, second[edge])
            if one != other:
                pairs = sizes[one] * sizes[other]
                # A mean over many pairs is steadier than one cosine, and may be lower.
                mean = (sums[one] * sums[other]).sum() / pairs
                if min(mean, worth[edge]) >= strictness * bar * (0.82 + 0.18 / np.sqrt(pairs)):
                    parents[other] = one
                    sums[one] += sums[other]
                    sizes[one] += sizes[other]
    return np.array([_root(parents, row) for row in range(len(sums))])
