"""Everyone in a case, one after another and in full, for programs."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from faceapp.case.case import Case
from faceapp.case.people.census import census_of, everyone
from faceapp.case.people.companions import meetings_of
from faceapp.case.people.counting import best_of_each, dating_rows, matches
from faceapp.catalog import faces, photos
from faceapp.catalog.database import Connection
from faceapp.catalog.grouping.sightings import Sightings
from faceapp.records.faces import Someone
from faceapp.records.photos import PhotoFilter, Taken

_AT_ONCE = 2000


@dataclass(frozen=True)
class Entry:
    group: int
    """The number of their first face, whatever the filter."""
    who: Someone
    faces: list[int]
    first: Taken | None
    last: Taken | None
    companions: list[tuple[int, int]]
    """The `group` of each and the pictures shared, most first."""


def roll_of(case: Case, where: PhotoFilter) -> Iterator[Entry]:
    """Most pictures first. Faces, dates and companions are of the photos that pass the filter."""
    case.require_sight()
    known = everyone(case)
    census = census_of(case, known, where)
    owners, firsts = np.unique(known.owners, return_index=True)
    number_of = dict(zip(owners.tolist(), known.seen.face[firsts].tolist(), strict=True))
    passing = np.flatnonzero(case.snapshot(where).allowed[known.seen.face])
    passing = passing[np.argsort(known.owners[passing], kind="stable")]
    sorted_owners = known.owners[passing]
    for start in range(0, len(census), _AT_ONCE):
        batch = census.owners[start : start + _AT_ONCE]
        places, rows = matches(batch, sorted_owners)
        own = known.seen[passing[rows]]
        with case.catalog.read() as db:
            earliest, latest = (_dates(db, own, places, sign) for sign in (-1, 1))
            met = meetings_of(case, db, own)
        companions: dict[int, list[tuple[int, int]]] = {}
        pairs, counts = np.unique(np.column_stack([met.owner, met.other]), axis=0, return_counts=True)
        for (owner, other), count in zip(pairs.tolist(), counts.tolist(), strict=True):
            if other in number_of:  # Another program may have named them meanwhile.
                companions.setdefault(owner, []).append((number_of[other], count))
        for place, face_ids in enumerate(np.split(own.face, np.flatnonzero(np.diff(places)) + 1)):
            owner = int(batch[place])
            yield Entry(
                number_of[owner],
                census.someone(start + place),
                face_ids.tolist(),
                earliest.get(place),
                latest.get(place),
                sorted(companions.get(owner, []), key=lambda pair: (-pair[1], pair[0])),
            )


def _dates(db: Connection, own: Sightings, places: np.ndarray, sign: int) -> dict[int, Taken | None]:
    """For each place that has a date, its latest or, with a sign of -1, its earliest."""
    rows = dating_rows(own)
    rows = rows[best_of_each([places[rows]], sign * own.moment[rows])]
    face_of = faces.by_ids(db, own.face[rows])
    photo_of = photos.by_ids(db, own.photo[rows])
    return {
        place: photo_of[face.photo_id].facts.taken_at(face.frame, face.setback)
        for place, face in zip(places[rows].tolist(), map(face_of.get, own.face[rows].tolist()), strict=True)
        if face
    }
