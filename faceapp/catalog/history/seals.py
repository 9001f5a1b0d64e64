"""Seals: salted hashes of all that a report states, tied to entries of the audit log.

The log itself can hold no name or path, and a plain hash of one could be guessed. So each part of the record is
hashed with a salt of its own. An erasure seals the part again and destroys the old salt, and the chain stays whole.
"""

import hashlib
import json
import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from faceapp.catalog.crops import CropStore
from faceapp.catalog.database import chunks
from faceapp.catalog.format.tables import seals
from faceapp.catalog.history import audit
from faceapp.core.errors import DamagedData
from faceapp.records.crops import StoredCrop
from faceapp.records.log import Action


class Kind(StrEnum):
    SEARCH = "search"
    PROBES = "probes"
    SOURCES = "sources"
    VERDICT = "verdict"
    NOTE = "note"
    CROP = "crop"
    COMPARISON = "comparison"
    SUBJECTS = "subjects"
    DETAILS = "details"


class Part(NamedTuple):
    kind: str
    subject: int
    """The id of a search, a comparison, a verdict or a face."""


@dataclass(frozen=True)
class Seal:
    event_id: int
    digest: str
    salt: str


DETAILS = Part(Kind.DETAILS, 0)
FIXED = (Kind.SEARCH, Kind.VERDICT, Kind.COMPARISON)
"""Nothing may change these, so only their first seal counts. Erasing, relinking and moving can change the others."""

# Columns are named one by one, so that a later format can add some and keep the old seals.
_QUERIES: dict[str, tuple[str, ...]] = {
    Kind.SEARCH: (
        "SELECT at, user, conditions FROM searches WHERE id = ?",
        """SELECT rank, face_id, score, chance, band, quality, fault, is_probe_picture, since, until
           FROM candidates WHERE search_id = ? ORDER BY rank""",
    ),
    Kind.PROBES: (
        """SELECT position, name, sha256, source_sha256, damage, face_id, frame, frames, is_video, taken_at,
                  x, y, width, height, angle, crop, points, quality, is_crop
           FROM probes WHERE search_id = ? ORDER BY position""",
    ),
    Kind.SOURCES: (
        """SELECT c.rank, people.name, f.state = 'erased', f.frame, f.x, f.y, f.width, f.height, f.angle,
                  p.sha256, p.size, p.format, p.frames, p.damage, l.path, galleries.name,
                  p.taken_at, p.taken_offset, p.taken_from, p.is_day_only, p.footage, f.setback
           FROM candidates AS c
           LEFT JOIN people ON people.id = c.person_id
           LEFT JOIN faces AS f ON f.id = c.face_id
           LEFT JOIN photos AS p ON p.id = f.photo_id AND f.state != 'erased'
           LEFT JOIN locations AS l ON l.id = c.location_id AND l.photo_id = f.photo_id
           LEFT JOIN galleries ON galleries.id = l.gallery_id
           WHERE c.search_id = ? ORDER BY c.rank""",
        """SELECT c.rank, c.face_id, p.sha256, l.path, galleries.name FROM candidate_copies AS c
           JOIN faces AS f ON f.id = c.face_id
           JOIN photos AS p ON p.id = f.photo_id
           JOIN locations AS l ON l.id = c.location_id AND l.photo_id = p.id
           JOIN galleries ON galleries.id = l.gallery_id
           WHERE c.search_id = ? ORDER BY c.face_id, c.location_id""",
        """SELECT galleries.id, galleries.name FROM searches, galleries
           WHERE searches.id = ? AND galleries.id IN (
               SELECT value FROM json_each(iif(json_valid(conditions), conditions, '{}'), '$.gallery_ids'))
           ORDER BY galleries.id""",
    ),
    Kind.COMPARISON: (
        """SELECT at, user, gallery_id, other_id, people, faces, strong_chance, possible_chance, earlier_id
           FROM comparisons WHERE id = ?""",
        "SELECT search_id, new_faces FROM subjects WHERE comparison_id = ? ORDER BY search_id",
    ),
    Kind.SUBJECTS: (
        """SELECT search_id, name, face_id FROM subjects
           LEFT JOIN people ON people.id = person_id LEFT JOIN subject_faces USING (search_id)
           WHERE comparison_id = ? ORDER BY search_id, face_id""",
        "SELECT name FROM comparisons JOIN galleries ON galleries.id = gallery_id WHERE comparisons.id = ?",
    ),
    Kind.DETAILS: (
        "SELECT value FROM settings WHERE key = 'details' AND ? = 0",
        "SELECT id, exhibit, source FROM galleries WHERE exhibit || source != '' AND ? = 0 ORDER BY id",
    ),
    Kind.VERDICT: ("SELECT search_id, face_id, at, reviewer, level, blind FROM verdicts WHERE id = ?",),
    Kind.NOTE: ("SELECT note, checklist, marks FROM verdicts WHERE id = ?",),
}


def of_search(search_id: int) -> list[Part]:
    return [Part(kind, search_id) for kind in (Kind.SEARCH, Kind.PROBES, Kind.SOURCES)]


def of_comparison(comparison_id: int) -> list[Part]:
    """Without its searches."""
    return [Part(kind, comparison_id) for kind in (Kind.COMPARISON, Kind.SUBJECTS)]


def of_details(db: Connection) -> list[Part]:
    """None in a case that has never had any."""
    has_some = any(db.exec_driver_sql(query, (0,)).first() for query in _QUERIES[Kind.DETAILS])
    return [DETAILS] if has_some or histories(db, [DETAILS]) else []


def of_verdict(verdict_id: int) -> list[Part]:
    return [Part(kind, verdict_id) for kind in (Kind.VERDICT, Kind.NOTE)]


def of_crops(face_ids: Iterable[int]) -> list[Part]:
    return [Part(Kind.CROP, int(face_id)) for face_id in face_ids]


def contents(db: Connection, crops: CropStore, parts: Sequence[Part]) -> dict[Part, str]:
    """A hash of what each part holds now. Crops that are not there are left out: they state nothing."""
    found = {
        part: _hash([[tuple(row) for row in db.exec_driver_sql(query, (part.subject,))] for query in queries])
        for part in parts
        if (queries := _QUERIES.get(part.kind))
    }
    for face_ids in chunks([part.subject for part in parts if part.kind == Kind.CROP], 2000):
        with suppress(DamagedData):  # No picture comes out of a damaged file, and `check` reports it.
            found |= held_by(crops.get(face_ids))
    return found


def held_by(crops: Mapping[int, StoredCrop]) -> dict[Part, str]:
    return {Part(Kind.CROP, face_id): _hash(crop.jpeg) for face_id, crop in crops.items()}


def log_sealed(db: Connection, user: str, action: Action, held: Mapping[Part, str], **details: Any) -> None:
    """Log a deed, and with it seal what these parts now hold."""
    destroy_salts(db, [part for part in held if part.kind not in FIXED])
    log_ahead(db, user, action, held, **details)


def log_ahead(db: Connection, user: str, action: Action, held: Mapping[Part, str], **details: Any) -> None:
    """The same, but the earlier seals keep their salts."""
    if not held:
        audit.record(db, user, action, **details)
        return
    event_id = audit.head(db)[0] + 1
    rows = []
    for part, content in held.items():
        salt = secrets.token_hex(16)
        rows.append({"event_id": event_id, **part._asdict(), "digest": _hash([salt, content]), "salt": salt})
    db.execute(insert(seals), rows)
    root = _hash([(row["kind"], row["subject"], row["digest"]) for row in rows])
    audit.record(db, user, action, **details, seal=root)


def destroy_salts(db: Connection, parts: Sequence[Part]) -> None:
    """What these parts held can then no longer be confirmed by guessing."""
    for chosen in _selections(parts):
        db.execute(update(seals).where(chosen).values(salt=""))


def destroy_earlier_salts(db: Connection, parts: Sequence[Part]) -> None:
    for chosen in _selections(parts):
        latest = select(func.max(seals.c.id)).where(chosen).group_by(seals.c.subject).correlate(None)
        db.execute(update(seals).where(chosen, seals.c.id.not_in(latest)).values(salt=""))


def _selections(parts: Sequence[Part]) -> Iterator[ColumnElement[bool]]:
    for kind in {part.kind for part in parts}:
        for subjects in chunks([part.subject for part in parts if part.kind == kind]):
            yield (seals.c.kind == kind) & seals.c.subject.in_(subjects)


def sealed_parts(db: Connection) -> list[Part]:
    return [Part(*row) for row in db.execute(select(seals.c.kind, seals.c.subject).distinct())]


def histories(db: Connection, parts: Sequence[Part]) -> dict[Part, list[Seal]]:
    """The seals of each part that has any, oldest first."""
    found = defaultdict(list)
    for chosen in _selections(parts):
        for row in db.execute(select(seals).where(chosen).order_by(seals.c.event_id, seals.c.id)):
            found[Part(row.kind, row.subject)].append(Seal(row.event_id, row.digest, row.salt))
    return dict(found)


def broken(db: Connection, held: Mapping[Part, str]) -> set[Part]:
    """The parts that hold something else than was sealed, or were never sealed."""
    known = histories(db, list(held))

    def holds(part: Part) -> bool:
        # A crop is sealed before it is written, so until that is done two of its seals have a salt.
        counting = known[part] if part.kind == Kind.CROP else [known[part][0 if part.kind in FIXED else -1]]
        return any(seal.digest == _hash([seal.salt, held[part]]) for seal in counting)

    return {part for part in held if part not in known or not holds(part)}


def problems(db: Connection) -> list[str]:
    """Whether the seals themselves are those that the log vouches for."""
    rows_of = defaultdict(list)
    for row in db.execute(select(seals).order_by(seals.c.id)):
        rows_of[row.event_id].append((row.kind, row.subject, row.digest))
    stored = {(event_id, _hash(rows)) for event_id, rows in rows_of.items()}
    logged = {(event.id, str(event.details["seal"])) for event in audit.latest(db) if "seal" in event.details}
    numbers = sorted({event_id for event_id, _ in stored ^ logged}, key=str)
    return [f"Audit log: the seals of entry {number} have been changed or removed." for number in numbers]


def _hash(value: Any) -> str:
    return hashlib.sha256(
        json.dumps(value, default=lambda blob: [hashlib.sha256(blob).hexdigest()]).encode()
    ).hexdigest()
