"""All that a case knows of one person or group: their pictures, when, where and with whom.

What someone has named is confirmed. All else is only suggested, and is counted apart.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from faceapp.case.case import Case
from faceapp.case.people import identity
from faceapp.case.people.companions import Meetings, meetings_of
from faceapp.case.people.counting import best_of_each, dating_rows
from faceapp.case.people.gazetteer import Town, nearest_towns
from faceapp.catalog import people
from faceapp.catalog.database import Connection
from faceapp.catalog.grouping import groups, sightings
from faceapp.catalog.grouping.sightings import UNDATED, Sightings
from faceapp.core.errors import FaceAppError
from faceapp.records.faces import Someone

MOST_COMPANIONS = 200


class Appearances(NamedTuple):
    """A row for each picture or track, the oldest first and those with no date last."""

    face: np.ndarray
    moment: np.ndarray
    is_confirmed: np.ndarray
    is_track: np.ndarray
    picture: np.ndarray


class Position(NamedTuple):
    row: int
    """In the appearances."""
    latitude: float
    longitude: float
    kilometres: float
    """From the town's centre."""
    face: int
    """In the copy that has the position."""


@dataclass(frozen=True)
class Place:
    town: str
    positions: list[Position]


@dataclass(frozen=True)
class Companion:
    who: Someone
    """Their `pictures` are those that are shared."""
    confirmed: int
    """How many of those have both faces named."""
    faces: np.ndarray
    """Theirs, one in each of those pictures."""


@dataclass(frozen=True)
class Profile:
    who: Someone
    owner: int
    appearances: Appearances
    places: list[Place]
    """Most visited first."""
    companions: list[Companion]
    """The first of `companion_count`, by pictures shared."""
    companion_count: int
    like: int | None
    """For a group that resembles a named person, that person's portrait."""


def profile_of(case: Case, face_id: int) -> Profile:
    """Of whoever this face stands for. A named person's has the unnamed faces of their groups as suggestions."""
    case.require_sight()
    with case.catalog.read() as db:
        if not (owner := identity.owners_of(case, db, [face_id]).get(face_id)):
            raise FaceAppError("This face has been dismissed or erased.")
        seen, owners = identity.faces_of(case, db, [owner])
        resembles = groups.resemblances(db, np.unique(seen.group))
        if suggested := [-group for group, person in resembles.items() if person == owner]:
            seen, owners = identity.faces_of(case, db, [owner, *suggested])
        own = seen[owners == owner]
        like = resembles.get(-owner, 0)
        names = people.by_ids(db, [owner, like])
        gallery_ids = np.unique(sightings.filings(db, np.unique(own.photo))[:, 1])
        who = Someone(
            _portrait(own), names.get(owner), names.get(like), len(np.unique(own.picture)), tuple(gallery_ids.tolist())
        )
        appearances, rows = _appearances(seen, owners > 0)
        positions = sightings.positions(db, np.unique(seen.photo))
        companions, count = _companions(db, meetings_of(case, db, seen), [owner, *suggested])
        like_portrait = _portrait(identity.faces_of(case, db, [like])[0]) if like else None
    return Profile(who, owner, appearances, _places(seen, rows, positions), companions, count, like_portrait)


def _portrait(own: Sightings) -> int:
    return int(own.face[own.merit.argmax()])


def _appearances(seen: Sightings, is_confirmed: np.ndarray) -> tuple[Appearances, np.ndarray]:
    """Also, for each sighting's row, its row among the appearances."""
    _, place = np.unique(2 * seen.sighting + is_confirmed, return_inverse=True)
    best = best_of_each([place], np.where(seen.track > 0, seen.merit, seen.face == seen.lead))
    moments = np.full(len(best), -UNDATED)
    dated = dating_rows(seen)
    np.minimum.at(moments, place[dated], seen.moment[dated])
    order = np.lexsort((seen.face[best], moments))
    best = best[order]
    moments = np.where(moments == -UNDATED, UNDATED, moments)[order]
    found = Appearances(seen.face[best], moments, is_confirmed[best], seen.track[best] > 0, seen.picture[best])
    return found, np.argsort(order)[place]


def _places(seen: Sightings, rows: np.ndarray, positions: dict[int, tuple[float, float]]) -> list[Place]:
    """Any copy's position will do, since messengers strip it from theirs."""
    placed = np.flatnonzero(np.isin(seen.photo, list(positions)))
    placed = placed[best_of_each([rows[placed]], (seen.face == seen.lead)[placed].astype(int))]
    spots = [positions[photo_id] for photo_id in seen.photo[placed].tolist()]
    by_town: defaultdict[Town, list[Position]] = defaultdict(list)
    for place, spot, (town, kilometres) in zip(placed, spots, nearest_towns(spots), strict=True):
        by_town[town].append(Position(int(rows[place]), *spot, kilometres, int(seen.face[place])))
    return sorted((Place(town.name, found) for town, found in by_town.items()), key=lambda each: -len(each.positions))


def _companions(db: Connection, met: Meetings, selves: list[int]) -> tuple[list[Companion], int]:
    rows = np.flatnonzero(~np.isin(met.other, selves))
    rows = rows[best_of_each([met.other[rows], met.picture[rows]], (met.owner[rows] > 0).astype(int))]
    others, starts, counts = np.unique(met.other[rows], return_index=True, return_counts=True)
    firsts = np.lexsort((others < 0, -counts))[:MOST_COMPANIONS]
    resembles = groups.resemblances(db, -others[firsts])
    names = people.by_ids(db, [*others[firsts].tolist(), *resembles.values()])
    found = []
    for other, start, count in zip(*(each[firsts].tolist() for each in (others, starts, counts)), strict=True):
        shared = rows[start : start + count]
        portrait = int(met.other_face[shared[met.other_merit[shared].argmax()]])
        who = Someone(portrait, names.get(other), names.get(resembles.get(-other, 0)), count)
        found.append(Companion(who, int((met.owner[shared] > 0).sum()) if other > 0 else 0, met.other_face[shared]))
    return found, len(others)
