"""Verdicts on a search's candidates, and the blind second review. Reviewers are named, not authenticated."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence

from faceapp.case import sealing
from faceapp.case.case import Case, SecondReview
from faceapp.case.labelling import tidy_name
from faceapp.case.review.handing_over import others_for
from faceapp.catalog import faces
from faceapp.catalog.database import Connection, chunks
from faceapp.catalog.history import audit, comparisons, searches, verdicts
from faceapp.core.errors import FaceAppError
from faceapp.records.log import Action, Event
from faceapp.records.searches import Pair
from faceapp.records.verdicts import Mark, Verdict

LEVELS = {
    -2: "Strong support for different people",
    -1: "Support for different people",
    0: "Inconclusive",
    1: "Support for the same person",
    2: "Strong support for the same person",
}
COMPONENTS = (
    *("skin", "head outline", "hair", "forehead", "brows", "eyes", "cheeks", "nose", "ears", "mouth", "jaw", "neck"),
    *("facial hair", "lines", "scars", "marks"),
)
FINDINGS = ("similar", "different", "not visible")
MOST_MARKS = 40
NOT_AUTHENTICATED = "Reviewers are named, not authenticated."


def give_verdict(
    case: Case,
    search_id: int,
    face_id: int,
    reviewer: str,
    level: int,
    note: str = "",
    checklist: Mapping[str, str] | None = None,
    marks: Sequence[Mark] = (),
) -> None:
    """A second verdict by the same reviewer amends the first, which stays on record.

    It is blind if it is given in the reviewer's first sitting, and the log shows no way that they saw the ranks.
    """
    if not (reviewer := tidy_name(reviewer)):
        raise FaceAppError("A verdict needs the reviewer's name.")
    if level not in LEVELS or any(
        part not in COMPONENTS or seen not in FINDINGS for part, seen in (checklist or {}).items()
    ):
        raise FaceAppError("A verdict has a level from -2 to 2, and a checklist of the known components.")
    if len(marks) > MOST_MARKS or any(mark.component not in COMPONENTS for mark in marks):
        raise FaceAppError(f"A verdict has at most {MOST_MARKS} marks, each of a component of the checklist.")
    sitting = case.second_review
    if sitting and not (search_id in sitting.search_ids and same_reviewer(sitting.reviewer, reviewer)):
        raise FaceAppError("A second review is under way. Until it is finished, only its reviewer gives verdicts.")
    with case.catalog.write() as db:
        if not any(found.face_id == face_id and found.face for found in searches.load(db, search_id).candidates):
            raise FaceAppError("This face has been erased, or was no candidate of the search.")
        blind = sitting is not None and _is_first_sight(db, search_id, reviewer)
        verdict = verdicts.add(db, search_id, face_id, reviewer, level, note.strip(), checklist, blind, marks)
        sealing.log_verdict(
            case, db, reviewer, verdict, search=search_id, face=face_id, level=level, blind=blind, marks=len(marks)
        )


def _is_first_sight(db: Connection, search_id: int, reviewer: str) -> bool:
    """Between two sittings the reviewer could see the ranks, even if the first was never finished."""
    sittings = _entries(db, Action.SECOND_REVIEW_STARTED, _with_earlier(db, [search_id]))
    is_first = sum(same_reviewer(start.user, reviewer) for start in sittings) == 1
    return is_first and not objection_to_second_review(_sighted(db, [search_id]), reviewer)


def _with_earlier(db: Connection, search_ids: Sequence[int]) -> list[int]:
    """Whoever saw a person's ranks in one run of a comparison, or one search with a face, knows them in the next."""
    again = (each for part in chunks(search_ids) for each in searches.with_same_probe(db, *part))
    return list({*search_ids, *again, *(earlier for _, earlier in comparisons.earlier_searches(db, search_ids))})


def _entries(db: Connection, action: Action, search_ids: Sequence[int]) -> list[Event]:
    """Those about any of these searches, or about a comparison that has one."""
    runs = set(comparisons.of_searches(db, search_ids).values())
    wanted = set(search_ids)
    return [
        event
        for event in audit.latest(db, action=action)
        if event.details.get("comparison") in runs or not wanted.isdisjoint(event.searches)
    ]


def _sighted(db: Connection, search_ids: Sequence[int]) -> list[str]:
    search_ids = _with_earlier(db, search_ids)
    actions = (Action.SEARCH, Action.COMPARISON, Action.EXPORT)
    seen = [
        *(event.user for action in actions for event in _entries(db, action, search_ids)),
        *(verdict.reviewer for verdict in verdicts.history(db, search_ids) if not verdict.blind),
        *_viewers(db, search_ids),
    ]
    for event in reversed(audit.latest(db, action=Action.EXAMINER_NAMED)):  # They have seen it under any later name.
        seen += [event.user] * (event.details.get("formerly") in seen)
    return seen


def _viewers(db: Connection, search_ids: Sequence[int]) -> list[str]:
    """Those who adjusted the view of a candidate before any sitting of theirs, and so beside its rank."""
    sittings = _entries(db, Action.SECOND_REVIEW_STARTED, search_ids)
    return [
        viewing.user
        for viewing in _entries(db, Action.VIEW_ADJUSTED, search_ids)
        if not any(start.id < viewing.id and same_reviewer(start.user, viewing.user) for start in sittings)
    ]


def sighted(case: Case, search_ids: Sequence[int]) -> list[str]:
    """Those who have seen the ranks: they made a search, wrote its report, or reviewed it, but not blind."""
    with case.catalog.read() as db:
        return _sighted(db, search_ids)


def log_viewing(case: Case, search_id: int, face_id: int, reviewer: str, adjustments: Mapping[str, float]) -> None:
    if case.read_only:  # No verdict can come of it.
        return
    with case.catalog.write() as db:
        audit.record(
            db, tidy_name(reviewer) or case.user, Action.VIEW_ADJUSTED, search=search_id, face=face_id, **adjustments
        )


def history(case: Case, search_ids: Sequence[int]) -> list[Verdict]:
    """During a second review, only its reviewer's own."""
    sitting = case.second_review
    with case.catalog.read() as db:
        given = verdicts.applying_to(db, search_ids)
    return [verdict for verdict in given if sitting is None or same_reviewer(verdict.reviewer, sitting.reviewer)]


def same_reviewer(first: str, second: str) -> bool:
    return tidy_name(first).casefold() == tidy_name(second).casefold()


def on_pair(given: Sequence[Verdict], search_id: int, face_id: int) -> list[Verdict]:
    return [verdict for verdict in given if (verdict.search_id, verdict.face_id) == (search_id, face_id)]


def standing_on(given: Sequence[Verdict], search_id: int, face_id: int) -> list[Verdict]:
    return verdicts.standing(on_pair(given, search_id, face_id))


def disagree(standing: Sequence[Verdict]) -> bool:
    """Whether reviewers point different ways. Support and strong support are one way."""
    return len({(verdict.level > 0) - (verdict.level < 0) for verdict in standing}) > 1


def objection_to_second_review(have_seen: Sequence[str], reviewer: str) -> str:
    if not tidy_name(reviewer):
        return "Give the second reviewer's name."
    if any(same_reviewer(name, reviewer) for name in have_seen):
        return "This reviewer has already seen the ranks and scores. A second review needs another person."
    return ""


def searches_in(pairs: Sequence[Pair]) -> list[int]:
    return sorted({pair.search.id for pair in pairs})


def start_second_review(
    case: Case, chosen: Sequence[Pair], reviewer: str, offered: Sequence[Pair] = (), by: str = ""
) -> list[Pair]:
    """Returns the chosen pairs and a few others of those `offered`, shuffled. `by` is who has chosen.

    One reviewer gets the same list each time, and can so find their place.
    """
    case.require_sight()
    reviewer = tidy_name(reviewer)
    with case.catalog.read() as db:
        present = faces.by_ids(db, [pair.candidate.face_id for pair in chosen])
    if not (
        chosen := sorted((pair for pair in chosen if pair.candidate.face_id in present), key=lambda pair: pair.key)
    ):
        raise FaceAppError("Choose at least one candidate that has not been erased.")
    seed = f"{chosen[0].search.id} {chosen[0].search.at} {reviewer.casefold()}"
    others = others_for(case, chosen, offered, seed)
    queue = [*chosen, *others]
    with case.catalog.write() as db:
        if objection := objection_to_second_review(_sighted(db, searches_in(queue)), reviewer):
            raise FaceAppError(objection)
        mix = {"chosen": [pair.key for pair in chosen], "others": [pair.key for pair in others]}
        chooser = tidy_name(by) or case.user
        audit.record(db, reviewer, Action.SECOND_REVIEW_STARTED, searches=searches_in(queue), **mix, by=chooser)
    case.second_review = SecondReview(tuple(searches_in(queue)), reviewer)
    random.Random(seed).shuffle(queue)
    return queue


def handed_over(db: Connection, search_ids: Sequence[int]) -> tuple[set[tuple[int, int]], set[tuple[int, int]]]:
    """By search and face: those that were chosen for a second review, and those that were only mixed in."""
    later_than = defaultdict(list, {each: [each] for each in search_ids})
    for later, earlier in comparisons.repeated_searches(db, search_ids):
        later_than[earlier].append(later)
    sittings = _entries(db, Action.SECOND_REVIEW_STARTED, list(later_than))
    chosen, others = (
        {
            (later, face_id)
            for event in sittings
            for search_id, face_id in event.details.get(key, [])
            for later in later_than[search_id]
        }
        for key in ("chosen", "others")
    )
    return chosen, others - chosen


def finish_second_review(case: Case) -> None:
    """The reviewer sees the ranks from now on, so their later verdicts on these searches are not blind."""
    if sitting := case.second_review:
        case.second_review = None
        with case.catalog.write() as db:
            audit.record(db, sitting.reviewer, Action.SECOND_REVIEW_FINISHED, searches=list(sitting.search_ids))
