"""Comparisons, frozen as they were made."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, exists, func, insert, select, true

from faceapp.catalog import faces as stored_faces
from faceapp.catalog.database import chunks
from faceapp.catalog.format.tables import (
    candidate_copies,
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
from faceapp.catalog.photos import last_location
from faceapp.core.errors import DamagedData, FaceAppError
from faceapp.records.bands import Band, Limits
from faceapp.records.comparisons import Comparison, Extent, Listed, Subject
from faceapp.records.log import Action

_CHANGING_WHO_IS_WHERE = (Action.PHOTOS_MOVED, Action.FACES_RESTORED, Action.MODELS)


class NewSubject(NamedTuple):
    person_id: int | None
    faces: Sequence[int]
    new_faces: Sequence[int]


def extent(db: Connection) -> Extent:
    return Extent(stored_faces.last_id(db), last_location(db), audit.head(db)[0])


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
        | {"new_faces": list(each.new_faces)}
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
    """Pairs of one of these searches and one of an earlier run whose probes had any face of the same person."""
    return list(_probes_shared(db, ids))


def repeated_searches(db: Connection, ids: Sequence[int]) -> list[tuple[int, int]]:
    """Only those whose probes are all of that person: after a split, nobody knows which half a verdict was about."""
    shared = _probes_shared(db, ids)
    query = select(probes.c.search_id, func.count()).group_by(probes.c.search_id)
    earlier = sorted({search_id for _, search_id in shared})
    used = {
        key: count for part in chunks(earlier) for key, count in db.execute(query.where(probes.c.search_id.in_(part)))
    }
    return [pair for pair, count in shared.items() if count == used[pair[1]]]


def _probes_shared(db: Connection, ids: Sequence[int]) -> dict[tuple[int, int], int]:
    later = subject_faces.c.search_id
    query = (
        select(later, probes.c.search_id, func.count())
        .join_from(subject_faces, probes, probes.c.face_id == subject_faces.c.face_id)
        .where(probes.c.search_id < later, exists().where(subjects.c.search_id == probes.c.search_id))
        .group_by(later, probes.c.search_id)
    )
    return {
        (one, other): count for part in chunks(ids) for one, other, count in db.execute(query.where(later.in_(part)))
    }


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
    copied_to = defaultdict(list)
    copies = select(*candidate_copies.c["search_id", "rank"], galleries.c.name).join_from(candidate_copies, locations)
    for row in db.execute(copies.join(galleries).where(candidate_copies.c.search_id.in_(in_run)).distinct()):
        copied_to[row.search_id, row.rank].append(row.name)
    lost = candidates.c.search_id.in_(in_run), candidates.c.location_id.is_(None), candidates.c.band != Band.WEAK
    erased = Counter(db.scalars(select(candidates.c.search_id).where(*lost)))
    listed = defaultdict(list)
    for search_id, rank, face_id, band, chance, is_own, since, until, *source in db.execute(query.order_by("rank")):
        span = None if since is None else (since, until)
        also_in = tuple(sorted(copied_to[search_id, rank]))
        listed[search_id].append(Listed(rank, face_id, Band(band), chance, is_own, *source, span, also_in))  # type: ignore[call-arg]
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
                *(row.search_id, row.name, own, portrait, probe.name if probe else None),
                new_faces=frozenset(row.new_faces),
                candidates=tuple(listed[row.search_id] if own else ()),  # They would point at whoever was erased.
                erased_leads=erased[row.search_id] if own else 0,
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
    )
    changes = select(events.c.id).where(events.c.action.in_(_CHANGING_WHO_IS_WHERE), events.c.id > run.extent.entry)
    return any(db.scalar(query.limit(1)) for query in queries) or any(
        not run.other_id or event.details.get("gallery") in (None, run.gallery_id, run.other_id)
        for event in audit.by_ids(db, list(db.scalars(changes)))
    )
