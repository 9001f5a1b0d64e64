"""Naming faces. Renaming, merging and splitting are all that, and so one undo serves them all."""

from collections.abc import Sequence

import numpy as np

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.case.people.stays import same_in_tracks
from faceapp.catalog import faces, people
from faceapp.catalog.database import Connection
from faceapp.core.errors import FaceAppError
from faceapp.records.faces import Person
from faceapp.records.log import Action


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
        _name(case, db, sorted({*chosen, *same}), name)


def rename(case: Case, person_ids: Sequence[int], name: str) -> None:
    """Give these people one name. They are merged with each other, and with whoever has that name already."""
    if not tidy_name(name):
        raise FaceAppError("A person needs a name.")
    with case.catalog.write() as db:
        _name(
            case,
            db,
            [face for person in person_ids for face in people.faces_of(db, person, kept_only=False).tolist()],
            name,
        )


def _name(case: Case, db: Connection, face_ids: Sequence[int], name: str) -> None:
    name = tidy_name(name)
    face_ids = [int(face) for face in face_ids]
    person_id = people.ids_for(db, [name])[name] if name else None
    people.remember_names(db, face_ids)
    people.assign(db, dict.fromkeys(face_ids, person_id), by_user=True)
    case.log(db, Action.NAMING, faces=face_ids, person=person_id)


def undo(case: Case) -> int:
    """Take back the last naming. Returns how many faces it had changed, or 0 if there is none."""
    with case.catalog.write() as db:
        if face_ids := people.restore_names(db):
            case.log(db, Action.NAMING_UNDONE, faces=face_ids)
        return len(face_ids)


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


def photos_together(case: Case, person_ids: Sequence[int]) -> np.ndarray:
    """The photos in which one frame or page shows them all."""
    with case.catalog.read() as db:
        ids = people.photos_with_all(db, person_ids, in_one_frame=True)
    return browsing.photos_once(case, ids)


def photos_apart(case: Case, person_ids: Sequence[int]) -> np.ndarray:
    """The files that show each of them, but in no one stored frame. Only a video's best frames are stored."""
    with case.catalog.read() as db:
        anywhere, together = (people.photos_with_all(db, person_ids, in_one_frame) for in_one_frame in (False, True))
    return np.setdiff1d(anywhere, together)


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
