"""Faces: their boxes, states and names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Connection, Row, bindparam, exists, func, insert, select, text, update

from faceapp.catalog import settings
from faceapp.catalog.database import chunks, integer_columns, integers
from faceapp.catalog.format.tables import box_columns, faces, locations, people, photos
from faceapp.records.faces import Face
from faceapp.records.geometry import Box
from faceapp.records.quality import Fault

KEPT = "kept"
DISMISSED = "dismissed"
ERASED = "erased"

# Spelled out, since SQLite picks a partial index only for the very same text.
_HIDDEN = text("state != 'kept'")


class NewFace(NamedTuple):
    id: int
    photo_id: int
    frame: int
    box: Box
    angle: float
    confidence: float
    quality: float
    fault: int
    drawn: bool = False
    is_fitted: bool = False
    setback: int = 0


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


def unmeasured_ids(db: Connection, limit: int | None = None) -> np.ndarray:
    return integers(db, select(faces.c.id).where(text("quality IS NULL")).limit(limit))


def qualities(db: Connection, first: int) -> tuple[np.ndarray, np.ndarray]:
    """The quality and the fault of each face from this id on. One that is not measured has 0 for both."""
    both = func.coalesce(faces.c.quality * 8 + faces.c.fault, 0)
    [packed] = integer_columns(db, select(both.label("both")).where(faces.c.id >= first).order_by(faces.c.id).limit(-1))
    return ((packed // 8) / 1000).astype(np.float32), np.minimum(packed % 8, max(Fault)).astype(np.uint8)


def set_qualities(db: Connection, measured: Mapping[int, tuple[float, int]]) -> None:
    if measured:
        rows = [{"face": face, "to": round(1000 * each[0]), "kind": int(each[1])} for face, each in measured.items()]
        change = update(faces).where(faces.c.id == bindparam("face"))
        db.execute(change.values(quality=bindparam("to"), fault=bindparam("kind")), rows)
        settings.put(db, "measurings", settings.get(db, "measurings", 0) + 1)
        settings.mark_changed(db)


def photos_without(db: Connection) -> np.ndarray:
    """The ids of the photos that have no kept face."""
    has_face = exists().where(faces.c.photo_id == photos.c.id, faces.c.state == KEPT)
    return integers(db, select(photos.c.id).where(~has_face))


def count_photos_without(db: Connection, gallery_id: int) -> int:
    """Of a gallery, those in which no face was found, nor in a better copy."""
    has_face = exists().where(faces.c.photo_id.in_([photos.c.id, photos.c.stack_id]), faces.c.state != DISMISSED)
    filed = select(locations.c.photo_id).where(locations.c.gallery_id == gallery_id)
    return db.scalar(select(func.count()).select_from(photos).where(photos.c.id.in_(filed), ~has_face)) or 0


def any_in(db: Connection, photo_id: int) -> bool:
    return db.scalar(select(faces.c.id).where(faces.c.photo_id == photo_id).limit(1)) is not None


def add(db: Connection, new: Iterable[NewFace]) -> None:
    rows = [
        {"id": face.id, "photo_id": face.photo_id, "frame": face.frame, **box_columns(face.box), "angle": face.angle}
        | {
            "confidence": face.confidence,
            "quality": round(1000 * face.quality),
            "fault": int(face.fault),
            "drawn": face.drawn,
            "is_fitted": face.is_fitted,
            "setback": face.setback,
            "state": KEPT,
            "named_by_user": False,
        }
        for face in new
    ]
    if rows:
        db.execute(insert(faces), rows)
        settings.mark_changed(db)


def suggest_names(db: Connection, names: Mapping[int, str | None]) -> None:
    if names:
        change = update(faces).where(faces.c.id == bindparam("face")).values(suggested=bindparam("name"))
        db.execute(change, [{"face": face, "name": name} for face, name in names.items()])


def suggested_names(db: Connection) -> dict[int, str]:
    rows = db.execute(select(faces.c.id, faces.c.suggested).where(faces.c.suggested.is_not(None)))
    return {row.id: row.suggested for row in rows}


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
    box = Box(row.x, row.y, row.width, row.height)
    dismissed = row.state == DISMISSED
    return Face(
        row.id,
        row.photo_id,
        row.frame,
        box,
        row.angle,
        row.confidence,
        None if row.quality is None else row.quality / 1000,
        row.fault,
        row.drawn,
        dismissed,
        row.person_id,
        row.name,
        row.named_by_user,
        row.suggested,
        row.copy_of,
        row.is_fitted,
        row.track_id,
        row.setback,
        row.group_id,
    )


def erased_boxes(db: Connection, photo_ids: Sequence[int] | np.ndarray) -> defaultdict[int, list[tuple[int, Box]]]:
    """For each photo, the frame and box of each face that was erased from it."""
    found = defaultdict(list)
    for part in chunks(photo_ids):
        for row in db.execute(select(faces).where(faces.c.photo_id.in_(part), faces.c.state == ERASED)):
            found[row.photo_id].append((row.frame, Box(row.x, row.y, row.width, row.height)))
    return found
