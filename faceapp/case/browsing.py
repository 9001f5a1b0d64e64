"""Looking at what a case holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from faceapp.case.case import Case
from faceapp.case.originals import read_original
from faceapp.catalog import coverage, faces, people, photos, settings
from faceapp.catalog.history import audit, details
from faceapp.core.encoding import from_jpeg
from faceapp.core.errors import FaceAppError, UnreadableFile
from faceapp.core.files.disk import is_file, is_folder
from faceapp.core.files.paths import SEPARATOR, last_name, written
from faceapp.core.mentions import could_be
from faceapp.core.wording import printable
from faceapp.media.location import Location
from faceapp.records.coverage import Coverage, SkippedFile, UnfinishedImport, Unread
from faceapp.records.details import Details
from faceapp.records.faces import Face
from faceapp.records.footage import FrameKey
from faceapp.records.log import Event
from faceapp.records.packs import PackRecord
from faceapp.records.photos import Gallery, Photo, PhotoFilter
from faceapp.records.training import IndexRecord
from faceapp.vision.faces import blacked_out


@dataclass(frozen=True)
class Status:
    photos: int
    faces: int
    people: int
    galleries: list[Gallery]
    pack: PackRecord | None
    indexes: dict[str, IndexRecord]
    unseen: Coverage
    plain_files: int
    to_read_again: int
    """Files that an earlier version was the last to see."""
    details: Details


@dataclass(frozen=True)
class PhotoDetails:
    photo: Photo
    frame: int
    faces: list[Face]
    """Those of this frame."""
    pixels: np.ndarray | None
    problem: str | None
    """Why `pixels` is a stored thumbnail and not the original."""
    all_faces: list[Face]
    """Those of every frame or page, in order."""


@dataclass(frozen=True)
class FaceGeometry:
    crop: np.ndarray
    landmarks: np.ndarray
    aligned: np.ndarray


def status(case: Case) -> Status:
    snapshot = case.snapshot()
    with case.catalog.read() as db:
        return Status(
            photos.count(db),
            int(np.count_nonzero(snapshot.kept)),
            people.count(db),
            photos.all_galleries(db),
            settings.pack(db),
            settings.index_records(db),
            snapshot.unseen,
            coverage.count(db, Unread.PLAIN) + coverage.count(db, Unread.SIDECAR),
            photos.count_read_by_earlier_version(db),
            details.get(db),
        )


def skipped_files(case: Case, kind: Unread, limit: int | None = None) -> list[SkippedFile]:
    with case.catalog.read() as db:
        return coverage.skipped(db, [kind], limit)


def partly_read(case: Case, limit: int | None = None) -> list[SkippedFile]:
    with case.catalog.read() as db:
        return coverage.partly_read(db, limit)


def unfinished_imports(case: Case) -> list[UnfinishedImport]:
    with case.catalog.read() as db:
        return coverage.unfinished(db)


def log_entries(case: Case, limit: int | None = None) -> list[Event]:
    """During a second review, none about a search's candidates: they give earlier verdicts and their order away."""
    with case.catalog.read() as db:
        found = audit.latest(db, limit)
    return [each for each in found if not (case.second_review and (each.searches or "comparison" in each.details))]


def faces_once(case: Case, ids: np.ndarray) -> np.ndarray:
    """Without those that a better copy among them stands for."""
    return ids[case.copies().faces.once_each(ids)]


def photos_once(case: Case, ids: np.ndarray) -> np.ndarray:
    return ids[case.copies().photos.once_each(ids)]


def photo_ids(case: Case, where: PhotoFilter, faceless: bool = False) -> np.ndarray:
    with case.catalog.read() as db:
        ids = faces.photos_without(db) if faceless else photos.all_ids(db)
        return ids if where == PhotoFilter() else ids[case.filter_columns(db).photos(where)[ids]]


def with_copies(case: Case, ids: Sequence[int], where: PhotoFilter) -> list[int]:
    """The photos that these stand for in a gallery so filtered."""
    return list(np.intersect1d(case.copies().photos.with_copies(ids), photo_ids(case, where)).tolist())


def copies_of(case: Case, ids: Sequence[int], whole_stack: bool) -> list[Photo]:
    """The best first."""
    wanted = case.copies().photos.with_copies(ids) if whole_stack else ids
    with case.catalog.read() as db:
        found = photos.by_ids(db, wanted).values()
    return sorted(found, key=lambda photo: (photo.id != photo.stack, -photo.facts.width, -photo.facts.size))


def photos_with_faces(case: Case, ids: Sequence[int]) -> list[tuple[Photo, list[Face]]]:
    with case.catalog.read() as db:
        photo_of = photos.by_ids(db, ids)
        faces_in = faces.in_photos(db, list(photo_of))
    return [(photo_of[photo_id], faces_in[photo_id]) for photo_id in sorted(photo_of)]


def file_name(path: str) -> str:
    """A member's comes after that of its container, since it is often only a number."""
    return " › ".join(printable(last_name(part)) for part in path.split(SEPARATOR)[-2:])


def face_details(case: Case, face_id: int) -> PhotoDetails:
    with case.catalog.read() as db:
        face = faces.by_ids(db, [face_id]).get(face_id)
    if face is None:
        raise FaceAppError("This face has been erased.")
    return photo_details(case, face.photo_id, face.frame, face_id)


def photo_details(case: Case, photo_id: int, frame: int | None = None, face_id: int | None = None) -> PhotoDetails:
    """Unless told which, the first frame that has a face: a video's stored faces are seldom in its very first."""
    with case.catalog.read() as db:
        photo = photos.by_ids(db, [photo_id]).get(photo_id)
        everywhere = faces.in_photos(db, [photo_id])[photo_id]
        erased = faces.erased_boxes(db, [photo_id])[photo_id]
    if photo is None:
        raise FaceAppError("This photo has been erased.")
    everywhere.sort(key=lambda face: (face.frame, face.id))
    if frame is None:
        frame = (
            min(everywhere, key=lambda face: face.dismissed).frame
            if everywhere
            else FrameKey(0, 0, photo.facts.footage.shape).number
        )
    here = [face for face in everywhere if face.frame == frame]
    try:
        pixels = read_original(case, photo, frame).pixels
        if gone := [box for at, box in erased if at == frame]:
            pixels = blacked_out(pixels, gone)
        return PhotoDetails(photo, frame, here, pixels, None, everywhere)
    except UnreadableFile as error:
        crops = case.crops.get([face_id] if face_id else [face.id for face in (here or everywhere)[:1]])
        jpeg = next((crop.jpeg for crop in crops.values()), None) or case.crops.preview(photo_id)
        return PhotoDetails(photo, frame, here, from_jpeg(jpeg) if jpeg else None, str(error), everywhere)


def face_geometry(case: Case, face_id: int) -> FaceGeometry:
    from faceapp.vision.alignment.piecewise import mean_shape_warp
    from faceapp.vision.descriptors.texture import grey_and_shape

    [crop] = case.face_crops(np.array([face_id]))
    shape = grey_and_shape(crop)[1]
    return FaceGeometry(crop.pixels, shape, mean_shape_warp()(crop.pixels, shape))


def galleries(case: Case) -> list[Gallery]:
    with case.catalog.read() as db:
        return photos.all_galleries(db)


def photos_at(case: Case, path: Path) -> list[int]:
    """The photos that were imported from a file or its members, even if an erasure has since taken a name out of it."""
    whole = written(path)
    with case.catalog.read() as db:
        found = photos.ids_at(db, whole)
        if not is_folder(f"{whole}!"):
            found = sorted({*found, *photos.ids_inside(db, whole)})
        if found or not is_file(path):
            return found
        same = photos.by_ids(db, list(photos.ids_by_hash(db, [Location(whole).sha256()]).values())).values()
    return [photo.id for photo in same if any(could_be(place.path, whole) for place in photo.filings)]


def paths_of(case: Case, photo_ids: Sequence[int], gallery_id: int | None = None) -> list[str]:
    """One for each photo, from this gallery if it has one."""
    with case.catalog.read() as db:
        found = photos.by_ids(db, photo_ids).values()
    return [min(photo.filings, key=lambda place: place.gallery.id != gallery_id).path for photo in found]


def photos_of(case: Case, face_ids: Sequence[int]) -> list[int]:
    with case.catalog.read() as db:
        return sorted({face.photo_id for face in faces.by_ids(db, face_ids).values()})


def sources_of(case: Case, face_ids: Sequence[int]) -> dict[int, str]:
    """Where each face is, in words. Erased faces are left out."""
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, face_ids)
        photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
    found = {}
    for face in filter(None, map(face_of.get, face_ids)):
        photo = photo_of[face.photo_id]
        parts = (printable(photo.path), photo.facts.position(face.frame), f"face at {list(face.box)}", face.person)
        found[face.id] = ", ".join(filter(None, parts))
    return found


def dismissed_ids(case: Case, where: PhotoFilter) -> np.ndarray:
    with case.catalog.read() as db:
        ids = faces.hidden_ids(db, faces.DISMISSED)
        return ids if where == PhotoFilter() else ids[case.filter_columns(db).faces(where)[ids]]
