"""The probes that past searches keep, as an erasure sees them."""

import hashlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from faceapp.catalog.format.tables import probe_files, probes
from faceapp.catalog.history import searches
from faceapp.records.geometry import Box
from faceapp.records.searches import FrozenProbe


class ProbeKey(NamedTuple):
    search_id: int
    position: int


class StoredProbe(NamedTuple):
    key: ProbeKey
    name: str
    sha256: str
    source_sha256: str
    face_id: int | None
    frame: int
    box: Box
    is_crop: bool


def every(db: Connection) -> list[StoredProbe]:
    light = select(*(column for column in probes.c if column.name not in ("crop", "points", "quality")))
    return [
        StoredProbe(
            ProbeKey(row.search_id, row.position),
            row.name,
            row.sha256,
            row.source_sha256,
            row.face_id,
            row.frame,
            Box(row.x, row.y, row.width, row.height),
            row.is_crop,
        )
        for row in db.execute(light.order_by(probes.c.search_id, probes.c.position))
    ]


def load(db: Connection, key: ProbeKey) -> FrozenProbe:
    return searches.frozen_probe(db.execute(select(probes).where(_is(key))).one())


def rename(db: Connection, key: ProbeKey, name: str) -> None:
    db.execute(update(probes).where(_is(key)).values(name=name))


def replace_pictures(db: Connection, key: ProbeKey, whole: bytes, crop: bytes) -> None:
    sha256 = hashlib.sha256(whole).hexdigest()
    searches.keep_probe_files(db, {sha256: whole})
    db.execute(update(probes).where(_is(key)).values(sha256=sha256, crop=crop))


def remove(db: Connection, keys: Iterable[ProbeKey]) -> None:
    """Also every stored file that no probe uses any more."""
    for key in keys:
        db.execute(delete(probes).where(_is(key)))
        searches.set_name(db, key.search_id, None)  # It says whom the probe showed.
    db.execute(delete(probe_files).where(probe_files.c.sha256.not_in(select(probes.c.sha256))))


def _is(key: ProbeKey) -> ColumnElement[Any]:
    return (probes.c.search_id == key.search_id) & (probes.c.position == key.position)
