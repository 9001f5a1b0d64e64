"""Creating a catalog, and bringing an older one up to date."""

from contextlib import closing
from pathlib import Path

from faceapp.catalog.database import Connection, Database
from faceapp.core.errors import FaceAppError

FORMAT = "2"
"""The newest migration. Named here so that opening a current case need not load Alembic."""


def stored_format(catalog: Database) -> str:
    """Refuses a file that this version cannot read."""
    with catalog.read() as db:
        if not db.exec_driver_sql("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").first():
            raise FaceAppError(f"{catalog.path} is no faceapp catalog.")
        found = _format(db)
    if not found.isdecimal() or int(found) > int(FORMAT):
        raise FaceAppError(
            f"This case has format {found}, from a newer faceapp; this one reads up to format {FORMAT}. "
            "Update faceapp to open it. The case was not changed."
        )
    return found


def create_catalog(path: Path) -> None:
    with closing(Database(path)) as catalog, catalog.write() as db:
        _upgrade(db)


def migrate(db: Connection) -> bool:
    """False if another program has just done it."""
    if is_old := _format(db) != FORMAT:
        _upgrade(db)
    return is_old


def _format(db: Connection) -> str:
    return str(db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())


def _upgrade(db: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    config.attributes["connection"] = db
    command.upgrade(config, "head")
