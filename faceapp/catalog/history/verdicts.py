"""Reviewers' conclusions about candidates. A verdict is amended by a later one, never overwritten."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, insert, select, update

from faceapp.catalog.format.tables import verdicts
from faceapp.catalog.history import audit
from faceapp.records.log import Action
from faceapp.records.verdicts import Verdict


def add(
    db: Connection,
    search_id: int,
    face_id: int,
    reviewer: str,
    level: int,
    note: str = "",
    checklist: Mapping[str, str] | None = None,
    blind: bool = False,
) -> int:
    row = {"search_id": search_id, "face_id": face_id, "at": audit.now(), "reviewer": reviewer, "level": level}
    row |= {"note": note, "checklist": dict(checklist or {}), "blind": blind}
    return db.execute(insert(verdicts).returning(verdicts.c.id), row).scalar_one()


def replace_note(db: Connection, verdict_id: int, note: str) -> None:
    """For an erasure alone."""
    db.execute(update(verdicts).where(verdicts.c.id == verdict_id).values(note=note))


def history(db: Connection, search_id: int | None = None) -> list[Verdict]:
    """Oldest first, amended ones included."""
    query = select(verdicts).order_by(verdicts.c.id)
    return [Verdict(*row) for row in db.execute(query.where(verdicts.c.search_id == search_id) if search_id else query)]


def ids(db: Connection, search_id: int | None = None) -> list[int]:
    """Those that are stored, and those that the log says should be."""
    query = select(verdicts.c.id)
    stored = db.scalars(query.where(verdicts.c.search_id == search_id) if search_id else query)
    return sorted({*stored, *(entry[0] for entry in _logged(db) if search_id in (None, entry[1]))})


def unlike_their_entries(db: Connection) -> set[int]:
    """The verdicts that the log describes otherwise. This also reaches back to before they were sealed."""
    columns = ("id", "search_id", "face_id", "level", "blind", "reviewer")
    stored = {tuple(row) for row in db.execute(select(*(verdicts.c[name] for name in columns)))}
    return {verdict[0] for verdict in _logged(db) ^ stored}


def _logged(db: Connection) -> set[tuple[Any, ...]]:
    return {
        (*(event.details.get(key, 0) for key in ("verdict", "search", "face", "level", "blind")), event.user)
        for event in audit.latest(db, action=Action.VERDICT)
    }


def standing(given: list[Verdict]) -> list[Verdict]:
    """Each reviewer's latest verdict on each candidate."""
    return list(
        {(verdict.search_id, verdict.face_id, verdict.reviewer.casefold()): verdict for verdict in given}.values()
    )


def agreed(db: Connection) -> dict[tuple[int, int], int]:
    """By search and face: 1 where every reviewer's latest word is for the same person, -1 where all are against."""
    levels = defaultdict(list)
    for verdict in standing(history(db)):
        levels[verdict.search_id, verdict.face_id].append(verdict.level)
    return {key: 1 if min(found) > 0 else -1 for key, found in levels.items() if min(found) > 0 or max(found) < 0}
