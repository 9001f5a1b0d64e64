"""Reading originals back. A file is shown only if it still has the hash that it was imported with."""

import hashlib
import io
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from faceapp.case.case import Case
from faceapp.catalog import faces, photos
from faceapp.core.errors import FaceAppError, Unreachable, UnreadableFile
from faceapp.core.mentions import ERASED, files_like
from faceapp.media.location import Location
from faceapp.media.opening import open_media
from faceapp.records.crops import CROP_BOX
from faceapp.records.photos import Filing, OriginalState, Photo, PhotoFacts
from faceapp.records.searches import Candidate
from faceapp.vision.alignment import align
from faceapp.vision.faces import Detection, crop_transform

MISSING = "The original is not where it was imported from."
CHANGED = "The original has changed since it was imported."


@dataclass(frozen=True)
class Original:
    path: str
    data: bytes | None
    """The whole file, unless it is a video."""
    pixels: np.ndarray


@dataclass(frozen=True)
class FaceInContext:
    """A face in its whole photo or, where `problem` says why not, in its stored crop."""

    path: str
    facts: PhotoFacts
    pixels: np.ndarray
    face: Detection
    frame: int
    data: bytes | None = None
    problem: str | None = None


def location_of(photo: Photo, place: Filing) -> Location:
    """Where an erasure has taken a name out of the path, the file is known again by its hash."""
    for location in map(Location.parse, files_like(place.path) if ERASED in place.path else []):
        with suppress(Unreachable):
            if _is_original(photo, location):
                return location
    return Location.parse(place.path)


def _is_original(photo: Photo, location: Location) -> bool:
    return location.size() == photo.facts.size and location.recent_sha256() == photo.facts.sha256


def read_original(photo: Photo, frame: int = 0) -> Original:
    problem = MISSING
    for place in photo.filings:
        location = location_of(photo, place)
        with suppress(Unreachable):
            if photo.facts.is_video:
                if _is_original(photo, location):
                    with location.open() as file:
                        return Original(place.path, None, open_media(file, place.path).frame(frame).pixels)
            elif location.size() == photo.facts.size:
                data = location.read()  # The very bytes that are shown are hashed.
                if hashlib.sha256(data).hexdigest() == photo.facts.sha256:
                    return Original(place.path, data, open_media(io.BytesIO(data), place.path).frame(frame).pixels)
            problem = CHANGED
    raise UnreadableFile(problem)


def state_of(photo: Photo, place: Filing, always_hash: bool = False) -> OriginalState:
    """By default a file is hashed only if its time of change is new."""
    location = location_of(photo, place)
    try:
        if location.stamp().modified_ns == place.modified_ns and not always_hash:
            is_same = location.size() == photo.facts.size
        else:
            is_same = _is_original(photo, location)
    except Unreachable:
        return OriginalState.MISSING
    return OriginalState.UNCHANGED if is_same else OriginalState.CHANGED


def state_of_candidate(candidate: Candidate, always_hash: bool = False) -> OriginalState | None:
    """None once it is erased."""
    photo = candidate.photo
    place = candidate.filing
    return state_of(photo, place, always_hash) if photo and place else None


def face_in_context(case: Case, face_id: int) -> FaceInContext:
    with case.catalog.read() as db:
        face = faces.by_ids(db, [face_id]).get(face_id)
        if face is None:
            raise FaceAppError("This face has been erased.")
        photo = photos.by_ids(db, [face.photo_id])[face.photo_id]
    [crop] = case.face_crops(np.array([face_id]))
    try:
        original = read_original(photo, face.frame)
    except UnreadableFile as error:
        return FaceInContext(
            photo.path,
            photo.facts,
            crop.pixels,
            Detection(CROP_BOX, 0, crop.points, face.confidence),
            face.frame,
            None,
            str(error),
        )
    points = align.moved(crop.points, align.inverse(crop_transform(face.box, face.angle)))
    located = Detection(face.box, face.angle, points, face.confidence)
    return FaceInContext(original.path, photo.facts, original.pixels, located, face.frame, original.data)
