"""Grouping faces by person: average linkage over a graph of near neighbours, in time linear in their number."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import scipy

from faceapp.core.compiled import compiled
from faceapp.core.progress import Progress
from faceapp.core.threads import core_count, in_parallel
from faceapp.learning.kmeans import kmeans_tree
from faceapp.learning.linkage import link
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
_ALL_PAIRS_UP_TO = 20_000
_MOST_NEW_AGAINST_ALL = 3000
_PART_SIZE = 1500
_PARTS_EACH = 3
_SAMPLES_A_PART = 50
_BLOCK_ROWS = 512
_BLOCK_COLUMNS = 8192


@dataclass(frozen=True)
class Known:
    """What is settled before grouping. Faces are given by their rows."""

    groups: np.ndarray
    """(n,): above 0 for a face that has a group, 0 for a new face, and -1 for one that takes no part."""
    together: np.ndarray = field(default_factory=lambda: np.zeros((0, 2), np.int64))
    """Pairs of faces that are one person, unless `apart` forbids it."""
    apart: np.ndarray = field(default_factory=lambda: np.zeros((0, 3), np.int64))
    """Rows of a face, a rule's number from 0, and a side. No group holds two sides of one rule."""


def group_faces(faces: Faces, model: ChanceModel, progress: Progress, known: Known | None = None) -> np.ndarray:
    """(n,): for each face, the first row of its group, or its own if no new face touches its group.

    Two faces are linked where the model of chance says that strangers would not be. Only new faces look for
    neighbours, so the time grows with their number. A new face can join two groups, and never splits one.
    """
    known = known or Known(np.zeros(len(faces), np.int64))
    rows = np.flatnonzero(known.groups >= 0)
    new = np.flatnonzero(known.groups == 0)
    labels = np.arange(len(faces))
    if len(rows) < 2 or not len(new):
        return labels
    identities = _Identities(faces, model, known.groups >= 0)
    bar = _cosine_as_rare_as(_CHANCE / max(len(rows), _FEWEST_FACES), model)
    first, second, cosines = _neighbours(identities, rows, new, _LEAST_EDGE_SHARE * bar, progress)
    worth = np.zeros(len(first), np.float32)
    for edges in progress.blocks("Grouping faces", np.arange(len(first)), 50_000):
        worth[edges] = identities.worth(first[edges], second[edges], cosines[edges])
    order = np.argsort(-worth, kind="stable")

    touched = known.groups[np.concatenate([second, known.together.ravel()])]
    involved = np.flatnonzero((known.groups == 0) | np.isin(known.groups, touched[touched > 0]))
    # Each old group is one node, as is each new face.
    keys = np.where(known.groups[involved] > 0, -known.groups[involved], involved)
    nodes, node_of_involved = np.unique(keys, return_inverse=True)
    node_of = np.full(len(faces), -1)
    node_of[involved] = node_of_involved
    sums = np.zeros((len(nodes), faces.vectors.shape[1]), np.float32)
    for block in progress.blocks("Grouping faces", involved, 20_000):
        _add_rows(sums, node_of[block], identities.of(block))
    apart = np.column_stack([node_of[known.apart[:, 0]], known.apart[:, 1:]])
    roots = link(
        sums,
        np.bincount(node_of_involved).astype(float),
        node_of[known.together],
        np.column_stack([node_of[first[order]], node_of[second[order]]]),
        worth[order] / bar,
        float(bar),
        apart[apart[:, 0] >= 0],
    )
    _, firsts, group_of = np.unique(roots[node_of_involved], return_index=True, return_inverse=True)
    labels[involved] = involved[firsts][group_of]
    return labels


def _cosine_as_rare_as(chance: np.ndarray | float, model: ChanceModel) -> Any:
    """The cosine that two clear strangers pass with this chance, in the shape of `chance`."""
    return -scipy.special.stdtrit(model.freedom, chance) * model.calibration.spread


class _Identities:
    """Unit vectors, each less what this case's people with its fault have in common. Made as they are asked for."""

    def __init__(self, faces: Faces, model: ChanceModel, allowed: np.ndarray) -> None:
        self._faces = faces
        self._model = model
        self._common, self._seen = StrangerSample.drawn(model, faces, allowed).common(model)

    def of(self, rows: np.ndarray) -> np.ndarray:
        """(rows, D). Damaged vectors give 0, like nobody. Less their mean, blanked ones would all be the same."""
        block = self._faces[rows]
        are_whole = block.are_whole
        block.vectors[~are_whole] = 0
        centred = Faces(block.vectors - self._common[block.faults], block.qualities, block.faults)
        return np.asarray(self._model.calibration.identities(centred) * are_whole[:, None], np.float32)

    def worth(self, first: np.ndarray, second: np.ndarray, cosines: np.ndarray) -> np.ndarray:
        """For each pair, the cosine between clear faces that is as rare as theirs, and no more than theirs."""
        model = self._model
        one = self._faces[first]
        other = self._faces[second]
        seen = np.minimum(self._seen[one.faults], self._seen[other.faults])
        chances = model.of_one(cosines / model.calibration.spread, model.pairs(one, other, each_with_each=False), seen)
        return np.asarray(np.minimum(_cosine_as_rare_as(np.maximum(chances, 1e-30), model), cosines))


def _neighbours(
    identities: _Identities, rows: np.ndarray, new: np.ndarray, least: float, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Edges from each new face to its best few of `rows` above `least`, as three arrays: face, neighbour and cosine."""
    found = np.full((len(new), NEIGHBOURS), -1)
    best = np.full((len(new), NEIGHBOURS), least, np.float32)
    is_small = len(rows) <= _ALL_PAIRS_UP_TO or len(new) <= min(_MOST_NEW_AGAINST_ALL, _ALL_PAIRS_UP_TO)
    parts = [rows] if is_small else _overlapping_parts(identities, rows, progress)
    place_of = np.full(rows[-1] + 1, -1)
    place_of[new] = np.arange(len(new))

    def compare(columns: np.ndarray, members: np.ndarray, block: tuple[np.ndarray, np.ndarray]) -> None:
        _keep_nearest(block[1] @ members.T, block[0], columns, place_of, found, best)

    progress.begin("Comparing faces", sum(map(len, parts)))
    for part in parts:
        asking = part[place_of[part] >= 0]
        vectors = identities.of(asking)
        size = min(_BLOCK_ROWS, len(asking) // core_count() + 1)
        blocks = [(asking[at : at + size], vectors[at : at + size]) for at in range(0, len(asking), size)]
        for start in range(0, len(part) if blocks else 0, _BLOCK_COLUMNS):
            columns = part[start : start + _BLOCK_COLUMNS]
            members = vectors[start : start + _BLOCK_COLUMNS] if len(asking) == len(part) else identities.of(columns)
            in_parallel(partial(compare, columns, members), blocks)
            progress.advance(len(columns))
    filled = np.flatnonzero(found.ravel() >= 0)
    return new[filled // NEIGHBOURS], found.ravel()[filled], best.ravel()[filled]


def _overlapping_parts(identities: _Identities, rows: np.ndarray, progress: Progress) -> list[np.ndarray]:
    """Sets of rows within which to compare all pairs. Each row is in those of its few nearest k-means centres."""
    sample = identities.of(rows[:: _PART_SIZE // _SAMPLES_A_PART])
    root = kmeans_tree(sample, len(rows) // _PART_SIZE, progress).nodes[0]
    costs = (root.costs(identities.of(block)) for block in progress.blocks("Sorting faces", rows, 4096))
    homes = np.concatenate([np.argpartition(each, _PARTS_EACH)[:, :_PARTS_EACH].copy() for each in costs]).ravel()
    rows_by_home = rows[np.argsort(homes, kind="stable") // _PARTS_EACH]
    return np.split(rows_by_home, np.cumsum(np.bincount(homes))[:-1])


@compiled()
def _keep_nearest(
    cosines: np.ndarray,
    asking: np.ndarray,
    columns: np.ndarray,
    place_of: np.ndarray,
    found: np.ndarray,
    best: np.ndarray,
) -> None:
    """Take the (asking, columns) `cosines` into each asking face's row of neighbours, `found` and `best`."""
    for row in range(len(asking)):
        place = place_of[asking[row]]
        worst = np.argmin(best[place])
        bar = best[place, worst]
        for column in range(len(columns)):
            if cosines[row, column] > bar and columns[column] != asking[row] and columns[column] not in found[place]:
                found[place, worst] = columns[column]
                best[place, worst] = cosines[row, column]
                worst = np.argmin(best[place])
                bar = best[place, worst]


@compiled()
def _add_rows(sums: np.ndarray, places: np.ndarray, vectors: np.ndarray) -> None:
    for row in range(len(places)):
        sums[places[row]] += vectors[row]
