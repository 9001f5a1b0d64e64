"""Galleries, photos, their locations, and the files that gave no photo."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection, bindparam, delete, func, insert, select, text, update
from sqlalchemy.dialects.sqlite import insert as upsert

from faceapp.catalog import settings
from faceapp.catalog.database import chunks, integers
from faceapp.catalog.tables import galleries, locations, photos, skipped_files
from faceapp.vision.analysis import PhotoFacts
from faceapp.vision.metadata import Metadata


@dataclass(frozen=True)
class Gallery:
    id: int
    name: str


@dataclass(frozen=True)
class Location:
    path: str
    gallery: Gallery
    modified_ns: int | None
    label: str | None


@dataclass(frozen=True)
class Photo:
    id: int
    facts: PhotoFacts
    locations: tuple[Location, ...]
    """Those not known to be overwritten come first."""

    @property
    def path(self) -> str:
        return self.locations[0].path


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


@dataclass(frozen=True)
class SkippedFile:
    path: str
    reason: str
    failed: bool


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
    """What an import need not read again if it is unchanged. Files that failed are always tried again."""
    stored = (
        select(locations.c.path, photos.c.size, locations.c.modified_ns, photos.c.id, locations.c.label)
        .join_from(locations, photos)
        .where(locations.c.gallery_id == gallery_id, locations.c.modified_ns.is_not(None))
    )
    others = select(skipped_files.c.path, skipped_files.c.size, skipped_files.c.modified_ns)
    known = {}
    for part in chunks(paths):
        for path, size, modified in db.execute(others.where(~skipped_files.c.failed, skipped_files.c.path.in_(part))):
            known[path] = KnownFile(size, modified, None, None)
        for path, *rest in db.execute(stored.where(locations.c.path.in_(part))):
            known[path] = KnownFile(*rest)
    return known


def add(db: Connection, new: dict[int, PhotoFacts]) -> None:
    rows = [{"id": photo_id, **vars(facts), **asdict(facts.metadata)} for photo_id, facts in new.items()]
    if rows:
        db.execute(insert(photos), [{key: row[key] for key in photos.c.keys()} for row in rows])  # noqa: SIM118


def add_locations(db: Connection, found: Sequence[tuple[SourceFile, int]]) -> None:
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
    forget_skipped(db, [file.path for file, _ in found])
    settings.mark_changed(db)


def _mark_overwritten(db: Connection, files: Sequence[SourceFile]) -> None:
    here = (locations.c.gallery_id == bindparam("gallery")) & (locations.c.path == bindparam("place"))
    places = [{"gallery": file.gallery_id, "place": file.path} for file in files]
    db.execute(update(locations).where(here).values(modified_ns=None), places)


def add_skipped(db: Connection, found: Sequence[tuple[SourceFile, SkippedFile]]) -> None:
    rows = [
        {"gallery_id": file.gallery_id, "size": file.size, "modified_ns": file.modified_ns, **asdict(why)}
        for file, why in found
    ]
    if rows:
        db.execute(insert(skipped_files).prefix_with("OR REPLACE"), rows)


def forget_skipped(db: Connection, paths: Sequence[str]) -> None:
    for part in chunks(paths):
        db.execute(delete(skipped_files).where(skipped_files.c.path.in_(part)))


def skipped(db: Connection, failed: bool, limit: int | None = None) -> list[SkippedFile]:
    query = select(skipped_files).where(skipped_files.c.failed == failed).order_by(skipped_files.c.path).limit(limit)
    return [SkippedFile(row.path, row.reason, row.failed) for row in db.execute(query)]


def partly_read(db: Connection) -> list[SkippedFile]:
    query = select(locations.c.path, photos.c.damage).join_from(photos, locations).where(photos.c.damage.is_not(None))
    return [SkippedFile(path, damage, False) for path, damage in db.execute(query)]


def count_skipped(db: Connection, failed: bool) -> int:
    return db.scalar(select(func.count()).where(skipped_files.c.failed == failed)) or 0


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
            places[row.photo_id].append(Location(row.path, gallery, row.modified_ns, row.label))
        for row in db.execute(select(photos).where(photos.c.id.in_(part))):
            metadata = Metadata(row.taken_at, row.camera, row.latitude, row.longitude)
            facts = PhotoFacts(
                row.sha256, row.size, row.format, row.width, row.height, row.frames, metadata, row.damage
            )
            found[row.id] = Photo(row.id, facts, tuple(places[row.id]))
    return found


def ids_at(db: Connection, path: str) -> list[int]:
    return list(db.scalars(select(locations.c.photo_id).distinct().where(locations.c.path == path)))


def remove_locations(db: Connection, places: Sequence[tuple[int, Location]]) -> None:
    for photo_id, place in places:
        here = (
            locations.c.photo_id == photo_id,
            locations.c.gallery_id == place.gallery.id,
            locations.c.path == place.path,
        )
        db.execute(delete(locations).where(*here))


def labelled(db: Connection, names: Sequence[str]) -> list[int]:
    return list(db.scalars(select(locations.c.photo_id).distinct().where(locations.c.label.in_(names))))
