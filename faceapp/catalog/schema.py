"""Creating a catalog, and bringing an older one up to date."""

from pathlib import Path

from faceapp.catalog.database import Database
from faceapp.core.errors import FaceAppError

FORMAT = "1"
"""The newest migration. Named here so that opening a current case need not load Alembic."""


def open_catalog(path: Path) -> Database:
    catalog = Database(path)
    try:
        with catalog.read() as db:
            if not db.exec_driver_sql("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").first():
                raise FaceAppError(f"{path} is no faceapp catalog.")
            found = str(db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
        if not found.isdecimal() or int(found) > int(FORMAT):
            raise FaceAppError(
                f"This case has format {found}, from a newer faceapp; this one reads up to format {FORMAT}. "
                "Update faceapp to open it. The case was not changed."
            )
        if found != FORMAT:
            _migrate(catalog)
    except BaseException:
        catalog.close()
        raise
    return catalog


def create_catalog(path: Path) -> None:
    catalog = Database(path)
    try:
        _migrate(catalog)
    finally:
        catalog.close()


def _migrate(catalog: Database) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with catalog.write() as db:
        config.attributes["connection"] = db
        command.upgrade(config, "head")
