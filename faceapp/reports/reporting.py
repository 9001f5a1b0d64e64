"""The report of one search, as PDF, CSV or JSON."""

import json
from dataclasses import asdict
from pathlib import Path

from faceapp.case.case import Case
from faceapp.core.errors import FaceAppError
from faceapp.reports.csv_format import as_csv, comparison_as_csv
from faceapp.reports.exporting import export
from faceapp.reports.gathering import gather, gather_comparison

FORMATS = {"pdf": "PDF", "csv": "Spreadsheet", "json": "JSON"}


def write_report(case: Case, search_id: int, path: Path) -> list[str]:
    """Returns what has been altered in the record. The report then says so too, before anything else."""
    kind = _kind_of(path)
    search, report = gather(case, search_id)
    if kind == "pdf":
        from faceapp.reports.pdf_format import as_pdf

        crops = case.crops.get([candidate.face_id for candidate in search.candidates if candidate.face])
        content = as_pdf(
            report, [probe.crop.jpeg for probe in search.probes], {face: crop.jpeg for face, crop in crops.items()}
        )
    else:
        content = as_csv(report) if kind == "csv" else json.dumps(asdict(report), indent=1).encode()
    export(case, path, content, search=search_id, format=kind)
    return report.altered


def write_comparison_report(case: Case, comparison_id: int, path: Path) -> list[str]:
    kind = _kind_of(path)
    search_of, report = gather_comparison(case, comparison_id)
    if kind == "pdf":
        from faceapp.reports.pdf_format import comparison_as_pdf

        crops = case.crops.get([each.face for lead in report.leads for each in lead.candidates])
        portraits = {search.id: search.probes[0].crop.jpeg for search in search_of.values() if search.probes}
        content = comparison_as_pdf(report, portraits, {face: crop.jpeg for face, crop in crops.items()})
    else:
        content = comparison_as_csv(report) if kind == "csv" else json.dumps(asdict(report), indent=1).encode()
    export(case, path, content, comparison=comparison_id, format=kind)
    return report.altered


def _kind_of(path: Path) -> str:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise FaceAppError(f"A report's name ends in .pdf, .csv or .json, and {path.name} does not.")
    return kind
