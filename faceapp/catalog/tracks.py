"""The tracks of videos, and how far each long video has been read."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Connection, Row, delete, exists, func, insert, select, update

from faceapp.catalog import settings
from faceapp.catalog.database import chunks, integers
from faceapp.catalog.format.tables import faces, tracks, unfinished_videos
from faceapp.records.footage import SHAPES_APART, Track
from faceapp.records.geometry import Box

_POINT = np.dtype([("frame", "<i8"), ("box", "<u2", 4)])
_IS_EMPTY = ~exists().where(faces.c.track_id == tracks.c.id, faces.c.track_id.is_not(None))


class UnfinishedVideo(NamedTuple):
    parts_read: int
    damage: str | None
    """What has been found so far."""
    is_read_again: bool


def assign(db: Connection, members: Iterable[tuple[int, int, Track | None]]) -> None:
    """Each is a face's id, its photo's, and its track. One that has an id makes that one longer."""
    faces_of = defaultdict(list)
    for face_id, photo_id, track in members:
        if track:
            faces_of[photo_id, track].append(face_id)
    for (photo_id, track), face_ids in faces_of.items():
        if known := by_ids(db, [track.id]).get(track.id) if track.id else None:
            earlier = tuple(point for point in known.path if point[0] < track.since)
            later = tuple(point for point in known.path if point[0] > track.until)
            whole = Track(min(known.since, track.since), max(known.until, track.until), earlier + track.path + later)
            db.execute(update(tracks).where(tracks.c.id == known.id).values(_columns(whole)))
            track_id = known.id
        else:
            track_id = db.scalar(insert(tracks).values(photo_id=photo_id, **_columns(track)).returning(tracks.c.id))
        left = list(db.scalars(select(faces.c.track_id).distinct().where(faces.c.id.in_(face_ids))))
        db.execute(update(faces).where(faces.c.id.in_(face_ids)).values(track_id=track_id, group_id=None))
        db.execute(delete(tracks).where(tracks.c.id.in_([each for each in left if each]), _IS_EMPTY))
        settings.mark_changed(db)


def _columns(track: Track) -> dict[str, Any]:
    path = np.array([(frame, tuple(box)) for frame, box in track.path], _POINT).tobytes()
    return {"since": track.since, "until": track.until, "path": path}


def _track(row: Row[Any]) -> Track:
    points = np.frombuffer(row.path, _POINT)
    path = zip(points["frame"].tolist(), (Box(*box) for box in points["box"].tolist()), strict=True)
    return Track(row.since, row.until, tuple(path), row.id)


def by_ids(db: Connection, track_ids: Sequence[int]) -> dict[int, Track]:
    rows = (row for part in chunks(track_ids) for row in db.execute(select(tracks).where(tracks.c.id.in_(part))))
    return {row.id: _track(row) for row in rows}


def spans(db: Connection, track_ids: Sequence[int]) -> dict[int, Track]:
    """Without their paths."""
    query = select(tracks.c.id, tracks.c.since, tracks.c.until)
    rows = (row for part in chunks(track_ids) for row in db.execute(query.where(tracks.c.id.in_(part))))
    return {row.id: Track(row.since, row.until, (), row.id) for row in rows}


def faces_near(db: Connection, photo_id: int, since: int, until: int, gap: int, reach: int) -> np.ndarray:
    """A video's faces within `reach` of these frames, and the latest face of each track within `gap`."""
    is_near = (tracks.c.until % SHAPES_APART >= since - gap) & (tracks.c.since % SHAPES_APART <= until + gap)
    near = select(tracks.c.id).where(tracks.c.photo_id == photo_id, is_near)
    latest = select(func.max(faces.c.id)).where(faces.c.track_id.in_(near), faces.c.track_id.is_not(None))
    around = select(faces.c.id).where(
        faces.c.photo_id == photo_id, (faces.c.frame % SHAPES_APART).between(since - reach, until + reach)
    )
    return np.union1d(integers(db, around), np.fromiter(db.scalars(latest.group_by(faces.c.track_id)), np.int64))


def remove_empty(db: Connection) -> None:
    db.execute(delete(tracks).where(_IS_EMPTY))


def unfinished(db: Connection) -> dict[int, UnfinishedVideo]:
    """By photo id."""
    return {photo_id: UnfinishedVideo(*rest) for photo_id, *rest in db.execute(select(unfinished_videos))}


def set_unfinished(db: Connection, photo_id: int, state: UnfinishedVideo | None) -> None:
    db.execute(delete(unfinished_videos).where(unfinished_videos.c.photo_id == photo_id))
    if state:
        db.execute(insert(unfinished_videos).values(photo_id=photo_id, **state._asdict()))
