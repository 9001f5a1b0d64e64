"""Probes, candidates and verdicts as a report states them, and which candidates were taken forward."""

import io
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from faceapp.case.activity.sentences import adjustments_in
from faceapp.case.case import Case
from faceapp.case.originals import states_of
from faceapp.case.people.gazetteer import nearest_towns
from faceapp.case.review import outcomes, reviewing
from faceapp.case.review.comparing import when
from faceapp.case.search import caveats
from faceapp.case.search.quality_words import readings_of
from faceapp.catalog import faces, photos
from faceapp.catalog.database import Connection
from faceapp.catalog.history import audit, comparisons, details, searches, verdicts
from faceapp.core.errors import DamagedData, FaceAppError
from faceapp.core.wording import printable
from faceapp.media.opening import open_media
from faceapp.records.footage import Footage, FrameKey
from faceapp.records.log import Action
from faceapp.records.photos import OriginalState
from faceapp.records.searches import FrozenProbe, Pair, Search
from faceapp.records.verdicts import Outcome, Verdict
from faceapp.reports.report import (
    Finding,
    ReportedCandidate,
    ReportedCopy,
    ReportedProbe,
    ReportedVerdict,
    Whereabouts,
)


def whereabouts(position: tuple[float, float] | None) -> Whereabouts | None:
    if position is None:
        return None
    [(town, kilometres)] = nearest_towns([position])
    return Whereabouts(*position, town.name, round(kilometres, 1))


class Reviewed:
    """Some pairs, with all that reviewers have said of them. Findings are numbered in the pairs' order."""

    def __init__(
        self, case: Case, pairs: Sequence[Pair], search_ids: Sequence[int] = (), is_of_one_pair: bool = False
    ) -> None:
        self._case = case
        self._is_of_one_pair = is_of_one_pair
        self.search_ids = sorted({*search_ids, *reviewing.searches_in(pairs)})
        self._given = defaultdict(list)
        self._viewed = defaultdict(list)
        with case.catalog.read() as db:
            for verdict in _verdicts(db, self.search_ids):
                self._given[verdict.search_id, verdict.face_id].append(verdict)
            for event in reversed(audit.latest(db, action=Action.VIEW_ADJUSTED)):
                with suppress(LookupError, TypeError, ValueError):  # The check of the log reports such an entry.
                    words = f"{event.user}: {', '.join(adjustments_in(event.details))}"
                    self._viewed[event.details["search"], event.details["face"]].append(words)
            self._chosen, self._mixed_in = reviewing.handed_over(db, self.search_ids)
            self._exhibits = details.exhibits(db)
        filed = {
            pair.key: (each.photo, each.filing) for pair in pairs if (each := pair.candidate).photo and each.filing
        }
        states = dict(zip(filed, states_of(case, list(filed.values()), always_hash=True), strict=True))
        self.view_adjustments = sum(len(self._viewed[pair.key]) for pair in pairs)
        self.reviewers = sorted({verdict.reviewer for pair in pairs for verdict in self._given[pair.key]})
        self.candidates: dict[tuple[int, int], ReportedCandidate] = {}
        self.findings: list[Finding] = []
        for pair in pairs:
            search = pair.search
            plate = len(self.findings) + 1 if self._is_taken_forward(pair) else None
            reported = self.candidates[pair.key] = self._candidate(pair, states.get(pair.key), plate)
            if plate:
                about = (plate, search.id, search.conditions.comparison, len(search.candidates))
                self.findings.append(Finding(*about, self.probes_of(search), reported))

    def _outcome(self, pair: Pair) -> Outcome | None:
        return outcomes.by_face(self._given[pair.key]).get(pair.candidate.face_id)

    def _is_taken_forward(self, pair: Pair) -> bool:
        """In the report of two photos that were compared directly, an exclusion is the very finding."""
        if pair.candidate.face is None:
            return False
        is_supported = any(verdict.level > 0 for verdict in verdicts.standing(self._given[pair.key]))
        is_open = pair.key in self._chosen and self._outcome(pair) != Outcome.EXCLUDED
        return is_supported or is_open or self._is_of_one_pair

    def _candidate(self, pair: Pair, original: OriginalState | None, plate: int | None) -> ReportedCandidate:
        search, candidate = pair
        given = self._given[pair.key]
        standing = verdicts.standing(given)
        photo = candidate.photo
        place = candidate.filing
        is_scored = not search.conditions.is_direct
        positions = (
            each.facts.metadata.position for each in (photo, *(copy.photo for copy in candidate.copies)) if each
        )
        return ReportedCandidate(
            rank=candidate.rank,
            face=candidate.face_id,
            band=candidate.band if is_scored else None,
            score=round(candidate.score, 4) if is_scored else None,
            stranger_scores_this_high=caveats.how_often(candidate.chance) if is_scored else None,
            person=candidate.person,
            path=printable(place.path) if place else "erased",
            original=original,
            gallery=place.gallery.name if place else None,
            sha256=photo.facts.sha256 if photo else None,
            position=candidate.position,
            box=candidate.face.box if candidate.face else None,
            taken=when(candidate.taken) if candidate.taken else None,
            reviewers_disagree=reviewing.disagree(standing),
            verdicts=[_verdict(each, each not in standing) for each in given],
            face_quality=caveats.quality_of(candidate) if photo else None,
            is_probe_picture=candidate.is_probe_picture,
            copies=[
                ReportedCopy(
                    each.filing.gallery.name, printable(each.filing.path), each.photo.facts.sha256, each.face.id
                )
                for each in candidate.copies
            ],
            corrections=candidate.corrections,
            outcome=self._outcome(pair),
            second_review="chosen" if pair.key in self._chosen else "mixed in" if pair.key in self._mixed_in else None,
            plate=plate,
            exhibit=self._exhibits[place.gallery.id].number if place else None,
            location=whereabouts(next(filter(None, positions), None)),
            fault=candidate.fault,
            viewed_with=list(dict.fromkeys(self._viewed[pair.key])),
        )

    def probes_of(self, search: Search, most: int | None = None) -> list[ReportedProbe]:
        return [self._probe(probe) for probe in search.probes[:most]]

    def _probe(self, probe: FrozenProbe) -> ReportedProbe:
        with self._case.catalog.read() as db:
            face = faces.by_ids(db, [probe.face_id]).get(probe.face_id) if probe.face_id else None
            photo = photos.by_ids(db, [face.photo_id])[face.photo_id] if face else None
            position = photo.facts.metadata.position if photo else _position_of(db, probe)
        place = min(photo.filings, key=lambda each: each.path != probe.name) if photo else None
        return ReportedProbe(
            path=printable(probe.name),
            sha256=probe.source_sha256,
            frame=FrameKey.of(probe.frame).milliseconds,
            box=probe.box,
            position=probe.position,
            taken=probe.taken_at.isoformat(" ", "seconds") if probe.taken_at else None,
            quality=readings_of(probe.quality),
            measured=probe.quality,
            place=probe.place,
            person=face.person if face else None,
            gallery=place.gallery.name if place else None,
            exhibit=self._exhibits[place.gallery.id].number if place else None,
            location=whereabouts(position),
            corrections=(photo.facts.footage if photo else Footage()).corrections(probe.frame) * probe.is_video,
        )


def _position_of(db: Connection, probe: FrozenProbe) -> tuple[float, float] | None:
    with suppress(FaceAppError):  # An altered probe is reported as that.
        return open_media(io.BytesIO(searches.probe_file(db, probe)), probe.name).metadata.position
    return None


def _verdicts(db: Connection, search_ids: list[int]) -> list[Verdict]:
    with suppress(TypeError, ValueError):
        given = verdicts.applying_to(db, search_ids)
        if all(verdict.level in reviewing.LEVELS and isinstance(verdict.checklist, dict) for verdict in given):
            return given
    raise DamagedData("A verdict has been altered, and cannot be read.")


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
        marks=verdict.marks,
        given_in=verdict.given_in,
    )


def judged_pairs(case: Case, face_ids: set[int], as_probes_too: bool = False) -> list[Pair]:
    """Every pair that has a verdict, and one of these faces as its candidate or, if asked, as a probe."""
    with case.catalog.read() as db:
        judged = {(each.search_id, each.face_id) for each in verdicts.history(db)}
        found = searches.load_all(db, sorted({search_id for search_id, _ in judged}))
        repeated = comparisons.repeated_searches(db, list(found))
    # A later run that has the pair carries the earlier verdicts too.
    superseded = {
        (earlier, face_id) for later, earlier in repeated for search_id, face_id in judged if search_id == later
    }
    return [
        pair
        for search in found.values()
        for pair in search.pairs
        if pair.key in judged
        and pair.key not in superseded
        and (
            pair.candidate.face_id in face_ids
            or (as_probes_too and any(each.face_id in face_ids for each in search.probes))
        )
    ]
