"""A report as a spreadsheet. Each row repeats the facts of the whole."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any

from faceapp.reports.json_format import flattened
from faceapp.reports.report import Kind, Report, ReportedCandidate, ReportedVerdict

Row = dict[str, Any]
# Of a search. Spreadsheets count columns, so these keep their places, and any others come after them.
_FIRST_COLUMNS = (
    *("rank", "face", "band", "score", "stranger_scores_this_high", "person", "path", "original", "gallery", "sha256"),
    *("position", "box", "taken", "reviewers_disagree", "reviewer", "at", "level", "verdict", "blind", "amended"),
    *("note", "checklist", "statement", "case", "search", "searched_at", "searched_by", "result", "method"),
    *("method_title", "models", "models_sha256", "version", "gallery_size", "faces_after_filters", "share_searched"),
    *("coverage", "filters", "warnings", "reviewers", "view_adjustments", "audit_entries", "audit_head", "written_at"),
    *("written_by", "written_with", "probe_path", "probe_sha256", "probe_quality", "probe_position", "probe_taken"),
    *("altered", "amendments", "not_seen", "rating", "face_quality", "is_probe_picture", "copies", "corrections"),
)
_TOO_LONG_TO_REPEAT = (
    *("findings", "other_outcomes", "material", "error_rates"),
    *("places", "companions", "people", "details", "probes"),
)
_ROWS_OF = {Kind.SEARCH: "candidates", Kind.COMPARISON: "leads", Kind.PERSON: "sightings", Kind.GALLERY: "files"}


def as_csv(typed: Report) -> bytes:
    """A row for each verdict or unreviewed candidate, each person sought, each sighting, or each file."""
    report = flattened(typed)
    items = report.pop(_ROWS_OF[typed.kind])
    about = {key: value for key, value in report.items() if key not in _TOO_LONG_TO_REPEAT or isinstance(value, int)}
    about |= {f"case_{key}": value for key, value in report["details"].items()}
    if typed.kind == Kind.SEARCH:
        for key in ("path", "sha256", "quality", "position", "taken"):
            about[f"probe_{key}"] = [probe[key] or "" for probe in report["probes"]] or "erased"
        rows = [{**about, **each} for each in _verdict_rows(items)] or [about]
        return table_as_csv([{key: row[key] for key in _FIRST_COLUMNS if key in row} | row for row in rows])
    items = list(map(_lead_row, items)) if typed.kind == Kind.COMPARISON else items
    return table_as_csv([each | {key: about[key] for key in about if key not in each} for each in items] or [about])


def _verdict_rows(candidates: list[Row]) -> Iterator[Row]:
    no_verdict = dict.fromkeys(field.name for field in fields(ReportedVerdict))
    for candidate in candidates:
        given = candidate.pop("verdicts")
        yield from (candidate | verdict for verdict in given or [no_verdict])


def _lead_row(lead: Row) -> Row:
    """With its best candidate."""
    best = next(iter(lead.pop("candidates")), dict.fromkeys(field.name for field in fields(ReportedCandidate)))
    probe = lead.pop("probe") or {}
    sought = {f"probe_{key}": probe.get(key) for key in ("path", "sha256")}
    return lead | sought | {f"candidate_{key}": value for key, value in best.items()}


def table_as_csv(rows: Sequence[Mapping[str, Any]]) -> bytes:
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
