"""Flagging photos and faces, and noting things about them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from faceapp.case.case import Case
from faceapp.catalog import faces, photos
from faceapp.catalog.database import Connection
from faceapp.catalog.history import remarks
from faceapp.core.errors import FaceAppError
from faceapp.records.log import Action
from faceapp.records.photos import Remark

MOST_LETTERS = 20_000


def remarks_on(case: Case, ids: Sequence[int], are_faces: bool) -> list[Remark]:
    """An empty one for each that has none. What has been erased is left out."""
    case.require_sight()
    with case.catalog.read() as db:
        return _remarks(db, ids, are_faces)


def _remarks(db: Connection, ids: Sequence[int], are_faces: bool) -> list[Remark]:
    if are_faces:
        empty = [Remark(face.photo_id, face.id) for face in faces.by_ids(db, ids).values()]
    else:
        empty = [Remark(photo_id) for photo_id in photos.by_ids(db, ids)]
    known = {(each.photo_id, each.face_id): each for each in remarks.in_photos(db, [each.photo_id for each in empty])}
    return [known.get((each.photo_id, each.face_id), each) for each in empty]


def flag(case: Case, ids: Sequence[int], are_faces: bool, is_flagged: bool) -> None:
    _change(case, ids, are_faces, {"flagged": is_flagged}, is_flagged=is_flagged)


def note(case: Case, one: int, is_face: bool, text: str) -> None:
    if len(text) > MOST_LETTERS:
        raise FaceAppError(f"A note has at most {MOST_LETTERS:,} letters.")
    _change(case, [one], is_face, {"noted": bool(text.strip())}, note=text.strip())


def _change(case: Case, ids: Sequence[int], are_faces: bool, logged: dict[str, bool], **changes: Any) -> None:
    case.require_sight()
    with case.catalog.write() as db:
        if not (before := _remarks(db, ids, are_faces)):
            raise FaceAppError("This has been erased.")
        remarks.put(db, [replace(each, **changes) for each in before])
        case.log(db, Action.REMARK, **{"faces" if are_faces else "photos": list(map(int, ids))}, **logged)


def flagged(case: Case) -> tuple[list[int], list[int]]:
    """The photos, and the faces."""
    with case.catalog.read() as db:
        found = [each for each in remarks.every(db) if each.is_flagged]
    return [each.photo_id for each in found if not each.face_id], [each.face_id for each in found if each.face_id]
