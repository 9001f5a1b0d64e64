"""A plate: two faces side by side with their marks, their sources, and what each reviewer found."""

import io
import math

import numpy as np

from faceapp.case.review.pointers import label_of, label_places, letter_of
from faceapp.case.review.reviewing import COMPONENTS
from faceapp.case.search.caveats import OWN_PICTURE
from faceapp.core.errors import FaceAppError
from faceapp.core.wording import moment_in_words
from faceapp.reports.pdf import words
from faceapp.reports.pdf.pages import WELL, Cell, Pages, Text
from faceapp.reports.pdf.pictures import FACE_SIZE, Pictures, Side
from faceapp.reports.report import Finding, ReportedProbe, ReportedVerdict
from faceapp.vision.alignment import align

_GAP = 4
_FRAME_HEIGHT = 40
_LABEL_RADIUS = 2.7
_COLOURS = ((255, 214, 10), (120, 220, 255), (255, 255, 255))


def write_plate(pdf: Pages, finding: Finding, pictures: Pictures) -> list[str]:
    """Returns what was done to its two pictures."""
    candidate = finding.candidate
    standing = [each for each in candidate.verdicts if not each.amended]
    marked = {mark.probe for each in standing for mark in each.marks if mark.on_probe}
    probes = [each for each in finding.probes if each.place in marked] or finding.probes[:1]
    pdf.part(f"Plate {finding.plate}")
    pdf.say(_origin(finding), 8.5, grey=True, after=2)
    try:
        right, lefts = _sides(finding, probes, standing, pictures)
    except FaceAppError as error:
        pdf.boxed(f"The pictures cannot be shown. {error}")
        _facts(pdf, finding, probes[0] if probes else None)
        done = []
    else:
        for number, (probe, left) in enumerate(zip(probes, lefts, strict=True) if probes else [(None, None)]):
            _faces(pdf, left, right, standing, probe, is_first=number == 0)
            _frames(pdf, left, right)
            _facts(pdf, finding, probe)
        done = [
            f"The face sought: {'; '.join([*probe.corrections, *left.done])}."
            for probe, left in zip(probes, lefts, strict=True)
        ]
        done.append(f"The candidate: {'; '.join([*candidate.corrections, *right.done])}.")
    _findings(pdf, finding, standing)
    return done


def _sides(
    finding: Finding, probes: list[ReportedProbe], standing: list[ReportedVerdict], pictures: Pictures
) -> tuple[Side, list[Side]]:
    """The candidate and the probes at one scale, which shows every mark."""

    def made(room: float) -> tuple[Side, list[Side]]:
        lefts = [pictures.of_probe(finding.search, probe.place, room) for probe in probes]
        return pictures.of_face(finding.candidate.face or 0, room), lefts

    marks = [mark for verdict in standing for mark in verdict.marks]
    right, lefts = made(1)
    needed = [right.room_needed([mark.on_candidate for mark in marks if mark.on_candidate])]
    for probe, left in zip(probes, lefts, strict=True):
        needed.append(
            left.room_needed([mark.on_probe for mark in marks if mark.on_probe and mark.probe == probe.place])
        )
    return made(max(needed)) if max(needed) > 1 else (right, lefts)


def _origin(finding: Finding) -> str:
    candidate = finding.candidate
    if candidate.band is None:
        return "An examiner chose these two faces. No search was made, and no score."
    source = f"comparison {finding.comparison}" if finding.comparison else f"search {finding.search}"
    text = (
        f"The program put this candidate at rank {candidate.rank} of {finding.listed} in {source}, in the band "
        f"“{candidate.band}”, with a score of {candidate.score:.2f}. It estimates that a stranger would score this "
        f"high {candidate.stranger_scores_this_high} of such material."
    )
    text += f" {len(finding.probes)} pictures of the person sought were used." * (len(finding.probes) > 1)
    return text + f" {OWN_PICTURE}, or a copy of it: it is no second sighting." * candidate.is_probe_picture


def _faces(
    pdf: Pages,
    left: Side | None,
    right: Side,
    standing: list[ReportedVerdict],
    probe: ReportedProbe | None,
    is_first: bool,
) -> None:
    width = (pdf.epw - _GAP) / 2
    scale = width / FACE_SIZE[0]
    height = scale * FACE_SIZE[1]
    pdf.keep(height + 6)
    top = pdf.y + 5
    place = probe.place if probe else -1
    for column, (side, title) in enumerate(((left, "The face sought"), (right, "The candidate"))):
        x = pdf.l_margin + column * (width + _GAP)
        pdf.draw(Text(title if side else "The face sought has been erased", 9, bold=True), x, top - 5, width)
        if side:
            pdf.image(io.BytesIO(side.face), x, top, width, height)
            shown = [
                (label_of(reviewer, number, len(standing) > 1), reviewer, point)
                for reviewer, verdict in enumerate(standing)
                for number, mark in enumerate(verdict.marks, 1)
                if (mark.probe == place if mark.on_probe and probe else is_first)
                and (point := mark.on_candidate if column else mark.on_probe)
            ]
            points = [tuple(align.moved(np.array(point), side.from_crop) * scale) for *_, point in shown]
            _marks(
                pdf, (x, top), (width, height), [(*each[:2], point) for each, point in zip(shown, points, strict=True)]
            )
    pdf.set_xy(pdf.l_margin, top + height + 2)


def _marks(
    pdf: Pages, corner: tuple[float, float], size: tuple[float, float], marks: list[tuple[str, int, tuple[float, ...]]]
) -> None:
    """Drawn over the picture, not into it."""
    points = [(x, y) for *_, (x, y) in marks]
    labels = label_places(points, (size[0] / 2, size[1] / 2), 11, _LABEL_RADIUS, size)
    for (text, reviewer, _), point, label in zip(marks, points, labels, strict=True):
        start = np.add(corner, point)
        end = np.add(corner, label)
        start += (end - start) * 0.5 / math.dist(start, end)  # It stops short of the feature.
        colour = _COLOURS[reviewer % len(_COLOURS)]
        for thickness, ink in ((0.6, (0, 0, 0)), (0.3, colour)):
            pdf.set_line_width(thickness)
            pdf.set_draw_color(*ink)
            pdf.line(*start, *end)
        pdf.set_draw_color(0, 0, 0)
        pdf.set_line_width(0.15)
        pdf.set_fill_color(*colour)
        pdf.ellipse(end[0] - _LABEL_RADIUS, end[1] - _LABEL_RADIUS, 2 * _LABEL_RADIUS, 2 * _LABEL_RADIUS, "DF")
        pdf.draw_line(Text("", 6.2, bold=True), text, end[0] - 4, end[1] - 1.45, 8, "C")


def _frames(pdf: Pages, *sides: Side | None) -> None:
    room = (pdf.epw - _GAP) / 2
    pdf.keep(_FRAME_HEIGHT)
    top = pdf.y
    for column, side in enumerate(sides):
        if side:
            left = pdf.l_margin + column * (room + _GAP)
            pdf.set_fill_color(*WELL)
            pdf.rect(left, top, room, _FRAME_HEIGHT, "F")
            size = np.array(side.frame_size) * min(room / side.frame_size[0], _FRAME_HEIGHT / side.frame_size[1])
            corner = np.array([left + room / 2, top + _FRAME_HEIGHT / 2]) - size / 2
            pdf.image(io.BytesIO(side.frame), *corner, *size)
            for thickness, ink in ((0.7, (0, 0, 0)), (0.35, _COLOURS[0])):
                pdf.set_line_width(thickness)
                pdf.set_draw_color(*ink)
                pdf.rect(*(corner + size * side.box[:2] - 0.4), *(size * side.box[2:] + 0.8))
    pdf.set_xy(pdf.l_margin, top + _FRAME_HEIGHT + 1.5)
    shown = list(filter(None, sides))
    about = "The box in each frame is the face above it."
    about += " Grey covers other people's faces." * any(side.has_covers for side in shown)
    about += " An original is missing or changed, and its stored crop stands in." * any(side.is_crop for side in shown)
    pdf.say(about, 7, grey=True)


def _facts(pdf: Pages, finding: Finding, probe: ReportedProbe | None) -> None:
    candidate = finding.candidate
    titles = ("Name", "Gallery", "File", "Taken", "Location", "Quality", "SHA-256")
    sought = [""] * len(titles)
    if probe:
        sought = [
            *(
                f"{probe.person} (today)" if probe.person else "None today",
                words.exhibit(probe.gallery, probe.exhibit),
                f"{probe.path} {probe.position}",
            ),
            *(probe.taken or "No date recorded", words.location(probe.location)),
            "; ".join(f"{name.lower()} {value}" for name, value in probe.quality.items()).removeprefix("quality "),
            probe.sha256,
        ]
    found = [
        *(
            f"{candidate.person or 'None'} (when the search was made)",
            words.exhibit(candidate.gallery, candidate.exhibit),
        ),
        *(f"{candidate.path} {candidate.position}", candidate.taken or "No date recorded"),
        words.location(candidate.location),
        f"{candidate.face_quality or 'Not measured'}; {candidate.box.width if candidate.box else 0} px wide",
        candidate.sha256 or "",
    ]
    rows: list[list[Cell]] = [
        [Text(title, 7, grey=True), *both] for title, *both in zip(titles, sought, found, strict=True)
    ]
    state = words.ORIGINAL[candidate.original] if candidate.original else ""
    rows[-1][2] = f"{found[-1]}\n{state}"
    pdf.grid((), (1.9, 7, 7), rows, 7.2)
    for copy in candidate.copies:
        pdf.say(
            f"A copy of the candidate's picture: {copy.gallery}: {copy.path}, SHA-256 {copy.sha256}",
            6.5,
            grey=True,
            after=0.3,
        )


def _findings(pdf: Pages, finding: Finding, standing: list[ReportedVerdict]) -> None:
    candidate = finding.candidate
    pdf.keep(30)
    pdf.heading(f"Plate {finding.plate}: what each reviewer found", is_bookmarked=False)
    if candidate.reviewers_disagree:
        pdf.boxed("THE REVIEWERS DISAGREE.", bold=True)
    if candidate.second_review == "mixed in":
        pdf.say("The first reviewer did not choose this candidate. It was mixed into the second review at random.", 8.5)
    if not standing:
        pdf.say("Not reviewed.")
    rows: list[list[Cell]] = []
    for verdict in (*standing, *(each for each in candidate.verdicts if each.amended)):
        letter = f"{letter_of(standing.index(verdict))}. " if verdict in standing and len(standing) > 1 else ""
        how = "Blind: saw no rank, score, name or other verdict" if verdict.blind else "Not blind"
        about = [moment_in_words(verdict.at), how, *["Given in an earlier run"] * bool(verdict.given_in)]
        said = [Text(verdict.verdict + " (later amended)" * verdict.amended, 8.5, not verdict.amended, verdict.amended)]
        said += [Text(verdict.note, 8, grey=verdict.amended)] * bool(verdict.note)
        if verdict.amended and verdict.checklist:
            said.append(Text("; ".join(f"{part}: {seen}" for part, seen in verdict.checklist.items()), 7, grey=True))
        rows.append(
            [[Text(letter + verdict.reviewer, 8.5, grey=verdict.amended), Text(". ".join(about), 6.5, grey=True)], said]
        )
    pdf.grid((), (5, 11), rows)

    def seen_by(reviewer: int, part: str) -> str:
        verdict = standing[reviewer]
        labels = [
            label_of(reviewer, number, len(standing) > 1)
            for number, mark in enumerate(verdict.marks, 1)
            if mark.component == part
        ]
        return ", ".join(filter(None, [verdict.checklist.get(part), labels and f"marked {' and '.join(labels)}"]))  # type: ignore[list-item]

    table = [[part.capitalize(), *(seen_by(each, part) for each in range(len(standing)))] for part in COMPONENTS]
    if table := [[each or "–" for each in row] for row in table if any(row[1:])]:
        pdf.keep(16 + 5.7 * len(table))
        pdf.heading(f"Plate {finding.plate}: feature by feature", is_bookmarked=False)
        pdf.grid(("Feature", *(each.reviewer for each in standing)), (5, *[11 / len(standing)] * len(standing)), table)
