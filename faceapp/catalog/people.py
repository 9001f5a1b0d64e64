"""People: the names that users give to faces."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from sqlalchemy import Connection, bindparam, func, insert, select, update

from faceapp.catalog.database import chunks, integers
from faceapp.catalog.faces import KEPT
from faceapp.catalog.tables import faces, people


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    faces: int
    first_face: int


def ids_for(db: Connection, names: set[str]) -> dict[str, int]:
    """The person of each name, who is added if new."""
    found: dict[str, int] = {}
    for part in chunks(sorted(names)):
        db.execute(insert(people).prefix_with("OR IGNORE"), [{"name": name} for name in part])
        found |= {row.name: row.id for row in db.execute(select(people).where(people.c.name.in_(part)))}
    return found


def assign(db: Connection, person_of_face: Mapping[int, int | None], by_user: bool) -> None:
    if person_of_face:
        change = update(faces).where(faces.c.id == bindparam("face"), faces.c.photo_id.is_not(None))
        db.execute(
            change.values(person_id=bindparam("person"), named_by_user=by_user),
            [{"face": face, "person": person} for face, person in person_of_face.items()],
        )


def everyone(db: Connection) -> list[Person]:
    """Those who have a face, by name. A name with none stays stored, since a past search may show it."""
    query = (
        select(people.c.id, people.c.name, func.count(), func.min(faces.c.id))
        .join_from(people, faces)
        .where(faces.c.state == KEPT)
        .group_by(people.c.id)
    )
    return sorted((Person(*row) for row in db.execute(query)), key=lambda person: person.name.casefold())


def count(db: Connection) -> int:
    named = faces.c.person_id.is_not(None) & (faces.c.state == KEPT)
    return db.scalar(select(func.count(faces.c.person_id.distinct())).where(named)) or 0


def named_faces(db: Connection) -> tuple[np.ndarray, np.ndarray]:
    """Face ids, ascending, and the person id of each."""
    both = integers(db, select(faces.c.id * 2**32 + faces.c.person_id).where(faces.c.person_id.is_not(None)))
    return both >> 32, both & (2**32 - 1)
