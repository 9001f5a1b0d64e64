"""Copies of one picture, and the faces that are one face in them."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from sqlalchemy import Connection, Integer, bindparam, delete, insert, select, text, update

from faceapp.catalog import settings
from faceapp.catalog.database import chunks, integer_columns, integers
from faceapp.catalog.format.tables import faces, photos, sketches

# Spelled out, since SQLite picks a partial index only for the very same text.
_IS_NEW = text("is_new = 1")


class Folding:
    """Of faces or of photos: which are lesser copies, and of which. Few are, so only those are held."""

    def __init__(self, copies: np.ndarray, leads: np.ndarray) -> None:
        order = np.argsort(copies)
        self._copies = copies[order]
        self._leads = leads[order]
        self._sorted_leads = np.sort(leads)

    def __bool__(self) -> bool:
        return len(self._copies) > 0

    def leads_of(self, ids: np.ndarray) -> np.ndarray:
        """The id of the best copy of each, which may be its own."""
        if not self:
            return ids
        places = np.minimum(np.searchsorted(self._copies, ids), len(self._copies) - 1)
        return np.where(self._copies[places] == ids, self._leads[places], ids)

    def are_folded(self, ids: np.ndarray) -> np.ndarray:
        """A flag for each that has other copies."""
        leads = self.leads_of(ids)
        return np.asarray(
            np.searchsorted(self._sorted_leads, leads, "right") > np.searchsorted(self._sorted_leads, leads)
        )

    def count(self, one: int) -> int:
        """How many other copies there are."""
        lead = self.leads_of(np.array([one]))[0]
        return int(np.searchsorted(self._sorted_leads, lead, "right") - np.searchsorted(self._sorted_leads, lead))

    def with_copies(self, ids: Sequence[int] | np.ndarray) -> np.ndarray:
        """These and all their copies, better or lesser, ascending."""
        leads = self.leads_of(np.asarray(ids, np.int64))
        return np.union1d(leads, self._copies[np.isin(self._leads, leads)])

    def once_each(self, ids: np.ndarray) -> np.ndarray:
        """A flag for each of `ids`: the best copy, or where that is not among them, the first that is."""
        shown = np.ones(len(ids), bool)
        if self:
            lesser = np.flatnonzero(np.isin(ids, self._copies, kind="table"))
            leads, firsts = np.unique(self.leads_of(ids[lesser]), return_index=True)
            shown[lesser] = False
            shown[lesser[firsts[~np.isin(leads, ids)]]] = True
        return shown


class Copies:
    def __init__(self, db: Connection) -> None:
        face = faces.c
        photo = photos.c
        self.faces = Folding(*integer_columns(db, select(face.id, face.copy_of).where(face.copy_of.is_not(None))))
        self.photos = Folding(*integer_columns(db, select(photo.id, photo.stack_id).where(photo.stack_id.is_not(None))))
        face_ids, track_ids = integer_columns(db, select(face.id, face.track_id).where(face.track_id.is_not(None)))
        _, firsts, track_of = np.unique(track_ids, return_index=True, return_inverse=True)
        leads = face_ids[firsts][track_of]
        self.tracks = Folding(face_ids[face_ids != leads], leads[face_ids != leads])
        """The faces of one track are one sighting too."""


def add_sketches(db: Connection, levels: Mapping[int, bytes]) -> None:
    if levels:
        rows = [{"photo_id": photo_id, "levels": each, "is_new": True} for photo_id, each in levels.items()]
        db.execute(insert(sketches).prefix_with("OR REPLACE"), rows)


def new_ids(db: Connection, limit: int | None = None) -> np.ndarray:
    return integers(db, select(sketches.c.photo_id).where(_IS_NEW).limit(limit))


def sketched_ids(db: Connection) -> np.ndarray:
    """Of the photos that are on top of their stack, or in none."""
    lesser = select(photos.c.id).where(photos.c.stack_id.is_not(None))
    return np.setdiff1d(integers(db, select(sketches.c.photo_id)), integers(db, lesser), assume_unique=True)


def sketches_of(db: Connection, photo_ids: Sequence[int] | np.ndarray) -> dict[int, bytes]:
    query = select(sketches.c.photo_id, sketches.c.levels)
    rows = (row for part in chunks(photo_ids) for row in db.execute(query.where(sketches.c.photo_id.in_(part))))
    return dict(map(tuple, rows))


def mark_compared(db: Connection) -> None:
    db.execute(update(sketches).where(_IS_NEW).values(is_new=False))


def _members(db: Connection, tops: Sequence[int]) -> Iterator[int]:
    for part in chunks(tops):
        yield from db.scalars(select(photos.c.id).where(photos.c.stack_id.in_(part), photos.c.stack_id.is_not(None)))


def put_under(db: Connection, top: int, lesser: int, same_faces: Mapping[int, int]) -> None:
    """With all that lay under the lesser. `same_faces` has the top's face for some of the lesser's."""
    below = (photos.c.stack_id == lesser) & photos.c.stack_id.is_not(None)
    db.execute(update(photos).where((photos.c.id == lesser) | below).values(stack_id=top))
    if same_faces:
        face = bindparam("face", type_=Integer)
        change = update(faces).where((faces.c.id == face) | ((faces.c.copy_of == face) & faces.c.copy_of.is_not(None)))
        rows = [{"face": lesser_face, "lead": lead} for lesser_face, lead in same_faces.items()]
        db.execute(change.values(copy_of=bindparam("lead"), group_id=None), rows)
    settings.mark_changed(db)


def take_apart(db: Connection, photo_ids: Sequence[int]) -> None:
    """The stacks that these are in. All their photos are then compared anew."""
    tops = set(photo_ids)
    for part in chunks(photo_ids):
        tops.update(db.scalars(select(photos.c.stack_id).where(photos.c.id.in_(part), photos.c.stack_id.is_not(None))))
    members = list(_members(db, sorted(tops)))
    for part in chunks([*tops, *members] if members else []):
        db.execute(update(photos).where(photos.c.id.in_(part)).values(stack_id=None))
        db.execute(update(faces).where(faces.c.photo_id.in_(part)).values(copy_of=None))
        db.execute(update(sketches).where(sketches.c.photo_id.in_(part)).values(is_new=True))
        settings.mark_changed(db)


def leave_out(db: Connection, photo_ids: Sequence[int | None]) -> None:
    """For good: they lose their sketches."""
    ids = list(filter(None, photo_ids))
    take_apart(db, ids)
    for part in chunks(ids):
        db.execute(delete(sketches).where(sketches.c.photo_id.in_(part)))
