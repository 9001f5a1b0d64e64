"""Photos, and where they are filed."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from enum import StrEnum

from faceapp.records.footage import Footage, FrameKey, Shape, position_in_file

READER = 2
"""The version of all that finds photos and faces in a file. Raise it when files are worth reading again."""


class DateSource(StrEnum):
    """Where a date was read, the most trusted first. Cases store these values."""

    EXIF = "exif"
    XMP = "xmp"
    DIGITIZED = "exif digitized"
    RECORDER = "recorder clock"
    VIDEO_LOCAL = "video local"
    SIDECAR = "xmp sidecar"
    TAKEOUT = "takeout"
    VIDEO = "video"
    """Usually in UTC."""
    FILE_NAME = "file name"
    EARLIER = "earlier version"
    """Which may have taken the date of an edit."""


@dataclass(frozen=True)
class Taken:
    at: datetime
    """The clock's time at the place, with its offset from UTC if that is known. In UTC where only that is."""
    source: DateSource
    is_day_only: bool = False

    @property
    def value(self) -> date | datetime:
        return self.at.date() if self.is_day_only else self.at

    @property
    def sure_moment(self) -> datetime | None:
        """For where a date stands without its source."""
        return None if self.is_day_only or self.source == DateSource.FILE_NAME else self.at

    def in_video(self, frame: int, setback: int) -> "Taken | None":
        """The moment of one frame of a video that began at this one."""
        with suppress(OverflowError):
            later = timedelta(milliseconds=0 if self.is_day_only else FrameKey.of(frame).milliseconds - setback)
            return replace(self, at=self.at + later)
        return None


@dataclass(frozen=True)
class NamedRegion:
    """A name that a file gives to a part of its picture, as displayed. Places are shares of its width and height."""

    name: str
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Metadata:
    taken: Taken | None = None
    camera: str | None = None
    position: tuple[float, float] | None = None
    """Latitude and longitude, in degrees."""
    regions: tuple[NamedRegion, ...] = ()
    """Only as read from a file. A case keeps the names with the faces."""

    def with_gaps_from(self, other: "Metadata") -> "Metadata":
        """The more trusted of the two dates, and whatever else only the other knows."""
        dates = filter(None, (self.taken, other.taken))
        taken = min(dates, key=lambda each: list(DateSource).index(each.source), default=None)
        return Metadata(
            taken, self.camera or other.camera, self.position or other.position, self.regions or other.regions
        )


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
    footage: Footage = field(default_factory=Footage)

    def position(self, frame: int) -> str:
        return position_in_file(frame, self.frames, self.is_video)

    def taken_at(self, frame: int, setback: int = 0) -> Taken | None:
        taken = self.metadata.taken
        return taken.in_video(frame, setback) if taken and self.is_video else taken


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
    stack: int
    """The id of the best copy of this picture: its own, if there is no better."""
    reader: int
    chosen_shape: Shape | None = None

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


@dataclass(frozen=True)
class Remark:
    """What a user has said of a face or, with none, of a photo."""

    photo_id: int
    face_id: int | None = None
    is_flagged: bool = False
    note: str = ""
