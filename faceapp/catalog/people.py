"""People: the names that users give to faces."""

from collections.abc import Mapping, Sequence

import numpy as np
from sqlalchemy import Connection, bindparam, func, insert, select, update

from faceapp.catalog import settings
from faceapp.catalog.database import chunks, integers
from faceapp.catalog.faces import ERASED, KEPT
from faceapp.catalog.format.tables import faces, people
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
        settings.mark_people_changed(db)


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


def by_ids(db: Connection, person_ids: Sequence[int] | np.ndarray) -> dict[int, str]:
    rows = (row for part in chunks(person_ids) for row in db.execute(select(people).where(people.c.id.in_(part))))
    return {row.id: row.name for row in rows}
