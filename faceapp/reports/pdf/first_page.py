"""The page that can be read alone. It quotes the reviewers, and leaves the conclusion to the examiner."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from faceapp.case.browsing import file_name
from faceapp.case.search.caveats import not_seen
from faceapp.core.wording import counted, moment_in_words
from faceapp.records.bands import Band
from faceapp.records.verdicts import Outcome
from faceapp.reports.pdf import words
from faceapp.reports.pdf.pages import GREY, Cell, Pages, Text
from faceapp.reports.report import Finding, OfComparison, OfGallery, OfPerson, OfSearch, Report, ReportedCandidate

_SIGNATURES_HEIGHT = 17
_MORE = "see the next page"


class Room(NamedTuple):
    """How much the page takes. What it leaves out follows in full."""

    size: float
    rows: int
    letters: int


IN_FULL = Room(9, 10**9, 10**9)
_TIGHTER = (Room(9, 8, 1500), Room(8.2, 6, 900), Room(7.6, 4, 500), Room(7.2, 2, 240), Room(6.6, 1, 90))


def write_first_page(pdf: Pages, report: Report, blank: Callable[[], Pages]) -> None:
    """`blank` makes pages to try it on."""
    trial = blank()
    for room in _TIGHTER:
        trial.add_page()
        page = trial.page
        _Summary(trial, report, room).write()
        if trial.page == page and trial.y + _SIGNATURES_HEIGHT < trial.page_break_trigger:
            break
    pdf.add_page()
    pdf.start_section("Summary")
    summary = _Summary(pdf, report, room)
    summary.write()
    _signatures(pdf, report)
    if summary.is_cut:
        pdf.part("The summary in full")
        _Summary(pdf, report, IN_FULL).write_sections()


class _Summary:
    def __init__(self, pdf: Pages, report: Report, room: Room) -> None:
        self._pdf = pdf
        self._report = report
        self._room = room
        self.is_cut = False

    def _cut(self, text: str, share: float = 1) -> str:
        letters = round(self._room.letters * share)
        lines = text.split("\n")
        kept = (
            "\n".join(lines[: max(letters // 60, 1)])[:letters]
            if len(text) > letters or len(lines) > letters // 60 + 1
            else text
        )
        self.is_cut |= kept != text
        return text if kept == text else f"{kept.rstrip()}… ({_MORE})"

    def _say(self, text: str, grey: bool = False) -> None:
        self._pdf.say(text, self._room.size, grey=grey, after=0.6)

    def _heading(self, title: str) -> None:
        self._pdf.heading(title, self._room.size + 1.2, is_bookmarked=False)

    def _table(
        self, headings: Sequence[str], shares: Sequence[float], rows: Sequence[Sequence[Cell]], noun: str
    ) -> None:
        self._pdf.grid(headings, shares, rows[: self._room.rows], self._room.size - 0.8)
        if more := rows[self._room.rows :]:
            self.is_cut = True
            self._say(f"And {len(more):,} more {noun}: {_MORE}.", grey=True)

    def write(self) -> None:
        report = self._report
        version = (
            "Full disclosure version"
            if report.is_full
            else "Standard version: candidates who were not taken forward are withheld"
        )
        self._pdf.say(words.title_of(report), 16, bold=True, after=0)
        self._say(f"Written by {report.written_by} at {moment_in_words(report.written_at)}. {version}.", grey=True)
        self._pdf.y += 1
        self._pdf.boxed(report.statement, self._room.size - 0.4, bold=True)
        self.write_sections()

    def write_sections(self) -> None:
        report = self._report
        details = report.details
        size = self._room.size - 0.4
        facts = {
            "Case": details.title or report.case,
            "Reference": details.reference or "None given",
            "Agency": details.agency,
            "Purpose": details.purpose,
            "Delete by": details.delete_by or "",
        }
        rows: list[list[Cell]] = [
            [Text(key, size, grey=True), self._cut(text, 0.6)] for key, text in facts.items() if text
        ]
        self._pdf.grid((), (1, 7), rows, size)

        self._heading("What was asked")
        self._say(self._cut(f"{report.question} {_done(report)}", 2))
        self._heading("Of what material")
        material = [
            [
                self._cut(each.gallery, 0.6) + f" ({each.role})" * bool(each.role),
                self._cut(each.exhibit, 0.5) or "–",
                self._cut(each.source, 0.4) or "Not given",
                words.contents(each),
            ]
            for each in report.material
        ]
        self._table(("Gallery", "Exhibit", "Source", "Holds today"), (3, 2, 5.5, 4.5), material, "galleries")

        self._heading("What the reviewers concluded")
        self._table(
            ("Plate", "Faces compared", "Each reviewer's verdict"),
            (1, 6, 7),
            list(map(self._finding, report.findings)),
            "plates",
        )
        self._say(_tally(report))
        self._heading("The examiner's conclusion")
        if report.conclusion:
            self._say(self._cut(report.conclusion, 1.5))
        else:
            for _ in range(2):
                self._pdf.y += 6
                self._pdf.rule(self._pdf.y)
            self._pdf.y += 1

        gaps = not_seen(report.not_seen)
        self._heading("Limits")
        limits = [each for each in report.warnings if each not in gaps]
        self._say(self._cut(" ".join([*limits, _LOOK_ALIKES, _OF_SEARCHING * (not words.is_direct(report))]), 2))
        if not words.is_direct(report):
            self._heading("What was not seen")
            self._say(
                " ".join(gaps) or "Every file of this material was read. A face in one can still have been missed."
            )

    def _finding(self, finding: Finding) -> list[Cell]:
        candidate = finding.candidate
        probe = finding.probes[0] if finding.probes else None
        first = (probe.person or file_name(probe.path)) if probe else "An erased probe"
        second = f"{file_name(candidate.path)} {candidate.position}".rstrip()
        size = self._room.size - 0.8
        verdicts = [Text(self._cut(line), size) for line in words.standing(candidate)] or [Text("Not reviewed", size)]
        flag = "The reviewers disagree." if candidate.reviewers_disagree else ""
        flag = flag or "No blind second review." * (not _is_checked(candidate))
        flag = flag or "Only one reviewer has judged it." * (len(words.standing(candidate)) < 2)
        pair = self._cut(f"{first}, with {second} ({words.exhibit(candidate.gallery, candidate.exhibit)})")
        return [str(finding.plate), pair, verdicts + [Text(flag, size, bold=True)] * bool(flag)]


_LOOK_ALIKES = "Different people can look alike, above all relatives, and above all in poor pictures."
_OF_SEARCHING = "Not finding someone does not show that they are absent. The appendix has the measured error rates."


def _is_checked(candidate: ReportedCandidate) -> bool:
    return any(each.blind and not each.amended for each in candidate.verdicts)


def _done(report: Report) -> str:
    body = report.body
    if isinstance(body, OfSearch):
        made = f"{body.searched_by} at {moment_in_words(body.searched_at)}"
        if words.is_direct(report):
            return f"The two were put side by side by {made}."
        filters = f" Filters: {', '.join(body.filters)}." if body.filters else ""
        others = (
            f" The same face was also used in {counted(len(body.other_searches), 'other search', 'other searches')}."
        )
        return f"A program ranked the faces for {made}. {body.coverage}{filters}{others * bool(body.other_searches)}"
    if isinstance(body, OfComparison):
        again = f" It repeats comparison {body.earlier_run}." if body.earlier_run else ""
        made = f"{body.compared_by} at {moment_in_words(body.compared_at)}"
        return f"A program searched {counted(body.faces_searched, 'face')} for each of them, for {made}.{again}"
    if isinstance(body, OfPerson):
        suggested = f"The program suggests {counted(body.suggested, 'picture or track', 'pictures or tracks')}"
        named = f"The name is on a face in {counted(body.confirmed, 'picture or track', 'pictures or tracks')}."
        return f"{named} {suggested} besides." if body.person else f"{suggested}, and nobody has confirmed any."
    named = counted(body.named, "named person", "named people")
    return f"It has {named}, and {counted(body.unnamed, 'unnamed group')} of faces."


def _tally(report: Report) -> str:
    body = report.body
    none = "No candidate was taken forward. " if report.reviewers else "Nobody has reviewed a candidate. "
    none *= not report.findings
    if isinstance(body, OfPerson | OfGallery):
        rest = Counter(report.other_outcomes)
        opening = (
            f"Only faces that were taken forward have a plate. Of the other pairs with a face of this {report.kind},"
        )
    elif isinstance(body, OfSearch):
        if words.is_direct(report):
            return none
        rest = Counter(each.outcome or Outcome.TO_REVIEW for each in body.candidates if not each.plate)
        opening = f"The program listed {counted(len(body.candidates), 'candidate')}. Of those with no plate,"
    else:
        rest = Counter(lead.outcome for lead in body.leads if not any(each.plate for each in lead.candidates))
        opening = f"The program gave {body.result[0].lower()}{body.result[1:]}. Of the people with no plate,"
    ways = {
        Outcome.EXCLUDED: "excluded by the reviewers",
        Outcome.INCONCLUSIVE: "inconclusive",
        Outcome.TO_REVIEW: "not reviewed",
        Outcome.NO_LEAD: "without a lead",
    }
    parts = Counter[str]()
    for outcome, count in rest.items():
        parts[ways.get(outcome, "disputed or erased")] += count
    listed = ", ".join(f"{count:,} {'is' if count == 1 else 'are'} {way}" for way, count in parts.items())
    return (f"{none}{opening} {listed}." if listed else none + opening.rpartition(" Of ")[0]) + _unreviewed(report)


def _unreviewed(report: Report) -> str:
    """A strong candidate that nobody has looked at may be the person, or a better one than those with plates."""
    body = report.body
    if isinstance(body, OfSearch):
        count = sum(each.band == Band.STRONG and not each.verdicts and not each.plate for each in body.candidates)
    elif isinstance(body, OfComparison):
        count = sum(
            lead.band == Band.STRONG and not any(each.verdicts for each in lead.candidates) for lead in body.leads
        )
    else:
        count = 0
    return f" Of those not reviewed, {count:,} {'is' if count == 1 else 'are'} strong." * bool(count)


def _signatures(pdf: Pages, report: Report) -> None:
    reviewers = [name for name in report.reviewers if name.casefold() != report.written_by.casefold()]
    signers = [f"Examiner: {report.written_by}", *(f"Reviewer: {name}" for name in reviewers[:3] or [""])]
    width = (pdf.epw + 6) / len(signers)
    top = pdf.page_break_trigger - 7.5
    pdf.set_draw_color(*GREY)
    pdf.set_line_width(0.2)
    for place, signer in enumerate(signers):
        left = pdf.l_margin + place * width
        pdf.line(left, top, left + width - 6, top)
        text = Text(signer, 7.5)
        while len(pdf.lines_of(text, width - 6)) > 1:
            text = Text(text.words[: min(len(text.words) - 2, 80)] + "…", 7.5)
        pdf.draw_line(text, pdf.lines_of(text, width - 6)[0], left, top + 0.5, width - 6)
        pdf.draw_line(Text("", 6.5, grey=True), "Signature and date", left, top + 4, width - 6)
