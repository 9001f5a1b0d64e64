"""Reviewers' conclusions about candidates. A verdict is amended by a later one, never overwritten."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, exists, insert, select, update

from faceapp.catalog.database import chunks
from faceapp.catalog.format import stored
from faceapp.catalog.format.tables import candidates, probes, verdicts
from faceapp.catalog.history import audit, comparisons
from faceapp.records.log import Action
from faceapp.records.verdicts import Mark, Verdict


def add(
    db: Connection,
    search_id: int,
    face_id: int,
    reviewer: str,
    level: int,
    note: str = "",
    checklist: Mapping[str, str] | None = None,
    blind: bool = False,
    marks: Sequence[Mark] = (),
) -> int:
    row = {"search_id": search_id, "face_id": face_id, "at": audit.now(), "reviewer": reviewer, "level": level}
    row |= {
        "note": note,
        "checklist": dict(checklist or {}),
        "blind": blind,
        "marks": list(map(stored.MARK.written, marks)),
    }
    return db.execute(insert(verdicts).returning(verdicts.c.id), row).scalar_one()


def replace_note(db: Connection, verdict_id: int, note: str) -> None:
    """For an erasure alone."""
    db.execute(update(verdicts).where(verdicts.c.id == verdict_id).values(note=note))


def history(db: Connection, search_ids: Collection[int] | None = None) -> list[Verdict]:
    """On these searches, or on all. Oldest first, amended ones included."""
    query = select(verdicts)
    parts = (
        [query] if search_ids is None else [query.where(verdicts.c.search_id.in_(ids)) for ids in chunks([*search_ids])]
    )
    return sorted((_verdict(row) for part in parts for row in db.execute(part)), key=lambda verdict: verdict.id)


def _verdict(row: Row[Any]) -> Verdict:
    return Verdict(**{**row._asdict(), "marks": tuple(map(stored.MARK, row.marks))})


def applying_to(db: Connection, search_ids: Sequence[int]) -> list[Verdict]:
    """The history of these searches. What was said in an earlier run of a comparison holds for the later ones."""
    later_than = defaultdict(list)
    for later, earlier in comparisons.repeated_searches(db, search_ids):
        later_than[earlier].append(later)
    carried = [
        replace(verdict, search_id=later, given_in=verdict.search_id, marks=_on_the_same_probes(db, verdict, later))
        for verdict in history(db, later_than)
        for later in later_than[verdict.search_id]
        if db.scalar(select(exists().where(candidates.c.search_id == later, candidates.c.face_id == verdict.face_id)))
    ]
    return sorted([*carried, *history(db, search_ids)], key=lambda verdict: verdict.id)


def _on_the_same_probes(db: Connection, verdict: Verdict, later: int) -> tuple[Mark, ...]:
    """A later run may have the person's faces in another order, or lack the one that was marked."""
    if not verdict.marks:
        return ()
    used = select(probes.c.position, probes.c.face_id)
    then, now = (db.execute(used.where(probes.c.search_id == each)).all() for each in (verdict.search_id, later))
    moved = {old.position: new.position for old in then for new in now if old.face_id == new.face_id}
    return tuple(
        replace(mark, probe=moved[mark.probe]) if mark.probe in moved else replace(mark, probe=0, on_probe=None)
        for mark in verdict.marks
    )


def ids(db: Connection, search_ids: Collection[int] | None = None) -> list[int]:
    """Those that are stored, and those that the log says should be."""
    wanted = None if search_ids is None else set(search_ids)
    both = [*db.execute(select(verdicts.c.id, verdicts.c.search_id)), *_logged(db)]
    return sorted({entry[0] for entry in both if wanted is None or entry[1] in wanted})


def unlike_their_entries(db: Connection) -> set[int]:
    """The verdicts that the log describes otherwise. This also reaches back to before they were sealed."""
    columns = ("id", "search_id", "face_id", "level", "blind", "reviewer")
    kept = {tuple(row) for row in db.execute(select(*(verdicts.c[name] for name in columns)))}
    return {verdict[0] for verdict in _logged(db) ^ kept}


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
