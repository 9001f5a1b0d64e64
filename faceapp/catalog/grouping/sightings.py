"""Faces as columns of numbers, so that a million can be counted by person, picture and date."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Connection, Integer, case, cast, func, select, true

from faceapp.catalog import people
from faceapp.catalog.database import chunks, integer_columns
from faceapp.catalog.faces import KEPT, last_id
from faceapp.catalog.format.tables import faces, locations, photos
from faceapp.catalog.grouping import groups
from faceapp.catalog.photos import VIDEO
from faceapp.records.footage import TIME_BITS

UNDATED = -(1 << 40)
_UNGROUPED = 1 << 31

_IS_TIMED = photos.c.format.startswith(VIDEO) & ~photos.c.is_day_only
_MOMENT = cast(func.strftime("%s", func.substr(photos.c.taken_at, 1, 19)), Integer) + case(
    (_IS_TIMED, (faces.c.frame % (1 << TIME_BITS) - faces.c.setback) // 1000), else_=0
)
_COLUMNS = (
    faces.c.id,
    faces.c.photo_id,
    func.coalesce(photos.c.stack_id, photos.c.id),
    faces.c.frame,
    func.coalesce(faces.c.copy_of, faces.c.id),
    func.coalesce(faces.c.track_id, 0),
    func.coalesce(faces.c.quality, 0),
    func.min(faces.c.width, faces.c.height),
    func.coalesce(_MOMENT, UNDATED),
    func.coalesce(faces.c.person_id, 0),
    func.coalesce(faces.c.group_id, 0),
)


@dataclass(frozen=True)
class Sightings:
    """A row for each of some kept faces, in the order of their ids. 0 stands for none."""

    face: np.ndarray
    photo: np.ndarray
    picture: np.ndarray
    """The best copy of the photo."""
    frame: np.ndarray
    lead: np.ndarray
    """The same face in the best copy."""
    track: np.ndarray
    quality: np.ndarray
    """In thousandths."""
    pixels: np.ndarray
    """The shorter side of the face's box."""
    moment: np.ndarray
    """Seconds from 1970 by the clock at the place, or `UNDATED`."""
    person: np.ndarray
    group: np.ndarray

    def __len__(self) -> int:
        return len(self.face)

    def __getitem__(self, rows: np.ndarray) -> "Sightings":
        return Sightings(*(getattr(self, column.name)[rows] for column in fields(self)))

    @property
    def sighting(self) -> np.ndarray:
        """Shared by the copies of a face, and by the faces of a track."""
        return np.where(self.track > 0, -self.track, self.lead)

    @property
    def merit(self) -> np.ndarray:
        """As a portrait: its quality, and a little for its size."""
        return np.asarray(self.quality + np.minimum(self.pixels, 200) // 2)

    def owners(self) -> np.ndarray:
        """Whose each face is: a person's id, or below 0 for a group. A name holds for a face's unnamed copies too."""
        person = self.person.copy()
        named = np.flatnonzero(person)
        leads, firsts = np.unique(self.lead[named], return_index=True)
        follows = np.flatnonzero((person == 0) & np.isin(self.lead, leads))
        person[follows] = person[named[firsts]][np.searchsorted(leads, self.lead[follows])]
        alone = _UNGROUPED + 2 * np.abs(self.sighting) + (self.track > 0)
        return np.where(person > 0, person, -np.where(self.group > 0, self.group, alone))


def _read(db: Connection, conditions: Sequence[ColumnElement[Any]]) -> Sightings:
    query = select(*(column.label(f"c{place}") for place, column in enumerate(_COLUMNS))).join_from(faces, photos)
    parts = [integer_columns(db, query.where(faces.c.state == KEPT, condition)) for condition in conditions]
    columns = [np.concatenate(each) for each in zip([np.zeros(0, np.int64)] * len(_COLUMNS), *parts, strict=True)]
    return Sightings(*columns)[np.unique(columns[0], return_index=True)[1]]


def of_all(db: Connection) -> Sightings:
    return _read(db, [true()])


def with_owners_now(db: Connection, seen: Sightings) -> Sightings:
    """Of all faces. Reading the names and groups alone takes a tenth of the time."""
    person = np.zeros(last_id(db) + 1, np.int64)
    named, person_ids = people.named_faces(db)
    person[named] = person_ids
    return replace(seen, person=person[seen.face], group=groups.of_all(db)[seen.face])


def of_faces(db: Connection, face_ids: Sequence[int] | np.ndarray) -> Sightings:
    return _read(db, [faces.c.id.in_(part) for part in chunks(face_ids)])


def in_photos(db: Connection, photo_ids: Sequence[int] | np.ndarray) -> Sightings:
    return _read(db, [faces.c.photo_id.in_(part) for part in chunks(photo_ids)])


def of_owners(db: Connection, owners: Sequence[int] | np.ndarray) -> np.ndarray:
    """The ids of the faces that may be these owners'. Those of a group include its named ones."""
    owners = np.asarray(owners, np.int64)
    alone, is_track = np.divmod(-owners[-owners >= _UNGROUPED] - _UNGROUPED, 2)
    chosen = (
        (faces.c.person_id, owners[owners > 0]),
        (faces.c.group_id, -owners[(owners < 0) & (-owners < _UNGROUPED)]),
        (faces.c.id, alone[is_track == 0]),
        (faces.c.track_id, alone[is_track == 1]),
    )
    queries = (
        select(faces.c.id).where(column.in_(part), column.is_not(None))
        for column, ids in chosen
        for part in chunks(ids)
    )
    return np.unique(np.concatenate([np.zeros(0, np.int64), *(integer_columns(db, query)[0] for query in queries)]))


def filings(db: Connection, photo_ids: Sequence[int] | np.ndarray | None = None) -> np.ndarray:
    """(n, 2): each photo with each gallery that it is in, once. Of all photos, unless some are given."""
    query = select((locations.c.photo_id * 2**32 + locations.c.gallery_id).label("both"))
    queries = (
        [query] if photo_ids is None else [query.where(locations.c.photo_id.in_(ids)) for ids in chunks(photo_ids)]
    )
    both = np.unique(np.concatenate([np.zeros(0, np.int64), *(integer_columns(db, each)[0] for each in queries)]))
    return np.column_stack([both >> 32, both & (2**32 - 1)])


def positions(db: Connection, photo_ids: Sequence[int] | np.ndarray) -> dict[int, tuple[float, float]]:
    """Latitude and longitude, of those that have them."""
    query = select(photos.c.id, photos.c.latitude, photos.c.longitude)
    placed = query.where(photos.c.latitude.is_not(None), photos.c.longitude.is_not(None))
    rows = (row for part in chunks(photo_ids) for row in db.execute(placed.where(photos.c.id.in_(part))))
    return {photo_id: (latitude, longitude) for photo_id, latitude, longitude in rows}
