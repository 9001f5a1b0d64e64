"""What a case has not seen: files that gave no photo or only part of one, and imports that never finished."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, bindparam, delete, exists, func, insert, select, true

from faceapp.catalog import settings
from faceapp.catalog.format.tables import locations, photos, skipped_files, unfinished_imports, unfinished_videos
from faceapp.core.files.paths import SEPARATOR
from faceapp.records.coverage import Coverage, SkippedFile, UnfinishedImport, Unread

# A long video that is still listed as waiting or failed does not count twice.
_DAMAGED = locations.c.photo_id.in_(select(photos.c.id).where(photos.c.damage.is_not(None))) & ~(
    locations.c.photo_id.in_(select(unfinished_videos.c.photo_id))
    & exists().where(skipped_files.c.gallery_id == locations.c.gallery_id, skipped_files.c.path == locations.c.path)
)
_SAME_FILE = (skipped_files.c.gallery_id == bindparam("gallery")) & (skipped_files.c.path == bindparam("place"))


def _among(table: Table, gallery_ids: Sequence[int]) -> ColumnElement[Any]:
    return table.c.gallery_id.in_(gallery_ids) if gallery_ids else true()


def starts_with(table: Table, start: str) -> ColumnElement[bool]:
    """As a range, which the index on paths can serve."""
    return (table.c.path >= start) & (table.c.path < start[:-1] + chr(ord(start[-1]) + 1))


def count(db: Connection, kind: Unread, gallery_ids: Sequence[int] = ()) -> int:
    return db.scalar(select(func.count()).where(skipped_files.c.kind == kind, _among(skipped_files, gallery_ids))) or 0


def of(db: Connection, gallery_ids: Sequence[int] = ()) -> Coverage:
    """Of these galleries, or of the whole case."""
    unfinished = select(unfinished_imports.c.id).where(_among(unfinished_imports, gallery_ids)).limit(1)
    return Coverage(
        failed=count(db, Unread.FAILED, gallery_ids),
        partly_read=db.scalar(select(func.count()).where(_DAMAGED, _among(locations, gallery_ids))) or 0,
        unopened=count(db, Unread.UNOPENED, gallery_ids),
        waiting=count(db, Unread.WAITING, gallery_ids),
        unfinished_import=db.scalar(unfinished) is not None,
    )


def skipped(
    db: Connection, kinds: Sequence[Unread] = tuple(Unread), limit: int | None = None, containing: str = ""
) -> list[SkippedFile]:
    query = select(skipped_files).where(skipped_files.c.kind.in_(kinds)).order_by(skipped_files.c.path).limit(limit)
    if containing:
        query = query.where(func.instr(skipped_files.c.path, containing.encode()) > 0)
    return _skipped_of(db, query)


def skipped_inside(db: Connection, gallery_id: int, start: str) -> list[SkippedFile]:
    """Each whose path starts so."""
    query = select(skipped_files).where(skipped_files.c.gallery_id == gallery_id, starts_with(skipped_files, start))
    return _skipped_of(db, query)


def _skipped_of(db: Connection, query: Select[Any]) -> list[SkippedFile]:
    return [
        SkippedFile(row.path, row.reason, row.gallery_id, Unread(row.kind), row.size, row.modified_ns, row.reader)
        for row in db.execute(query)
    ]


def is_container(db: Connection, path: str) -> bool:
    return db.scalar(select(locations.c.id).where(starts_with(locations, path + SEPARATOR)).limit(1)) is not None


def partly_read(db: Connection, limit: int | None = None) -> list[SkippedFile]:
    query = select(locations.c.path, photos.c.damage, locations.c.gallery_id).join_from(locations, photos)
    return [SkippedFile(*row) for row in db.execute(query.where(_DAMAGED).order_by(locations.c.path).limit(limit))]


def add_skipped(db: Connection, files: Sequence[SkippedFile]) -> None:
    """Each replaces what was known of its path in its gallery."""
    rows = [
        {"gallery_id": file.gallery_id, "path": file.path, "size": file.size, "modified_ns": file.modified_ns}
        | {"kind": file.kind, "reason": file.reason, "reader": file.reader}
        for file in files
    ]
    if rows:
        db.execute(insert(skipped_files).prefix_with("OR REPLACE"), rows)
        settings.mark_changed(db)


def forget_skipped(db: Connection, places: Sequence[tuple[int, str]]) -> None:
    """Each place is a gallery's id and a path."""
    if places:
        db.execute(delete(skipped_files).where(_SAME_FILE), [{"gallery": each, "place": path} for each, path in places])
        settings.mark_changed(db)


def forget_members(db: Connection, gallery_id: int, container: str) -> None:
    inside = (skipped_files.c.gallery_id == gallery_id) & starts_with(skipped_files, container + SEPARATOR)
    db.execute(delete(skipped_files).where(inside))
    settings.mark_changed(db)


def unfinished(db: Connection) -> list[UnfinishedImport]:
    return [UnfinishedImport(*row) for row in db.execute(select(unfinished_imports).order_by(unfinished_imports.c.id))]


def add_unfinished(db: Connection, roots: Sequence[tuple[int, str | None, str | None]]) -> None:
    """Each root is a gallery's id, a path and where its labels come from."""
    if roots:
        rows = [{"gallery_id": gallery_id, "path": path, "labels": labels} for gallery_id, path, labels in roots]
        db.execute(insert(unfinished_imports).prefix_with("OR REPLACE"), rows)
        settings.mark_changed(db)


def forget_unfinished(db: Connection, imports: Sequence[UnfinishedImport]) -> None:
    if imports:
        chosen = delete(unfinished_imports).where(unfinished_imports.c.id == bindparam("number"))
        db.execute(chosen, [{"number": each.id} for each in imports])
        settings.mark_changed(db)
