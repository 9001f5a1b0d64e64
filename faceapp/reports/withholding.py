"""Taking out of a report everyone who was not taken forward. They are mostly people who have nothing to do with it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass, replace
from typing import Any

from faceapp.core.mentions import Mentions
from faceapp.records.verdicts import Outcome
from faceapp.reports.gathering.people import CONFIRMED
from faceapp.reports.report import OfComparison, OfGallery, OfPerson, OfSearch, Report, ReportedCandidate, ReportedLead

WITHHELD = "[withheld]"
_WORD = re.compile(r"[^\W_]+")
_USERS_TEXT = {
    *("path", "gallery", "galleries", "lesser_galleries", "other", "source"),
    *("note", "filters", "question", "comparisons"),
}


def withheld(report: Report, other_names: set[str]) -> Report:
    """`other_names` are those that its other candidates have today. A gallery or a note can hold one too."""
    body = report.body
    shown = {finding.candidate.person for finding in report.findings}
    shown |= {probe.person for finding in report.findings for probe in finding.probes}
    hidden = set(other_names)
    if isinstance(body, OfSearch):
        shown |= {probe.person for probe in body.probes}
        hidden |= {each.person or "" for each in body.candidates}
        body = replace(body, candidates=list(map(_candidate, body.candidates)))
    elif isinstance(body, OfComparison):
        hidden |= {each.person or "" for lead in body.leads for each in lead.candidates}
        hidden |= {lead.person or "" for lead in body.leads if lead.outcome == Outcome.EXCLUDED}
        body = replace(body, leads=[_lead(lead, hidden - shown) for lead in body.leads])
    elif isinstance(body, OfPerson):
        body = _person(body) if body.person else replace(body, companions=[])
        shown |= {body.person, *(each.person for each in body.companions)}
    else:
        hidden |= {each.person or "" for each in body.people if each.is_excluded}
        body = _gallery(body)
        shown |= {each.person for each in body.people}
    mentions = Mentions(filter(None, hidden - shown), filter(None, shown), WITHHELD)
    # Notes say "Mr Smith". The capital keeps "rose" and "grey" in them.
    parts = {word for word in _words_of(hidden - shown) - _words_of(shown) if len(word) > 2 and not word.islower()}

    def removed(text: str, field: str) -> str:
        text = mentions.removed_from_path(mentions.removed_from(text))
        return _WORD.sub(lambda word: WITHHELD if word[0] in parts else word[0], text) if field == "note" else text

    return _without(removed, replace(report, body=body, is_full=False))  # type: ignore[no-any-return]


def _words_of(names: Iterable[str | None]) -> set[str]:
    return {word for name in names for word in _WORD.findall(name or "")}


def _candidate(candidate: ReportedCandidate) -> ReportedCandidate:
    """What the program and the reviewers made of it stays."""
    if candidate.plate or candidate.sha256 is None:
        return candidate
    nothing: dict[str, Any] = dict.fromkeys(
        ("face", "person", "original", "gallery", "exhibit", "sha256", "box", "taken", "location")
    )
    verdicts = [replace(each, note="", checklist={}, marks=()) for each in candidate.verdicts]
    return replace(candidate, **nothing, path=WITHHELD, position="", copies=[], corrections=[], verdicts=verdicts)


def _lead(lead: ReportedLead, hidden: set[str]) -> ReportedLead:
    """Who was sought is part of the question, so their name stays, until their lead is excluded."""
    candidates = list(map(_candidate, lead.candidates))
    if any(each.plate for each in candidates):
        return replace(lead, candidates=candidates)
    person = WITHHELD if lead.person in hidden else lead.person
    return replace(lead, person=person, probe=None, galleries=[], lesser_galleries=[], candidates=candidates)


def _person(body: OfPerson) -> OfPerson:
    return replace(
        body,
        sightings=[each for each in body.sightings if each.status == CONFIRMED],
        places=[replace(each, suggested=0) for each in body.places if each.confirmed],
        companions=[replace(each, pictures=each.confirmed) for each in body.companions if each.confirmed],
    )


def _gallery(body: OfGallery) -> OfGallery:
    files = [each for each in body.files if each.problem or each.flagged]
    return replace(body, people=[each for each in body.people if each.person and not each.is_excluded], files=files)


def _without(removed: Callable[[str, str], str], value: Any, field: str = "") -> Any:
    if isinstance(value, str):
        return removed(value, field) if field in _USERS_TEXT else value
    if isinstance(value, list):
        return [_without(removed, each, field) for each in value]
    if is_dataclass(value) and not isinstance(value, type):
        return replace(
            value, **{each.name: _without(removed, getattr(value, each.name), each.name) for each in fields(value)}
        )
    return value
