"""A case's attribute scores, in an append-only vector file. Computing them holds up no import or search."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from faceapp.core.errors import DamagedData
from faceapp.core.files.access import lock_at
from faceapp.core.progress import Progress
from faceapp.core.threads import in_parallel
from faceapp.index.vectors import VectorFile
from faceapp.records.crops import FaceCrop
from faceapp.vision.attributes.model import attribute_model


class AttributeScores:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.lock = lock_at(folder / "attributes.lock")

    @property
    def _path(self) -> Path:
        return self._folder / f"attributes-{attribute_model().fingerprint[:8]}.vec"

    def so_far(self, last_face: int) -> np.ndarray:
        """Chances for face ids from the unused 0, as far as they have been computed."""
        with suppress(DamagedData, FileNotFoundError):
            file = VectorFile(self._path)
            return file.rows(max(1, min(len(file), last_face + 1)))
        return np.zeros((1, len(attribute_model().names)), np.float32)

    def complete(
        self, present: np.ndarray, crops: Callable[[np.ndarray], list[FaceCrop]], progress: Progress
    ) -> np.ndarray:
        from faceapp.vision.attributes.estimating import (
            attribute_chances,
        )  # Slow to load, and every case opens this file.

        last_face = len(present) - 1
        if len(self.so_far(last_face)) <= last_face:
            progress.begin("Estimating attributes", last_face + 1 - len(self.so_far(last_face)))
        while len(self.so_far(last_face)) <= last_face:
            with self.lock:  # Taken for one block at a time, so that nobody waits long for it.
                file = self._open()
                face_ids = np.arange(len(file), min(len(file) + 128, last_face + 1))
                rows = np.zeros((len(face_ids), file.dimension), np.float32)
                here = present[face_ids]
                if here.any():
                    rows[here] = in_parallel(attribute_chances, crops(face_ids[here]))
                file.write(face_ids, rows)
            progress.advance(len(face_ids))
        return self.so_far(last_face)

    def blank(self, face_ids: np.ndarray) -> None:
        with self.lock:
            self._open().blank(face_ids)

    def _open(self) -> VectorFile:
        for other in self._path.parent.glob("attributes-*.vec"):
            if other != self._path:
                other.unlink()
        with suppress(DamagedData):
            if len(file := VectorFile(self._path)):
                return file
        return VectorFile.create(self._path, len(attribute_model().names))
