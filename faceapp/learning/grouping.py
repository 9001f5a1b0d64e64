"""Grouping unit vectors by person: average linkage over a graph of near neighbours, in time linear in their number."""

import numba
import numpy as np

from faceapp.core.progress import Progress
from faceapp.learning.kmeans import kmeans_tree

NEIGHBOURS = 8
_ALL_PAIRS_UP_TO, _PART_SIZE, _PARTS_EACH = 20_000, 1500, 3


def group_faces(
    vectors: np.ndarray, threshold: float, progress: Progress, clear: np.ndarray | None = None
) -> np.ndarray:
    """A group number for each row. `threshold` is the pack's: about the cosine at which two single faces are joined.

    Two rows that are not `clear` are never linked to each other.
    """
    edges = [(np.zeros(0, int), np.zeros(0, int), np.zeros(0, np.float32))]
    parts = _overlapping_parts(vectors, progress)
    progress.begin("Comparing faces", sum(map(len, parts)))
    for rows in parts:
        members = vectors[rows]
        for start in range(0, len(rows), 512):
            first, second, cosines = _nearest(members[start : start + 512] @ members.T, start, 0.85 * threshold)
            edges.append((rows[first], rows[second], cosines))
            progress.advance(min(512, len(rows) - start))
    first, second, cosines = map(np.concatenate, zip(*edges, strict=True))
    order = np.argsort(-cosines, kind="stable")
    order = order if clear is None else order[clear[first[order]] | clear[second[order]]]
    return _link(np.array(vectors, np.float32), first[order], second[order], threshold)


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
    found, best = np.full((len(cosines), NEIGHBOURS), -1), np.full((len(cosines), NEIGHBOURS), least, np.float32)
    for row in range(len(cosines)):
        worst, bar = 0, best[row, 0]
        for column in range(cosines.shape[1]):
            if cosines[row, column] > bar and column != row + offset:
                found[row, worst], best[row, worst] = column, cosines[row, column]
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
def _link(sums: np.ndarray, first: np.ndarray, second: np.ndarray, threshold: float) -> np.ndarray:
    """Join two groups if their mean cosine is high enough, which one chance resemblance cannot bring about."""
    parents, sizes = np.arange(len(sums)), np.ones(len(sums))
    for strictness in (1.3, 1.15, 1.0, 1.0):  # Sure groups form first, and doubtful faces are then judged by them.
        for edge in range(len(first)):
            one, other = _root(parents, first[edge]), _root(parents, second[edge])
            if one != other:
                pairs = sizes[one] * sizes[other]
                # A mean over many pairs is steadier than one cosine, and may be lower.
                if (sums[one] * sums[other]).sum() / pairs >= strictness * threshold * (0.85 + 0.2 / np.sqrt(pairs)):
                    parents[other] = one
                    sums[one] += sums[other]
                    sizes[one] += sizes[other]
    return np.array([_root(parents, row) for row in range(len(sums))])
