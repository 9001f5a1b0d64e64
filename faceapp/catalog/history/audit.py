"""The audit log: a chain in which each entry's hash covers the one before.

Entries hold ids and counts, never names or paths, so that erasing a person leaves the chain whole.
"""

import hashlib
import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, insert, select

from faceapp.catalog import settings
from faceapp.catalog.format.tables import events
from faceapp.core.resources import weights_hash
from faceapp.core.version import VERSION
from faceapp.records.log import Action, Event


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def head(db: Connection) -> tuple[int, str]:
    """The number and hash of the last entry. Kept apart from the log, so that cutting off its end shows."""
    number, digest = settings.get(db, "audit_head", (0, ""))
    return number, digest


def record(db: Connection, user: str, action: Action, **details: Any) -> None:
    """Add an entry, in the transaction that does the deed."""
    pack = settings.pack(db)
    models = pack and {
        "pack": pack.info.fingerprint,
        **pack.info.hashes,
        "threshold": pack.info.threshold,
        "shape_model": weights_hash("landmarks"),
        "condition_model": weights_hash("condition"),
    }
    text = json.dumps({**details, "version": VERSION, "models": models})
    number, previous = head(db)
    entry = {"id": number + 1, "at": now(), "user": user, "action": action, "details": text}
    digest = _hash(previous, *entry.values())
    db.execute(insert(events), {**entry, "hash": digest})
    settings.put(db, "audit_head", (number + 1, digest))


def latest(db: Connection, limit: int | None = None, action: Action | None = None) -> list[Event]:
    query = select(events).order_by(events.c.id.desc()).limit(limit)
    rows = db.execute(query.where(events.c.action == action) if action else query)
    return [_event(row) for row in rows]


def by_ids(db: Connection, numbers: Sequence[int]) -> list[Event]:
    return [_event(row) for row in db.execute(select(events).where(events.c.id.in_(numbers)).order_by(events.c.id))]


def _event(row: Row[Any]) -> Event:
    return Event(row.id, row.at, row.user, row.action, _parsed(row.details), row.hash)


def problems(db: Connection) -> list[str]:
    number = 0
    previous = ""
    for row in db.execute(select(events).order_by(events.c.id)).all():
        number += 1
        if row.id != number:
            return [f"Audit log: entry {number} has been removed."]
        if row.hash != _hash(previous, row.id, row.at, row.user, row.action, row.details):
            return [f"Audit log: entry {number} has been changed or moved."]
        previous = row.hash
    return [] if (number, previous) == head(db) else [f"Audit log: what follows entry {number} has been removed."]


def _parsed(details: str) -> dict[str, Any]:
    try:
        return dict(json.loads(details))
    except (ValueError, TypeError):  # A tampered entry must still be shown.
        return {}


def _hash(*fields: Any) -> str:
    return hashlib.sha256(json.dumps(fields, default=repr).encode()).hexdigest()
