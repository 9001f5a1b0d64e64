"""Naming faces. Renaming, merging and splitting are all that, and so one undo serves them all."""

import re
from collections.abc import Sequence
from itertools import count

import numpy as np

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.case.people import identity
from faceapp.case.people.stays import same_in_tracks
from faceapp.catalog import faces, people
from faceapp.catalog.database import Connection
from faceapp.catalog.grouping import steps
from faceapp.catalog.grouping.steps import Undone
from faceapp.core.errors import FaceAppError
from faceapp.records.faces import Person
from faceapp.records.log import Action

_STAND_IN = re.compile(
    r"(unknown|unnamed|unidentified|person|subject|suspect|man|woman|male|female)([\W\d_].*)?|[\W\d]+", re.I
)
"""What users call someone whose name they do not know."""


def name_faces(case: Case, face_ids: Sequence[int], name: str) -> None:
    """An empty name takes the name away. Giving some of a person's faces another name splits the person.

    The same face in a copy of the picture is named too, unless it has a name of its own. So are the unnamed frames
    of its track that plainly show the same person, and they lose a name with it.
    """
    in_tracks = same_in_tracks(case, face_ids)
    with_copies = case.copies().faces.with_copies(face_ids)
    with case.catalog.write() as db:
        face_of = faces.by_ids(db, with_copies)
        chosen = set(map(int, face_ids))
        names = {(face.copy_of or face.id, face.person) for face in face_of.values() if face.id in chosen}
        same = [
            face.id for face in face_of.values() if not face.person or (face.copy_of or face.id, face.person) in names
        ]
        followed = {None} if tidy_name(name) else {person for _, person in names}
        same += [face.id for face in faces.by_ids(db, in_tracks).values() if face.person in followed]
        name_in_step(case, db, steps.begin(db), sorted({*chosen, *same}), name)


def name_people(case: Case, face_ids: Sequence[int], name: str) -> None:
    """Give one name to the people and groups that these faces stand for. Whoever has it already is merged in."""
    if not tidy_name(name):
        raise FaceAppError("A person needs a name.")
    with case.catalog.write() as db:
        owners = set(identity.owners_of(case, db, face_ids).values())
        dismissed_too = (people.faces_of(db, owner, kept_only=False) for owner in owners if owner > 0)
        theirs = np.unique(np.concatenate([identity.faces_of(case, db, list(owners))[0].face, *dismissed_too]))
        name_in_step(case, db, steps.begin(db), theirs.tolist(), name)


def name_in_step(case: Case, db: Connection, step: int, face_ids: Sequence[int], name: str) -> None:
    name = tidy_name(name)
    face_ids = [int(face) for face in face_ids]
    person_id = people.ids_for(db, [name])[name] if name else None
    steps.remember_names(db, step, face_ids)
    people.assign(db, dict.fromkeys(face_ids, person_id), by_user=True)
    case.log(db, Action.NAMING, faces=face_ids, person=person_id)


def undo(case: Case) -> Undone:
    """Take back the last naming or rejection."""
    with case.catalog.write() as db:
        undone = steps.undo(db)
        if undone.renamed:
            case.log(db, Action.NAMING_UNDONE, faces=undone.renamed)
        if undone.regrouped:
            case.log(db, Action.REJECTION_UNDONE, faces=len(undone.regrouped))
        return undone


def name_for_merging(case: Case, names: Sequence[str | None]) -> str:
    """Of the names of those who are merged, most pictures first, the first real one. Failing any, a new stand-in."""
    if given := sorted(filter(None, names), key=lambda name: bool(_STAND_IN.fullmatch(name))):
        return given[0]
    taken = {person.name for person in everyone(case)}
    return next(name for number in count(1) if (name := f"Unknown {number}") not in taken)


def other_bearer(case: Case, name: str, face_ids: Sequence[int]) -> int | None:
    """A face of whoever has this name, unless one of these faces stands for them."""
    with case.catalog.read() as db:
        person_id = people.id_of(db, tidy_name(name))
        if person_id is None or person_id in identity.owners_of(case, db, face_ids).values():
            return None
        return next(iter(people.faces_of(db, person_id).tolist()), None)


def everyone(case: Case) -> list[Person]:
    with case.catalog.read() as db:
        return people.everyone(db)


def person_named(case: Case, name: str) -> int:
    with case.catalog.read() as db:
        if (person_id := people.id_of(db, tidy_name(name))) is None:
            raise FaceAppError(f"Nobody in the case is named {name!r}.")
    return person_id


def faces_of(case: Case, person_id: int) -> np.ndarray:
    with case.catalog.read() as db:
        ids = people.faces_of(db, person_id)
    return browsing.faces_once(case, ids)


def shared_name(case: Case, face_ids: Sequence[int]) -> str:
    """The name that all of these faces have, if there is one."""
    with case.catalog.read() as db:
        names = {face.person for face in faces.by_ids(db, face_ids).values()}
    return (names.pop() or "") if len(names) == 1 else ""


def suggested_name(case: Case, face_ids: Sequence[int]) -> str:
    """The name that their files give these faces, if they give only one."""
    with_copies = case.copies().faces.with_copies(face_ids)
    with case.catalog.read() as db:
        names = {face.suggested for face in faces.by_ids(db, with_copies).values() if face.suggested}
    return names.pop() if len(names) == 1 else ""


def names_of(case: Case, face_ids: Sequence[int]) -> set[str]:
    """Those that users or their files give these faces."""
    with case.catalog.read() as db:
        return {name for face in faces.by_ids(db, face_ids).values() for name in (face.person, face.suggested) if name}
