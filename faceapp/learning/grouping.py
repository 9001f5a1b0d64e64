"""Grouping faces by person: average linkage over a graph of near neighbours, in time linear in their number."""

from typing import Any

import numba
import numpy as np
import scipy

from faceapp.core.progress import Progress
from faceapp.learning.kmeans import kmeans_tree
from faceapp.learning.strangers import StrangerSample
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.chance import ChanceModel

NEIGHBOURS = 8
_CHANCE = 0.01
"""How often a face may be joined to a stranger."""
_FEWEST_FACES = 5000
"""Smaller cases are held to the bar of this many: a group is judged as a whole, and one stranger is easily missed."""
_LEAST_EDGE_SHARE = 0.85
"""Of the bar. Lower cosines are no edges."""
_STRICTNESS = (1.3, 1.15, 1.0, 1.0)
"""Multiples of the bar, pass by pass. Sure groups form first, and doubtful faces are then judged by them."""
_STEADY_SHARE = 0.82
_UNSTEADY_SHARE = 0.18
"""Of the bar. A mean over many pairs is steadier than one cosine, so this part falls with their number."""

_ALL_PAIRS_UP_TO = 20_000
_PART_SIZE = 1500
_PARTS_EACH = 3
_SAMPLES_A_PART = 50
_BLOCK_ROWS = 512


def group_faces(faces: Faces, model: ChanceModel, progress: Progress) -> np.ndarray:
    """(n,) group numbers. Two faces are linked where the model of chance says that strangers would not be."""
    if len(faces) < 2:
        return np.arange(len(faces))
    vectors, seen = _identities(faces, model)
    bar = _cosine_as_rare_as(_CHANCE / max(len(faces), _FEWEST_FACES), model)
    edges = [(np.zeros(0, int), np.zeros(0, int), np.zeros(0, np.float32))]
    parts = _overlapping_parts(vectors, progress)
    progress.begin("Comparing faces", sum(map(len, parts)))
    for rows in parts:
        members = vectors[rows]
        for start in range(0, len(rows), _BLOCK_ROWS):
            block = members[start : start + _BLOCK_ROWS]
            first, second, cosines = _nearest(block @ members.T, start, _LEAST_EDGE_SHARE * bar)
            first = rows[first]
            second = rows[second]
            pairs = model.pairs(faces[first], faces[second], each_with_each=False)
            seen_of_both = np.minimum(seen[faces.faults[first]], seen[faces.faults[second]])
            chances = model.of_one(cosines / model.calibration.spread, pairs, seen_of_both)
            worth = _cosine_as_rare_as(np.maximum(chances, 1e-30), model)
            edges.append((first, second, np.minimum(worth, cosines).astype(np.float32)))
            progress.advance(len(block))
    first, second, worth = map(np.concatenate, zip(*edges, strict=True))
    order = np.argsort(-worth, kind="stable")
    return _link(vectors, first[order], second[order], worth[order], bar)


def _cosine_as_rare_as(chance: np.ndarray | float, model: ChanceModel) -> Any:
    """The cosine that two clear strangers pass with this chance, in the shape of `chance`."""
    return -scipy.special.stdtrit(model.freedom, chance) * model.calibration.spread


def _identities(faces: Faces, model: ChanceModel) -> tuple[np.ndarray, np.ndarray]:
    """(n, D) unit vectors, each less what this case's people with its fault have in common.

    Also how well that is known for each fault, from 0 to 1.
    """
    strangers = StrangerSample.drawn(model, faces, np.ones(len(faces), bool))
    common, seen = strangers.common(model)
    vectors = np.zeros(faces.vectors.shape, np.float32)
    for start in range(0, len(faces), 20_000):
        # Damaged vectors stay at 0, like nobody. Less their mean, blanked ones would all be the same.
        rows = start + np.flatnonzero(faces[start : start + 20_000].are_whole)
        block = faces[rows]
        centred = Faces(block.vectors - common[block.faults], block.qualities, block.faults)
        vectors[rows] = model.calibration.identities(centred)
    return vectors, seen


def _overlapping_parts(vectors: np.ndarray, progress: Progress) -> list[np.ndarray]:
    """Sets of rows within which to compare all pairs. Each row is in those of its few nearest k-means centres."""
    if len(vectors) <= _ALL_PAIRS_UP_TO:
        return [np.arange(len(vectors))]
    count = len(vectors) // _PART_SIZE
    root = kmeans_tree(vectors[:: _PART_SIZE // _SAMPLES_A_PART], count, progress).nodes[0]
    blocks = progress.blocks("Sorting faces", vectors, 4096)
    nearest = [np.argpartition(root.costs(block), _PARTS_EACH)[:, :_PARTS_EACH].copy() for block in blocks]
    homes = np.concatenate(nearest).ravel()
    rows_by_home = np.argsort(homes, kind="stable") // _PARTS_EACH
    return np.split(rows_by_home, np.cumsum(np.bincount(homes))[:-1])


@numba.njit(cache=True, nogil=True)
def _nearest(cosines: np.ndarray, offset: int, least: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Edges to each face's best few neighbours above `least`, as three arrays: face, neighbour and cosine.

    `cosines` is (block, n), for the faces from `offset` on.
    """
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
    """The row that stands for this one's group in a union-find forest. Halves the path on its way."""
    while parents[row] != row:
        parents[row] = parents[parents[row]]
        row = parents[row]
    return row


@numba.njit(cache=True, nogil=True)
def _link(sums: np.ndarray, first: np.ndarray, second: np.ndarray, worth: np.ndarray, bar: float) -> np.ndarray:
    """(n,) group numbers, from edges in order of falling `worth`. `sums` starts as the (n, D) vectors, and is spent.

    Two groups join if an edge and their mean cosine are both high enough, which one chance resemblance cannot do.
    """
    parents = np.arange(len(sums))
    sizes = np.ones(len(sums))
    for strictness in _STRICTNESS:
        for edge in range(len(first)):
            one = _root(parents, first[edge])
            other = _root(parents, second[edge])
            if one != other:
                pairs = sizes[one] * sizes[other]
                mean = (sums[one] * sums[other]).sum() / pairs
                needed = strictness * bar * (_STEADY_SHARE + _UNSTEADY_SHARE / np.sqrt(pairs))
                if min(mean, worth[edge]) >= needed:
                    parents[other] = one
                    sums[one] += sums[other]
                    sizes[one] += sizes[other]
    return np.array([_root(parents, row) for row in range(len(sums))])
