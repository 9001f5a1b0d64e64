"""Photos, and where they are filed."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from faceapp.core.wording import position_in_file


@dataclass(frozen=True)
class Metadata:
    taken_at: datetime | None = None
    camera: str | None = None
    latitude: float | None = None
    longitude: float | None = None


@dataclass(frozen=True)
class PhotoFacts:
    sha256: str
    size: int
    format: str
    width: int
    height: int
    frames: int
    """Pages, or a video's milliseconds."""
    metadata: Metadata
    damage: str | None
    is_video: bool

    def position(self, frame: int) -> str:
        return position_in_file(frame, self.frames, self.is_video)


@dataclass(frozen=True)
class Gallery:
    id: int
    name: str


@dataclass(frozen=True)
class Filing:
    id: int
    path: str
    gallery: Gallery
    modified_ns: int | None
    label: str | None


@dataclass(frozen=True)
class Photo:
    id: int
    facts: PhotoFacts
    filings: tuple[Filing, ...]
    """Those not known to be overwritten come first."""

    @property
    def path(self) -> str:
        return self.filings[0].path


@dataclass(frozen=True)
class PhotoFilter:
    """Which photos count. The default lets all through; a date limit leaves out photos that have no date."""

    gallery_ids: tuple[int, ...] = ()
    taken_from: date | None = None
    taken_until: date | None = None


class OriginalState(StrEnum):
    UNCHANGED = "unchanged"
    CHANGED = "changed"
    MISSING = "missing"
