"""Galleries, photos and their locations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import timedelta, timezone
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Connection, Row, bindparam, delete, exists, func, insert, select, text, true, update
from sqlalchemy.dialects.sqlite import insert as upsert

from faceapp.catalog import coverage, settings
from faceapp.catalog.database import chunks, integers
from faceapp.catalog.format import stored
from faceapp.catalog.format.tables import (
    candidate_copies,
    candidates,
    comparisons,
    galleries,
    locations,
    photos,
    skipped_files,
    unfinished_imports,
    unfinished_videos,
)
from faceapp.core.files.paths import SEPARATOR
from faceapp.records.coverage import Unread
from faceapp.records.footage import Footage, Shape
from faceapp.records.photos import READER, DateSource, Filing, Gallery, Metadata, Photo, PhotoFacts, Taken

_NO_FOOTAGE = Footage()
VIDEO = "Video"
"""The stored format of each video, and of nothing else, starts with this."""
_IS_SETTLED = (
    (photos.c.reader + 0 >= READER)  # The sum keeps SQLite from this index.
    & ~photos.c.holds_more
    & photos.c.id.not_in(select(unfinished_videos.c.photo_id))
)

# What waits, with no import to resume, was left by a reading again that was cancelled.
_IS_OUTDATED = (skipped_files.c.reader < READER) | (
    (skipped_files.c.kind == Unread.WAITING)
    & skipped_files.c.gallery_id.not_in(select(unfinished_imports.c.gallery_id))
)


class SourceFile(NamedTuple):
    """A file as an import finds it."""

    path: str
    size: int
    modified_ns: int
    gallery_id: int
    label: str | None = None
    depth: int = 0
    """In how many containers it lies. A member has the time of change of the file on the disk."""


class KnownFile(NamedTuple):
    size: int
    modified_ns: int
    photo_id: int | None
    label: str | None
    reader: int
    may_have_members: bool
    unread: Unread | None = None


def gallery_named(db: Connection, name: str) -> int:
    known = db.scalar(select(galleries.c.id).where(galleries.c.name == name))
    return known or db.execute(insert(galleries).values(name=name).returning(galleries.c.id)).scalar_one()


def all_galleries(db: Connection) -> list[Gallery]:
    return [Gallery(*row) for row in db.execute(select(galleries.c.id, galleries.c.name).order_by(galleries.c.name))]


def count(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(photos)) or 0


def spans_of_galleries(db: Connection) -> dict[int, tuple[int, int, int, str | None, str | None]]:
    """For each gallery: its photos, how many are videos, how many have a date, and its first and last day."""
    filed = select(locations.c.gallery_id, locations.c.photo_id).distinct().subquery()
    day = func.substr(photos.c.taken_at, 1, 10)
    videos = func.count().filter(photos.c.format.startswith(VIDEO))
    query = select(filed.c.gallery_id, func.count(), videos, func.count(day), func.min(day), func.max(day))
    rows = db.execute(query.join(photos, photos.c.id == filed.c.photo_id).group_by(filed.c.gallery_id))
    return {row[0]: tuple(row[1:]) for row in rows}  # type: ignore[misc]


def count_filings(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(locations)) or 0


def all_ids(db: Connection) -> np.ndarray:
    return integers(db, select(photos.c.id))


def last_id(db: Connection) -> int:
    return db.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'photos'")) or 0


def has_size(db: Connection, sizes: Sequence[int]) -> set[int]:
    """Those of the sizes that a photo has whose copies need no reading."""
    query = select(photos.c.size).distinct().where(_IS_SETTLED)
    return {size for part in chunks(sizes) for size in db.scalars(query.where(photos.c.size.in_(part)))}


def ids_by_hash(db: Connection, hashes: Sequence[str], settled: bool = False) -> dict[str, int]:
    query = select(photos.c.sha256, photos.c.id).where(_IS_SETTLED if settled else true())
    return {row.sha256: row.id for part in chunks(hashes) for row in db.execute(query.where(photos.c.sha256.in_(part)))}


def known_files(db: Connection, gallery_id: int, paths: Sequence[str]) -> dict[str, KnownFile]:
    """What the last import found at each of these paths."""
    filed = (
        select(
            locations.c.path,
            photos.c.size,
            locations.c.modified_ns,
            photos.c.id,
            locations.c.label,
            # A video that is half read is due, wherever it is filed.
            photos.c.reader * photos.c.id.not_in(select(unfinished_videos.c.photo_id)),
            photos.c.holds_more,
        )
        .join_from(locations, photos)
        .where(locations.c.gallery_id == gallery_id, locations.c.modified_ns.is_not(None))
    )
    others = select(skipped_files).where(skipped_files.c.gallery_id == gallery_id)
    known = {}
    for part in chunks(paths):
        for path, *rest in db.execute(filed.where(locations.c.path.in_(part))):
            known[path] = KnownFile(*rest)
        for row in db.execute(others.where(skipped_files.c.path.in_(part))):
            known[row.path] = KnownFile(row.size, row.modified_ns, None, None, row.reader, True, Unread(row.kind))
    return known


def _fact_columns(facts: PhotoFacts) -> dict[str, Any]:
    return (
        {"sha256": facts.sha256, "size": facts.size, "format": facts.format, "damage": facts.damage}
        | {"width": facts.width, "height": facts.height, "frames": facts.frames, "reader": READER}
        | {"footage": stored.FOOTAGE.written(facts.footage) if facts.is_video else None}
        | _metadata_columns(facts.metadata)
    )


def _metadata_columns(metadata: Metadata) -> dict[str, Any]:
    taken = metadata.taken
    offset = taken.at.utcoffset() if taken else None
    latitude, longitude = metadata.position or (None, None)
    return (
        {"taken_at": taken and taken.at.replace(tzinfo=None), "taken_from": taken and taken.source}
        | {"taken_offset": None if offset is None else offset // timedelta(minutes=1)}
        | {"is_day_only": bool(taken and taken.is_day_only)}
        | {"camera": metadata.camera, "latitude": latitude, "longitude": longitude}
    )


def _metadata(row: Row[Any]) -> Metadata:
    taken = None
    if row.taken_at:
        zone = None if row.taken_offset is None else timezone(timedelta(minutes=row.taken_offset))
        taken = Taken(
            row.taken_at.replace(tzinfo=zone), DateSource(row.taken_from or DateSource.EARLIER), row.is_day_only
        )
    return Metadata(taken, row.camera, None if None in (row.latitude, row.longitude) else (row.latitude, row.longitude))


def add(db: Connection, new: Mapping[int, PhotoFacts]) -> None:
    if new:
        db.execute(insert(photos), [{"id": photo_id, **_fact_columns(facts)} for photo_id, facts in new.items()])


def _change(db: Connection, columns: Mapping[int, dict[str, Any]]) -> None:
    if columns:
        rows = [{"photo": photo_id, **values} for photo_id, values in columns.items()]
        db.execute(update(photos).where(photos.c.id == bindparam("photo")), rows)
        settings.mark_changed(db)


def set_facts(db: Connection, read_again: Mapping[int, PhotoFacts]) -> None:
    _change(db, {photo_id: _fact_columns(facts) for photo_id, facts in read_again.items()})


def set_metadata(db: Connection, known: Mapping[int, Metadata]) -> None:
    _change(db, {photo_id: _metadata_columns(metadata) for photo_id, metadata in known.items()})


def mark_holding_more(db: Connection, photo_ids: Iterable[int]) -> None:
    _change(db, {photo_id: {"holds_more": True} for photo_id in photo_ids})


def choose_shape(db: Connection, photo_id: int, shape: Shape | None) -> None:
    """The video is then due to be read again."""
    _change(db, {photo_id: {"chosen_shape": shape, "reader": 0}})


def chosen_shapes(db: Connection) -> dict[str, Shape]:
    """By hash."""
    rows = db.execute(select(photos.c.sha256, photos.c.chosen_shape).where(photos.c.chosen_shape.is_not(None)))
    return {row.sha256: Shape(row.chosen_shape) for row in rows}


def filed_inside(
    db: Connection, gallery_id: int, start: str, only_members: bool = False
) -> list[tuple[int, SourceFile]]:
    """Each photo that is at a path which starts so."""
    query = select(locations, photos.c.size).join_from(locations, photos).where(locations.c.modified_ns.is_not(None))
    if only_members:
        query = query.where(func.instr(locations.c.path, SEPARATOR.encode()) > 0)
    rows = db.execute(query.where(locations.c.gallery_id == gallery_id, coverage.starts_with(locations, start)))
    return [(row.photo_id, SourceFile(row.path, row.size, row.modified_ns, gallery_id, row.label)) for row in rows]


def mark_members_overwritten(db: Connection, gallery_id: int, container: str) -> None:
    inside = (locations.c.gallery_id == gallery_id) & coverage.starts_with(locations, container + SEPARATOR)
    db.execute(update(locations).where(inside).values(modified_ns=None))


def read_by_earlier_version(db: Connection) -> list[SourceFile]:
    """The files, with a photo or without, that an earlier version of the reader was the last to see."""
    filed = select(locations.c.path, photos.c.size, locations.c.modified_ns, locations.c.gallery_id).join(photos)
    others = select(*skipped_files.c["path", "size", "modified_ns", "gallery_id"])
    queries = (
        filed.where(photos.c.reader < READER, locations.c.modified_ns.is_not(None)).order_by(locations.c.id),
        others.where(_IS_OUTDATED),
    )
    return [SourceFile(*row) for query in queries for row in db.execute(query)]


def count_read_by_earlier_version(db: Connection) -> int:
    is_filed = exists().where(locations.c.photo_id == photos.c.id, locations.c.modified_ns.is_not(None))
    queries = (
        select(func.count()).where(photos.c.reader < READER, is_filed),
        select(func.count()).where(_IS_OUTDATED, skipped_files.c.kind != Unread.PLAIN),
    )
    return sum(db.scalar(query) or 0 for query in queries)


def last_location(db: Connection) -> int:
    """A comparison knows later filings by their ids, so an erasure frees none that it has seen."""
    return max(db.scalar(select(func.max(ids))) or 0 for ids in (locations.c.id, comparisons.c.last_location))


def add_filings(db: Connection, found: Sequence[tuple[SourceFile, int]]) -> None:
    """Record where each photo id was found. A photo that was at that path before is kept, as overwritten there."""
    if not found:
        return
    _mark_overwritten(db, [file for file, _ in found])
    statement = upsert(locations)
    label = func.coalesce(statement.excluded.label, locations.c.label)
    rows = [
        {"id": number, "photo_id": photo, "gallery_id": file.gallery_id, "path": file.path}
        | {"modified_ns": file.modified_ns, "label": file.label}
        for number, (file, photo) in enumerate(found, last_location(db) + 1)
    ]
    db.execute(
        statement.on_conflict_do_update(
            ["gallery_id", "path", "photo_id"], set_={"modified_ns": statement.excluded.modified_ns, "label": label}
        ),
        rows,
    )
    coverage.forget_skipped(db, [(file.gallery_id, file.path) for file, _ in found])
    settings.mark_changed(db)


def _mark_overwritten(db: Connection, files: Sequence[SourceFile]) -> None:
    here = (locations.c.gallery_id == bindparam("gallery")) & (locations.c.path == bindparam("place"))
    places = [{"gallery": file.gallery_id, "place": file.path} for file in files]
    db.execute(update(locations).where(here).values(modified_ns=None), places)


def by_ids(db: Connection, photo_ids: Sequence[int] | np.ndarray) -> dict[int, Photo]:
    found = {}
    everywhere = (
        select(locations, galleries.c.name)
        .join_from(locations, galleries)
        .order_by(locations.c.modified_ns.is_(None), locations.c.id)
    )
    for part in chunks(photo_ids):
        places = defaultdict(list)
        for row in db.execute(everywhere.where(locations.c.photo_id.in_(part))):
            gallery = Gallery(row.gallery_id, row.name)
            places[row.photo_id].append(Filing(row.id, row.path, gallery, row.modified_ns, row.label))
        for row in db.execute(select(photos).where(photos.c.id.in_(part))):
            facts = PhotoFacts(
                row.sha256,
                row.size,
                row.format,
                row.width,
                row.height,
                row.frames,
                _metadata(row),
                row.damage,
                row.format.startswith(VIDEO),
                stored.FOOTAGE(row.footage) if row.footage else _NO_FOOTAGE,
            )
            shape = None if row.chosen_shape is None else Shape(row.chosen_shape)
            found[row.id] = Photo(row.id, facts, tuple(places[row.id]), row.stack_id or row.id, row.reader, shape)
    return found


def ids_at(db: Connection, path: str) -> list[int]:
    return list(db.scalars(select(locations.c.photo_id).distinct().where(locations.c.path == path)))


def ids_inside(db: Connection, container: str) -> list[int]:
    inside = coverage.starts_with(locations, container + SEPARATOR)
    return list(db.scalars(select(locations.c.photo_id).distinct().where(inside)))


def all_filings(db: Connection) -> Iterator[tuple[int, Filing]]:
    """Each with its photo's id."""
    gallery_of = {gallery.id: gallery for gallery in all_galleries(db)}
    for row in db.execute(select(locations).order_by(locations.c.id)):
        yield row.photo_id, Filing(row.id, row.path, gallery_of[row.gallery_id], row.modified_ns, row.label)


def change_filing(db: Connection, photo_id: int, changed: Filing) -> None:
    """Past searches follow it. If the photo is already known in the new place, the two become one."""
    place = {"photo_id": photo_id, "gallery_id": changed.gallery.id, "path": changed.path}
    twin = db.execute(select(locations).filter_by(**place).where(locations.c.id != changed.id)).first()
    if twin:
        db.execute(update(candidates).where(candidates.c.location_id == twin.id).values(location_id=changed.id))
        of_twin = candidate_copies.c.location_id == twin.id
        db.execute(update(candidate_copies).prefix_with("OR REPLACE").where(of_twin).values(location_id=changed.id))
        db.execute(delete(locations).where(locations.c.id == twin.id))
    label = changed.label or (twin.label if twin else None)
    db.execute(update(locations).filter_by(id=changed.id).values(**place, modified_ns=changed.modified_ns, label=label))
    settings.mark_changed(db)


def rename_gallery(db: Connection, gallery_id: int, name: str) -> None:
    db.execute(update(galleries).where(galleries.c.id == gallery_id).values(name=name))
