"""Of the faces that a photo shows when it is read again, those that the case does not have."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.erasure.masking import without_erased
from faceapp.catalog import faces, tracks
from faceapp.records.faces import Face
from faceapp.records.footage import Track, in_any_shape
from faceapp.records.geometry import Box
from faceapp.records.photos import Photo
from faceapp.vision.analysis import PhotoRecord
from faceapp.vision.condition.references import chance_model
from faceapp.vision.faces import SAME_FACE_OVERLAP, Detection, FoundFace
from faceapp.vision.footage.joining import Joined, by_track, joined
from faceapp.vision.footage.tracking import LONGEST_GAP_MS

_ERASED_OVERLAP = 0.2
_WRONG_ANGLE_DEGREES = 25
_FACES_BEFORE_MS = 60_000
"""The faces that stand for the end of a track lie no further back."""


def without_the_erased(found: Sequence[FoundFace], erased: Sequence[tuple[int, Box]], frames: int) -> list[FoundFace]:
    """`erased` has frames and boxes. In another frame an erased face could not be told from a new one, so none is."""
    if erased and frames > 1:
        return []
    return [
        without_erased(face, erased, face.detection.box, face.detection.angle)
        for face in found
        if not any(box.overlap(face.detection.box) > _ERASED_OVERLAP for _, box in erased)
    ]


def missed_earlier(case: Case, photo: Photo, record: PhotoRecord) -> tuple[PhotoRecord, dict[int, Track]]:
    """The record, with only what is to be added; and the tracks of known faces. Otherwise those stay as they are."""
    with case.catalog.read() as db:
        known = [] if photo.facts.is_video else faces.in_photos(db, [photo.id])[photo.id]
        erased = faces.erased_boxes(db, [photo.id])[photo.id]
    if photo.facts.is_video:
        new, track_of = joined_to_known(case, photo.id, record.faces, is_read_again=True)
    else:
        new = [found for found in record.faces if not any(_is_stored_as(found, face) for face in known)]
        new = without_the_erased(new, erased, photo.facts.frames)
        track_of = {}
    record = replace(record, preview=None, sketch=None) if erased else record
    return replace(record, faces=new), track_of


def joined_to_known(case: Case, photo_id: int, found: list[FoundFace], is_read_again: bool) -> Joined:
    """For the faces of a video, or of one part of it."""
    spans = by_track(found)
    with case.catalog.read() as db:
        if not found or (is_read_again and faces.erased_boxes(db, [photo_id])):
            return Joined([], {})
        since = min(in_any_shape(track.since) for track in spans)
        until = max(in_any_shape(track.until) for track in spans)
        near = faces.by_ids(db, tracks.faces_near(db, photo_id, since, until, LONGEST_GAP_MS, _FACES_BEFORE_MS))
        track_of = tracks.spans(db, [face.track_id for face in near.values() if face.track_id])
    snapshot = case.snapshot()
    vectors = case.embeddings(snapshot)
    known = {
        face.id: FoundFace(
            face.frame,
            Detection.assumed(face.box, face.angle),
            crop,
            np.array(vectors[face.id]),
            face.quality or 0,
            face.fault or 0,
            track=track_of.get(face.track_id or 0),
        )
        for face_id, crop in case.crops.get(list(near)).items()
        if (face := near[face_id]) and crop.is_whole()
    }
    return joined(found, known, chance_model(models.pack_of(case, snapshot.pack)))


def _is_stored_as(found: FoundFace, face: Face) -> bool:
    """One that was stored at the wrong angle cannot be searched for, and so was missed."""
    if face.frame != found.frame or face.box.overlap(found.detection.box) < SAME_FACE_OVERLAP:
        return False
    is_askew = abs((face.angle - found.detection.angle + 180) % 360 - 180) > _WRONG_ANGLE_DEGREES
    return face.dismissed or not is_askew or found.quality <= (face.quality or 0)
