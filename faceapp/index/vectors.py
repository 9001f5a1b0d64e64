"""An append-only file of float32 vectors. Row n belongs to face n; row 0 is unused."""

import os
import struct
from pathlib import Path

import numpy as np

from faceapp.core.errors import DamagedData
from faceapp.core.files.access import make_file

_HEADER = struct.Struct("<8sII48x")
_MAGIC = b"FACEVEC\0"
VERSION = 1


class VectorFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            with path.open("rb") as file:
                magic, version, self.dimension = _HEADER.unpack(file.read(_HEADER.size))
        except (FileNotFoundError, struct.error):
            raise DamagedData(f"{path.name} is missing or cut short.") from None
        if magic != _MAGIC or version != VERSION or not self.dimension:
            raise DamagedData(f"{path.name} is no vector file of version {VERSION}.")
        self._mapped = np.empty((0, self.dimension), np.float32)

    @classmethod
    def create(cls, path: Path, dimension: int) -> "VectorFile":
        make_file(path)
        path.write_bytes(_HEADER.pack(_MAGIC, VERSION, dimension))
        vectors = cls(path)
        vectors.write(np.array([0]), np.zeros((1, dimension)))
        return vectors

    def __len__(self) -> int:
        """Whole rows in the file. The catalog knows how many of them belong to a face."""
        return int((self.path.stat().st_size - _HEADER.size) // (4 * self.dimension))

    def rows(self, count: int) -> np.ndarray:
        """The first `count` rows, mapped read-only."""
        mapped = self._mapped
        if len(mapped) < count:
            if len(self) < count:
                raise DamagedData(f"{self.path.name} holds {len(self):,} vectors where {count:,} are expected.")
            shape = (len(self), self.dimension)
            # As text, since NumPy would resolve a Path, which not every drive on Windows can do.
            mapped = self._mapped = np.asarray(np.memmap(str(self.path), "<f4", "r", _HEADER.size, shape))
        return mapped[:count]

    def write(self, face_ids: np.ndarray, vectors: np.ndarray) -> None:
        """Put the rows on the disk. The file never shrinks: Windows refuses that while it is mapped."""
        if not len(face_ids):
            return
        vectors = np.ascontiguousarray(vectors, "<f4").reshape(len(face_ids), self.dimension)
        breaks = np.flatnonzero(np.diff(face_ids) != 1) + 1
        with self.path.open("r+b") as file:
            for first, run in zip(face_ids[np.r_[0, breaks]], np.split(vectors, breaks), strict=True):
                file.seek(_HEADER.size + int(first) * 4 * self.dimension)
                file.write(run.data)
            file.flush()
            os.fsync(file.fileno())

    def blank(self, face_ids: np.ndarray) -> None:
        face_ids = face_ids[face_ids < len(self)]
        for part in np.array_split(face_ids, len(face_ids) // 50_000 + 1):
            self.write(part, np.zeros((len(part), self.dimension), np.float32))
