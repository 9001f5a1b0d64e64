"""The tree on disk: each leaf is a contiguous run of compact codes in memory-mapped files.

A code is a face's offset from the centre of its leaf, randomly rotated and kept at two bits a number.
"""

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


def write_tree(
    folder: Path,
    tree: MetricTree,
    face_ids: np.ndarray,
    leaves: np.ndarray,
    vectors: np.ndarray,
    centres: np.ndarray,
    progress: Progress,
    local: np.ndarray | None = None,
) -> None:
    """Index the faces `face_ids`, each in its one of `leaves`. `centres` has a row for each node.

    `vectors` has a row for each face id, as has `local`: the face in the projection of its leaf.
    """
    sizes = np.bincount(leaves, minlength=len(tree.nodes))
    ends = np.cumsum(-(-sizes // LANES))
    runs = np.column_stack([np.r_[0, ends[:-1]], ends])
    slots = np.empty(len(face_ids), np.int64)
    slots[np.argsort(leaves, kind="stable")] = np.arange(len(face_ids))
    slots += (runs[:, 0] * LANES - (np.cumsum(sizes) - sizes))[leaves]

    rotation = _rotation(vectors.shape[1])
    ids = np.zeros((ends[-1], LANES), np.int32)
    ids.reshape(-1)[slots] = face_ids
    codes = np.zeros((len(ids), rotation.shape[1] // 64, 2, LANES), np.uint64)
    scales = np.zeros(ids.shape, np.float32)
    mapped = {"ids": ids, "codes": codes, "scales": scales}
    if local is not None:
        mapped["local"] = np.zeros((len(ids), local.shape[1], LANES), np.float32)
    for rows in progress.blocks("Writing the index", np.arange(len(face_ids)), 8192):
        kernels.encode((vectors[face_ids[rows]] - centres[leaves[rows]]) @ rotation, slots[rows], codes, scales)
        if local is not None:
            mapped["local"][slots[rows] // LANES, :, slots[rows] % LANES] = local[face_ids[rows]]
    weights = {**tree.to_arrays(), "runs": runs, "sizes": sizes, "centres": centres, "rotation": rotation}
    write_arrays(folder, "tree", {"last_face": len(vectors) - 1}, weights, mapped)


class TreeIndex:
    def __init__(self, folder: Path) -> None:
        facts, self._arrays = read_arrays(folder, "tree")
        self.last_face: int = facts["last_face"]
        self.tree = MetricTree.from_arrays(self._arrays)
        self.sizes = self._arrays["sizes"]

    def faces_in(self, leaf: int) -> np.ndarray:
        first, last = self._arrays["runs"][leaf]
        return self._arrays["ids"][first:last].ravel()[: self.sizes[leaf]]

    def best_leaves(self, vector: np.ndarray, share: float) -> np.ndarray:
        return self.tree.best_within(vector, self.sizes, share)

    def scan_leaf(self, leaf: int, local: np.ndarray, allowed: np.ndarray, top: int) -> tuple[np.ndarray, np.ndarray]:
        """The `allowed` faces nearest to `local` in a leaf's own projection, and minus their squared distances."""
        arrays = self._arrays
        if len(allowed) <= self.last_face or arrays["local"].shape[1] != len(local):
            raise ValueError("the index and the query do not belong together")
        first, last = arrays["runs"][leaf].tolist()
        return kernels.scan_local(arrays["local"], arrays["ids"], first, last, local, allowed, top)

    def scan(
        self, query: np.ndarray, leaves: np.ndarray, vectors: np.ndarray, allowed: np.ndarray, top: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """Ids and exact products of the best `allowed` faces in `leaves`, best first."""
        arrays = self._arrays
        if min(len(vectors), len(allowed)) <= self.last_face or vectors.shape[1] != len(query):
            raise ValueError("the index and the vectors do not belong together")
        return kernels.scan_codes(
            arrays["codes"],
            arrays["scales"],
            arrays["ids"],
            arrays["runs"][leaves],
            (arrays["centres"] @ query)[leaves],
            query @ arrays["rotation"],
            _MARGIN,
            query,
            vectors,
            allowed,
            top,
        )


def _rotation(dimension: int) -> np.ndarray:
    """Spreads a vector evenly over whole 64-bit words, so that two bits suit every number."""
    width = -(-dimension // 64) * 64
    orthogonal = np.linalg.qr(np.random.default_rng(0).normal(size=(width, dimension)))[0]
    return np.ascontiguousarray(orthogonal.T, np.float32)
