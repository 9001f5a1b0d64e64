"""The parts of a PDF, in their order."""

import json
from dataclasses import asdict
from functools import partial

from faceapp.case.case import Case
from faceapp.core.progress import Progress
from faceapp.reports.pdf import listings, words
from faceapp.reports.pdf.appendix import write_appendix
from faceapp.reports.pdf.first_page import write_first_page
from faceapp.reports.pdf.pages import Pages
from faceapp.reports.pdf.pictures import Pictures
from faceapp.reports.pdf.plates import write_plate
from faceapp.reports.report import OfComparison, OfPerson, OfSearch, Report

_ALTERED = "THE RECORD HAS BEEN ALTERED. Do not rely on this report."


def as_pdf(case: Case, report: Report, paper: str, progress: Progress) -> bytes:
    """It prints whatever the report holds. What is to be withheld must be out of that already."""
    blank = partial(Pages, paper, json.dumps(asdict(report), ensure_ascii=False), _ALTERED * bool(report.altered))
    pdf = blank()
    title = words.title_of(report)
    record = f"Audit log head, entry {report.audit_entries}: {report.audit_head}"
    pdf.set_title(title)
    pdf.set_keywords(record)  # In plain bytes, for `check --report`.
    pdf.set_creator(f"faceapp {report.written_with}")
    pdf.set_lang("en")
    pictures = Pictures(case, report.is_full)
    write_first_page(pdf, report, blank)
    done = {
        each.plate: write_plate(pdf, each, pictures)
        for [each] in progress.blocks("Making the plates", report.findings, 1)
    }
    body = report.body
    rest = (report.is_full, pictures, progress)
    if isinstance(body, OfSearch):
        if not words.is_direct(report):  # Its plate says it all.
            listings.of_search(pdf, body, *rest)
    elif isinstance(body, OfComparison):
        listings.of_comparison(pdf, body, *rest)
    elif isinstance(body, OfPerson):
        listings.of_person(pdf, body, *rest)
    else:
        listings.of_gallery(pdf, body, *rest)
    write_appendix(pdf, report, done)
    reference = report.details.reference or report.details.title or report.case
    pdf.number_pages(f"{title}. An investigative lead, and no identification. {reference}", record)
    return bytes(pdf.output())
