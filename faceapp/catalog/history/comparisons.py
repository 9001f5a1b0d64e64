"""Comparisons, frozen as they were made."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, insert, select, true

from faceapp.catalog import faces as stored_faces
from faceapp.catalog.database import chunks
from faceapp.catalog.format.tables import (
    candidates,
    comparisons,
    events,
    faces,
    galleries,
    locations,
    people,
    photos,
    probes,
    subject_faces,
    subjects,
)
from faceapp.catalog.history import audit
from faceapp.core.errors import DamagedData, FaceAppError
from faceapp.records.bands import Band, Limits
from faceapp.records.comparisons import Comparison, Extent, Listed, Subject
from faceapp.records.log import Action

_CHANGING_WHO_IS_WHERE = (Action.PHOTOS_MOVED, Action.FACES_RESTORED, Action.MODELS)


class NewSubject(NamedTuple):
    person_id: int | None
    faces: Sequence[int]
    first_search: int | None
    new_faces: Sequence[int]


def extent(db: Connection) -> Extent:
    return Extent(stored_faces.last_id(db), db.scalar(select(func.max(locations.c.id))) or 0, audit.head(db)[0])


def add(db: Connection, run: Comparison) -> int:
    """It gets a new id."""
    row = {key: getattr(run, key) for key in ("at", "user", "gallery_id", "other_id", "people", "faces", "earlier_id")}
    row |= {"strong_chance": run.limits.strong, "possible_chance": run.limits.possible}
    row |= {"last_face": run.extent.face, "last_location": run.extent.location, "last_entry": run.extent.entry}
    return db.execute(insert(comparisons).returning(comparisons.c.id), row).scalar_one()


def add_subjects(db: Connection, comparison_id: int, search_ids: Sequence[int], new: Sequence[NewSubject]) -> None:
    both = list(zip(search_ids, new, strict=True))
    rows = [
        {"search_id": search_id, "comparison_id": comparison_id, "person_id": each.person_id}
        | {"first_search": each.first_search or search_id, "new_faces": list(each.new_faces)}
        for search_id, each in both
    ]
    db.execute(insert(subjects), rows)
    rows = [{"search_id": search_id, "face_id": face_id} for search_id, each in both for face_id in each.faces]
    db.execute(insert(subject_faces), rows)


def _comparison(row: Row[Any]) -> Comparison:
    return Comparison(
        *(row.id, row.at, row.user, row.gallery_id, row.other_id, row.people, row.faces),
        limits=Limits(row.strong_chance, row.possible_chance),
        extent=Extent(row.last_face, row.last_location, row.last_entry),
        earlier_id=row.earlier_id,
    )


def every(db: Connection) -> list[Comparison]:
    """The newest first."""
    return list(map(_comparison, db.execute(select(comparisons).order_by(comparisons.c.id.desc()))))


def load(db: Connection, comparison_id: int) -> Comparison:
    if row := db.execute(select(comparisons).where(comparisons.c.id == comparison_id)).first():
        return _comparison(row)
    raise FaceAppError(f"This case has no comparison {comparison_id}.")


def search_ids(db: Connection, comparison_id: int) -> list[int]:
    query = select(subjects.c.search_id).where(subjects.c.comparison_id == comparison_id)
    return list(db.scalars(query.order_by(subjects.c.search_id)))


def of_searches(db: Connection, ids: Sequence[int]) -> dict[int, int]:
    """The comparison of each search that is a part of one."""
    query = select(subjects.c.search_id, subjects.c.comparison_id)
    rows = (row for part in chunks(ids) for row in db.execute(query.where(subjects.c.search_id.in_(part))))
    return {row.search_id: row.comparison_id for row in rows}


def earlier_searches(db: Connection, ids: Sequence[int]) -> list[tuple[int, int]]:
    """Pairs of one of these searches and one for the same person in an earlier run."""
    earlier = subjects.alias()
    same_person = (earlier.c.first_search == subjects.c.first_search) & (earlier.c.search_id < subjects.c.search_id)
    query = select(subjects.c.search_id, earlier.c.search_id).join(earlier, same_person)
    return [
        (later, one) for part in chunks(ids) for later, one in db.execute(query.where(subjects.c.search_id.in_(part)))
    ]


def subjects_of(db: Connection, comparison_id: int, only_leads: bool = False) -> list[Subject]:
    """With `only_leads`, those who have a candidate that is not weak, with only such candidates."""
    try:
        return _subjects(db, comparison_id, only_leads)
    except (TypeError, ValueError) as error:
        raise DamagedData(f"The record of comparison {comparison_id} has been altered, and cannot be read.") from error


def _subjects(db: Connection, comparison_id: int, only_leads: bool) -> list[Subject]:
    in_run = select(subjects.c.search_id).where(subjects.c.comparison_id == comparison_id).correlate(None)
    is_wanted = candidates.c.band != Band.WEAK if only_leads else true()
    chosen = (
        select(candidates.c.search_id).where(candidates.c.search_id.in_(in_run), is_wanted) if only_leads else in_run
    )
    query = (
        select(
            *candidates.c["search_id", "rank", "face_id", "band", "chance", "is_probe_picture", "since", "until"],
            func.coalesce(photos.c.stack_id, photos.c.id),
            people.c.name,
            galleries.c.name,
            locations.c.path,
        )
        .join_from(candidates, locations)
        .join(photos)
        .join(galleries)
        .outerjoin(people, people.c.id == candidates.c.person_id)
        .where(candidates.c.search_id.in_(in_run), is_wanted)
    )
    listed = defaultdict(list)
    for search_id, rank, face_id, band, chance, is_own, since, until, *source in db.execute(query.order_by("rank")):
        span = None if since is None else (since, until)
        listed[search_id].append(Listed(rank, face_id, Band(band), chance, is_own, *source, span))  # type: ignore[call-arg]
    faces_of = defaultdict(list)
    for row in db.execute(select(subject_faces).where(subject_faces.c.search_id.in_(chosen)).order_by("face_id")):
        faces_of[row.search_id].append(row.face_id)
    used = select(*probes.c["search_id", "face_id", "name"]).where(probes.c.search_id.in_(chosen))
    first_probe = {row.search_id: row for row in db.execute(used.order_by(probes.c.position.desc()))}
    named = select(subjects, people.c.name).outerjoin(people).where(subjects.c.search_id.in_(chosen))
    found = []
    for row in db.execute(named.order_by(subjects.c.search_id)):
        own = tuple(faces_of[row.search_id])
        probe = first_probe.get(row.search_id)
        portrait = probe.face_id if probe else next(iter(own), None)
        found.append(
            Subject(
                *(row.search_id, row.first_search, row.name, own, portrait, probe.name if probe else None),
                new_faces=frozenset(row.new_faces),
                candidates=tuple(listed[row.search_id]),
            )
        )
    return found


def has_missed_evidence(db: Connection, run: Comparison) -> bool:
    """Whether faces have come into its galleries since."""
    is_involved = locations.c.gallery_id + 0 == run.gallery_id  # The sum keeps SQLite from this index.
    is_involved |= locations.c.gallery_id + 0 == run.other_id if run.other_id else true()
    filed = select(faces.c.id).where(faces.c.photo_id == locations.c.photo_id, faces.c.state == stored_faces.KEPT)
    queries = (
        filed.where(is_involved, faces.c.id > run.extent.face),
        filed.where(is_involved, locations.c.id > run.extent.location),
        select(events.c.id).where(events.c.action.in_(_CHANGING_WHO_IS_WHERE), events.c.id > run.extent.entry),
    )
    return any(db.scalar(query.limit(1)) for query in queries)
