"""The audit log as a spreadsheet or as JSON, in sentences."""

import json
from pathlib import Path

from faceapp.case.activity.reading import DeedFilter, deeds
from faceapp.case.case import Case
from faceapp.core.errors import FaceAppError
from faceapp.reports.csv_format import table_as_csv
from faceapp.reports.exporting import export

FORMATS = {"csv": "Spreadsheet", "json": "JSON"}


def export_activity(case: Case, wanted: DeedFilter, path: Path) -> int:
    """The oldest first. Returns how many entries that was."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise FaceAppError(f"The log is written to a name that ends in .csv or .json, and {path.name} does not.")
    rows = [
        {"entry": each.event.id, "at": each.event.at, "user": each.event.user, "topic": each.topic}
        | {"action": each.event.action, "sentence": each.sentence, "hash": each.event.hash}
        for each in reversed(deeds(case))
        if wanted.passes(each)
    ]
    if not rows:
        raise FaceAppError("No entry passes the filter, so there is nothing to write.")
    content = table_as_csv(rows) if kind == "csv" else json.dumps(rows, indent=1).encode()
    export(case, path, content, entries=len(rows), format=kind)
    return len(rows)
