"""Choosing and ordering the faces or photos that the Gallery shows."""

import os
import re
from dataclasses import dataclass, field
from enum import Enum, auto

import numpy as np

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.people import identity
from faceapp.case.people.counting import best_of_each
from faceapp.catalog import settings
from faceapp.catalog.filters import FileColumns
from faceapp.catalog.grouping.sightings import UNDATED
from faceapp.catalog.history import remarks
from faceapp.core.files.paths import SEPARATOR, folder_of, last_name
from faceapp.core.wording import folded_text
from faceapp.records import quality
from faceapp.records.photos import PhotoFilter

MOST_FOLDERS = 5000


class Items(Enum):
    FACES = auto()
    PHOTOS = auto()
    FACELESS = auto()
    DISMISSED = auto()

    @property
    def are_faces(self) -> bool:
        return self in (Items.FACES, Items.DISMISSED)


class Order(Enum):
    IMPORTED = auto()
    NEWEST = auto()
    OLDEST = auto()
    NAME = auto()
    QUALITY = auto()


class Kind(Enum):
    STILLS = auto()
    VIDEOS = auto()
    INSIDE = auto()
    """Of an archive, a document or a file of several pages."""


class Grade(Enum):
    """Each holds the qualities from its first number to below its second."""

    CLEAR = (quality.CLEAR, 2)
    POOR = (quality.POOR, quality.CLEAR)
    VERY_POOR = (0, quality.POOR)


class Marked(Enum):
    FLAGGED = auto()
    NOTED = auto()


@dataclass(frozen=True)
class Listing:
    items: Items = Items.FACES
    where: PhotoFilter = field(default_factory=PhotoFilter)
    order: Order = Order.IMPORTED
    words: str = ""
    """All of them must be in the file's name."""
    folder: str = ""
    """With its last separator."""
    kind: Kind | None = None
    grade: Grade | None = None
    """A photo has the grade of each of its faces."""
    marked: Marked | None = None


def listed(case: Case, listing: Listing) -> np.ndarray:
    """The ids of faces or of photos, with the copies of a picture once and each track once."""
    case.require_sight()
    are_faces = listing.items.are_faces
    ids = _candidates(case, listing)
    is_by_file = listing.order not in (Order.IMPORTED, Order.QUALITY)
    needs_files = is_by_file or any((listing.words.strip(), listing.folder, listing.kind))
    if listing.grade:
        in_grade = _in_grade(case, listing.grade)
        ids = ids[np.isin(ids, in_grade if are_faces else _photos_of(case, in_grade))]
    if listing.marked:
        ids = ids[_are_marked(case, ids, are_faces, listing.marked)]
    if needs_files:
        files = _files(case)
        rows = _passing(files, listing)
        ids = ids[np.isin(_photos_of(case, ids) if are_faces else ids, files.photo[rows])]
    if listing.items == Items.FACES:
        ids = _tracks_once(case, browsing.faces_once(case, ids)) if not listing.marked else ids
    elif not are_faces and not listing.marked:
        ids = browsing.photos_once(case, ids)
    if listing.order == Order.IMPORTED:
        return ids
    if listing.order == Order.QUALITY:
        return ids[np.argsort(-_qualities(case, ids, are_faces), kind="stable")]
    place_of_photo = _places(files, rows, listing.order)
    return ids[np.argsort(place_of_photo[_photos_of(case, ids) if are_faces else ids], kind="stable")]


def folders(case: Case, gallery_ids: tuple[int, ...]) -> list[str]:
    """Each folder and container that holds photos, and those between them. Of very many, the outermost."""
    files = _files(case)
    chosen = np.flatnonzero(np.isin(files.gallery, gallery_ids)) if gallery_ids else range(len(files.paths))
    inner = {folder_of(files.paths[row]) for row in chosen}
    common = folder_of(os.path.commonprefix(list(inner)))  # noqa: RUF071 - cut back to a whole folder
    found = set()
    for folder in inner:
        while len(folder) >= max(len(common), 1) and folder not in found:
            found.add(folder)
            folder = folder_of(folder[:-1])
    return sorted(sorted(found, key=lambda each: (len(re.findall(r"[/\\]", each)), each))[:MOST_FOLDERS])


def _candidates(case: Case, listing: Listing) -> np.ndarray:
    if listing.items == Items.FACES:
        return np.flatnonzero(case.snapshot(listing.where).allowed)
    if listing.items == Items.DISMISSED:
        return browsing.dismissed_ids(case, listing.where)
    ids = browsing.photo_ids(case, listing.where, listing.items == Items.FACELESS)
    if listing.items == Items.FACELESS:  # A copy too small for its faces is no photo without any.
        ids = ids[np.isin(case.copies().photos.leads_of(ids), browsing.photo_ids(case, PhotoFilter(), faceless=True))]
    return ids


def _files(case: Case) -> FileColumns:
    with case.catalog.read() as db:
        return case.memos.files.get(settings.revision(db), lambda: FileColumns(db))


def _photos_of(case: Case, face_ids: np.ndarray) -> np.ndarray:
    with case.catalog.read() as db:
        return np.asarray(case.filter_columns(db).photo_of[face_ids])


def _in_grade(case: Case, grade: Grade) -> np.ndarray:
    """Faces that are not measured yet are in none."""
    snapshot = case.snapshot()
    qualities, faults = case.qualities(snapshot.last_face)
    least, below = np.array(grade.value, np.float32)
    is_measured = (qualities > 0) | (faults > 0)  # A measured 0 has a fault.
    return np.flatnonzero(snapshot.kept & is_measured & (qualities >= least) & (qualities < below))


def _qualities(case: Case, ids: np.ndarray, are_faces: bool) -> np.ndarray:
    """A photo has that of its best face."""
    snapshot = case.snapshot()
    qualities = case.qualities(snapshot.last_face)[0]
    if are_faces:
        return np.asarray(qualities[ids])
    kept = np.flatnonzero(snapshot.kept)
    photo_ids = _photos_of(case, kept)
    best = np.full(max(ids.max(initial=0), photo_ids.max(initial=0)) + 1, -1, np.float32)
    np.maximum.at(best, photo_ids, qualities[kept])
    return best[ids]


def _are_marked(case: Case, ids: np.ndarray, are_faces: bool, marked: Marked) -> np.ndarray:
    """A photo counts for its faces, and a face for its photo."""
    with case.catalog.read() as db:
        found = [each for each in remarks.every(db) if (each.is_flagged if marked == Marked.FLAGGED else each.note)]
    if not are_faces:
        return np.isin(ids, [each.photo_id for each in found])
    whole = [each.photo_id for each in found if not each.face_id]
    return np.isin(ids, [each.face_id or 0 for each in found]) | np.isin(_photos_of(case, ids), whole)


def _passing(files: FileColumns, listing: Listing) -> np.ndarray:
    flags = np.isin(files.gallery, listing.where.gallery_ids) | (not listing.where.gallery_ids)
    if listing.kind == Kind.INSIDE:
        flags &= files.has_pages | np.array([SEPARATOR in path for path in files.paths], bool)
    elif listing.kind:
        flags &= files.is_video == (listing.kind == Kind.VIDEOS)
    rows = np.flatnonzero(flags).tolist()
    rows = [row for row in rows if files.paths[row].startswith(listing.folder)] if listing.folder else rows
    for word in folded_text(listing.words).split():
        rows = [row for row in rows if word in folded_text(_name_of(files.paths[row]))]
    return np.array(rows, np.int64)


def _name_of(path: str) -> str:
    """A member's comes after that of its container, since it is often only a number."""
    return " ".join(last_name(part) for part in path.split(SEPARATOR)[-2:])


def _places(files: FileColumns, rows: np.ndarray, order: Order) -> np.ndarray:
    """For each photo id, its place in that order. Those with no date come last."""
    if order == Order.NAME:  # Numbers count by their value, so that 2 comes before 10.
        names = [re.sub(r"\d+", lambda run: run[0].zfill(20), folded_text(_name_of(files.paths[row]))) for row in rows]
        ranked = rows[sorted(range(len(rows)), key=names.__getitem__)]
    else:
        moments = files.moment[rows]
        ranked = rows[np.lexsort((moments if order == Order.OLDEST else -moments, moments == UNDATED))]
    places = np.zeros(files.photo.max(initial=0) + 1, np.int64)
    places[files.photo[ranked][::-1]] = np.arange(len(ranked))[::-1]
    return places


def _tracks_once(case: Case, ids: np.ndarray) -> np.ndarray:
    """The best frame of each. Frames that are not plainly one person stay apart."""
    if not (tracks := case.copies().tracks):
        return ids
    in_tracks = ids[tracks.are_folded(ids)]
    with case.catalog.read() as db:
        seen, owners = identity.with_owners(case, db, in_tracks)
    return np.setdiff1d(ids, np.setdiff1d(in_tracks, seen.face[best_of_each([seen.track, owners], seen.merit)]))
