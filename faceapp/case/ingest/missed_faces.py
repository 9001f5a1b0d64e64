"""Of the faces that a photo shows when it is read again, those that the case does not have."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.erasure.masking import without_erased
from faceapp.catalog import faces
from faceapp.records.faces import Face
from faceapp.records.geometry import Box
from faceapp.records.photos import Photo
from faceapp.vision.analysis import PhotoRecord
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.references import chance_model
from faceapp.vision.faces import SAME_FACE_OVERLAP, FoundFace

_ERASED_OVERLAP = 0.2
_WRONG_ANGLE_DEGREES = 25
_SAME_PERSON_CHANCE = 1e-3


def without_the_erased(found: Sequence[FoundFace], erased: Sequence[tuple[int, Box]], frames: int) -> list[FoundFace]:
    """`erased` has frames and boxes. In another frame an erased face could not be told from a new one, so none is."""
    if erased and frames > 1:
        return []
    return [
        without_erased(face, erased, face.detection.box, face.detection.angle)
        for face in found
        if not any(box.overlap(face.detection.box) > _ERASED_OVERLAP for _, box in erased)
    ]


def missed_earlier(case: Case, photo: Photo, record: PhotoRecord) -> PhotoRecord:
    """The record, with only what is to be added. The known faces stay as they are."""
    with case.catalog.read() as db:
        known = faces.in_photos(db, [photo.id])[photo.id]
        erased = faces.erased_boxes(db, [photo.id])[photo.id]
    new = [found for found in record.faces if not any(_is_stored_as(found, face) for face in known)]
    if photo.facts.is_video and new and known:
        new = _of_other_people(case, new, known)
    new = without_the_erased(new, erased, photo.facts.frames)
    return PhotoRecord(record.facts, new, None, None) if erased else replace(record, faces=new)


def _is_stored_as(found: FoundFace, face: Face) -> bool:
    """One that was stored at the wrong angle cannot be searched for, and so was missed."""
    if face.frame != found.frame or face.box.overlap(found.detection.box) < SAME_FACE_OVERLAP:
        return False
    is_askew = abs((face.angle - found.detection.angle + 180) % 360 - 180) > _WRONG_ANGLE_DEGREES
    return face.dismissed or not is_askew or found.quality <= (face.quality or 0)


def _of_other_people(case: Case, new: list[FoundFace], known: list[Face]) -> list[FoundFace]:
    """Each version keeps other frames of a track."""
    snapshot = case.snapshot()
    stored = case.face_source(snapshot).described[np.array([face.id for face in known])]
    seen = Faces(*(np.array(column) for column in zip(*((f.vector, f.quality, f.fault) for f in new), strict=True)))
    chances = chance_model(models.pack_of(case, snapshot.pack)).nearest(stored, seen)
    return [face for face, chance in zip(new, chances, strict=True) if chance > _SAME_PERSON_CHANCE]
