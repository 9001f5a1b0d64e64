"""Pieces of sentences that several parts of a PDF share."""

from faceapp.case.originals import CHANGED, MISSING
from faceapp.case.review.outcomes import WORDS
from faceapp.core.wording import counted, photos_and_videos
from faceapp.records.photos import OriginalState
from faceapp.records.searches import DIRECT
from faceapp.reports.report import (
    Material,
    OfComparison,
    OfGallery,
    OfPerson,
    OfSearch,
    Report,
    ReportedCandidate,
    Whereabouts,
)

ORIGINAL = {
    OriginalState.UNCHANGED: "The original still has this hash.",
    OriginalState.CHANGED: CHANGED,
    OriginalState.MISSING: MISSING,
}


def is_direct(report: Report) -> bool:
    return isinstance(report.body, OfSearch) and report.body.method == DIRECT


def title_of(report: Report) -> str:
    body = report.body
    if isinstance(body, OfComparison):
        return f"Report of comparison {body.comparison}"
    if isinstance(body, OfPerson):
        return "Report on a person" if body.person else "Report on an unnamed group of faces"
    if isinstance(body, OfGallery):
        return "Report on a gallery"
    return (
        f"Report on two photos, number {body.search}" if is_direct(report) else f"Report of face search {body.search}"
    )


def location(where: Whereabouts | None) -> str:
    if where is None:
        return "None recorded"
    return f"{where.latitude:.5f}, {where.longitude:.5f}: {where.kilometres:,.0f} km from the centre of {where.town}"


def exhibit(gallery: str | None, number: str | None) -> str:
    return (
        f"{gallery}, exhibit {number}" if gallery and number else gallery or "Not in a gallery: brought for this search"
    )


def contents(material: Material) -> str:
    files = photos_and_videos(material.photos, material.videos)
    span = " to ".join(dict.fromkeys(filter(None, (material.first, material.last))))
    return "; ".join(filter(None, [", ".join([files, counted(material.faces, "face")]), span]))


def standing(candidate: ReportedCandidate) -> list[str]:
    """Each reviewer's last word."""
    return [
        f"{each.reviewer}{' (blind)' * each.blind}: {each.verdict}" for each in candidate.verdicts if not each.amended
    ]


def outcome(candidate: ReportedCandidate) -> str:
    return WORDS[candidate.outcome] if candidate.outcome else "Not reviewed"
