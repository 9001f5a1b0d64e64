"""How far the review of each search has come."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from faceapp.case.browsing import file_name
from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.case.review.reviewing import disagree
from faceapp.catalog.history import searches, verdicts
from faceapp.records.log import Action
from faceapp.records.searches import PastSearch
from faceapp.records.verdicts import Outcome, Verdict

WORDS = {
    Outcome.NO_LEAD: "No lead",
    Outcome.TO_REVIEW: "Not reviewed",
    Outcome.EXCLUDED: "Excluded",
    Outcome.INCONCLUSIVE: "Inconclusive",
    Outcome.SUPPORTED: "Supported",
    Outcome.AGREED: "Supported twice",
    Outcome.DISPUTED: "Reviewers disagree",
}
_WEIGHTIEST_FIRST = (
    *(Outcome.DISPUTED, Outcome.AGREED, Outcome.SUPPORTED),
    *(Outcome.TO_REVIEW, Outcome.INCONCLUSIVE, Outcome.EXCLUDED),
)


@dataclass(frozen=True)
class Concluded:
    search: PastSearch
    outcome: Outcome
    is_begun: bool
    """Whether it has a verdict."""

    @property
    def title(self) -> str:
        search = self.search
        return search.name or (file_name(search.probe_path) if search.probe_path else "Erased probe")

    @property
    def words(self) -> str:
        if self.outcome != Outcome.TO_REVIEW:
            return WORDS[self.outcome]
        if self.is_begun:
            return "Partly reviewed"
        if self.search.is_direct:
            return "Two photos, not reviewed"
        strong = self.search.strong
        return f"{strong or len(self.search.leads):,} {'strong' if strong else 'possible'}, not reviewed"

    @property
    def words_of_work(self) -> str:
        """What is left to do."""
        return "Needs a second review" if self.outcome == Outcome.SUPPORTED else self.words


def by_face(given: Sequence[Verdict]) -> dict[int, Outcome]:
    """For each face that has a verdict. All the verdicts are on one probe."""
    standing = defaultdict(list)
    for verdict in verdicts.standing(list(given)):
        standing[verdict.face_id].append(verdict)
    return {face_id: _of_one(found) for face_id, found in standing.items()}


def _of_one(standing: Sequence[Verdict]) -> Outcome:
    if disagree(standing):
        return Outcome.DISPUTED
    if standing[0].level > 0:
        return Outcome.AGREED if len(standing) > 1 else Outcome.SUPPORTED
    return Outcome.EXCLUDED if standing[0].level < 0 else Outcome.INCONCLUSIVE


def overall(judged: Mapping[int, Outcome], leads: Collection[int]) -> Outcome:
    """Of one probe, with these faces to review."""
    found = {*judged.values(), *(Outcome.TO_REVIEW for face_id in leads if face_id not in judged)}
    return next((outcome for outcome in _WEIGHTIEST_FIRST if outcome in found), Outcome.NO_LEAD)


def of_candidates(case: Case, search_ids: Sequence[int]) -> dict[tuple[int, int], Outcome]:
    """By search and face, for those that have a verdict."""
    case.require_sight()
    with case.catalog.read() as db:
        given = verdicts.applying_to(db, search_ids)
    return {
        (search_id, face_id): outcome
        for search_id in search_ids
        for face_id, outcome in by_face([each for each in given if each.search_id == search_id]).items()
    }


def past_searches(case: Case, limit: int = 500) -> list[Concluded]:
    """The newest first."""
    case.require_sight()
    given = defaultdict(list)
    with case.catalog.read() as db:
        found = searches.recent(db, limit)
        for verdict in verdicts.history(db, [each.id for each in found]):
            given[verdict.search_id].append(verdict)
    return [Concluded(each, overall(by_face(given[each.id]), each.leads), bool(given[each.id])) for each in found]


def name_search(case: Case, search_id: int, name: str) -> None:
    """An empty name takes the name away."""
    with case.catalog.write() as db:
        searches.set_name(db, search_id, tidy_name(name) or None)
        case.log(db, Action.SEARCH_NAMED, search=search_id)
