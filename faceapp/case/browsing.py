"""Looking at what a case holds."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from faceapp.case.case import Case
from faceapp.case.originals import read_original
from faceapp.catalog import audit, faces, people, photos, settings
from faceapp.catalog.audit import Event
from faceapp.catalog.faces import Face
from faceapp.catalog.filters import PhotoFilter
from faceapp.catalog.photos import Gallery, Photo, SkippedFile
from faceapp.catalog.settings import IndexRecord, PackRecord
from faceapp.core.errors import FaceAppError, UnreadableFile
from faceapp.core.files import printable
from faceapp.vision import align
from faceapp.vision.analysis import PREVIEW_SIDE
from faceapp.vision.faces import from_jpeg, to_jpeg


@dataclass(frozen=True)
class Status:
    photos: int
    faces: int
    people: int
    galleries: list[Gallery]
    pack: PackRecord | None
    indexes: dict[str, IndexRecord]
    failed: int
    not_pictures: int


@dataclass(frozen=True)
class Thumbnail:
    jpeg: bytes | None
    caption: str
    named: bool = False


@dataclass(frozen=True)
class PhotoDetails:
    photo: Photo
    frame: int
    faces: list[Face]
    """Those of this frame."""
    pixels: np.ndarray | None
    problem: str | None
    """Why `pixels` is a stored thumbnail and not the original."""


@dataclass(frozen=True)
class FaceGeometry:
    crop: np.ndarray
    landmarks: np.ndarray
    aligned: np.ndarray


def status(case: Case) -> Status:
    kept = int(np.count_nonzero(case.snapshot().kept))
    with case.catalog.read() as db:
        return Status(
            photos.count(db),
            kept,
            people.count(db),
            photos.all_galleries(db),
            settings.pack(db),
            settings.index_records(db),
            photos.count_skipped(db, failed=True),
            photos.count_skipped(db, failed=False),
        )


def skipped_files(case: Case, failed: bool, limit: int | None = None) -> list[SkippedFile]:
    with case.catalog.read() as db:
        return photos.skipped(db, failed, limit)


def partly_read(case: Case) -> list[SkippedFile]:
    with case.catalog.read() as db:
        return photos.partly_read(db)


def log_entries(case: Case, limit: int | None = None) -> list[Event]:
    with case.catalog.read() as db:
        return audit.latest(db, limit)


def face_ids(case: Case, where: PhotoFilter) -> np.ndarray:
    return np.flatnonzero(case.snapshot(where).allowed)


def photo_ids(case: Case, where: PhotoFilter, faceless: bool = False) -> np.ndarray:
    with case.catalog.read() as db:
        ids = faces.photos_without(db) if faceless else photos.all_ids(db)
        return ids if where == PhotoFilter() else ids[case.filter_columns(db).photos(where)[ids]]


def file_name(path: str) -> str:
    return printable(Path(path).name)


def face_thumbnails(case: Case, ids: Sequence[int]) -> dict[int, Thumbnail]:
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, ids)
        photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
    crops = case.crops.get(list(face_of))
    return {
        face.id: Thumbnail(
            crops[face.id].jpeg if face.id in crops else None,
            face.person or file_name(photo_of[face.photo_id].path),
            face.person is not None,
        )
        for face in face_of.values()
    }


def photo_thumbnails(case: Case, ids: Sequence[int]) -> dict[int, Thumbnail]:
    with case.catalog.read() as db:
        photo_of = photos.by_ids(db, ids)
    found = {}
    for photo in photo_of.values():
        jpeg = case.crops.preview(photo.id)
        if jpeg is None and (pixels := photo_details(case, photo.id).pixels) is not None:
            jpeg = to_jpeg(align.shrunk(pixels, PREVIEW_SIDE))
        found[photo.id] = Thumbnail(jpeg, file_name(photo.path))
    return found


def face_details(case: Case, face_id: int) -> PhotoDetails:
    with case.catalog.read() as db:
        face = faces.by_ids(db, [face_id]).get(face_id)
    if face is None:
        raise FaceAppError("This face has been erased.")
    return photo_details(case, face.photo_id, face.frame, face_id)


def photo_details(case: Case, photo_id: int, frame: int = 0, face_id: int | None = None) -> PhotoDetails:
    with case.catalog.read() as db:
        photo, everywhere = photos.by_ids(db, [photo_id]).get(photo_id), faces.in_photos(db, [photo_id])[photo_id]
    if photo is None:
        raise FaceAppError("This photo has been erased.")
    here = [face for face in everywhere if face.frame == frame]
    try:
        return PhotoDetails(photo, frame, here, read_original(photo, frame).pixels, None)
    except UnreadableFile as error:
        crops = case.crops.get([face_id] if face_id else [face.id for face in everywhere[:1]])
        jpeg = next((crop.jpeg for crop in crops.values()), None) or case.crops.preview(photo_id)
        return PhotoDetails(photo, frame, here, from_jpeg(jpeg) if jpeg else None, str(error))


def face_geometry(case: Case, face_id: int) -> FaceGeometry:
    from faceapp.vision.piecewise import mean_shape_warp
    from faceapp.vision.texture import grey_and_shape

    [crop] = case.face_crops(np.array([face_id]))
    shape = grey_and_shape(crop)[1]
    return FaceGeometry(crop.pixels, shape, mean_shape_warp()(crop.pixels, shape))


def galleries(case: Case) -> list[Gallery]:
    with case.catalog.read() as db:
        return photos.all_galleries(db)


def photos_at(case: Case, path: Path) -> list[int]:
    """The photos that were imported from a path."""
    with case.catalog.read() as db:
        found = photos.ids_at(db, os.path.abspath(path))  # noqa: PTH100 - as imported, with links unresolved
    if not found:
        raise FaceAppError(f"No photo of the case was imported from {path}.")
    return found


def dismissed_ids(case: Case, where: PhotoFilter) -> np.ndarray:
    with case.catalog.read() as db:
        ids = faces.hidden_ids(db, faces.DISMISSED)
        return ids if where == PhotoFilter() else ids[case.filter_columns(db).faces(where)[ids]]
