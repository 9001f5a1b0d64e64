"""A report as a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from faceapp.reports.report import ComparisonReport, Report, ReportedCandidate, ReportedVerdict

# After the others, which so keep their places for a spreadsheet that counts columns.
_LAST_COLUMNS = ("altered", "amendments", "not_seen", "rating")
_LAST_OF_CANDIDATES = ("face_quality", "is_probe_picture", "copies", "corrections")
_CANDIDATE_KEYS = [field.name for field in fields(ReportedCandidate)]


def as_csv(typed: Report) -> bytes:
    """A row for each verdict, or for a candidate that has none. Each row repeats the facts of the search."""
    report = asdict(typed)
    about = {key: value for key, value in report.items() if key not in ("candidates", "probes", *_LAST_COLUMNS)}
    about |= {
        f"probe_{key}": [probe[key] or "" for probe in report["probes"]] or "erased"
        for key in ("path", "sha256", "quality", "position", "taken")
    }
    about |= {key: report[key] for key in _LAST_COLUMNS}
    no_verdict = dict.fromkeys(field.name for field in fields(ReportedVerdict))
    rows = [
        {key: value for key, value in candidate.items() if key not in ("verdicts", *_LAST_OF_CANDIDATES)}
        | {**verdict, **about, **{key: candidate[key] for key in _LAST_OF_CANDIDATES}}
        for candidate in report["candidates"]
        for verdict in candidate["verdicts"] or [no_verdict]
    ] or [about]
    return table_as_csv(rows)


def comparison_as_csv(typed: ComparisonReport) -> bytes:
    """A row for each person, with their best candidate. Each row repeats the facts of the run."""
    about = {key: value for key, value in asdict(typed).items() if key != "leads"}
    rows = []
    for lead in typed.leads:
        own = {key: value for key, value in asdict(lead).items() if key != "candidates"}
        best = asdict(lead.candidates[0]) if lead.candidates else dict.fromkeys(_CANDIDATE_KEYS)
        rows.append(own | {f"candidate_{key}": value for key, value in best.items()} | about)
    return table_as_csv(rows)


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
