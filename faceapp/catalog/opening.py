"""Opening the two SQLite files of a case, and bringing an older case up to date."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from faceapp.catalog import faces
from faceapp.catalog.crops import CropStore
from faceapp.catalog.database import Connection, Database
from faceapp.catalog.format import schema
from faceapp.catalog.history import seals, searches, verdicts
from faceapp.records.log import Action


class Opened(NamedTuple):
    catalog: Database
    crops: CropStore
    is_sealed: bool
    """False for a read-only case of format 1, which is migrated in memory alone."""


def open_files(catalog_path: Path, crops_path: Path, user: str, read_only: bool) -> Opened:
    with ExitStack() as on_failure:
        catalog = on_failure.enter_context(closing(Database(catalog_path, read_only)))
        found = schema.stored_format(catalog)
        crops = on_failure.enter_context(closing(CropStore(crops_path, read_only)))
        if found != schema.FORMAT:
            with catalog.write_in_memory() if read_only else catalog.write() as db:
                if schema.migrate(db) and not read_only:
                    _log_migration(db, crops, user, found)
        on_failure.pop_all()
    return Opened(catalog, crops, is_sealed=not (read_only and found == "1"))


def _log_migration(db: Connection, crops: CropStore, user: str, found: str) -> None:
    parts = []
    if found == "1":
        parts += [part for search_id in searches.all_ids(db) for part in seals.of_search(search_id)]
        parts += [part for verdict_id in verdicts.ids(db) for part in seals.of_verdict(verdict_id)]
        parts += seals.of_crops(faces.by_ids(db, searches.listed_faces(db)))
    held = seals.contents(db, crops, parts)
    seals.log_sealed(db, user, Action.MIGRATION, held, from_format=int(found), to_format=int(schema.FORMAT))
