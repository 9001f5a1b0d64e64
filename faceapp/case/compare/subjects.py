"""The people of a gallery, and the faces that each is searched for with."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from faceapp.case.case import REPAIR_HINT, Case
from faceapp.case.people import identity
from faceapp.case.people.counting import best_of_each
from faceapp.catalog import faces, photos
from faceapp.catalog.grouping.sightings import Sightings
from faceapp.core.errors import DamagedData
from faceapp.records.crops import CROP_BOX, CROP_FACE_SIZE, StoredCrop
from faceapp.records.faces import Face
from faceapp.records.photos import Photo, PhotoFilter
from faceapp.records.searches import FrozenProbe
from faceapp.vision.condition.quality import measure_quality
from faceapp.vision.faces import Detection

MAIN_LOOKS = 8
FACES_A_LOOK = 5


@dataclass(frozen=True)
class Sought:
    person_id: int | None
    faces: list[int]
    looks: list[np.ndarray]
    """The best faces of each group, the largest first. The mean of a young face and an old is like neither."""


def people_of(case: Case, gallery_id: int) -> list[Sought]:
    """Each named person and each group, in the order of their first faces."""
    in_gallery = np.flatnonzero(case.snapshot(PhotoFilter((gallery_id,))).allowed)
    with case.catalog.read() as db:
        seen, owners = identity.with_owners(case, db, in_gallery)
    rows = np.flatnonzero(np.isin(seen.face, in_gallery))
    rows = rows[np.argsort(owners[rows], kind="stable")]
    parts = np.split(rows, np.flatnonzero(np.diff(owners[rows])) + 1) if len(rows) else []
    found = [Sought(max(int(owners[own[0]]), 0) or None, seen.face[own].tolist(), _looks(seen[own])) for own in parts]
    return sorted(found, key=lambda each: each.faces[0])


def _looks(own: Sightings) -> list[np.ndarray]:
    if len(own) == 1:
        return [own.face]
    own = own[best_of_each([own.lead], own.merit)]
    is_repeat = np.ones(len(own), bool)
    is_repeat[best_of_each([own.sighting], own.merit)] = False
    own = own[np.lexsort((-own.merit, is_repeat))]
    groups, firsts, sizes = np.unique(own.group, return_index=True, return_counts=True)
    largest = groups[np.lexsort((firsts, -sizes))]
    return [own.face[own.group == group][:FACES_A_LOOK] for group in largest]


def frozen_probes(case: Case, face_ids: Sequence[int], gallery_id: int) -> dict[int, FrozenProbe]:
    """Of each only its crop is kept: the whole picture is in the case already."""
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, face_ids)
        photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
    crops = case.crops.get(face_ids)
    try:
        return {key: _frozen(face, photo_of[face.photo_id], crops[key], gallery_id) for key, face in face_of.items()}
    except (KeyError, ValueError) as error:
        raise DamagedData(f"The crop of a face is missing or damaged. {REPAIR_HINT}") from error


def _frozen(face: Face, photo: Photo, crop: StoredCrop, gallery_id: int) -> FrozenProbe:
    in_crop = Detection(CROP_BOX, 0, crop.points, face.confidence, face.is_fitted)
    quality = measure_quality(crop.decode().pixels, in_crop, face.quality or 0, face.fault or 0)
    facts = photo.facts
    taken = facts.taken_at(face.frame, face.setback)
    return FrozenProbe(
        name=min(photo.filings, key=lambda place: place.gallery.id != gallery_id).path,
        sha256=hashlib.sha256(crop.jpeg).hexdigest(),
        face_id=face.id,
        frame=face.frame,
        box=face.box,
        angle=face.angle,
        crop=crop,
        quality=replace(quality, eye_distance=quality.eye_distance * face.box.size / CROP_FACE_SIZE),
        source_sha256=facts.sha256,
        damage=facts.damage,
        frames=facts.frames,
        is_video=facts.is_video,
        taken_at=taken.sure_moment if taken else None,
        is_crop=True,
    )
