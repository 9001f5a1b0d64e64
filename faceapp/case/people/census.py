"""Everyone in a case, named or not, with how often and where they were seen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from faceapp.case.case import Case
from faceapp.case.people.counting import best_of_each, distinct_counts, matches
from faceapp.catalog import people, settings
from faceapp.catalog.grouping import groups, sightings
from faceapp.catalog.grouping.sightings import Sightings
from faceapp.core.wording import folded_text
from faceapp.records.faces import Someone
from faceapp.records.photos import PhotoFilter


class Whom(Enum):
    EVERYONE = auto()
    NAMED = auto()
    UNNAMED = auto()
    RESEMBLING = auto()
    SHARED = auto()
    """In several galleries. A group counts too if it resembles someone who is named in another."""


@dataclass(frozen=True)
class Census:
    """Arrays have a row for each named person and each group, most pictures first. A lone face is a group too."""

    owners: np.ndarray
    portraits: np.ndarray
    pictures: np.ndarray
    """Of those that pass the filter, as the portrait does."""
    names: dict[int, str]
    resembles: dict[int, int]
    """By group, a person."""
    galleries: np.ndarray
    """(n, 2), ascending: each owner with each gallery that they are in, whatever the filter."""
    is_up_to_date: bool

    def __len__(self) -> int:
        return len(self.owners)

    def __getitem__(self, rows: np.ndarray) -> "Census":
        return replace(self, owners=self.owners[rows], portraits=self.portraits[rows], pictures=self.pictures[rows])

    def galleries_of(self, owner: int) -> tuple[int, ...]:
        first, last = np.searchsorted(self.galleries[:, 0], [owner, owner + 1])
        return tuple(self.galleries[first:last, 1].tolist())

    def of(self, whom: Whom, words: str = "", also: Sequence[int] = ()) -> "Census":
        """`words` must all be in their name, or in that of the person whom they resemble. `also` has owners."""
        if whom == Whom.EVERYONE and not words.strip():
            return self
        flags = self._flags(whom)
        if wanted := folded_text(words).split():
            named = {person for person, name in self.names.items() if all(word in folded_text(name) for word in wanted)}
            flags &= np.isin(
                self.owners, [*named, *(-group for group, like in self.resembles.items() if like in named)]
            )
        return self[np.flatnonzero(flags | np.isin(self.owners, also))]

    def _flags(self, whom: Whom) -> np.ndarray:
        if whom in (Whom.EVERYONE, Whom.NAMED, Whom.UNNAMED):
            return np.asarray((self.owners > 0) == (whom == Whom.NAMED)) | (whom == Whom.EVERYONE)
        resembling = np.isin(-self.owners, list(self.resembles))
        if whom == Whom.RESEMBLING:
            return resembling
        held = self.galleries[:, 0]
        flags = np.isin(self.owners, held[1:][np.diff(held) == 0])
        for row in np.flatnonzero(resembling & ~flags).tolist():
            owner = int(self.owners[row])
            flags[row] = not set(self.galleries_of(owner)) <= set(self.galleries_of(self.resembles[-owner]))
        return flags

    def someone(self, row: int) -> Someone:
        owner = int(self.owners[row])
        return Someone(
            int(self.portraits[row]),
            self.names.get(owner),
            self.names.get(self.resembles.get(-owner, 0)),
            int(self.pictures[row]),
            self.galleries_of(owner),
        )


@dataclass(frozen=True)
class Everyone:
    """All kept faces, at one moment."""

    seen: Sightings
    owners: np.ndarray
    filings: np.ndarray
    """As `sightings.filings` gives them."""
    names: dict[int, str]
    resembles: dict[int, int]
    is_up_to_date: bool
    state: tuple[int, int]


def everyone(case: Case) -> Everyone:
    with case.catalog.read() as db:
        state = (settings.revision(db), settings.people_revision(db))

        def with_owners() -> tuple[Sightings, np.ndarray]:
            now = seen if is_fresh else sightings.with_owners_now(db, seen)
            return now, now.owners()

        is_fresh = case.memos.sightings.key != state[0]
        seen, filings = case.memos.sightings.get(state[0], lambda: (sightings.of_all(db), sightings.filings(db)))
        now, owners = case.memos.owners.get(state, with_owners)
        names = people.by_ids(db, np.unique(now.person[now.person > 0]))
        return Everyone(now, owners, filings, names, groups.resemblances(db), not groups.is_due(db), state)


def take_census(case: Case, where: PhotoFilter | None = None) -> Census:
    case.require_sight()
    known = everyone(case)
    return case.memos.census.get((known.state, where), lambda: census_of(case, known, where))  # type: ignore[no-any-return]


def census_of(case: Case, known: Everyone, where: PhotoFilter | None = None) -> Census:
    seen = known.seen
    owners, places = np.unique(known.owners, return_inverse=True)
    rows, filed = matches(seen.photo, known.filings[:, 0])
    in_galleries = np.sort(places[rows] << 32 | known.filings[filed, 1])
    in_galleries = in_galleries[np.diff(in_galleries, prepend=-1) != 0]
    if where and where != PhotoFilter():
        passing = case.snapshot(where).allowed[seen.face]
        seen = seen[passing]
        places = places[passing]
    best = best_of_each([places], seen.merit)
    present = places[best]
    pictures = distinct_counts(places, seen.picture, len(owners))[present]
    order = np.lexsort((seen.face[best], -seen.merit[best], owners[present] < 0, -pictures))
    return Census(
        owners[present][order],
        seen.face[best][order],
        pictures[order],
        known.names,
        known.resembles,
        np.asfortranarray(np.column_stack([owners[in_galleries >> 32], in_galleries & (2**32 - 1)])),
        known.is_up_to_date,
    )
