"""Flags and notes on photos and faces."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from faceapp.catalog.database import chunks
from faceapp.catalog.format.tables import remarks
from faceapp.records.photos import Remark


def _remark(row: Row[Any]) -> Remark:
    return Remark(row.photo_id, row.face_id, row.is_flagged, row.note)


def every(db: Connection) -> list[Remark]:
    return list(map(_remark, db.execute(select(remarks).order_by(remarks.c.id))))


def in_photos(db: Connection, photo_ids: Sequence[int]) -> list[Remark]:
    """On the photos, and on their faces."""
    query = select(remarks).order_by(remarks.c.id)
    return [_remark(row) for part in chunks(photo_ids) for row in db.execute(query.where(remarks.c.photo_id.in_(part)))]


def put(db: Connection, changed: Sequence[Remark]) -> None:
    """Each replaces what was said of its photo or face. An empty one is not kept."""
    for remark in changed:
        db.execute(delete(remarks).filter_by(photo_id=remark.photo_id, face_id=remark.face_id))
    if rows := [vars(remark) for remark in changed if remark.is_flagged or remark.note]:
        db.execute(insert(remarks), rows)


def notes(db: Connection) -> dict[int, str]:
    return {row.id: row.note for row in db.execute(select(remarks).where(remarks.c.note != ""))}


def replace_note(db: Connection, remark_id: int, note: str) -> None:
    db.execute(update(remarks).where(remarks.c.id == remark_id).values(note=note))
