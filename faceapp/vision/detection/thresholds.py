"""What a detection network's confidences mean, and what it can see. Each network's adapter brings its own."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from faceapp.vision.faces import Detection

Network = Callable[[np.ndarray, float], list[Detection]]
"""From RGB pixels and a least confidence to faces, the most confident first."""


@dataclass(frozen=True)
class Thresholds:
    trace: float
    """The least confidence that a small, tilted face still leaves. Only large frames can afford to follow these."""
    hint: float
    """From here a proposal is worth refining in any frame."""
    face: float
    """From here a proposal of the upright sweep is a face."""
    confirmed: float
    """What any other must reach once it is refined. Many tries give high values by chance too."""
    sure: float
    """From here a face is also the right way up."""
    noise: float
    """Two looks at one face that differ by less are equally good."""
    clear_gain: float
    """One that leads by so much is the right one."""
    smallest_face: int
    """In pixels across, as is the next."""
    largest_face: int
    lean_factor: float
    """How many times as much a face leans as the network's points say."""
