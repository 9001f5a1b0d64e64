"""Who was seen with whom: in one picture or page, or in view of one camera at the same time."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from faceapp.case.case import Case
from faceapp.case.people import identity
from faceapp.case.people.counting import best_of_each, distinct_counts, matches
from faceapp.catalog import tracks
from faceapp.catalog.database import Connection
from faceapp.catalog.grouping import sightings
from faceapp.catalog.grouping.sightings import Sightings
from faceapp.records.footage import SHAPES_APART


class Meetings(NamedTuple):
    """A row for each owner, each other owner and each picture that they share, in that order."""

    owner: np.ndarray
    other: np.ndarray
    picture: np.ndarray
    face: np.ndarray
    other_face: np.ndarray
    other_merit: np.ndarray


def meetings_of(case: Case, db: Connection, own: Sightings) -> Meetings:
    """Of these faces, which must be all that their owners have in their pictures."""
    around = sightings.in_photos(db, case.copies_in(db).photos.with_copies(np.unique(own.photo)))
    owners = around.owners()
    since, until = _times(db, around)
    asking = np.flatnonzero(np.isin(around.face, own.face))
    first, second = _overlapping(around.photo, since, until, asking)
    are_two = owners[first] != owners[second]
    first = first[are_two]
    second = second[are_two]
    once = best_of_each([owners[first], owners[second], around.picture[first]], around.merit[second])
    first = first[once]
    second = second[once]
    return Meetings(
        owners[first],
        owners[second],
        around.picture[first],
        around.face[first],
        around.face[second],
        around.merit[second],
    )


def files_with_all(case: Case, owners: Sequence[int]) -> tuple[np.ndarray, np.ndarray]:
    """The pictures that show all of them at once, and the other files that show each of them."""
    with case.catalog.read() as db:
        seen, whose = identity.faces_of(case, db, owners)
        shared = reduce(np.intersect1d, (seen.picture[whose == owner] for owner in owners))
        is_shared = np.isin(seen.picture, shared)
        since, until = _times(db, seen[is_shared])
    pictures = seen.picture[is_shared]
    # If all are in view at once, they are when the last of them comes.
    first, second = _overlapping(pictures, since, until, np.arange(len(pictures)))
    is_there = since[second] <= since[first]
    places = np.searchsorted(sorted(owners), whose[is_shared][second[is_there]])
    together = np.unique(pictures[distinct_counts(first[is_there], places, len(pictures)) == len(owners)])
    return together, np.setdiff1d(shared, together)


def _times(db: Connection, seen: Sightings) -> tuple[np.ndarray, np.ndarray]:
    """The first and last frame in which each face was in view."""
    since = seen.frame.copy()
    until = seen.frame.copy()
    tracked = np.flatnonzero(seen.track)
    track_of = tracks.spans(db, np.unique(seen.track[tracked]).tolist())
    since[tracked] = [track_of[track].since for track in seen.track[tracked].tolist()]
    until[tracked] = [track_of[track].until for track in seen.track[tracked].tolist()]
    return since % SHAPES_APART, until % SHAPES_APART


def _overlapping(
    photo: np.ndarray, since: np.ndarray, until: np.ndarray, asking: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each pair of an asking row and a row of the same photo whose times overlap.

    A day of footage is one photo, so its faces are never all paired: of two that overlap, one starts within the other.
    """
    times, ranks = np.unique(np.concatenate([since, until]), return_inverse=True)
    starts, ends = np.tile(photo, 2).reshape(2, -1) * len(times) + ranks.reshape(2, -1)

    def starting_within(outer: np.ndarray, inner: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        inner = inner[np.argsort(starts[inner], kind="stable")]
        first, second = matches(starts[outer], starts[inner], ends[outer])
        return outer[first], inner[second]

    everyone = np.arange(len(photo))
    mine, later = starting_within(asking, everyone)
    earlier, mine_too = starting_within(everyone, asking)
    return np.concatenate([mine, mine_too]), np.concatenate([later, earlier])
