"""Gathering what the report of a search says."""

from contextlib import suppress
from datetime import datetime

from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.case.compare import leads, words
from faceapp.case.compare.leads import Lead
from faceapp.case.originals import states_of_candidates
from faceapp.case.review import reviewing
from faceapp.case.review.comparing import when
from faceapp.case.search import caveats
from faceapp.case.search.caveats import how_often
from faceapp.case.search.quality_words import readings_of
from faceapp.catalog import photos
from faceapp.catalog.database import Connection
from faceapp.catalog.history import audit, comparisons, searches, verdicts
from faceapp.core.errors import DamagedData
from faceapp.core.version import VERSION
from faceapp.core.wording import printable
from faceapp.records.footage import FrameKey
from faceapp.records.log import Action
from faceapp.records.photos import OriginalState
from faceapp.records.searches import Candidate, Copy, FrozenProbe, Search
from faceapp.records.verdicts import Verdict
from faceapp.reports.report import (
    Amendment,
    ComparisonReport,
    Report,
    ReportedCandidate,
    ReportedCopy,
    ReportedLead,
    ReportedProbe,
    ReportedVerdict,
)

STATEMENT = (
    "This report is an investigative lead and no identification. A search always returns somebody, also when the "
    "person is not in the case. No action against a person should rest on it alone."
)
ALTERED = "The case's record has been altered outside faceapp. Do not rely on this report."
_NOT_LOGGED = "The case is read-only, so the writing of this report is not in its audit log."
_NOT_SEALED = (
    "The case is read-only and of an older format, so this search has no seal. Not every change made to it would show."
)


def gather(case: Case, search_id: int) -> tuple[Search, Report]:
    case.require_sight()
    with case.catalog.read() as db:
        search = searches.load(db, search_id)
        altered = sealing.problems(case, db, [search_id])
        given = _verdicts(db, [search_id])
        entries, head = audit.head(db)
        amendments = sealing.amendments(db, [search_id])
        galleries = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
        viewings = [
            event for event in audit.latest(db, action=Action.VIEW_ADJUSTED) if event.details.get("search") == search_id
        ]
    made = search.conditions
    states = states_of_candidates(case, search.candidates, always_hash=True)
    return search, Report(
        statement=STATEMENT,
        altered=altered,
        case=printable(case.folder.name),
        search=search.id,
        searched_at=search.at,
        searched_by=search.user,
        result=caveats.headline(search),
        method=made.method,
        method_title=caveats.method_of(made),
        models=made.pack,
        models_sha256=made.fingerprint,
        rating=made.rating,
        version=made.version,
        gallery_size=made.faces_in_case,
        faces_after_filters=made.faces_allowed,
        share_searched=made.share,
        coverage=caveats.coverage(made),
        filters=caveats.filters_of(made, galleries),
        not_seen=made.unseen,
        warnings=_warnings(case, altered, caveats.warnings_of(search)),
        amendments=[Amendment(each.id, each.at, each.user, each.action) for each in amendments],
        probes=[_probe(probe) for probe in search.probes],
        reviewers=sorted({verdict.reviewer for verdict in given}),
        view_adjustments=len(viewings),
        audit_entries=entries,
        audit_head=head,
        written_at=audit.now(),
        written_by=case.user,
        written_with=VERSION,
        candidates=[_candidate(candidate, given, states.get(candidate.rank)) for candidate in search.candidates],
    )


def gather_comparison(case: Case, comparison_id: int) -> tuple[dict[int, Search], ComparisonReport]:
    case.require_sight()
    with case.catalog.read() as db:
        table = leads.read_table(db, comparison_id)
        search_of = searches.load_all(db, comparisons.search_ids(db, comparison_id))
        altered = sealing.problems(case, db, list(search_of))
        given = _verdicts(db, list(search_of))
        entries, head = audit.head(db)
        amendments = sealing.amendments(db, list(search_of))
    run = table.run
    made = table.conditions
    return search_of, ComparisonReport(
        statement=STATEMENT,
        altered=altered,
        case=printable(case.folder.name),
        comparison=run.id,
        compared_at=run.at,
        compared_by=run.user,
        gallery=table.gallery,
        other=table.other or words.ALL_OTHERS,
        result=words.headline(table),
        expectation=words.expectation(table),
        people=run.people,
        faces_searched=run.faces,
        strong_chance=run.limits.strong,
        possible_chance=run.limits.possible,
        models=made.pack,
        models_sha256=made.fingerprint,
        rating=made.rating,
        version=made.version,
        not_seen=made.unseen,
        warnings=_warnings(case, altered, [words.OUTDATED] * table.is_outdated + words.warnings_of(table)),
        amendments=[Amendment(each.id, each.at, each.user, each.action) for each in amendments],
        reviewers=sorted({verdict.reviewer for verdict in given}),
        audit_entries=entries,
        audit_head=head,
        written_at=audit.now(),
        written_by=case.user,
        written_with=VERSION,
        leads=[_lead(case, lead, search_of[lead.subject.search_id], given) for lead in table.leads],
    )


def _lead(case: Case, lead: Lead, search: Search, given: list[Verdict]) -> ReportedLead:
    judged = [each for each in lead.subject.candidates if each.face_id in lead.judged]
    listed = [
        search.candidates[each.rank - 1] for each in dict.fromkeys([*filter(None, [lead.best]), *lead.found, *judged])
    ]
    states = states_of_candidates(case, listed, always_hash=True)
    own = [verdict for verdict in given if verdict.search_id == search.id]
    return ReportedLead(
        person=lead.subject.name,
        faces=list(lead.subject.faces),
        search=search.id,
        probe=_probe(search.probes[0]) if search.probes else None,
        band=lead.band,
        pictures=lead.pictures,
        galleries=lead.galleries,
        new=words.novelty(lead),
        outcome=lead.outcome,
        candidates=[_candidate(each, own, states.get(each.rank)) for each in listed],
    )


def _warnings(case: Case, altered: list[str], own: list[str]) -> list[str]:
    return [
        *([ALTERED, *altered] if altered else []),
        *own,
        *([] if case.is_sealed else [_NOT_SEALED]),
        *([_NOT_LOGGED] if case.read_only else []),
    ]


def _verdicts(db: Connection, search_ids: list[int]) -> list[Verdict]:
    with suppress(ValueError):
        given = verdicts.applying_to(db, search_ids)
        if all(verdict.level in reviewing.LEVELS and isinstance(verdict.checklist, dict) for verdict in given):
            return given
    raise DamagedData("A verdict has been altered, and cannot be read.")


def _taken(moment: datetime | None) -> str | None:
    return moment.isoformat(" ", "seconds") if moment else None


def _candidate(candidate: Candidate, given: list[Verdict], original: OriginalState | None) -> ReportedCandidate:
    standing = verdicts.standing([verdict for verdict in given if verdict.face_id == candidate.face_id])
    face = candidate.face
    photo = candidate.photo
    place = candidate.filing
    return ReportedCandidate(
        rank=candidate.rank,
        face=candidate.face_id,
        band=candidate.band,
        score=round(candidate.score, 4),
        stranger_scores_this_high=how_often(candidate.chance),
        person=candidate.person,
        path=printable(place.path) if place else "erased",
        original=original,
        gallery=place.gallery.name if place else None,
        sha256=photo.facts.sha256 if photo else None,
        position=candidate.position,
        box=face.box if face else None,
        taken=when(candidate.taken) if candidate.taken else None,
        reviewers_disagree=reviewing.disagree(standing),
        verdicts=[_verdict(each, each not in standing) for each in given if each.face_id == candidate.face_id],
        face_quality=caveats.quality_of(candidate),
        is_probe_picture=candidate.is_probe_picture,
        copies=list(map(_copy, candidate.copies)),
        corrections=candidate.corrections,
    )


def _copy(copy: Copy) -> ReportedCopy:
    return ReportedCopy(copy.filing.gallery.name, printable(copy.filing.path), copy.photo.facts.sha256, copy.face.id)


def _probe(probe: FrozenProbe) -> ReportedProbe:
    return ReportedProbe(
        path=printable(probe.name),
        sha256=probe.source_sha256,
        frame=FrameKey.of(probe.frame).milliseconds,
        box=probe.box,
        position=probe.position,
        taken=_taken(probe.taken_at),
        quality=readings_of(probe.quality),
        measured=probe.quality,
    )


def _verdict(verdict: Verdict, amended: bool) -> ReportedVerdict:
    return ReportedVerdict(
        reviewer=verdict.reviewer,
        at=verdict.at,
        level=verdict.level,
        verdict=reviewing.LEVELS[verdict.level],
        blind=verdict.blind,
        amended=amended,
        note=verdict.note,
        checklist=verdict.checklist,
    )
