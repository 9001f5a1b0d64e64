"""Entries of the audit log."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Action(StrEnum):
    """Cases store these values."""

    IMPORT_STARTED = "import started"
    IMPORT_CANCELLED = "import cancelled"
    IMPORT_FINISHED = "import finished"
    IMPORT_GIVEN_UP = "import given up"
    PHOTOS_UPDATED = "photos updated"
    SHAPE_CHOSEN = "shape chosen"
    FACES_MEASURED = "faces measured"
    FACES_DISMISSED = "faces dismissed"
    FACES_RESTORED = "faces restored"
    FACE_ADDED = "face added"
    MODELS = "models"
    INDEX = "index"
    TRAINING = "training"
    SEARCH = "search"
    SEARCH_NAMED = "search named"
    COMPARISON = "comparison"
    REMARK = "remark"
    DESCRIPTION_SEARCH = "description search"
    ATTRIBUTE_WEIGHT = "attribute weight"
    NAMING = "naming"
    NAMING_UNDONE = "naming undone"
    GROUP_REJECTED = "group rejected"
    REJECTION_UNDONE = "rejection undone"
    VERDICT = "verdict"
    VIEW_ADJUSTED = "view adjusted"
    SECOND_REVIEW_STARTED = "second review started"
    SECOND_REVIEW_FINISHED = "second review finished"
    EXPORT = "export"
    DETAILS = "details"
    EXAMINER_NAMED = "examiner named"
    GALLERY_RENAMED = "gallery renamed"
    PHOTOS_MOVED = "photos moved"
    RELINK = "relink"
    ERASURE = "erasure"
    CROPS_MASKED = "crops masked"
    CROPS_MADE_AGAIN = "crops made again"
    MIGRATION = "migration"


IMPORT_ACTIONS = (Action.IMPORT_STARTED, Action.IMPORT_CANCELLED, Action.IMPORT_FINISHED, Action.IMPORT_GIVEN_UP)


@dataclass(frozen=True)
class Event:
    id: int
    at: str
    user: str
    action: str
    """An `Action`, unless the log has been altered."""
    details: dict[str, Any]
    hash: str

    @property
    def searches(self) -> list[int]:
        """Those that it names."""
        named = self.details.get("searches")
        return [
            each
            for each in [*(named if isinstance(named, list) else []), self.details.get("search")]
            if isinstance(each, int)
        ]
