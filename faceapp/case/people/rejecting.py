"""Telling the case that faces are not one person. It is remembered, and can be undone like a naming."""

from collections.abc import Mapping, Sequence

import numpy as np

from faceapp.case.case import Case
from faceapp.case.people import identity
from faceapp.case.people.naming import name_in_step
from faceapp.catalog.database import Connection
from faceapp.catalog.grouping import groups, sightings, steps
from faceapp.catalog.grouping.sightings import Sightings
from faceapp.core.errors import FaceAppError
from faceapp.records.log import Action


def reject_group(case: Case, face_id: int) -> None:
    """No two sightings of this face's unnamed group are suggested together again."""
    with case.catalog.write() as db:
        own, _ = identity.faces_of(case, db, [_group_of(case, db, face_id)])
        sides = np.unique(own.sighting, return_inverse=True)[1]
        _keep_apart(case, db, steps.begin(db), dict(zip(own.face.tolist(), sides.tolist(), strict=True)))
        groups.assign(db, own.face.tolist(), [None] * len(own))


def reject_resemblance(case: Case, face_id: int) -> None:
    """This face's unnamed group is not the named person whom it resembles. It stays a group."""
    with case.catalog.write() as db:
        owner = _group_of(case, db, face_id)
        own, _ = identity.faces_of(case, db, [owner])
        if not (person := groups.resemblances(db, [-owner]).get(-owner)):
            raise FaceAppError("This group no longer resembles anyone who is named.")
        _keep_apart(case, db, steps.begin(db), _two_sides(identity.faces_of(case, db, [person])[0], own))
        groups.assign(db, own.face.tolist(), groups.new_ids(db, 1).tolist() * len(own))


def take_out(case: Case, face_ids: Sequence[int]) -> None:
    """These faces, with their copies and tracks, are someone else than the rest. Named ones lose the name."""
    with case.catalog.write() as db:
        whole, _ = identity.faces_of(case, db, list(identity.owners_of(case, db, face_ids).values()))
        taken = whole[np.isin(whole.sighting, whole.sighting[np.isin(whole.face, face_ids)])]
        if not len(taken):
            raise FaceAppError("These faces have been dismissed or erased.")
        alike = groups.members(db, np.unique(taken.group[taken.group > 0]))
        rest = sightings.of_faces(db, np.setdiff1d(np.union1d(whole.face, alike), taken.face))
        step = steps.begin(db)
        _keep_apart(case, db, step, _two_sides(rest, taken))
        groups.assign(db, taken.face.tolist(), [None] * len(taken))
        if named := taken.face[taken.person > 0].tolist():
            name_in_step(case, db, step, named, "")


def _group_of(case: Case, db: Connection, face_id: int) -> int:
    owner = identity.owners_of(case, db, [face_id]).get(face_id, 0)
    if owner >= 0:
        raise FaceAppError("This group has since been named, dismissed or erased.")
    return owner


def _two_sides(first: Sightings, second: Sightings) -> dict[int, int]:
    return dict.fromkeys(first.face.tolist(), 0) | dict.fromkeys(second.face.tolist(), 1)


def _keep_apart(case: Case, db: Connection, step: int, side_of_face: Mapping[int, int]) -> None:
    steps.keep_apart(db, step, side_of_face)
    case.log(db, Action.GROUP_REJECTED, faces=len(side_of_face))
