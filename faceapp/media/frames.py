"""What every reader of pictures and videos offers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from faceapp.records.photos import Metadata


@dataclass(frozen=True)
class Frame:
    number: int
    pixels: np.ndarray
    """(height, width, 3) uint8 RGB, as displayed."""
    damage: str | None = None
    setback: int = 0
    """The milliseconds by which a recorder's clock has been set back since its file began."""
    is_deinterlaced: bool = False


class Media(Protocol):
    format: str
    is_video: bool
    is_moving: bool
    """Whether its frames show one scene, in which a face should be followed and not kept again and again."""
    metadata: Metadata
    damage: str | None

    @property
    def length(self) -> int:
        """Pages, or a video's milliseconds."""

    def samples(self) -> Iterator[Frame]:
        """The frames to look for faces in. `damage` and `metadata` are complete once they have been read."""

    def frame(self, number: int) -> Frame: ...
