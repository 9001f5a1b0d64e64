"""The report of a search, a comparison, a person or a gallery, as PDF, CSV or JSON."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from faceapp.case.case import Case
from faceapp.case.people import naming
from faceapp.case.search.probes import erasures_of
from faceapp.catalog.history import searches
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.core.wording import printable
from faceapp.reports.csv_format import as_csv
from faceapp.reports.exporting import export
from faceapp.reports.gathering.galleries import of_gallery
from faceapp.reports.gathering.people import of_person
from faceapp.reports.gathering.searches import of_comparison, of_search
from faceapp.reports.json_format import as_json
from faceapp.reports.report import Kind, OfComparison, OfSearch, Report
from faceapp.reports.withholding import withheld

FORMATS = {"pdf": "PDF", "csv": "Spreadsheet, with every name", "json": "JSON, with every name"}
PAPERS = ("A4", "Letter")
MOST_IN_A_CONCLUSION = 20_000
_GATHERERS: dict[Kind, Callable[[Case, int], Report]] = {
    Kind.SEARCH: of_search,
    Kind.COMPARISON: of_comparison,
    Kind.PERSON: of_person,
    Kind.GALLERY: of_gallery,
}


class Subject(NamedTuple):
    kind: Kind
    number: int
    """Of a person, any of their faces."""


@dataclass(frozen=True)
class ReportOptions:
    conclusion: str = ""
    is_full: bool = False
    """Of a PDF, as is `paper`. CSV and JSON always have everyone."""
    paper: str = PAPERS[0]

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise FaceAppError(f"The paper is {' or '.join(PAPERS)}, not {self.paper!r}.")
        if len(self.conclusion) > MOST_IN_A_CONCLUSION:
            raise FaceAppError(f"A conclusion has at most {MOST_IN_A_CONCLUSION:,} letters.")


def gather(case: Case, subject: Subject, options: ReportOptions) -> Report:
    case.require_sight()
    return replace(_GATHERERS[subject.kind](case, subject.number), conclusion=printable(options.conclusion).strip())


def pdf_of(case: Case, report: Report, options: ReportOptions, progress: Progress) -> bytes:
    from faceapp.reports.pdf.document import as_pdf  # fpdf2 loads slowly.

    if not options.is_full:
        body = report.body
        groups = [lead.candidates for lead in body.leads] if isinstance(body, OfComparison) else []
        groups += [body.candidates] if isinstance(body, OfSearch) else []
        others = [each.face for group in groups for each in group if each.face and not each.plate]
        with case.catalog.read() as db:  # A note on a plate can speak of anyone whom its search listed.
            others += searches.listed_faces(db, sorted({finding.search for finding in report.findings}))
        report = withheld(report, naming.names_of(case, others))
    return as_pdf(case, report, options.paper, progress)


def write_report(
    case: Case, subject: Subject, path: Path, options: ReportOptions | None = None, progress: Progress | None = None
) -> list[str]:
    """Returns what has been altered in the record. The report then says so too, before anything else."""
    options = options or ReportOptions()
    kind = path.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise FaceAppError(f"A report's name ends in .pdf, .csv or .json, and {path.name} does not.")
    erasures = erasures_of(case)
    report = gather(case, subject, options)
    if kind == "pdf":
        content = pdf_of(case, report, options, progress or Progress())
    else:
        content = as_csv(report) if kind == "csv" else as_json(report)
    if erasures_of(case) != erasures:
        raise FaceAppError("Something was erased from the case meanwhile, so no report was written. Try again.")
    about = {"person_of" if subject.kind == Kind.PERSON else str(subject.kind): subject.number}
    if subject.kind in (Kind.PERSON, Kind.GALLERY):  # Whoever writes it has seen these verdicts.
        about["searches"] = sorted({finding.search for finding in report.findings})  # type: ignore[assignment]
    export(case, path, content, **about, format=kind, full=options.is_full or kind != "pdf")
    return report.altered
