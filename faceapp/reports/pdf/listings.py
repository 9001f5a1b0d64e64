"""The tables that are particular to each kind of report."""

import io
from collections import Counter
from collections.abc import Sequence

from faceapp.case.browsing import file_name
from faceapp.case.people.gazetteer import CREDIT
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.core.wording import counted
from faceapp.records.photos import OriginalState
from faceapp.records.verdicts import Outcome
from faceapp.reports.pdf import words
from faceapp.reports.pdf.pages import Cell, Pages, Text
from faceapp.reports.pdf.pictures import FACE_SIZE, Pictures
from faceapp.reports.report import (
    OfComparison,
    OfGallery,
    OfPerson,
    OfSearch,
    ReportedCandidate,
    ReportedLead,
    ReportedProbe,
    ReportedSomeone,
)

MOST_ROWS = 2000
"""Of any one table but a list of candidates. CSV and JSON have the rest."""
_WITHHELD = (
    "Those who were not taken forward are listed without name, file or face. The full disclosure version of this "
    "report has them all."
)
_OF_THE_SOUGHT = (
    "Those who were sought are named, unless their lead was excluded. Faces and files are shown only on plates. The "
    "full disclosure version of this report has them all."
)


def _small(*lines: str | None) -> list[Text]:
    return [Text(line, 6.4, grey=True) for line in lines if line]


def _say_if_cut(pdf: Pages, rows: Sequence[object]) -> None:
    if len(rows) > MOST_ROWS:
        pdf.boxed(
            f"Only the first {MOST_ROWS:,} of {len(rows):,} are listed. The CSV and JSON of this report have them all."
        )


def _source(candidate: ReportedCandidate) -> list[Text]:
    if candidate.sha256 is None:
        return [Text("Erased from the case", 8)]
    is_away = candidate.original in (OriginalState.CHANGED, OriginalState.MISSING)
    return [
        Text(candidate.person or "Unnamed", 8),
        *_small(
            f"{words.exhibit(candidate.gallery, candidate.exhibit)}: {candidate.path} {candidate.position}",
            "; ".join(
                filter(
                    None,
                    [
                        f"Face at {list(candidate.box or ())}",
                        candidate.taken,
                        candidate.face_quality,
                        *candidate.corrections,
                    ],
                )
            ),
            "The probe's own picture, or a copy of it" * candidate.is_probe_picture,
            words.ORIGINAL[candidate.original] if candidate.original and is_away else None,
            *(f"A copy: {each.gallery}: {each.path}" for each in candidate.copies),
        ),
        *(Text(digest, 5.2, grey=True) for digest in (candidate.sha256, *(each.sha256 for each in candidate.copies))),
    ]


def _review(candidate: ReportedCandidate) -> list[Text]:
    if candidate.plate:
        return [Text(f"{words.outcome(candidate)}: see plate {candidate.plate}", 8, bold=True)]
    lines = [Text(words.outcome(candidate) if candidate.path != "erased" or candidate.verdicts else "Erased", 8)]
    for each in candidate.verdicts:
        marks = " (blind)" * each.blind + " (later amended)" * each.amended
        findings = "; ".join(f"{part}: {seen}" for part, seen in each.checklist.items())
        lines += _small(f"{each.reviewer}{marks}: {each.verdict}", each.note, findings)
    return lines + _small(candidate.second_review and f"{candidate.second_review.capitalize()} for the second review")


def _rating(candidate: ReportedCandidate) -> str:
    return f"{candidate.band}, {candidate.score:.2f}" if candidate.band else "No score"


def _probe(pdf: Pages, search_id: int, probe: ReportedProbe, pictures: Pictures) -> None:
    width = 46
    pdf.keep(width * 1.15)
    top = pdf.y
    try:
        side = pictures.of_probe(search_id, probe.place)
        pdf.image(io.BytesIO(side.face), pdf.l_margin, top, width)
        done = f"Shown: {'; '.join([*probe.corrections, *side.done])}"
    except FaceAppError as error:
        done = f"It cannot be shown. {error}"
    lines = [
        Text(f"{probe.person or file_name(probe.path)} {probe.position}", 9.5, bold=True),
        Text(f"{probe.path}, face at {list(probe.box)}", 8),
        Text(". ".join(f"{name}: {value}" for name, value in probe.quality.items()), 8),
        Text(f"Taken: {probe.taken or 'no date recorded'}. Location: {words.location(probe.location)}", 8),
        *_small(f"SHA-256 {probe.sha256}", done),
    ]
    y = top
    page = pdf.page
    for line in lines:
        y = pdf.draw(line, pdf.l_margin + width + 4, y, pdf.epw - width - 4) + 0.8
    pdf.y = max(y, (top + width * FACE_SIZE[1] / FACE_SIZE[0]) * (pdf.page == page)) + 3


def of_search(pdf: Pages, body: OfSearch, is_full: bool, pictures: Pictures, progress: Progress) -> None:
    pdf.part("The search and its candidates")
    pdf.heading("The face sought" if body.probes else "The face sought has been erased")
    for probe in body.probes:
        _probe(pdf, body.search, probe, pictures)
    if body.other_searches:
        others = ", ".join(map(str, body.other_searches))
        pdf.say(f"It was also used in these searches, which have reports of their own: {others}.", 8.5)
    pdf.heading("Every candidate, in the program's order")
    pdf.say(f"{body.result}. {body.coverage} {'' if is_full else _WITHHELD}", 8.5, after=2)
    for part in progress.blocks("Listing the candidates", body.candidates, 500):
        if is_full:
            portraits = pictures.portraits([each.face for each in part if each.face and each.sha256])
            rows = [
                [str(each.rank), portraits.get(each.face or 0, ""), _rating(each), _source(each), _review(each)]
                for each in part
            ]
            pdf.grid(("Rank", "Face", "Band, score", "Source", "Review"), (1.1, 2.4, 1.7, 7.6, 5), rows)
        else:
            rows = [
                [str(each.rank), _rating(each), (each.stranger_scores_this_high or "").capitalize(), _review(each)]
                for each in part
            ]
            pdf.grid(("Rank", "Band, score", "A stranger scores this high", "Review"), (1, 2.4, 5.2, 8), rows)


def of_comparison(pdf: Pages, body: OfComparison, is_full: bool, pictures: Pictures, progress: Progress) -> None:
    pdf.part("Everyone who was sought")
    pdf.say(f"{body.result}. {body.expectation}", 8.5)
    pdf.say(
        "Each has their best candidate, and every other that is not weak or was reviewed."
        if is_full
        else _OF_THE_SOUGHT,
        8.5,
        after=2,
    )
    for part in progress.blocks("Listing the people sought", list(enumerate(body.leads, 1)), 500):
        if is_full:
            shown = [each.face or 0 for _, lead in part for each in lead.candidates]
            portraits = pictures.portraits([*shown, *(lead.portrait for _, lead in part if lead.portrait)])
            rows = [row for number, lead in part for row in _full_rows(number, lead, portraits)]
            pdf.grid(("Sought", "", "Candidate", "", "Review"), (2.1, 3.5, 2.1, 7.2, 3.6), rows)
        else:
            rows = [_short_row(number, lead) for number, lead in part]
            pdf.grid(("No.", "Sought", "The program's lead", "Review"), (0.9, 4.5, 4.4, 7), rows)


def _name(lead: ReportedLead) -> str:
    return lead.person or ("Erased" if not lead.faces else file_name(lead.probe.path) if lead.probe else "Unnamed")


def _found(lead: ReportedLead) -> str:
    return f"{lead.state}, in {counted(lead.pictures, 'picture')}" if lead.pictures else lead.state


def _short_row(number: int, lead: ReportedLead) -> list[Cell]:
    reviews = [line for each in lead.candidates if each.verdicts or each.plate for line in _review(each)]
    if lead.outcome == Outcome.TO_REVIEW:
        reviews.append(Text("Other leads are not reviewed" if reviews else "Not reviewed", 8))
    places = ", ".join([*lead.galleries, *(f"possibly {name}" for name in lead.lesser_galleries)])
    return [str(number), _name(lead), [Text(_found(lead), 8), *_small(places, lead.new)], reviews]


def _full_rows(number: int, lead: ReportedLead, portraits: dict[int, bytes]) -> list[list[Cell]]:
    who = [Text(f"{number}. {_name(lead)}", 8), *_small(_found(lead), lead.new, lead.probe.path if lead.probe else "")]
    rows: list[list[Cell]] = [
        ["", "", portraits.get(each.face or 0, ""), [Text(_rating(each), 8, bold=True), *_source(each)], _review(each)]
        for each in lead.candidates
    ] or [[""] * 5]
    rows[0][:2] = portraits.get(lead.portrait or 0, ""), who
    return rows


def _people(pdf: Pages, people: Sequence[ReportedSomeone], pictures: Pictures) -> None:
    """Three abreast."""
    portraits = pictures.portraits([each.face for each in people[:MOST_ROWS]])
    cells: list[Cell] = []
    for each in people[:MOST_ROWS]:
        state = (
            "only suggested"
            if not each.confirmed
            else f"{each.confirmed:,} confirmed"
            if each.confirmed < each.pictures
            else ""
        )
        cells += [
            portraits.get(each.face, ""),
            [Text(each.person or "Unnamed", 8), *_small(counted(each.pictures, "picture"), state)],
        ]
    cells += [""] * (-len(cells) % 6)
    pdf.grid((), (2, 3.6) * 3, [cells[start : start + 6] for start in range(0, len(cells), 6)])
    _say_if_cut(pdf, people)


def of_person(pdf: Pages, body: OfPerson, is_full: bool, pictures: Pictures, progress: Progress) -> None:
    pdf.part("When, where and with whom")
    unlisted = body.confirmed + body.suggested - len(body.sightings)
    if unlisted:
        pdf.say(
            f"Left out, since the program only suggests them: {counted(unlisted, 'more picture')}. "
            "The full disclosure version has them.",
            8.5,
        )
    pdf.heading("When")
    months = Counter((each.taken[:7] if each.taken else "No date", each.status) for each in body.sightings)
    statuses = sorted({status for _, status in months})
    rows = [
        [month, *(f"{months[month, status]:,}" for status in statuses)]
        for month in sorted({month for month, _ in months})
    ]
    pdf.grid(("Month", *(f"Pictures, {status}" for status in statuses)), (1,) * (1 + len(statuses)), rows)
    pdf.heading("Where")
    places = [
        [each.town, f"{each.confirmed:,}", f"{each.suggested:,}", each.when or "No dates"] for each in body.places
    ]
    pdf.grid(("Nearest town", "Confirmed", "Suggested", "When"), (6, 2, 2, 4.5), places)
    pdf.say(CREDIT if places else "None of these pictures has a position.", 7.5, grey=True)
    pdf.heading("With whom")
    others = body.companion_count - len(body.companions)
    rest = f" Left out, since nobody has confirmed them in these pictures: {counted(others, 'other')}." * bool(others)
    pdf.say(
        f"Being in one picture shows nothing more than that.{rest}"
        if body.companion_count
        else "Nobody else is in these pictures.",
        8.5,
    )
    _people(pdf, body.companions, pictures)
    pdf.heading("Every picture and track")
    for part in progress.blocks("Listing the pictures", body.sightings[:MOST_ROWS], 500):
        portraits = pictures.portraits([each.face for each in part])
        listed: list[list[Cell]] = [
            [
                portraits.get(each.face, ""),
                [Text(each.taken or "No date recorded", 8), *_small(each.location and words.location(each.location))],  # type: ignore[arg-type]
                [
                    Text(words.exhibit(each.gallery, each.exhibit), 8),
                    *_small(f"{each.path} {each.position}", each.face_quality and f"Quality {each.face_quality}"),
                    *_small(words.ORIGINAL[each.original] * (each.original != OriginalState.UNCHANGED)),
                    Text(each.sha256, 5.2, grey=True),
                ],
                [
                    Text(
                        f"Named by {each.named_by}" if each.named_by else "Only suggested", 7.5, bold=not each.named_by
                    ),
                    *_small(*each.reviews),
                ],
            ]
            for each in part
        ]
        pdf.grid(("Face", "When and where", "Source and SHA-256", "Basis"), (2.2, 4.6, 7.8, 3), listed)
    _say_if_cut(pdf, body.sightings)


def of_gallery(pdf: Pages, body: OfGallery, is_full: bool, pictures: Pictures, progress: Progress) -> None:
    pdf.part("What the gallery holds")
    pdf.say(
        f"Imports began at: {'; '.join(body.imports) or 'none. Its photos were moved here from another gallery'}.", 8.5
    )
    for line in body.comparisons:
        pdf.say(line, 8.5)
    pdf.heading("People")
    rule = (
        "Of the unnamed groups, those seen most are shown"
        if is_full
        else "The unnamed, and anyone excluded, are not shown"
    )
    pdf.say(f"{body.named:,} named, and {counted(body.unnamed, 'unnamed group')} of faces. {rule}.", 8.5)
    _people(pdf, body.people, pictures)
    pdf.heading("Files that were not seen, or only in part")
    unseen = [each for each in body.files if each.problem]
    pdf.grid(("File", "Why"), (3, 2), [[each.path, each.problem or ""] for each in unseen[:MOST_ROWS]], 7.2)
    pdf.say("" if unseen else "None.", 8.5)
    _say_if_cut(pdf, unseen)
    for title, files in (
        ("Flagged files", [each for each in body.files if each.flagged]),
        ("Every file", [each for each in body.files if each.sha256] * is_full),
    ):
        if files:
            pdf.heading(title)
        for part in progress.blocks("Listing the files", files[:MOST_ROWS], 500):
            rows: list[list[Cell]] = [
                [
                    [
                        Text(each.path, 7.2),
                        Text(each.sha256 or "", 5.6, grey=True),
                        *[Text(each.note, 8)] * bool(each.note),
                    ],
                    each.taken or "No date",
                    f"{each.faces:,}",
                ]
                for each in part
            ]
            pdf.grid(("File, SHA-256 and note", "Taken", "Faces"), (11, 4, 1.2), rows, 7.2)
        _say_if_cut(pdf, files)
