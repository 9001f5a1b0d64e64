"""The case's details, and each gallery's exhibit."""

from datetime import date

from sqlalchemy import Connection, select, update

from faceapp.catalog import settings
from faceapp.catalog.format.tables import galleries
from faceapp.core.errors import DamagedData
from faceapp.records.details import Details, Exhibit

_KEY = "details"
_TEXTS = ("title", "reference", "agency", "purpose")


def get(db: Connection) -> Details:
    try:
        found = settings.get(db, _KEY, {})
        day = date.fromisoformat(found["delete_by"]) if found.get("delete_by") else None
        return Details(**{key: str(found.get(key, "")) for key in _TEXTS}, delete_by=day)
    except (AttributeError, TypeError, ValueError) as error:
        raise DamagedData("The case's details have been altered, and cannot be read.") from error


def put(db: Connection, details: Details) -> None:
    texts = {key: getattr(details, key) for key in _TEXTS}
    settings.put(db, _KEY, texts | {"delete_by": details.delete_by.isoformat() if details.delete_by else None})


def exhibits(db: Connection) -> dict[int, Exhibit]:
    """By gallery."""
    return {row.id: Exhibit(row.exhibit, row.source) for row in db.execute(select(galleries))}


def set_exhibit(db: Connection, gallery_id: int, exhibit: Exhibit) -> None:
    db.execute(update(galleries).filter_by(id=gallery_id).values(exhibit=exhibit.number, source=exhibit.source))
