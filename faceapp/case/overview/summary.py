"""The counts that take a pass over every face. They are stored, by ids alone, so that a large case opens at once."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from faceapp.case.case import Case
from faceapp.case.people.census import Census, Everyone, Whom, census_of, everyone
from faceapp.case.people.counting import distinct_counts, matches
from faceapp.case.people.grouping import update_groups
from faceapp.catalog import coverage, photos, settings
from faceapp.catalog.database import Connection
from faceapp.catalog.format import stored
from faceapp.core.progress import Progress
from faceapp.records.coverage import Coverage

_KEY = "summary"
_SHOWN = 24


@dataclass(frozen=True)
class GalleryCounts:
    gallery_id: int
    photos: int
    videos: int
    faces: int
    people: int
    first: str | None
    """The day of its earliest photo, as `last` is of its latest."""
    last: str | None
    undated: int
    unseen: Coverage


class Portrait(NamedTuple):
    face_id: int
    owner: int
    like: int
    """The person whom a group resembles, or 0."""
    pictures: int
    gallery_ids: list[int]


@dataclass(frozen=True)
class Summary:
    state: tuple[int, int]
    galleries: list[GalleryCounts]
    people: int
    most_seen: list[Portrait]
    shared: list[Portrait]
    """The first of `shared_count` who are in more than one gallery."""
    shared_count: int


def state_of(db: Connection) -> tuple[int, int]:
    return settings.revision(db), settings.people_revision(db)


def last_stored(db: Connection) -> Summary | None:
    """It may be out of date."""
    if not (found := settings.get(db, _KEY)):
        return None
    return Summary(
        (found["revision"], found["people_revision"]),
        [GalleryCounts(*counts, stored.COVERAGE(unseen)) for *counts, unseen in found["galleries"]],  # type: ignore[call-arg]
        found["people"],
        [Portrait(*each) for each in found["most_seen"]],
        [Portrait(*each) for each in found["shared"]],
        found["shared_count"],
    )


def _written(summary: Summary) -> dict[str, Any]:
    return {
        "revision": summary.state[0],
        "people_revision": summary.state[1],
        "galleries": [
            [
                *(each.gallery_id, each.photos, each.videos, each.faces, each.people),
                *(each.first, each.last, each.undated, stored.COVERAGE.written(each.unseen)),
            ]
            for each in summary.galleries
        ],
        "people": summary.people,
        "most_seen": summary.most_seen,
        "shared": summary.shared,
        "shared_count": summary.shared_count,
    }


def forget(db: Connection) -> None:
    """For an erasure: it holds dates and faces."""
    settings.put(db, _KEY, {})


def catch_up_on_people(case: Case, progress: Progress) -> None:
    update_groups(case, progress)
    progress.begin("Counting people")
    up_to_date(case)


def up_to_date(case: Case) -> Summary:
    with case.catalog.read() as db:
        if (found := last_stored(db)) and found.state == state_of(db):
            return found
    known = everyone(case)
    census = census_of(case, known)
    shared = census.of(Whom.SHARED)
    found = Summary(
        known.state,
        _gallery_counts(case, known, census),
        len(census),
        _portraits(census),
        _portraits(shared, with_likes=True),
        len(shared),
    )
    if not case.read_only:
        with case.catalog.write() as db:
            if state_of(db) == known.state:
                settings.put(db, _KEY, _written(found))
    return found


def _portraits(census: Census, with_likes: bool = False) -> list[Portrait]:
    """`with_likes` adds to a group's galleries those of the person whom it resembles."""
    columns = (each[:_SHOWN].tolist() for each in (census.portraits, census.owners, census.pictures))
    found = []
    for face_id, owner, pictures in zip(*columns, strict=True):
        like = census.resembles.get(-owner, 0)
        gallery_ids = sorted({*census.galleries_of(owner), *(census.galleries_of(like) if with_likes else ())})
        found.append(Portrait(face_id, owner, like, pictures, gallery_ids))
    return found


def _gallery_counts(case: Case, known: Everyone, census: Census) -> list[GalleryCounts]:
    with case.catalog.read() as db:
        spans = photos.spans_of_galleries(db)
        unseen = {gallery.id: coverage.of(db, [gallery.id]) for gallery in photos.all_galleries(db)}
    size = max(unseen, default=0) + 1
    rows, filed = matches(known.seen.photo, known.filings[:, 0])
    faces = distinct_counts(known.filings[filed, 1], known.seen.face[rows], size)
    people = np.bincount(census.galleries[:, 1], minlength=size)
    found = []
    for gallery_id, gaps in unseen.items():
        count, videos, dated, first, last = spans.get(gallery_id, (0, 0, 0, None, None))
        counts = (count - videos, videos, int(faces[gallery_id]), int(people[gallery_id]))
        found.append(GalleryCounts(gallery_id, *counts, first, last, count - dated, gaps))
    return found
