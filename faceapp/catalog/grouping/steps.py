"""What each naming and each rejection replaced. They form one stack, to be undone from the top."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, literal, select

from faceapp.catalog import people
from faceapp.catalog.database import chunks
from faceapp.catalog.format.tables import faces, former_names, rejected_groups
from faceapp.catalog.grouping import groups


class Undone(NamedTuple):
    renamed: list[int]
    regrouped: list[int]


def _last(db: Connection) -> int | None:
    steps = (db.scalar(select(func.max(table.c.step))) for table in (former_names, rejected_groups))
    return max((step for step in steps if step is not None), default=None)


def begin(db: Connection) -> int:
    return max(_last(db) or 0, 0) + 1


def remember_names(db: Connection, step: int, face_ids: Sequence[int]) -> None:
    before = select(literal(step), faces.c.id, faces.c.person_id, faces.c.named_by_user)
    for part in chunks(face_ids):
        db.execute(insert(former_names).from_select(list(former_names.c), before.where(faces.c.id.in_(part))))


def keep_apart(db: Connection, step: int, side_of_face: Mapping[int, int]) -> None:
    """Also remembers each face's group."""
    group = select(faces.c.group_id).where(faces.c.id == bindparam("face")).scalar_subquery()
    adding = insert(rejected_groups).values(step=step, face_id=bindparam("face"), former_group=group)
    db.execute(adding, [{"face": face, "side": side} for face, side in side_of_face.items()])


def undo(db: Connection) -> Undone:
    step = _last(db)
    named, rejected = (
        db.execute(delete(table).where(table.c.step == step).returning(table)).all()
        for table in (former_names, rejected_groups)
    )
    for by_user in (False, True):
        people.assign(db, {row.face_id: row.person_id for row in named if row.named_by_user == by_user}, by_user)
    if rejected:
        groups.assign(db, [row.face_id for row in rejected], [row.former_group for row in rejected])
    return Undone([row.face_id for row in named], [row.face_id for row in rejected])
