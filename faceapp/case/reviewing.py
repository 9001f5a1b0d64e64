"""Verdicts on a search's candidates, and the blind second review. Reviewers are named, not authenticated."""

import random
from collections.abc import Mapping, Sequence

from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.catalog import audit, searches, verdicts
from faceapp.catalog.database import Connection
from faceapp.catalog.searches import Candidate, Search
from faceapp.catalog.verdicts import Verdict
from faceapp.core.errors import FaceAppError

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
_STARTED, _FINISHED = "second review started", "second review finished"
NOT_AUTHENTICATED = "Reviewers are named, not authenticated."


def give_verdict(
    case: Case,
    search_id: int,
    face_id: int,
    reviewer: str,
    level: int,
    note: str = "",
    checklist: Mapping[str, str] | None = None,
    blind: bool = False,
) -> None:
    """A second verdict by the same reviewer amends the first, which stays on record."""
    if not (reviewer := tidy_name(reviewer)):
        raise FaceAppError("A verdict needs the reviewer's name.")
    if level not in LEVELS or any(
        part not in COMPONENTS or seen not in FINDINGS for part, seen in (checklist or {}).items()
    ):
        raise FaceAppError("A verdict has a level from -2 to 2, and a checklist of the known components.")
    with case.catalog.write() as db:
        if not any(found.face_id == face_id and found.face for found in searches.load(db, search_id).candidates):
            raise FaceAppError("This face has been erased, or was no candidate of the search.")
        # Between two sittings the reviewer could see the ranks, even if the first was never finished.
        started, finished = (_times(db, action, search_id, reviewer) for action in (_STARTED, _FINISHED))
        blind = blind and started <= 1 and not finished
        verdict = verdicts.add(db, search_id, face_id, reviewer, level, note.strip(), checklist, blind)
        audit.record(db, reviewer, "verdict", verdict=verdict, search=search_id, face=face_id, level=level, blind=blind)


def _times(db: Connection, action: str, search_id: int, reviewer: str) -> int:
    events = audit.latest(db, action=action)
    return sum(event.details.get("search") == search_id and same_reviewer(event.user, reviewer) for event in events)


def log_viewing(case: Case, search_id: int, face_id: int, reviewer: str, adjustments: Mapping[str, float]) -> None:
    with case.catalog.write() as db:
        audit.record(
            db, tidy_name(reviewer) or case.user, "view adjusted", search=search_id, face=face_id, **adjustments
        )


def history(case: Case, search_id: int) -> list[Verdict]:
    with case.catalog.read() as db:
        return verdicts.history(db, search_id)


def same_reviewer(first: str, second: str) -> bool:
    return tidy_name(first).casefold() == tidy_name(second).casefold()


def standing_on(given: Sequence[Verdict], face_id: int) -> list[Verdict]:
    return verdicts.standing([verdict for verdict in given if verdict.face_id == face_id])


def disagree(standing: Sequence[Verdict]) -> bool:
    """Whether reviewers point different ways. Support and strong support are one way."""
    return len({(verdict.level > 0) - (verdict.level < 0) for verdict in standing}) > 1


def objection_to_second_review(search: Search, given: Sequence[Verdict], reviewer: str) -> str:
    if not tidy_name(reviewer):
        return "Give the second reviewer's name."
    sighted = [search.user, *(verdict.reviewer for verdict in given if not verdict.blind)]
    if any(same_reviewer(name, reviewer) for name in sighted):
        return "This reviewer has already seen the ranks and scores. A second review needs another person."
    return ""


def shuffled(search: Search, reviewer: str) -> list[Candidate]:
    """The same order each time for one reviewer, so that they find their place again."""
    candidates = [candidate for candidate in search.candidates if candidate.face]
    random.Random(f"{search.id} {search.at} {tidy_name(reviewer).casefold()}").shuffle(candidates)
    return candidates


def start_second_review(case: Case, search_id: int, reviewer: str) -> None:
    with case.catalog.write() as db:
        audit.record(db, tidy_name(reviewer), _STARTED, search=search_id)


def finish_second_review(case: Case, search_id: int, reviewer: str) -> None:
    """The reviewer sees the ranks from now on, so their later verdicts on this search are not blind."""
    with case.catalog.write() as db:
        audit.record(db, tidy_name(reviewer), _FINISHED, search=search_id)
