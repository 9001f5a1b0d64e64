"""Keeping all that a report states under the audit log's chain, and verifying that it still is."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np

from faceapp.case.case import Case
from faceapp.catalog import faces
from faceapp.catalog.database import Connection
from faceapp.catalog.history import audit, comparisons, seals, searches, verdicts
from faceapp.catalog.history.seals import Kind, Part
from faceapp.records.crops import StoredCrop
from faceapp.records.log import Action, Event

_ALTERED: dict[str, str] = {
    Kind.SEARCH: "Search {}: its time, user, conditions, candidates or scores are not as the audit log recorded them.",
    Kind.PROBES: "Search {}: its probe is not as the audit log recorded it.",
    Kind.SOURCES: "Search {}: the names, files or galleries of its candidates are not as the audit log recorded them.",
    Kind.COMPARISON: "Comparison {}: its time, user, limits or searches are not as the audit log recorded them.",
    Kind.SUBJECTS: "Comparison {}: its people or their gallery are not as the audit log recorded them.",
    Kind.DETAILS: "The case's details or exhibits are not as the audit log recorded them.",
    Kind.VERDICT: "Verdict {} is not as the audit log recorded it.",
    Kind.NOTE: "Verdict {}: its note, checklist or marks are not as the audit log recorded it.",
    Kind.CROP: "The stored picture of face {} is not as the audit log recorded it.",
}


def log_searches(case: Case, db: Connection, action: Action, search_ids: Sequence[int], **details: Any) -> None:
    """One search, or all of a comparison."""
    parts = parts_of(db, search_ids)
    # Sealing a crop again would bless whatever has been done to it since an earlier search.
    sealed = seals.histories(db, [part for part in parts if part.kind == Kind.CROP])
    held = seals.contents(db, case.crops, [part for part in parts if part not in sealed])
    seals.log_sealed(db, case.user, action, held, **details)


def log_verdict(case: Case, db: Connection, reviewer: str, verdict_id: int, **details: Any) -> None:
    held = seals.contents(db, case.crops, seals.of_verdict(verdict_id))
    seals.log_sealed(db, reviewer, Action.VERDICT, held, verdict=verdict_id, **details)


@contextmanager
def amending(case: Case, db: Connection, action: Action) -> Iterator[dict[str, Any]]:
    """For a deed that can change what past reports stated. Yields the details of its log entry, to be filled in."""
    details: dict[str, Any] = {}
    parts = [part for part in seals.sealed_parts(db) if part.kind not in (*seals.FIXED, Kind.CROP)]
    before = seals.contents(db, case.crops, parts)
    altered = seals.broken(db, before)  # These must stay so.
    yield details
    after = seals.contents(db, case.crops, parts)
    changed = {part: held for part, held in after.items() if held != before.get(part) and part not in altered}
    seals.log_sealed(db, case.user, action, changed, **details)


@contextmanager
def amending_photos(case: Case, db: Connection, photo_ids: Sequence[int]) -> Iterator[None]:
    """For learning more of known photos. Logged only if a search has shown one of them."""
    if photo_ids and searches.show_any(db, photo_ids):
        with amending(case, db, Action.PHOTOS_UPDATED) as details:
            details["photos"] = list(photo_ids)
            yield
    else:
        yield


@contextmanager
def changing_crops(case: Case, action: Action, face_ids: Sequence[int]) -> Iterator[None]:
    """Vouches for the new crops whatever the old ones were. Logged only if a search has listed one of the faces."""
    with case.catalog.write() as db:
        parts = seals.of_crops(sorted(set(face_ids).intersection(searches.listed_faces(db))))
        yield
        if held := seals.contents(db, case.crops, parts):
            seals.log_sealed(db, case.user, action, held, faces=[part.subject for part in held])


def replace_crops(case: Case, action: Action, crops: Mapping[int, StoredCrop]) -> None:
    """With crops made from the old ones. They have a file of their own, so sealing them first keeps a crash between
    the two commits from looking like tampering."""
    new = seals.held_by(crops)
    while new:  # Once more for the writing, and again if a search has meanwhile sealed one of the old crops.
        with case.catalog.write() as db:
            old = seals.contents(db, case.crops, list(new))
            due = seals.broken(db, new).intersection(old) - seals.broken(db, old)
            if not due:
                case.crops.put(crops)
                seals.destroy_earlier_salts(db, list(new))
                return
            held = {part: new[part] for part in sorted(due)}
            seals.log_ahead(db, case.user, action, held, faces=[part.subject for part in held])


def problems(case: Case, db: Connection, search_ids: Sequence[int] | None = None) -> list[str]:
    """What has been altered in the log, and in the record of these searches or, but for crops, of all."""
    parts = [*seals.of_details(db), *parts_of(db, search_ids)]
    if search_ids is None:
        parts = [part for part in {*parts, *seals.sealed_parts(db)} if part.kind != Kind.CROP]
    altered = seals.broken(db, seals.contents(db, case.crops, parts)) if case.is_sealed else set()
    otherwise = {
        *(Part(Kind.SEARCH, each) for each in searches.unlike_their_entries(db)),
        *(Part(Kind.PROBES, each) for each in searches.with_altered_probe_files(db, search_ids)),
        *(Part(Kind.VERDICT, each) for each in verdicts.unlike_their_entries(db)),
    }
    altered |= otherwise if search_ids is None else otherwise.intersection(parts)
    found = [_ALTERED[part.kind].format(part.subject) for part in sorted(altered) if part.kind in _ALTERED]
    return [*audit.problems(db), *seals.problems(db), *found]


def parts_of(db: Connection, search_ids: Sequence[int] | None) -> list[Part]:
    every = searches.all_ids(db) if search_ids is None else search_ids
    judged = search_ids and [*search_ids, *(earlier for _, earlier in comparisons.earlier_searches(db, search_ids))]
    runs = sorted(set(comparisons.of_searches(db, every).values()))
    return [
        *(part for each in runs for part in seals.of_comparison(each)),
        *(part for each in every for part in seals.of_search(each)),
        *(part for each in verdicts.ids(db, judged) for part in seals.of_verdict(each)),
        *_crops_shown(db, search_ids),
    ]


def _crops_shown(db: Connection, search_ids: Sequence[int] | None) -> list[Part]:
    listed = np.array(searches.listed_faces(db, search_ids), np.int64)
    return seals.of_crops(np.setdiff1d(listed, faces.hidden_ids(db, faces.ERASED)))


def altered_crops(case: Case) -> set[int]:
    with case.catalog.read() as db:
        parts = _crops_shown(db, None) if case.is_sealed else []
        return {part.subject for part in seals.broken(db, seals.contents(db, case.crops, parts))}


def amendments(db: Connection, search_ids: Sequence[int]) -> list[Event]:
    """The logged deeds that have changed what a report of these searches states."""
    known = seals.histories(db, parts_of(db, search_ids))
    made = min((history[0].event_id for part, history in known.items() if part.kind == Kind.SEARCH), default=0)
    later = {seal.event_id for history in known.values() for seal in history[1:] if seal.event_id > made}
    return audit.by_ids(db, sorted(later))
