"""What a reader needs to weigh a report: its terms, its method, what was done to its pictures, and the error rates."""

from dataclasses import asdict

from faceapp.case.review.reviewing import LEVELS, NOT_AUTHENTICATED
from faceapp.case.search.accuracy import CONDITION_OF
from faceapp.core.wording import moment_in_words
from faceapp.records.quality import Quality
from faceapp.reports.pdf import words
from faceapp.reports.pdf.pages import Cell, Pages, Text
from faceapp.reports.pdf.pictures import JPEG_QUALITY
from faceapp.reports.report import OfComparison, OfSearch, Report

_SIZE = 8.5
_VERDICTS = {
    2: "The reviewer saw many similarities, or telling ones, and no difference that they could not explain.",
    1: "The similarities outweigh the differences, but the pictures limit what can be seen.",
    0: "The pictures do not show enough, or what they show points both ways.",
    -1: "The differences outweigh the similarities, but the pictures limit what can be seen.",
    -2: "The reviewer saw differences that pose, light, age or the camera do not explain.",
}
_CONDITIONS = {
    "clear": "Clear",
    "small": "Small or blurred",
    "grainy": "Grainy",
    "masked": "Mouth covered",
    "sunglasses": "Eyes covered",
}
_METHOD = (
    "A detector finds the faces in each file. A recognition model turns each face into a list of numbers, and faces "
    "are ranked by how alike their lists are, with an allowance for blur, grain and covers. For that alone a dark "
    "face is brightened and a grainy one smoothed; no reviewer sees those versions. Nothing in faceapp adds detail "
    "to a face. Reviewers then compare faces by eye, feature by feature, with no measuring and no morphing."
)
_SOURCE = (
    "Source: faceapp's own “poor” benchmark, with these models. Each row is 496 searches among 1,711 photos from "
    "Labeled Faces in the Wild (Huang, Ramesh, Berg and Learned-Miller), with one clear photo of the person among "
    "them or none. Those are press photos, mostly of adult men, and all the damage is synthetic. Real footage, "
    "children, relatives and some groups of people can fare worse, and in a larger case fewer right people are "
    "strong. Nobody independent has checked these figures, and they say nothing of how often reviewers err."
)


def write_appendix(pdf: Pages, report: Report, done: dict[int, list[str]]) -> None:
    """`done` has, by plate, what was done to its pictures."""
    is_direct = words.is_direct(report)
    pdf.part("Appendix")
    if not is_direct:
        _bands(pdf, report)
    pdf.heading("Verdicts")
    pdf.say("A verdict is one person's opinion, on five levels. None is an identification.", _SIZE)
    pdf.grid((), (5, 11), [[Text(LEVELS[level], 8, bold=True), text] for level, text in _VERDICTS.items()])
    pdf.say(
        "A blind reviewer got the faces shuffled, with no rank, score, name, mark or earlier verdict, and where the "
        "search had others, some were mixed in. A candidate is taken forward, and has a plate, if any reviewer "
        "supports it, or if it was chosen for a second review and is not excluded. Excluded means that every "
        f"reviewer's last verdict is for different people. {NOT_AUTHENTICATED}",
        _SIZE,
    )
    _method(pdf, report, is_direct)
    if not is_direct:
        _error_rates(pdf, report)
    _corrections(pdf, report, done)
    pdf.heading("The record")
    pdf.say(
        f"The case's log had {report.audit_entries:,} entries, each chained to the one before. The hash of the last "
        "is at the foot of every page. To see whether this file came from the case unaltered, run: faceapp check "
        "CASE --report FILE",
        _SIZE,
    )
    for each in report.amendments:
        pdf.say(
            f"Changed since the search, by entry {each.entry}: {each.what}, {each.by}, {moment_in_words(each.at)}",
            _SIZE,
        )
    pdf.say("End of the report.", _SIZE, grey=True)


def _bands(pdf: Pages, report: Report) -> None:
    pdf.heading("Bands")
    pdf.say(
        "A score says how alike two faces are to the program. It is no probability. The band comes from an estimate of "
        "how often the likest stranger in material of this size would score as high. That is not the chance that this "
        "candidate is a stranger, which depends on all the other evidence.",
        _SIZE,
    )
    rows = [
        ["strong", "A stranger does as well in at most 1 of 100 searches. Twins and close relatives can be strong."],
        ["possible", "A stranger does as well in at most 30 of 100 searches."],
        [
            "weak",
            "A stranger often does as well. This clears nobody: from a poor picture the right person is often weak.",
        ],
    ]
    pdf.grid((), (2, 14), [[Text(band, 8, bold=True), text] for band, text in rows])
    if isinstance(report.body, OfComparison) or any(each.comparison for each in report.findings):
        pdf.say(
            "In a comparison many people are sought at once, so the bands are stricter: under one false strong lead is "
            "expected in the whole run, relatives aside. Not found means that the best candidate is weak.",
            _SIZE,
        )


def _method(pdf: Pages, report: Report, is_direct: bool) -> None:
    body = report.body
    pdf.heading("Method and models")
    pdf.say(
        "The models only found the eyes and mouths, to show both faces level and at one scale."
        if is_direct
        else _METHOD,
        _SIZE,
    )
    rows = [["Models", report.models], ["Their SHA-256", report.models_sha256]]
    if isinstance(body, OfSearch) and not is_direct:
        rows.append(["Ranked by", f"{body.method_title} ({body.method})"])
    if isinstance(body, OfSearch | OfComparison):
        rows.append(["Made with", f"faceapp {body.version}"])
    rows.append(["Written with", f"faceapp {report.written_with}"])
    if report.rating:
        rated = (f"{key.replace('_', ' ')} {value}" for key, value in asdict(report.rating).items())
        rows.append(["Bands depend on", "\n".join(rated)])
    pdf.grid((), (3, 13), [[Text(key, 7.5, grey=True), text] for key, text in rows], 7)


def _error_rates(pdf: Pages, report: Report) -> None:
    body = report.body
    pdf.heading("Measured error rates")
    if not report.error_rates:
        pdf.boxed(
            "faceapp's makers have not measured error rates for these models and this method. The bands are "
            "estimates only.",
            _SIZE,
        )
        return
    probes = [probe for finding in report.findings for probe in finding.probes]
    probes += body.probes if isinstance(body, OfSearch) else []
    faults = {probe.measured.fault for probe in probes if isinstance(probe.measured, Quality)}
    faults |= {finding.candidate.fault for finding in report.findings if finding.candidate.fault}
    here = {CONDITION_OF.get(fault) for fault in faults}
    rows: list[list[Cell]] = [
        [
            Text(text, 8, bold=each.condition in here)
            for text in (
                _CONDITIONS[each.condition] + " (as here)" * (each.condition in here),
                *(f"{100 - rate:.1f}" for rate in (each.first, each.in_twenty, each.present_strong)),
                f"{each.absent_strong:.1f}",
            )
        ]
        for each in report.error_rates
    ]
    pdf.say("Of 100 test searches with a face in each condition, how many went wrong in each way:", _SIZE)
    headings = (
        "The face sought",
        "The right person was not first",
        "Was not in the first 20",
        "Was not strong",
        "Was absent, yet a stranger was strong",
    )
    pdf.grid(headings, (4.6, 3, 2.6, 2.2, 3.8), rows)
    if None in here:
        pdf.boxed(
            "A face of this report is partly covered, turned or otherwise unusual. No rate was measured for that.",
            _SIZE,
        )
    if any(
        each.candidate.fault and any(getattr(probe.measured, "fault", 0) for probe in each.probes)
        for each in report.findings
    ):
        pdf.boxed("On one plate both faces are poor. The rates above are for one poor face against a clear one.", _SIZE)
    pdf.say(_SOURCE, 7.8, grey=True)


def _corrections(pdf: Pages, report: Report, done: dict[int, list[str]]) -> None:
    pdf.heading("What was done to the pictures")
    pdf.say(
        "No original is ever changed. Each is shown the way up that its file asks for. On a plate the face is cut "
        "from the original, turned, and resized by cubic interpolation, which smooths its pixels; the whole frame is "
        f"shrunk; both are stored as JPEG of quality {JPEG_QUALITY}. Marks and boxes lie over the pictures, and are "
        "no part of them. Small faces in tables are the case's stored crops. No picture here is brightened, "
        "sharpened or mirrored.",
        _SIZE,
    )
    rows: list[list[Cell]] = []
    for finding in report.findings:
        viewed = [f"For viewing only, by {each}." for each in finding.candidate.viewed_with]
        rows.append(
            [str(finding.plate), "\n".join([*done[finding.plate], *(viewed or ["No reviewer adjusted the view."])])]
        )
    pdf.grid(("Plate", "Corrections"), (1, 14), rows, 7.6)
