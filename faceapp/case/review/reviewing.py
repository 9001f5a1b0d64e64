"""Verdicts on a search's candidates, and the blind second review. Reviewers are named, not authenticated."""

import random
from collections.abc import Mapping, Sequence

from faceapp.case import sealing
from faceapp.case.case import Case, SecondReview
from faceapp.case.labelling import tidy_name
from faceapp.catalog.database import Connection
from faceapp.catalog.history import audit, searches, verdicts
from faceapp.core.errors import FaceAppError
from faceapp.records.log import Action, Event
from faceapp.records.searches import Candidate
from faceapp.records.verdicts import Verdict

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
NOT_AUTHENTICATED = "Reviewers are named, not authenticated."


def give_verdict(
    case: Case,
    search_id: int,
    face_id: int,
    reviewer: str,
    level: int,
    note: str = "",
    checklist: Mapping[str, str] | None = None,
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
    sitting = case.second_review
    if sitting and not (sitting.search_id == search_id and same_reviewer(sitting.reviewer, reviewer)):
        raise FaceAppError("A second review is under way. Until it is finished, only its reviewer gives verdicts.")
    with case.catalog.write() as db:
        if not any(found.face_id == face_id and found.face for found in searches.load(db, search_id).candidates):
            raise FaceAppError("This face has been erased, or was no candidate of the search.")
        # Between two sittings the reviewer could see the ranks, even if the first was never finished.
        is_first = sum(same_reviewer(name, reviewer) for name in _who(db, Action.SECOND_REVIEW_STARTED, search_id)) == 1
        blind = sitting is not None and is_first and not objection_to_second_review(_sighted(db, search_id), reviewer)
        verdict = verdicts.add(db, search_id, face_id, reviewer, level, note.strip(), checklist, blind)
        sealing.log_verdict(case, db, reviewer, verdict, search=search_id, face=face_id, level=level, blind=blind)


def _entries(db: Connection, action: Action, search_id: int) -> list[Event]:
    return [event for event in audit.latest(db, action=action) if event.details.get("search") == search_id]


def _who(db: Connection, action: Action, search_id: int) -> list[str]:
    return [event.user for event in _entries(db, action, search_id)]


def _sighted(db: Connection, search_id: int) -> list[str]:
    with_ranks = [verdict.reviewer for verdict in verdicts.history(db, search_id) if not verdict.blind]
    return [
        *_who(db, Action.SEARCH, search_id),
        *_who(db, Action.EXPORT, search_id),
        *with_ranks,
        *_viewers(db, search_id),
    ]


def _viewers(db: Connection, search_id: int) -> list[str]:
    """Those who adjusted the view of a candidate before any sitting of theirs, and so beside its rank."""
    sittings = _entries(db, Action.SECOND_REVIEW_STARTED, search_id)
    return [
        viewing.user
        for viewing in _entries(db, Action.VIEW_ADJUSTED, search_id)
        if not any(start.id < viewing.id and same_reviewer(start.user, viewing.user) for start in sittings)
    ]


def sighted(case: Case, search_id: int) -> list[str]:
    """Those who have seen a search's ranks: they made it, wrote its report, or reviewed it, but not blind."""
    with case.catalog.read() as db:
        return _sighted(db, search_id)


def log_viewing(case: Case, search_id: int, face_id: int, reviewer: str, adjustments: Mapping[str, float]) -> None:
    if case.read_only:  # No verdict can come of it.
        return
    with case.catalog.write() as db:
        audit.record(
            db, tidy_name(reviewer) or case.user, Action.VIEW_ADJUSTED, search=search_id, face=face_id, **adjustments
        )


def history(case: Case, search_id: int) -> list[Verdict]:
    """During a second review, only its reviewer's own."""
    sitting = case.second_review
    with case.catalog.read() as db:
        given = verdicts.history(db, search_id)
    return [verdict for verdict in given if sitting is None or same_reviewer(verdict.reviewer, sitting.reviewer)]


def same_reviewer(first: str, second: str) -> bool:
    return tidy_name(first).casefold() == tidy_name(second).casefold()


def standing_on(given: Sequence[Verdict], face_id: int) -> list[Verdict]:
    return verdicts.standing([verdict for verdict in given if verdict.face_id == face_id])


def disagree(standing: Sequence[Verdict]) -> bool:
    """Whether reviewers point different ways. Support and strong support are one way."""
    return len({(verdict.level > 0) - (verdict.level < 0) for verdict in standing}) > 1


def objection_to_second_review(have_seen: Sequence[str], reviewer: str) -> str:
    if not tidy_name(reviewer):
        return "Give the second reviewer's name."
    if any(same_reviewer(name, reviewer) for name in have_seen):
        return "This reviewer has already seen the ranks and scores. A second review needs another person."
    return ""


def start_second_review(case: Case, search_id: int, reviewer: str) -> list[Candidate]:
    """Returns the candidates shuffled, in the same order each time for one reviewer, who can so find their place."""
    case.require_sight()
    reviewer = tidy_name(reviewer)
    with case.catalog.write() as db:
        search = searches.load(db, search_id)
        if objection := objection_to_second_review(_sighted(db, search_id), reviewer):
            raise FaceAppError(objection)
        if not (candidates := [candidate for candidate in search.candidates if candidate.face]):
            raise FaceAppError("All candidates of this search have been erased.")
        audit.record(db, reviewer, Action.SECOND_REVIEW_STARTED, search=search_id)
    case.second_review = SecondReview(search_id, reviewer)
    random.Random(f"{search.id} {search.at} {reviewer.casefold()}").shuffle(candidates)
    return candidates


def finish_second_review(case: Case) -> None:
    """The reviewer sees the ranks from now on, so their later verdicts on this search are not blind."""
    if sitting := case.second_review:
        case.second_review = None
        with case.catalog.write() as db:
            audit.record(db, sitting.reviewer, Action.SECOND_REVIEW_FINISHED, search=sitting.search_id)
