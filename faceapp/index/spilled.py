"""The faces that lie in a leaf besides its own, since they were near a split. Only a search of one leaf reads them."""

from pathlib import Path

import numpy as np

from faceapp.index import kernels
from faceapp.index.arrays import read_arrays, write_arrays
from faceapp.index.simd import LANES


def write_spilled(folder: Path, nodes: int, face_ids: np.ndarray, places: np.ndarray) -> None:
    """`places` is (faces, further leaves, 1 + d), by face id: a leaf or 0, and the face in that leaf's projection."""
    leaves = places[:, :, 0][face_ids].astype(np.int32)
    sizes = np.bincount(leaves[leaves > 0], minlength=nodes)
    ends = np.cumsum(-(-sizes // LANES))
    runs = np.column_stack([np.r_[0, ends[:-1]], ends])
    ids = np.zeros((max(ends[-1], 1), LANES), np.int32)
    local = np.zeros((len(ids), places.shape[2] - 1, LANES), np.float32)
    for leaf in np.flatnonzero(sizes):
        rows, slots = np.nonzero(leaves == leaf)
        blocks, lanes = np.divmod(runs[leaf, 0] * LANES + np.arange(len(rows)), LANES)
        ids[blocks, lanes] = face_ids[rows]
        local[blocks, :, lanes] = places[face_ids[rows], slots, 1:]
    write_arrays(folder, "spilled", {}, {"runs": runs, "sizes": sizes}, {"ids": ids, "local": local})


class SpilledIndex:
    def __init__(self, folder: Path) -> None:
        self._arrays = read_arrays(folder, "spilled")[1]
        self.sizes = self._arrays["sizes"]

    def scan_leaf(self, leaf: int, local: np.ndarray, allowed: np.ndarray, top: int) -> tuple[np.ndarray, np.ndarray]:
        """As the tree's own, which must have checked the query first."""
        arrays = self._arrays
        first, last = arrays["runs"][leaf].tolist()
        return kernels.scan_local(arrays["local"], arrays["ids"], first, last, local, allowed, top)
