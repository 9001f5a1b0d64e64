"""Faces: their boxes, states and names."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Connection, Row, exists, func, insert, select, text, update

from faceapp.catalog import settings
from faceapp.catalog.database import chunks, integers
from faceapp.catalog.tables import faces, people, photos
from faceapp.core.geometry import Box

KEPT, DISMISSED, ERASED = "kept", "dismissed", "erased"

# Spelled out, since SQLite picks a partial index only for the very same text.
_HIDDEN = text("state != 'kept'")


@dataclass(frozen=True)
class Face:
    id: int
    photo_id: int
    frame: int
    box: Box
    angle: float
    confidence: float
    clear: bool
    drawn: bool
    dismissed: bool
    person_id: int | None
    person: str | None
    named_by_user: bool


class NewFace(NamedTuple):
    id: int
    photo_id: int
    frame: int
    box: Box
    angle: float
    confidence: float
    clear: bool
    drawn: bool = False


def last_id(db: Connection) -> int:
    return db.scalar(select(func.max(faces.c.id))) or 0


def hidden_ids(db: Connection, state: str | None = None) -> np.ndarray:
    query = select(faces.c.id).where(_HIDDEN)
    return integers(db, query.where(faces.c.state == state) if state else query)


def kept(db: Connection) -> np.ndarray:
    """A flag for each face id."""
    flags = np.ones(last_id(db) + 1, bool)
    flags[0] = flags[hidden_ids(db)] = False
    return flags


def unclear_ids(db: Connection) -> np.ndarray:
    return integers(db, select(faces.c.id).where(~faces.c.clear))


def photos_without(db: Connection) -> np.ndarray:
    """The ids of the photos that have no kept face."""
    has_face = exists().where(faces.c.photo_id == photos.c.id, faces.c.state == KEPT)
    return integers(db, select(photos.c.id).where(~has_face))


def add(db: Connection, new: Iterable[NewFace]) -> None:
    rows = [
        {"id": face.id, "photo_id": face.photo_id, "frame": face.frame, **face.box._asdict(), "angle": face.angle}
        | {
            "confidence": face.confidence,
            "clear": face.clear,
            "drawn": face.drawn,
            "state": KEPT,
            "named_by_user": False,
        }
        for face in new
    ]
    if rows:
        db.execute(insert(faces), rows)
        settings.mark_changed(db)


def set_dismissed(db: Connection, face_ids: Sequence[int], dismissed: bool) -> None:
    for part in chunks(face_ids):
        chosen = update(faces).where(faces.c.id.in_(part), faces.c.state != ERASED)
        db.execute(chosen.values(state=DISMISSED if dismissed else KEPT))
    settings.mark_changed(db)


_WITH_NAMES = select(faces, people.c.name).outerjoin(people).where(faces.c.state != ERASED).order_by(faces.c.id)


def by_ids(db: Connection, face_ids: Sequence[int] | np.ndarray) -> dict[int, Face]:
    """Erased faces are left out."""
    return {
        row.id: _face(row) for part in chunks(face_ids) for row in db.execute(_WITH_NAMES.where(faces.c.id.in_(part)))
    }


def in_photos(db: Connection, photo_ids: Sequence[int] | np.ndarray) -> defaultdict[int, list[Face]]:
    found = defaultdict(list)
    for part in chunks(photo_ids):
        for row in db.execute(_WITH_NAMES.where(faces.c.photo_id.in_(part))):
            found[row.photo_id].append(_face(row))
    return found


def _face(row: Row[Any]) -> Face:
    box, dismissed = Box(row.x, row.y, row.width, row.height), row.state == DISMISSED
    return Face(
        row.id,
        row.photo_id,
        row.frame,
        box,
        row.angle,
        row.confidence,
        row.clear,
        row.drawn,
        dismissed,
        row.person_id,
        row.name,
        row.named_by_user,
    )


def erased_boxes(db: Connection, photo_ids: Sequence[int] | np.ndarray) -> defaultdict[int, list[tuple[int, Box]]]:
    """For each photo, the frame and box of each face that was erased from it."""
    found = defaultdict(list)
    for part in chunks(photo_ids):
        for row in db.execute(select(faces).where(faces.c.photo_id.in_(part), faces.c.state == ERASED)):
            found[row.photo_id].append((row.frame, Box(row.x, row.y, row.width, row.height)))
    return found
