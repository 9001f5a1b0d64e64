"""Single values of a case, and the pointers to its indexes."""

from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select

from faceapp.catalog.format import stored
from faceapp.catalog.format.tables import indexes, settings
from faceapp.records.packs import PackRecord
from faceapp.records.training import IndexRecord

_VALUE = select(settings.c.value).where(settings.c.key == bindparam("wanted"))  # Built once: it is asked for often.


def get(db: Connection, key: str, default: Any = None) -> Any:
    value = db.scalar(_VALUE, {"wanted": key})
    return default if value is None else value


def put(db: Connection, key: str, value: Any) -> None:
    db.execute(insert(settings).prefix_with("OR REPLACE"), {"key": key, "value": value})


def revision(db: Connection) -> int:
    """Grows whenever the set of searchable faces, or their galleries, may have changed."""
    return int(get(db, "revision", 0))


def mark_changed(db: Connection) -> None:
    put(db, "revision", revision(db) + 1)


def people_revision(db: Connection) -> int:
    """Grows whenever a face's name or group changes."""
    return int(get(db, "people_revision", 0))


def mark_people_changed(db: Connection) -> None:
    put(db, "people_revision", people_revision(db) + 1)


def pack(db: Connection) -> PackRecord | None:
    found = get(db, "pack")
    return stored.PACK(found) if found else None


def set_pack(db: Connection, record: PackRecord) -> None:
    put(db, "pack", stored.PACK.written(record))


def index_records(db: Connection) -> dict[str, IndexRecord]:
    return {
        row.method: IndexRecord(row.folder, stored.TRAINING_REPORT(row.report)) for row in db.execute(select(indexes))
    }


def set_index(db: Connection, method: str, record: IndexRecord | None) -> None:
    db.execute(delete(indexes).where(indexes.c.method == method))
    if record:
        db.execute(
            insert(indexes),
            {"method": method, "folder": record.folder, "report": stored.TRAINING_REPORT.written(record.report)},
        )


def erasures(db: Connection) -> int:
    """Grows with each erasure, so that work which began before one can tell."""
    return int(get(db, "erasures", 0))


def count_erasure(db: Connection) -> None:
    put(db, "erasures", erasures(db) + 1)
