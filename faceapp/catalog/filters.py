"""Choosing photos and their faces by gallery and date."""

from datetime import date

import numpy as np
from sqlalchemy import Connection, func, select

from faceapp.catalog import faces, photos
from faceapp.catalog.database import integer_columns
from faceapp.catalog.format import tables
from faceapp.catalog.grouping.sightings import UNDATED
from faceapp.records.footage import TIME_BITS
from faceapp.records.photos import PhotoFilter


class FilterColumns:
    """What filters ask about, read once: over a million faces, each filter in SQL would cost twenty searches."""

    def __init__(self, db: Connection) -> None:
        face = tables.faces.c
        photo = tables.photos.c
        location = tables.locations.c
        # Photo 0 stands for none, and day 0 for no date.
        self.photo_of = np.zeros(faces.last_id(db) + 1, np.int64)
        face_ids, photo_ids = integer_columns(db, select(face.id, face.photo_id).where(face.photo_id.is_not(None)))
        self.photo_of[face_ids] = photo_ids
        self._day_of = np.zeros(photos.last_id(db) + 1, np.int32)
        day = func.replace(func.substr(photo.taken_at, 1, 10), "-", "")
        photo_ids, days = integer_columns(db, select(photo.id, day).where(photo.taken_at.is_not(None)))
        self._day_of[photo_ids] = days
        # A video can run past midnight, so each of its faces has a day of its own.
        seconds = (face.frame % (1 << TIME_BITS) - face.setback) // 1000
        own_day = func.strftime("%Y%m%d", func.substr(photo.taken_at, 1, 19), func.printf("%d seconds", seconds))
        is_timed = photo.format.startswith(photos.VIDEO) & photo.taken_at.is_not(None) & ~photo.is_day_only
        in_videos = select(face.id, func.coalesce(own_day, 0).label("day")).join(tables.photos)
        timed = in_videos.where(face.photo_id.in_(select(photo.id).where(is_timed).correlate(None)))
        self._in_videos, self._days_in_videos = integer_columns(db, timed)
        self._located, self._galleries = integer_columns(db, select(location.photo_id, location.gallery_id))

    def photos(self, where: PhotoFilter) -> np.ndarray:
        """A flag for each photo id. Erased ones may pass."""
        on_a_day = _within(self._day_of, where)
        on_a_day[self.photo_of[self._in_videos[_within(self._days_in_videos, where)]]] = True
        return np.asarray(self._in_galleries(where) & on_a_day)

    def faces(self, where: PhotoFilter) -> np.ndarray:
        """A flag for each face id, whatever its state."""
        flags = self.photos(where).take(self.photo_of)
        flags[self._in_videos] &= _within(self._days_in_videos, where)
        return flags

    def _in_galleries(self, where: PhotoFilter) -> np.ndarray:
        flags = np.full(len(self._day_of), not where.gallery_ids)
        if where.gallery_ids:
            flags[self._located.compress(np.isin(self._galleries, where.gallery_ids, kind="sort"))] = True
        return flags


class FileColumns:
    """What the Gallery sorts and searches by: a row for each place that a photo is filed at."""

    def __init__(self, db: Connection) -> None:
        photo = tables.photos.c
        location = tables.locations.c
        moment = func.coalesce(func.strftime("%s", func.substr(photo.taken_at, 1, 19)), UNDATED)
        numbers = select(
            photo.id,
            location.gallery_id,
            moment.label("moment"),
            photo.format.startswith(photos.VIDEO).label("video"),
            photo.frames,
        )
        in_order = numbers.join_from(tables.locations, tables.photos).order_by(location.id).limit(-1)
        self.photo, self.gallery, self.moment, is_video, frames = integer_columns(db, in_order)
        self.paths: list[str] = list(db.scalars(select(location.path).order_by(location.id)))
        self.is_video = is_video > 0
        self.has_pages = (frames > 1) & ~self.is_video


def _within(days: np.ndarray, where: PhotoFilter) -> np.ndarray:
    if not (where.taken_from or where.taken_until):
        return np.ones(len(days), bool)
    return np.asarray((days >= _day(where.taken_from or date.min)) & (days <= _day(where.taken_until or date.max)))


def _day(day: date) -> int:
    return int(day.isoformat().replace("-", ""))
