"""What a case has not seen."""

from dataclasses import dataclass
from enum import StrEnum

from faceapp.records.photos import READER


class Unread(StrEnum):
    """Why a file gave no photo."""

    WAITING = "waiting"
    """An import has found it, and has not come to it."""
    FAILED = "failed"
    UNOPENED = "unopened"
    """Of a kind that we do not read, and that can hold pictures."""
    PLAIN = "plain"
    """Empty or plain text, so nothing is missed."""
    SIDECAR = "sidecar"
    """It tells of a photo beside it."""
    CONTAINER = "container"
    """It was read, and its members are listed by themselves."""


@dataclass(frozen=True)
class SkippedFile:
    path: str
    reason: str
    gallery_id: int
    kind: Unread | None = None
    """None for a file that was read in part."""
    size: int = 0
    modified_ns: int = 0
    reader: int = READER


@dataclass(frozen=True)
class UnfinishedImport:
    id: int
    gallery_id: int
    path: str | None
    """None where the case does not know what was being imported."""
    labels: str | None


@dataclass(frozen=True)
class Coverage:
    failed: int = 0
    partly_read: int = 0
    unopened: int = 0
    waiting: int = 0
    unfinished_import: bool = False

    @property
    def files(self) -> int:
        return self.failed + self.partly_read + self.unopened + self.waiting

    @property
    def has_gaps(self) -> bool:
        return self.files > 0 or self.unfinished_import
