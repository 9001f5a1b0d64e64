"""Galleries, photos and their locations."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection, bindparam, delete, func, insert, select, text, update
from sqlalchemy.dialects.sqlite import insert as upsert

from faceapp.catalog import coverage, settings
from faceapp.catalog.database import chunks, integers
from faceapp.catalog.format.tables import candidates, galleries, locations, photos, skipped_files
from faceapp.records.coverage import Unread
from faceapp.records.photos import Filing, Gallery, Metadata, Photo, PhotoFacts

_VIDEO = "Video"
"""The stored format of each video, and of nothing else, starts with this."""


class SourceFile(NamedTuple):
    """A file as an import finds it."""

    path: str
    size: int
    modified_ns: int
    gallery_id: int
    label: str | None = None


class KnownFile(NamedTuple):
    size: int
    modified_ns: int
    photo_id: int | None
    label: str | None
    unread: Unread | None = None


def gallery_named(db: Connection, name: str) -> int:
    known = db.scalar(select(galleries.c.id).where(galleries.c.name == name))
    return known or db.execute(insert(galleries).values(name=name).returning(galleries.c.id)).scalar_one()


def all_galleries(db: Connection) -> list[Gallery]:
    return [Gallery(*row) for row in db.execute(select(galleries).order_by(galleries.c.name))]


def count(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(photos)) or 0


def all_ids(db: Connection) -> np.ndarray:
    return integers(db, select(photos.c.id))


def last_id(db: Connection) -> int:
    return db.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'photos'")) or 0


def has_size(db: Connection, sizes: Sequence[int]) -> set[int]:
    query = select(photos.c.size).distinct()
    return {size for part in chunks(sizes) for size in db.scalars(query.where(photos.c.size.in_(part)))}


def ids_by_hash(db: Connection, hashes: Sequence[str]) -> dict[str, int]:
    query = select(photos.c.sha256, photos.c.id)
    return {row.sha256: row.id for part in chunks(hashes) for row in db.execute(query.where(photos.c.sha256.in_(part)))}


def known_files(db: Connection, gallery_id: int, paths: Sequence[str]) -> dict[str, KnownFile]:
    """What the last import found at each of these paths."""
    stored = (
        select(locations.c.path, photos.c.size, locations.c.modified_ns, photos.c.id, locations.c.label)
        .join_from(locations, photos)
        .where(locations.c.gallery_id == gallery_id, locations.c.modified_ns.is_not(None))
    )
    others = select(skipped_files).where(skipped_files.c.gallery_id == gallery_id)
    known = {}
    for part in chunks(paths):
        for path, *rest in db.execute(stored.where(locations.c.path.in_(part))):
            known[path] = KnownFile(*rest)
        for row in db.execute(others.where(skipped_files.c.path.in_(part))):
            known[row.path] = KnownFile(row.size, row.modified_ns, None, None, Unread(row.kind))
    return known


def add(db: Connection, new: dict[int, PhotoFacts]) -> None:
    rows = [
        {"id": photo_id, "sha256": facts.sha256, "size": facts.size, "format": facts.format, "damage": facts.damage}
        | {"width": facts.width, "height": facts.height, "frames": facts.frames}
        | {"taken_at": facts.metadata.taken_at, "camera": facts.metadata.camera}
        | {"latitude": facts.metadata.latitude, "longitude": facts.metadata.longitude}
        for photo_id, facts in new.items()
    ]
    if rows:
        db.execute(insert(photos), rows)


def add_filings(db: Connection, found: Sequence[tuple[SourceFile, int]]) -> None:
    """Record where each photo id was found. A photo that was at that path before is kept, as overwritten there."""
    if not found:
        return
    _mark_overwritten(db, [file for file, _ in found])
    statement = upsert(locations)
    label = func.coalesce(statement.excluded.label, locations.c.label)
    rows = [
        {"photo_id": photo, "gallery_id": file.gallery_id, "path": file.path}
        | {"modified_ns": file.modified_ns, "label": file.label}
        for file, photo in found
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
            metadata = Metadata(row.taken_at, row.camera, row.latitude, row.longitude)
            facts = PhotoFacts(
                row.sha256,
                row.size,
                row.format,
                row.width,
                row.height,
                row.frames,
                metadata,
                row.damage,
                row.format.startswith(_VIDEO),
            )
            found[row.id] = Photo(row.id, facts, tuple(places[row.id]))
    return found


def ids_at(db: Connection, path: str) -> list[int]:
    return list(db.scalars(select(locations.c.photo_id).distinct().where(locations.c.path == path)))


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
        db.execute(delete(locations).where(locations.c.id == twin.id))
    label = changed.label or (twin.label if twin else None)
    db.execute(update(locations).filter_by(id=changed.id).values(**place, modified_ns=changed.modified_ns, label=label))
    settings.mark_changed(db)


def rename_gallery(db: Connection, gallery_id: int, name: str) -> None:
    db.execute(update(galleries).where(galleries.c.id == gallery_id).values(name=name))
