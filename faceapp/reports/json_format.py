"""A report for programs."""

import json
from dataclasses import asdict
from typing import Any

from faceapp.reports.report import Report


def flattened(report: Report) -> dict[str, Any]:
    """What is particular to its kind stands beside what all reports have."""
    whole = asdict(report)
    body = whole.pop("body")
    return {**whole, **body}


def as_json(report: Report) -> bytes:
    return json.dumps(flattened(report), indent=1).encode()
