"""The report of one search, as PDF, CSV or JSON."""

import csv
import io
import json
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

from faceapp import __version__
from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.case.originals import state_of_candidate
from faceapp.case.review import reviewing
from faceapp.case.search import caveats
from faceapp.case.search.caveats import how_often
from faceapp.case.search.quality_words import readings_of
from faceapp.catalog import audit, photos, searches, verdicts
from faceapp.catalog.database import Connection
from faceapp.core.errors import DamagedData, FaceAppError
from faceapp.core.files import printable
from faceapp.records.log import Action
from faceapp.records.searches import Candidate, Search
from faceapp.records.verdicts import Verdict
from faceapp.reports.exporting import export

FORMATS = {"pdf": "PDF", "csv": "Spreadsheet", "json": "JSON"}
STATEMENT = (
    "This report is an investigative lead and no identification. A search always returns somebody, also when the "
    "person is not in the case. No action against a person should rest on it alone."
)
ALTERED = "The case's record has been altered outside faceapp. Do not rely on this report."
# After the others, which so keep their places for a spreadsheet that counts columns.
_LAST_COLUMNS = ("altered", "amendments", "not_seen", "rating")
_NOT_LOGGED = "The case is read-only, so the writing of this report is not in its audit log."
_NOT_SEALED = (
    "The case is read-only and of an older format, so this search has no seal. Not every change made to it would show."
)


def write_report(case: Case, search_id: int, path: Path) -> list[str]:
    """Returns what has been altered in the record. The report then says so too, before anything else."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise FaceAppError(f"A report's name ends in .pdf, .csv or .json, and {path.name} does not.")
    search, report = gather(case, search_id)
    if kind == "pdf":
        from faceapp.reports.pdf import render

        crops = case.crops.get([candidate.face_id for candidate in search.candidates if candidate.face])
        content = render(
            report, [probe.crop.jpeg for probe in search.probes], {face: crop.jpeg for face, crop in crops.items()}
        )
    else:
        content = _csv(report) if kind == "csv" else json.dumps(report, indent=1).encode()
    export(case, path, content, search=search_id, format=kind)
    return list(report["altered"])


def gather(case: Case, search_id: int) -> tuple[Search, dict[str, Any]]:
    """Everything that a report says, as plain JSON values."""
    case.require_sight()
    with case.catalog.read() as db:
        search = searches.load(db, search_id)
        altered = sealing.problems(case, db, search_id)
        given = _verdicts(db, search_id)
        entries, head = audit.head(db)
        amendments = sealing.amendments(db, search_id)
        galleries = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
        viewings = [
            event for event in audit.latest(db, action=Action.VIEW_ADJUSTED) if event.details.get("search") == search_id
        ]
    made = search.conditions
    return search, {
        "statement": STATEMENT,
        "altered": altered,
        "case": printable(case.folder.name),
        "search": search.id,
        "searched_at": search.at,
        "searched_by": search.user,
        "result": caveats.headline(search),
        "method": made.method,
        "method_title": caveats.method_of(made),
        "models": made.pack,
        "models_sha256": made.fingerprint,
        "rating": made.rating and asdict(made.rating),
        "version": made.version,
        "gallery_size": made.faces_in_case,
        "faces_after_filters": made.faces_allowed,
        "share_searched": made.share,
        "coverage": caveats.coverage(made),
        "filters": caveats.filters_of(made, galleries),
        "not_seen": made.unseen and asdict(made.unseen),
        "warnings": [
            *([ALTERED, *altered] if altered else []),
            *caveats.warnings_of(search),
            *([] if case.is_sealed else [_NOT_SEALED]),
            *([_NOT_LOGGED] if case.read_only else []),
        ],
        "amendments": [{"entry": each.id, "at": each.at, "by": each.user, "what": each.action} for each in amendments],
        "probes": [
            {"path": printable(probe.name), "sha256": probe.source_sha256, "frame": probe.frame, "box": probe.box}
            | {"position": probe.position, "taken": _taken(probe.taken_at)}
            | {"quality": readings_of(probe.quality), "measured": asdict(probe.quality)}
            for probe in search.probes
        ],
        "reviewers": sorted({verdict.reviewer for verdict in given}),
        "view_adjustments": len(viewings),
        "audit_entries": entries,
        "audit_head": head,
        "written_at": audit.now(),
        "written_by": case.user,
        "written_with": __version__,
        "candidates": [_candidate(candidate, given) for candidate in search.candidates],
    }


def _verdicts(db: Connection, search_id: int) -> list[Verdict]:
    with suppress(ValueError):
        given = verdicts.history(db, search_id)
        if all(verdict.level in reviewing.LEVELS and isinstance(verdict.checklist, dict) for verdict in given):
            return given
    raise DamagedData(f"A verdict on search {search_id} has been altered, and cannot be read.")


def _taken(moment: datetime | None) -> str | None:
    return moment.isoformat(sep=" ") if moment else None


def _candidate(candidate: Candidate, given: list[Verdict]) -> dict[str, Any]:
    standing = reviewing.standing_on(given, candidate.face_id)
    face = candidate.face
    photo = candidate.photo
    place = candidate.filing
    return {
        "rank": candidate.rank,
        "face": candidate.face_id,
        "band": candidate.band,
        "score": round(candidate.score, 4),
        "stranger_scores_this_high": how_often(candidate.chance),
        "person": candidate.person,
        "path": printable(place.path) if place else "erased",
        "original": state_of_candidate(candidate, always_hash=True),
        "gallery": place.gallery.name if place else None,
        "sha256": photo.facts.sha256 if photo else None,
        "position": photo.facts.position(face.frame) if photo and face else "",
        "box": face.box if face else None,
        "taken": _taken(photo.facts.metadata.taken_at) if photo else None,
        "reviewers_disagree": reviewing.disagree(standing),
        "verdicts": [
            {
                "reviewer": verdict.reviewer,
                "at": verdict.at,
                "level": verdict.level,
                "verdict": reviewing.LEVELS[verdict.level],
            }
            | {
                "blind": verdict.blind,
                "amended": verdict not in standing,
                "note": verdict.note,
                "checklist": verdict.checklist,
            }
            for verdict in given
            if verdict.face_id == candidate.face_id
        ],
        "face_quality": caveats.quality_of(candidate),
    }


def _csv(report: dict[str, Any]) -> bytes:
    """A row for each verdict, or for a candidate that has none. Each row repeats the facts of the search."""
    about = {key: value for key, value in report.items() if key not in ("candidates", "probes", *_LAST_COLUMNS)}
    about |= {
        f"probe_{key}": [probe[key] or "" for probe in report["probes"]] or "erased"
        for key in ("path", "sha256", "quality", "position", "taken")
    }
    about |= {key: report[key] for key in _LAST_COLUMNS}
    no_verdict = dict.fromkeys(("reviewer", "at", "level", "verdict", "blind", "amended", "note", "checklist"))
    rows = [
        {key: value for key, value in candidate.items() if key not in ("verdicts", "face_quality")}
        | {**verdict, **about, "face_quality": candidate["face_quality"]}
        for candidate in report["candidates"]
        for verdict in candidate["verdicts"] or [no_verdict]
    ] or [about]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerows([rows[0], *([_cell(value) for value in row.values()] for row in rows)])
    return text.getvalue().encode("utf-8-sig")


def _cell(value: Any) -> Any:
    if isinstance(value, dict):
        value = [f"{key}: {item}" for key, item in value.items()]
    if isinstance(value, list | tuple):
        value = "; ".join(str(_cell(item)) if isinstance(item, dict) else str(item) for item in value)
    # A spreadsheet would run such text as a formula.
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value
