"""What a reviewer is shown of a probe and of a candidate."""

from datetime import datetime

from faceapp.case.case import Case
from faceapp.case.people import naming
from faceapp.catalog import faces


def dated(taken: datetime | None) -> str:
    return f"Taken {taken:%Y-%m-%d %H:%M}" if taken else "No date recorded"


def other_faces(case: Case, face_id: int) -> list[int]:
    """The other faces that have this one's name now."""
    with case.catalog.read() as db:
        face = faces.by_ids(db, [face_id]).get(face_id)
    same = naming.faces_of(case, face.person_id).tolist() if face and face.person_id else []
    return [other for other in same if other != face_id]
