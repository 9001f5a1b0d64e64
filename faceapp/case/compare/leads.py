"""A comparison as one table: a row for each person, best leads first."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from faceapp.case.browsing import file_name
from faceapp.case.case import Case
from faceapp.case.review import outcomes
from faceapp.catalog import coverage, faces, photos
from faceapp.catalog.database import Connection
from faceapp.catalog.history import comparisons, searches, verdicts
from faceapp.records.bands import Band
from faceapp.records.comparisons import Comparison, Listed, Subject
from faceapp.records.coverage import Coverage
from faceapp.records.searches import Conditions, Pair, Search
from faceapp.records.verdicts import Outcome

_BANDS = list(Band)


def _promise(candidate: Listed) -> tuple[int, bool, float, int]:
    """A second picture goes before their own, which both sides may hold."""
    return _BANDS.index(candidate.band), candidate.is_probe_picture, candidate.chance, candidate.rank


@dataclass(frozen=True)
class Lead:
    subject: Subject
    judged: dict[int, Outcome]
    """By face, with the verdicts of earlier runs."""

    @property
    def title(self) -> str:
        subject = self.subject
        return subject.name or (file_name(subject.path) if subject.path else "Unnamed" if subject.faces else "Erased")

    @property
    def is_erased(self) -> bool:
        """The person, or every lead to them."""
        return not self.subject.faces or (self.subject.erased_leads > 0 and not self.found)

    @cached_property
    def best(self) -> Listed | None:
        return min(self.subject.candidates, key=_promise, default=None)

    @property
    def band(self) -> Band:
        return self.best.band if self.best else Band.WEAK

    @cached_property
    def found(self) -> list[Listed]:
        """The candidates that are not weak."""
        return [each for each in self.subject.candidates if each.band != Band.WEAK]

    @property
    def pictures(self) -> int:
        """Of the best one's band."""
        return len({each.picture for each in self.found if each.band == self.band})

    @property
    def lesser_pictures(self) -> int:
        """Those that are only possible, beside strong ones."""
        return len({each.picture for each in self.found}) - self.pictures

    @property
    def galleries(self) -> list[str]:
        """Where the best one's band is found."""
        return list(dict.fromkeys(name for each in self.found if each.band == self.band for name in each.galleries))

    @property
    def lesser_galleries(self) -> list[str]:
        every = dict.fromkeys(name for each in self.found for name in each.galleries)
        return [name for name in every if name not in self.galleries]

    @cached_property
    def new(self) -> list[Listed]:
        return [each for each in self.found if each.face_id in self.subject.new_faces]

    @property
    def is_new(self) -> bool:
        """Whether the run before had none of these leads."""
        return 0 < len(self.new) == len(self.found)

    @cached_property
    def to_review(self) -> list[Listed]:
        """The best of each gallery, of what is new, and of other pictures than their own. Once excluded, the next."""
        ranked = sorted(self.found, key=_promise)
        chosen = [each for each in ranked if each.face_id in self.judged]
        is_out = {each.face_id for each in chosen if self.judged[each.face_id] == Outcome.EXCLUDED}
        parts = [
            [each for each in ranked if name in each.galleries] for name in (*self.galleries, *self.lesser_galleries)
        ]
        parts += [[each for each in ranked if each in self.new], [each for each in ranked if not each.is_probe_picture]]
        for part in parts:
            standing = [each for each in part if each.face_id not in is_out]
            chosen += standing[:1] if not any(each in chosen for each in standing) else []
        return [each for each in ranked if each in chosen]

    @property
    def outcome(self) -> Outcome:
        return outcomes.overall(self.judged, [each.face_id for each in self.to_review])


@dataclass(frozen=True)
class Table:
    run: Comparison
    gallery: str
    other: str | None
    """None for all the other galleries."""
    leads: list[Lead]
    is_outdated: bool
    """Whether it is the last run of its galleries, and they have grown since."""
    conditions: Conditions
    """Of one of its searches."""
    unseen_of_list: Coverage
    """What the gallery of the people sought has not seen, as it is now."""
    faceless: int
    """Its photos in which no face was found."""

    def count(self, band: Band) -> int:
        return sum(lead.band == band and not lead.is_erased for lead in self.leads)


def runs(case: Case) -> list[Comparison]:
    """The newest first."""
    case.require_sight()
    with case.catalog.read() as db:
        return comparisons.every(db)


def current_runs(db: Connection) -> list[Comparison]:
    """The last of each pair of galleries that are both still there."""
    every = comparisons.every(db)
    repeated = {run.earlier_id for run in every}
    known = {None, *(gallery.id for gallery in photos.all_galleries(db))}
    return [run for run in every if run.id not in repeated and known >= {run.gallery_id, run.other_id}]


def outdated_runs(case: Case) -> list[Comparison]:
    with case.catalog.read() as db:
        return [run for run in current_runs(db) if comparisons.has_missed_evidence(db, run)]


def table_of(case: Case, comparison_id: int) -> Table:
    case.require_sight()
    with case.catalog.read() as db:
        return read_table(db, comparison_id)


def read_table(db: Connection, comparison_id: int, only_leads: bool = False) -> Table:
    run = comparisons.load(db, comparison_id)
    subjects = comparisons.subjects_of(db, comparison_id, only_leads)
    given = defaultdict(list)
    for verdict in verdicts.applying_to(db, [subject.search_id for subject in subjects]):
        given[verdict.search_id].append(verdict)
    leads = [Lead(subject, outcomes.by_face(given[subject.search_id])) for subject in subjects]
    leads.sort(key=lambda lead: (not lead.subject.faces, _BANDS.index(lead.band), lead.best.chance if lead.best else 2))
    name_of = defaultdict(lambda: "an erased gallery", {each.id: each.name for each in photos.all_galleries(db)})
    return Table(
        run,
        name_of[run.gallery_id],
        name_of[run.other_id] if run.other_id else None,
        leads,
        run in current_runs(db) and comparisons.has_missed_evidence(db, run),
        searches.load(db, next(iter(comparisons.search_ids(db, comparison_id)), 0)).conditions,
        coverage.of(db, [run.gallery_id]),
        0 if only_leads else faces.count_photos_without(db, run.gallery_id),
    )


def searches_of(case: Case, table: Table) -> dict[int, Search]:
    with case.catalog.read() as db:
        return searches.load_all(db, [lead.subject.search_id for lead in table.leads])


def pairs_to_review(case: Case, comparison_id: int) -> tuple[list[Pair], int]:
    """What is due of each lead, in the table's order, and the place of the first that has no verdict.

    A candidate that an earlier run has settled is left out.
    """
    case.require_sight()
    pairs = []
    are_judged = []
    with case.catalog.read() as db:
        here = {(each.search_id, each.face_id) for each in verdicts.history(db)}
        found = read_table(db, comparison_id, only_leads=True).leads
        search_of = searches.load_all(db, [lead.subject.search_id for lead in found])
        for lead in found:
            search = search_of[lead.subject.search_id]
            for each in lead.to_review if search.probes else []:
                if (search.id, each.face_id) in here or lead.judged.get(each.face_id, Outcome.TO_REVIEW).is_open:
                    pairs.append(Pair(search, search.candidates[each.rank - 1]))
                    are_judged.append(each.face_id in lead.judged)
    return pairs, are_judged.index(False) if False in are_judged else 0
