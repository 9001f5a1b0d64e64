"""Laying a report out as a PDF. Users' text is only ever drawn, never parsed."""

import io
import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import matplotlib
from fontTools.ttLib import TTFont
from fpdf import FPDF
from matplotlib.font_manager import findSystemFonts

from faceapp.case.originals import CHANGED, MISSING
from faceapp.case.review.reviewing import NOT_AUTHENTICATED
from faceapp.case.search.caveats import OWN_PICTURE
from faceapp.records.photos import OriginalState
from faceapp.reports.report import ComparisonReport, Report, ReportedCandidate, ReportedProbe

_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
_INK = (27, 31, 39)
_GREY = (92, 101, 115)
_FACE = 27
_LINE = 4.4


class _Pages(FPDF):
    def __init__(self, report: Report | ComparisonReport, name: str) -> None:
        super().__init__(format="A4")
        self._name = name
        self._report = report
        self.set_margins(16, 16)
        self.set_auto_page_break(True, 22)
        self.add_font("sans", "", _FONTS / "DejaVuSans.ttf")
        self.add_font("sans", "B", _FONTS / "DejaVuSans-Bold.ttf")
        self._undrawable = self._add_fonts_for(json.dumps(asdict(report), ensure_ascii=False))
        self.set_text_shaping(True)
        self.alias_nb_pages(None)  # type: ignore[arg-type]

    def _add_fonts_for(self, text: str) -> set[str]:
        """Borrow the system's fonts for scripts that ours lacks. Returns the letters that none has."""
        missing = {letter for letter in text if letter.isprintable()} - _letters_of(str(_FONTS / "DejaVuSans.ttf"))
        borrowed: list[str] = []
        for path in sorted(findSystemFonts()) if missing else []:
            with suppress(Exception):  # Any font on the system may be one that cannot be read or embedded.
                if missing and (covered := missing & _letters_of(path)):
                    self.add_font(f"other{len(borrowed)}", "", path)
                    borrowed.append(f"other{len(borrowed)}")
                    missing -= covered
        self.set_fallback_fonts(["sans", *borrowed], exact_match=False)
        return missing

    def say(self, text: str, size: float = 9, bold: bool = False, grey: bool = False, fill: bool = False) -> None:
        self.set_font("sans", "B" if bold else "", size)
        self.set_text_color(*(_GREY if grey else _INK))
        drawable = "".join(
            f"[U+{ord(letter):04X}]"
            if letter in self._undrawable or not (letter.isprintable() or letter.isspace())
            else letter
            for letter in text.replace("\r", "").replace("\t", " ")
        )
        self.multi_cell(
            0, _LINE * size / 9, drawable, align="L", fill=fill, padding=2 if fill else 0, new_x="LMARGIN", new_y="NEXT"
        )

    def heading(self, text: str) -> None:
        if self.will_page_break(_FACE + 16):
            self.add_page()
        self.ln(4)
        self.say(text, 12, bold=True)
        self.ln(1)

    def beside_face(self, jpeg: bytes | None, title: str, lines: list[tuple[str, bool]]) -> None:
        """Each line comes with whether it is a minor one."""
        if self.will_page_break(_FACE + 4):
            self.add_page()
        top = self.y
        page = self.page
        margin = self.l_margin
        if jpeg:
            self.image(io.BytesIO(jpeg), margin + 1, top, _FACE, _FACE)
        self.set_left_margin(margin + _FACE + 4)
        self.say(title, 10, bold=True)
        for text, minor in lines:
            self.say(text, 7.5 if minor else 9, grey=minor)
        self.set_left_margin(margin)
        self.set_xy(margin, max(self.y, top + _FACE if self.page == page else 0) + 4)

    def header(self) -> None:
        if self._report.altered:
            self.set_fill_color(255, 205, 205)
            self.say("THE RECORD HAS BEEN ALTERED. Do not rely on this report.", 10, bold=True, fill=True)
            self.ln(2)

    def footer(self) -> None:
        margin = self.l_margin
        report = self._report
        self.set_left_margin(16)
        self.set_xy(16, -16)
        self.say(f"An investigative lead, and no identification. {self._name}, page {self.page}.", 7, grey=True)
        self.say(f"Audit log head, entry {report.audit_entries}: {report.audit_head}", 7, grey=True)
        self.set_left_margin(margin)


def _letters_of(font: str) -> set[str]:
    with TTFont(font, fontNumber=0, lazy=True) as opened:
        return set(map(chr, opened.getBestCmap()))


def as_pdf(report: Report, probe_crops: list[bytes], crops: dict[int, bytes]) -> bytes:
    pdf = _Pages(report, f"Search {report.search}")
    pdf.set_title(f"Face search {report.search}")
    pdf.add_page()
    pdf.say(f"Face search {report.search}: {report.result.lower()}", 17, bold=True)
    pdf.ln(2)
    pdf.set_fill_color(253, 241, 211)
    pdf.say(report.statement, bold=True, fill=True)

    pdf.heading("The search")
    for line in (
        f"Case: {report.case}",
        f"Searched by {report.searched_by} at {_moment(report.searched_at)}, with faceapp {report.version}",
        f"Method: {report.method_title} ({report.method}). Models: {report.models}",
        f"The case held {report.gallery_size:,} faces. {report.coverage}",
        f"Filters: {', '.join(report.filters) or 'none'}",
        f"Reviewers: {', '.join(report.reviewers) or 'none yet'}. {NOT_AUTHENTICATED}",
        _tally(report.candidates),
        f"Logged changes of brightness, contrast or mirroring while viewing: {report.view_adjustments}",
        f"Report written by {report.written_by} at {_moment(report.written_at)}",
    ):
        pdf.say(line)
    pdf.say(f"SHA-256 of the models: {report.models_sha256}", 7.5, grey=True)
    if rating := report.rating:
        rated = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in asdict(rating).items())
        pdf.say(f"The bands depend on: {rated}", 7.5, grey=True)
    for each in report.amendments:
        pdf.say(f"Changed since by log entry {each.entry}: {each.what}, {each.by}, {_moment(each.at)}")
    if report.warnings:
        pdf.ln(2)
        pdf.say("\n".join(report.warnings), fill=True)

    pdf.heading("The probe" if report.probes else "The probe has been erased")
    for probe, jpeg in zip(report.probes, probe_crops, strict=True):
        quality = ". ".join(f"{name}: {value}" for name, value in probe.quality.items())
        where = [(_whereabouts(probe.path, probe), True), (f"SHA-256 {probe.sha256}", True)]
        pdf.beside_face(jpeg, f"{Path(probe.path).name} {probe.position}", [(quality, False), *where])

    pdf.heading("Candidates")
    pdf.say(
        "Each is the face in the middle of its picture. A score is a similarity, not a probability. "
        "How often a stranger scores as high is an estimate.",
        8,
        grey=True,
    )
    pdf.ln(2)
    for candidate in report.candidates:
        name = "erased" if candidate.sha256 is None else candidate.person or "unnamed"
        title = f"Rank {candidate.rank}: {candidate.band}, score {candidate.score:.2f} · {name}"
        pdf.beside_face(crops.get(candidate.face), title, _candidate_lines(candidate))
    pdf.say("End of the report.", grey=True)
    return bytes(pdf.output())


def comparison_as_pdf(report: ComparisonReport, portraits: dict[int, bytes], crops: dict[int, bytes]) -> bytes:
    """`portraits` are by search."""
    pdf = _Pages(report, f"Comparison {report.comparison}")
    pdf.set_title(f"Face comparison {report.comparison}")
    pdf.add_page()
    pdf.say(f"Comparison {report.comparison}: {report.gallery} in {report.other}", 17, bold=True)
    pdf.ln(2)
    pdf.set_fill_color(253, 241, 211)
    pdf.say(report.statement, bold=True, fill=True)
    pdf.heading(report.result)
    pdf.say(f"{report.expectation}\nCase: {report.case}. Models: {report.models}")
    pdf.say(f"Compared by {report.compared_by} at {_moment(report.compared_at)}, with faceapp {report.version}")
    if report.warnings:
        pdf.say("\n".join(report.warnings), fill=True)
    for lead in report.leads:
        title = lead.person or (Path(lead.probe.path).name if lead.probe else "Erased")
        if lead.band == "weak" and not any(each.verdicts for each in lead.candidates):
            pdf.say(f"Not found: {title}")
            continue
        pdf.heading(f"{title}: {lead.band}, {lead.outcome}")
        pdf.beside_face(portraits.get(lead.search), "Sought", [(lead.probe.path if lead.probe else "", True)])
        for each in lead.candidates:
            pdf.beside_face(crops.get(each.face), f"Rank {each.rank}: {each.band}", _candidate_lines(each))
    return bytes(pdf.output())


def _tally(candidates: list[ReportedCandidate]) -> str:
    standing = [[given.level for given in each.verdicts if not given.amended] for each in candidates]
    reviewed = sum(map(bool, standing))
    disputed = sum(each.reviewers_disagree for each in candidates)
    supported = sum(min(levels, default=0) > 0 for levels in standing)
    return (
        f"Candidates: {len(candidates):,}. Reviewed: {reviewed:,}. "
        f"With only support for the same person: {supported:,}. With disagreement: {disputed:,}"
    )


def _moment(moment: str) -> str:
    return moment.replace("T", " ").replace("+00:00", " UTC")


def _whereabouts(file: str, face: ReportedProbe | ReportedCandidate) -> str:
    facts = (file, face.position, f"face at {list(face.box or ())}", face.taken and f"taken {face.taken}")
    return ", ".join(filter(None, facts))


def _candidate_lines(candidate: ReportedCandidate) -> list[tuple[str, bool]]:
    lines = [(f"A stranger would score this high {candidate.stranger_scores_this_high} of such a case.", False)]
    if candidate.is_probe_picture:
        lines.append((f"{OWN_PICTURE}, or a copy of it. It is no second sighting.", False))
    if candidate.face_quality:
        lines.append((f"Quality of this face: {candidate.face_quality}", True))
    if candidate.sha256:
        lines.append((_whereabouts(f"{candidate.gallery}: {candidate.path}", candidate), True))
        lines.append((f"SHA-256 {candidate.sha256}", True))
    if candidate.corrections:
        lines.append((f"The video was {' and '.join(candidate.corrections)}.", True))
    lines += [(f"A copy: {each.gallery}: {each.path}, SHA-256 {each.sha256}", True) for each in candidate.copies]
    if candidate.original in (OriginalState.CHANGED, OriginalState.MISSING):
        lines.append((CHANGED if candidate.original == OriginalState.CHANGED else MISSING, False))
    if candidate.reviewers_disagree:
        lines.append(("THE REVIEWERS DISAGREE.", False))
    for verdict in candidate.verdicts:
        marks = [_moment(verdict.at), *["blind"] * verdict.blind, *["later amended"] * verdict.amended]
        lines.append((f"{verdict.reviewer}: {verdict.verdict} ({', '.join(marks)})", verdict.amended))
        if verdict.note:
            lines.append((f"Note: {verdict.note}", verdict.amended))
        if verdict.checklist:
            lines.append(("; ".join(f"{part}: {seen}" for part, seen in verdict.checklist.items()), True))
    return lines if candidate.verdicts else [*lines, ("Not reviewed.", False)]
