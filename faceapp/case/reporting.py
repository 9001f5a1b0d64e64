"""The report of one search, as PDF, CSV or JSON."""

import csv
import io
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from faceapp import __version__
from faceapp.case import bands, caveats, reviewing
from faceapp.case.case import Case
from faceapp.case.exporting import export
from faceapp.case.originals import state_of_candidate
from faceapp.catalog import audit, photos, searches, verdicts
from faceapp.catalog.searches import Candidate, Search
from faceapp.catalog.verdicts import Verdict
from faceapp.core.errors import FaceAppError
from faceapp.core.files import printable

FORMATS = {"pdf": "PDF", "csv": "Spreadsheet", "json": "JSON"}
STATEMENT = (
    "This report is an investigative lead and no identification. A search always returns somebody, also when the "
    "person is not in the case. No action against a person should rest on it alone."
)


def write_report(case: Case, search_id: int, path: Path) -> None:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise FaceAppError(f"A report's name ends in .pdf, .csv or .json, and {path.name} does not.")
    search, report = gather(case, search_id)
    if kind == "pdf":
        from faceapp.case.report_pdf import render

        crops = case.crops.get([candidate.face_id for candidate in search.candidates if candidate.face])
        content = render(
            report, [probe.crop.jpeg for probe in search.probes], {face: crop.jpeg for face, crop in crops.items()}
        )
    else:
        content = _csv(report) if kind == "csv" else json.dumps(report, indent=1).encode()
    export(case, path, content, search=search_id, format=kind)


def gather(case: Case, search_id: int) -> tuple[Search, dict[str, Any]]:
    """Everything that a report says, as plain JSON values."""
    with case.catalog.read() as db:
        search, given = searches.load(db, search_id), verdicts.history(db, search_id)
        (entries, head), problems = audit.head(db), audit.problems(db)
        galleries = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
        viewings = [
            event for event in audit.latest(db, action="view adjusted") if event.details.get("search") == search_id
        ]
    made = search.conditions
    return search, {
        "statement": STATEMENT,
        "case": printable(case.folder.name),
        "search": search.id,
        "searched_at": search.at,
        "searched_by": search.user,
        "result": caveats.headline(search),
        "method": made.method,
        "method_title": caveats.method_of(made),
        "models": made.pack,
        "models_sha256": made.fingerprint,
        "version": made.version,
        "gallery_size": made.faces_in_case,
        "faces_after_filters": made.faces_allowed,
        "share_searched": made.share,
        "coverage": caveats.coverage(made),
        "filters": caveats.filters_of(made, galleries),
        "warnings": [*caveats.warnings_of(search), *problems],
        "probes": [
            {"path": printable(probe.name), "sha256": probe.source_sha256, "frame": probe.frame, "box": probe.box}
            | {"quality": dict(probe.quality.readings()), "measured": asdict(probe.quality)}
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


def _candidate(candidate: Candidate, given: list[Verdict]) -> dict[str, Any]:
    standing, face, photo, place = (
        reviewing.standing_on(given, candidate.face_id),
        candidate.face,
        candidate.photo,
        candidate.location,
    )
    taken = photo.facts.metadata.taken_at if photo else None
    return {
        "rank": candidate.rank,
        "face": candidate.face_id,
        "band": candidate.band,
        "score": round(candidate.score, 4),
        "stranger_scores_this_high": bands.how_often(candidate.chance),
        "person": candidate.person,
        "path": printable(place.path) if place else "erased",
        "original": state_of_candidate(candidate),
        "gallery": place.gallery.name if place else None,
        "sha256": photo.facts.sha256 if photo else None,
        "position": photo.facts.position(face.frame) if photo and face else "",
        "box": face.box if face else None,
        "taken": taken.isoformat(sep=" ") if taken else None,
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
    }


def _csv(report: dict[str, Any]) -> bytes:
    """A row for each verdict, or for a candidate that has none. Each row repeats the facts of the search."""
    about = {key: value for key, value in report.items() if key not in ("candidates", "probes")}
    about |= {
        f"probe_{key}": [probe[key] for probe in report["probes"]] or "erased" for key in ("path", "sha256", "quality")
    }
    no_verdict = dict.fromkeys(("reviewer", "at", "level", "verdict", "blind", "amended", "note", "checklist"))
    rows = [
        {**{key: value for key, value in candidate.items() if key != "verdicts"}, **verdict, **about}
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
