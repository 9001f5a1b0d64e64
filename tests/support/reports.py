"""Writing reports, and reading them back."""

import pypdfium2

from faceapp.reports.report import Kind
from faceapp.reports.reporting import ReportOptions, Subject, write_report


def report_search(case, number, path, **options):
    return write_report(case, Subject(Kind.SEARCH, number), path, ReportOptions(**options))


def report_comparison(case, number, path, **options):
    return write_report(case, Subject(Kind.COMPARISON, number), path, ReportOptions(**options))


def pages_of(path):
    """Their text, with each run of white space as one space."""
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(path):
    return " ".join(pages_of(path))
