"""The padded crop that stands for a face in a case."""

from dataclasses import dataclass

import numpy as np

from faceapp.core.encoding import from_jpeg
from faceapp.records.geometry import Box

CROP_SIDE = 176
CROP_FACE_SIZE = 98
CROP_BOX = Box.around(CROP_SIDE / 2, CROP_SIDE / 2, CROP_FACE_SIZE, CROP_FACE_SIZE)


@dataclass(frozen=True)
class FaceCrop:
    """An upright face with its surroundings: enough to show it and to describe it again."""

    pixels: np.ndarray
    points: np.ndarray


@dataclass(frozen=True)
class StoredCrop:
    jpeg: bytes
    points: np.ndarray

    def decode(self) -> FaceCrop:
        return FaceCrop(from_jpeg(self.jpeg), self.points)

    def is_whole(self) -> bool:
        return self.jpeg.startswith(b"\xff\xd8") and self.jpeg.endswith(b"\xff\xd9")
