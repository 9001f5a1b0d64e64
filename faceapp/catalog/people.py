"""People: the names that users give to faces."""

from collections.abc import Mapping, Sequence

import numpy as np
from sqlalchemy import Connection, Table, bindparam, delete, func, insert, literal, select, update

from faceapp.catalog.database import chunks, integers
from faceapp.catalog.faces import ERASED, KEPT
from faceapp.catalog.format.tables import faces, former_names, people, rejected_groups
from faceapp.records.faces import Person


def ids_for(db: Connection, names: Sequence[str]) -> dict[str, int]:
    """The person of each name. New ones are added in the order given."""
    found: dict[str, int] = {}
    for part in chunks(list(dict.fromkeys(names))):
        found |= {row.name: row.id for row in db.execute(select(people).where(people.c.name.in_(part)))}
        if new := [{"name": name} for name in part if name not in found]:
            found |= {row.name: row.id for row in db.execute(insert(people).returning(people), new)}
    return found


def assign(db: Connection, person_of_face: Mapping[int, int | None], by_user: bool) -> None:
    if person_of_face:
        change = update(faces).where(faces.c.id == bindparam("face"), faces.c.state != ERASED)
        db.execute(
            change.values(person_id=bindparam("person"), named_by_user=by_user),
            [{"face": face, "person": person} for face, person in person_of_face.items()],
        )


def everyone(db: Connection) -> list[Person]:
    """Those who have a face, by name. A name with none stays stored, since a past search may show it."""
    query = (
        select(people.c.id, people.c.name, func.count(func.coalesce(faces.c.copy_of, faces.c.id).distinct()))
        .join_from(people, faces)
        .where(faces.c.state == KEPT)
        .group_by(people.c.id)
    )
    return sorted((Person(*row) for row in db.execute(query)), key=lambda person: person.name.casefold())


def id_of(db: Connection, name: str) -> int | None:
    """Of someone who has a face, even if that is dismissed."""
    return db.scalar(select(people.c.id).join_from(people, faces).where(people.c.name == name).limit(1))


def count(db: Connection) -> int:
    named = faces.c.person_id.is_not(None) & (faces.c.state == KEPT)
    return db.scalar(select(func.count(faces.c.person_id.distinct())).where(named)) or 0


def named_faces(db: Connection) -> tuple[np.ndarray, np.ndarray]:
    """Face ids, ascending, and the person id of each."""
    both = integers(db, select(faces.c.id * 2**32 + faces.c.person_id).where(faces.c.person_id.is_not(None)))
    return both >> 32, both & (2**32 - 1)


def faces_of(db: Connection, person_id: int, kept_only: bool = True) -> np.ndarray:
    query = select(faces.c.id).where(faces.c.person_id == person_id)
    return integers(db, query.where(faces.c.state == KEPT) if kept_only else query)


def photos_with_all(db: Connection, person_ids: Sequence[int], in_one_frame: bool) -> np.ndarray:
    query = (
        select(faces.c.photo_id)
        .where(faces.c.person_id.in_(person_ids), faces.c.state == KEPT)
        .group_by(faces.c.photo_id, *[faces.c.frame] * in_one_frame)
        .having(func.count(faces.c.person_id.distinct()) == len(set(person_ids)))
    )
    return np.unique(integers(db, query))


def _next_step(db: Connection, table: Table) -> int:
    return (db.scalar(select(func.max(table.c.step))) or 0) + 1


def remember_names(db: Connection, face_ids: Sequence[int]) -> None:
    """Keep these faces' names as one step to undo."""
    before = select(literal(_next_step(db, former_names)), faces.c.id, faces.c.person_id, faces.c.named_by_user)
    for part in chunks(face_ids):
        db.execute(insert(former_names).from_select(list(former_names.c), before.where(faces.c.id.in_(part))))


def restore_names(db: Connection) -> list[int]:
    last = former_names.c.step == _next_step(db, former_names) - 1
    rows = db.execute(delete(former_names).where(last).returning(former_names)).all()
    for by_user in (False, True):
        assign(db, {row.face_id: row.person_id for row in rows if row.named_by_user == by_user}, by_user)
    return [row.face_id for row in rows]


def add_rejection(db: Connection, face_ids: Sequence[int]) -> None:
    step = _next_step(db, rejected_groups)
    db.execute(insert(rejected_groups), [{"step": step, "face_id": int(face)} for face in face_ids])


def rejections(db: Connection) -> dict[int, list[int]]:
    """For each face, the rejected groups that it was in."""
    found: dict[int, list[int]] = {}
    for step, face_id in db.execute(select(rejected_groups)):
        found.setdefault(face_id, []).append(step)
    return found
