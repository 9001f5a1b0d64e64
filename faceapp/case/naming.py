"""Naming faces."""

from collections.abc import Sequence

from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.catalog import people
from faceapp.catalog.people import Person


def name_faces(case: Case, face_ids: Sequence[int], name: str) -> None:
    """An empty name takes the name away."""
    name = tidy_name(name)
    with case.catalog.write() as db:
        person_id = people.ids_for(db, {name})[name] if name else None
        people.assign(db, dict.fromkeys(face_ids, person_id), by_user=True)
        case.log(db, "naming", faces=list(face_ids), person=person_id)


def everyone(case: Case) -> list[Person]:
    with case.catalog.read() as db:
        return people.everyone(db)
