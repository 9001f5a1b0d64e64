"""The tree on disk: each leaf is a contiguous run of compact codes in memory-mapped files.

A code is a face's offset from the centre of its leaf, randomly rotated and kept at two bits a number. A leaf's faces
lie in the order of their codes' scales, so that a block needs only its least and its greatest.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from faceapp.core.progress import Progress
from faceapp.index import kernels
from faceapp.index.arrays import read_arrays, write_arrays
from faceapp.index.simd import LANES
from faceapp.learning.metric_tree import MetricTree

# An estimate's error has a standard deviation of 0.34 of the code's scale. A face is scored exactly unless it is
# this many deviations short of the list.
_MARGIN = 0.34 * 2.0
# So many of the best leaves raise the bar early. The rest are read as they lie in memory, which is quicker.
_BEST_FIRST = 64


def write_tree(
    folder: Path,
    tree: MetricTree,
    face_ids: np.ndarray,
    leaves: np.ndarray,
    vectors: np.ndarray,
    centres: np.ndarray,
    progress: Progress,
    local: np.ndarray | None = None,
    kinds: np.ndarray | None = None,
) -> None:
    """Index the faces `face_ids`, each in its one of `leaves`. `centres` has a row for each node.

    `vectors` has a row for each face id, as has `local`: the face in the projection of its leaf.
    `kinds` has a number for each node, where the faces of a leaf are all of one kind.
    """
    rotation = _rotation(vectors.shape[1])
    codes = np.empty((len(face_ids), rotation.shape[1] // 4), np.uint8)
    scales = np.empty(len(face_ids), np.float32)
    for rows in progress.blocks("Encoding faces", np.arange(len(face_ids)), 8192):
        codes[rows], scales[rows] = kernels.encode((vectors[face_ids[rows]] - centres[leaves[rows]]) @ rotation)

    sizes = np.bincount(leaves, minlength=len(tree.nodes))
    ends = np.cumsum(-(-sizes // LANES))
    runs = np.column_stack([np.r_[0, ends[:-1]], ends])
    mapped = {
        "ids": np.zeros((ends[-1], LANES), np.int32),
        "codes": np.zeros((ends[-1], codes.shape[1], LANES), np.uint8),
        "scales": np.zeros((ends[-1], 2), np.float32),
    }
    if local is not None:
        mapped["local"] = np.zeros((ends[-1], local.shape[1], LANES), np.float32)
    progress.begin("Writing the index", len(face_ids))
    for (first, last), rows in zip(runs, np.split(np.argsort(leaves, kind="stable"), np.cumsum(sizes)), strict=False):
        rows = rows[np.argsort(scales[rows], kind="stable")]
        blocks, lanes = np.divmod(first * LANES + np.arange(len(rows)), LANES)
        mapped["ids"][blocks, lanes] = face_ids[rows]
        mapped["codes"][blocks, :, lanes] = codes[rows]
        least_and_greatest = np.arange(0, len(rows), LANES)[:, None] + (0, LANES - 1)
        mapped["scales"][first:last] = scales[rows[np.minimum(least_and_greatest, len(rows) - 1)]]
        if local is not None:
            mapped["local"][blocks, :, lanes] = local[face_ids[rows]]
        progress.advance(len(rows))
    weights = {**tree.to_arrays(), "runs": runs, "sizes": sizes, "centres": centres, "rotation": rotation}
    if kinds is not None:
        weights["kinds"] = kinds
    write_arrays(folder, "tree", {"last_face": len(vectors) - 1}, weights, mapped)


class TreeIndex:
    def __init__(self, folder: Path) -> None:
        facts, self._arrays = read_arrays(folder, "tree")
        self.last_face: int = facts["last_face"]
        self.tree = MetricTree.from_arrays(self._arrays)
        self.sizes = self._arrays["sizes"]
        self.kinds = self._arrays.get("kinds")
        filled = np.flatnonzero(self.sizes)
        kinds = np.zeros(len(filled), int) if self.kinds is None else self.kinds[filled]
        groups = {kind: filled[kinds == kind] for kind in np.unique(kinds).tolist()}
        self._by_kind = [(kind, leaves, self._arrays["centres"][leaves]) for kind, leaves in groups.items()]

    def faces_in(self, leaf: int) -> np.ndarray:
        first, last = self._arrays["runs"][leaf]
        return self._arrays["ids"][first:last].ravel()[: self.sizes[leaf]]

    def best_leaves(self, vector: np.ndarray, share: float) -> np.ndarray:
        return self.tree.best_within(vector, self.sizes, share)

    def best_leaves_by_kind(self, queries: np.ndarray, share: float) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
        """For each kind, its leaves nearest to its query, up to `share` of its faces and one at least; and the
        products of their centres with that query."""
        for kind, leaves, centres in self._by_kind:
            products = centres @ queries[kind]
            order = (-products).argsort()
            if share < 1:
                held = np.cumsum(self.sizes[leaves[order]])
                order = order[: max(1, int(np.searchsorted(held, share * held[-1], "right")))]
            yield kind, leaves[order], products[order]

    def scan_leaf(self, leaf: int, local: np.ndarray, allowed: np.ndarray, top: int) -> tuple[np.ndarray, np.ndarray]:
        """The `allowed` faces nearest to `local` in a leaf's own projection, and minus their squared distances."""
        arrays = self._arrays
        if len(allowed) <= self.last_face or arrays["local"].shape[1] != len(local):
            raise ValueError("the index and the query do not belong together")
        first, last = arrays["runs"][leaf].tolist()
        return kernels.scan_local(arrays["local"], arrays["ids"], first, last, local, allowed, top)

    def scan(
        self,
        query: np.ndarray,
        leaves: np.ndarray,
        vectors: np.ndarray,
        allowed: np.ndarray,
        top: int,
        floor: float = -np.inf,
        of_centres: np.ndarray | None = None,
    ) -> tuple[np.ndarray, np.ndarray]:
        """Ids and exact products of the best `allowed` faces in `leaves` that pass `floor`, best first."""
        arrays = self._arrays
        if min(len(vectors), len(allowed)) <= self.last_face or vectors.shape[1] != len(query):
            raise ValueError("the index and the vectors do not belong together")
        of_centres = (arrays["centres"] @ query)[leaves] if of_centres is None else of_centres
        order = np.arange(len(leaves))
        order[_BEST_FIRST:] = _BEST_FIRST + leaves[_BEST_FIRST:].argsort()
        return kernels.scan_codes(
            arrays["codes"],
            arrays["scales"],
            arrays["ids"],
            arrays["runs"][leaves[order]],
            of_centres[order],
            query @ arrays["rotation"],
            _MARGIN,
            query,
            vectors,
            allowed,
            top,
            float(floor),
        )


def _rotation(dimension: int) -> np.ndarray:
    """Spreads a vector evenly over a multiple of 64 numbers, so that two bits suit each."""
    width = -(-dimension // 64) * 64
    orthogonal = np.linalg.qr(np.random.default_rng(0).normal(size=(width, dimension)))[0]
    return np.ascontiguousarray(orthogonal.T, np.float32)
