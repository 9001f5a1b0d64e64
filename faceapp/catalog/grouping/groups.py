"""The stored groups. Every face has one once it has been grouped, be it named or alone."""

from collections.abc import Sequence

import numpy as np
from sqlalchemy import Connection, func, select, update

from faceapp.catalog import settings
from faceapp.catalog.database import chunks, integer_columns, integers
from faceapp.catalog.faces import ERASED, KEPT, last_id
from faceapp.catalog.format.tables import faces, rejected_groups


def is_due(db: Connection) -> bool:
    waiting = select(faces.c.id).where(faces.c.group_id.is_(None), faces.c.state == KEPT)
    return db.scalar(waiting.limit(1)) is not None


def of_all(db: Connection) -> np.ndarray:
    """For each face id, its group or 0."""
    both = select(faces.c.id, faces.c.group_id).where(faces.c.group_id > 0)
    face_ids, group_ids = integer_columns(db, both)
    groups = np.zeros(last_id(db) + 1, np.int64)
    groups[face_ids] = group_ids
    return groups


def members(db: Connection, group_ids: Sequence[int] | np.ndarray) -> np.ndarray:
    """With those that are dismissed."""
    found = [integers(db, select(faces.c.id).where(faces.c.group_id.in_(part))) for part in chunks(group_ids)]
    return np.sort(np.concatenate([np.zeros(0, np.int64), *found]))


def resemblances(db: Connection, group_ids: Sequence[int] | np.ndarray | None = None) -> dict[int, int]:
    """For each of these groups, or of all, that has named faces: the person who has most of them."""
    query = (
        select(faces.c.group_id, faces.c.person_id)
        .where(faces.c.person_id.is_not(None), faces.c.state == KEPT)
        .group_by(faces.c.group_id, faces.c.person_id)
        .order_by(func.count(), faces.c.person_id.desc())
    )
    queries = [query] if group_ids is None else [query.where(faces.c.group_id.in_(ids)) for ids in chunks(group_ids)]
    return {group_id: person_id for each in queries for group_id, person_id in db.execute(each) if group_id}


def new_ids(db: Connection, count: int) -> np.ndarray:
    """None is used twice, since undoing brings old ones back."""
    last = int(settings.get(db, "last_group", 0))
    settings.put(db, "last_group", last + count)
    return np.arange(last + 1, last + count + 1)


def assign(db: Connection, face_ids: Sequence[int], group_ids: Sequence[int | None]) -> None:
    """A face that gets None is grouped anew."""
    if rows := list(zip(group_ids, face_ids, strict=True)):
        db.exec_driver_sql(f"UPDATE faces SET group_id = ? WHERE id = ? AND state != '{ERASED}'", rows)
    _mark_changed(db)


def dissolve_all(db: Connection) -> None:
    db.execute(update(faces).where(faces.c.state != ERASED).values(group_id=None))
    db.execute(update(rejected_groups).values(former_group=None))
    _mark_changed(db)


def revision(db: Connection) -> int:
    return int(settings.get(db, "groups_revision", 0))


def _mark_changed(db: Connection) -> None:
    settings.put(db, "groups_revision", revision(db) + 1)
    settings.mark_people_changed(db)


def rules(db: Connection) -> np.ndarray:
    """What users have rejected, as rows of a face, a rule's number from 0, and a side."""
    rule = func.dense_rank().over(order_by=rejected_groups.c.step) - 1
    return np.column_stack(
        integer_columns(db, select(rejected_groups.c.face_id, rule.label("rule"), rejected_groups.c.side))
    )
