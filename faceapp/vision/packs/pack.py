"""What every model pack offers."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from faceapp.core.geometry import Box
from faceapp.vision.faces import Detection

STANDARD = "standard"
BUILTIN = "builtin"
MANIFEST = "pack.toml"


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


@dataclass(frozen=True)
class PackInfo:
    source: str
    """`standard`, `builtin`, or the absolute path of a folder."""
    name: str
    fingerprint: str
    """A SHA-256 over the models and their preprocessing. Vectors compare only when it is the same."""
    dimension: int
    threshold: float
    """The cosine that the best of 13,000 strangers passes in about 1% of searches."""
    hashes: dict[str, str]


@dataclass(frozen=True)
class Pack:
    info: PackInfo
    detector: Detector
    embedder: Embedder
