"""What a pack needs of its two models."""

from typing import Protocol

import numpy as np

from faceapp.records.geometry import Box
from faceapp.vision.faces import Detection


class Detector(Protocol):
    def detect(self, image: np.ndarray, any_way_up: bool = True) -> list[Detection]:
        """Every face in an RGB frame. With `any_way_up`, one with no sure upright face is tried turned too."""

    def locate(self, image: np.ndarray, box: Box, angle: float = 0.0) -> Detection:
        """The points of a face that is known to be in `box`."""


class Embedder(Protocol):
    dimension: int

    def embed(self, image: np.ndarray, points: np.ndarray, thorough: bool = False) -> np.ndarray:
        """A float32 unit vector for the face at five points of an RGB frame.

        `thorough` may spend more time on a steadier vector in the same space: a probe is worth it.
        """
