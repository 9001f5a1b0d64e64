"""Whose a face is: a named person's, or an unnamed group's. Any one of someone's faces stands for them."""

from collections.abc import Sequence

import numpy as np

from faceapp.case.case import Case
from faceapp.catalog.database import Connection
from faceapp.catalog.grouping import sightings
from faceapp.catalog.grouping.sightings import Sightings


def with_owners(case: Case, db: Connection, face_ids: Sequence[int] | np.ndarray) -> tuple[Sightings, np.ndarray]:
    """These faces and their copies, since a name on one copy holds for the others, with the owner of each."""
    seen = sightings.of_faces(db, case.copies_in(db).faces.with_copies(face_ids))
    return seen, seen.owners()


def owners_of(case: Case, db: Connection, face_ids: Sequence[int] | np.ndarray) -> dict[int, int]:
    """By face id. Those that are dismissed or erased have none."""
    seen, owners = with_owners(case, db, face_ids)
    asked = np.isin(seen.face, face_ids)
    return dict(zip(seen.face[asked].tolist(), owners[asked].tolist(), strict=True))


def faces_of(case: Case, db: Connection, owners: Sequence[int] | np.ndarray) -> tuple[Sightings, np.ndarray]:
    """All faces of these owners, with the owner of each."""
    seen, found = with_owners(case, db, sightings.of_owners(db, owners))
    own = np.isin(found, owners)
    return seen[own], found[own]


def whole_sightings(case: Case, face_ids: Sequence[int]) -> list[int]:
    """These faces, with the copies and the frames of their tracks that a person's page folds into them."""
    with case.catalog.read() as db:
        whole, _ = faces_of(case, db, list(owners_of(case, db, face_ids).values()))
    return list(whole.face[np.isin(whole.sighting, whole.sighting[np.isin(whole.face, face_ids)])].tolist())


def everyone_like(case: Case, face_ids: Sequence[int]) -> list[int]:
    """All faces of whoever these faces stand for."""
    with case.catalog.read() as db:
        return list(faces_of(case, db, list(owners_of(case, db, face_ids).values()))[0].face.tolist())
