"""Searches, frozen as they were made."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, LargeBinary, Row, cast, exists, func, insert, select

from faceapp.catalog import faces, photos, tracks
from faceapp.catalog.crops import pack_points, unpack_points
from faceapp.catalog.database import chunks
from faceapp.catalog.format import stored, tables
from faceapp.catalog.format.tables import (
    box_columns,
    candidate_copies,
    candidates,
    people,
    probe_files,
    probes,
    searches,
)
from faceapp.catalog.history import audit, seals
from faceapp.core.errors import DamagedData, FaceAppError
from faceapp.records.bands import Band
from faceapp.records.crops import StoredCrop
from faceapp.records.geometry import Box
from faceapp.records.log import Action
from faceapp.records.searches import (
    Candidate,
    Conditions,
    Copy,
    FrozenProbe,
    Hit,
    PastSearch,
    Search,
)


def keep_probe_file(db: Connection, sha256: str, data: bytes) -> None:
    if not db.scalar(select(probe_files.c.sha256).where(probe_files.c.sha256 == sha256)):
        db.execute(insert(probe_files), {"sha256": sha256, "data": data})


def probe_file(db: Connection, probe: FrozenProbe) -> bytes:
    """Only while the case holds this very probe: an erasure may have removed or changed it since it was loaded."""
    same = exists().where(
        probes.c.sha256 == probe.sha256, probes.c.name == probe.name, probes.c.crop == probe.crop.jpeg
    )
    data: bytes | None = db.scalar(select(probe_files.c.data).where(probe_files.c.sha256 == probe.sha256, same))
    if data is None:
        raise FaceAppError("This probe has been erased, or changed by an erasure. Open the search again.")
    return data


def freeze(db: Connection, user: str, conditions: Conditions, used: Sequence[FrozenProbe], hits: Sequence[Hit]) -> int:
    made = {"at": audit.now(), "user": user, "conditions": stored.CONDITIONS.written(conditions)}
    search_id: int = db.execute(insert(searches).returning(searches.c.id), made).scalar_one()
    for position, probe in enumerate(used):
        row = {"search_id": search_id, "position": position, "name": probe.name, "sha256": probe.sha256}
        row |= {"source_sha256": probe.source_sha256, "damage": probe.damage}
        row |= {"frames": probe.frames, "is_video": probe.is_video, "taken_at": probe.taken_at}
        row |= {"face_id": probe.face_id, "frame": probe.frame, **box_columns(probe.box), "angle": probe.angle}
        db.execute(
            insert(probes),
            {
                **row,
                "crop": probe.crop.jpeg,
                "points": pack_points(probe.crop.points),
                "quality": stored.written_quality(probe.quality),
            },
        )
    face_of = faces.by_ids(db, [face_id for hit in hits for face_id in (hit.face_id, *hit.copies)])
    photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
    track_of = tracks.spans(db, [face.track_id for face in face_of.values() if face.track_id])
    rows = []
    copies = []
    for rank, hit in enumerate(hits, 1):
        face = face_of[hit.face_id]
        # A copy in a gallery that was searched is the one that the user expects to see.
        shown = min(photo_of[face.photo_id].filings, key=lambda place: place.gallery.id not in conditions.gallery_ids)
        person_id = next(filter(None, (face_of[each].person_id for each in (face.id, *hit.copies))), None)
        source = {"person_id": person_id, "location_id": shown.id, "is_probe_picture": hit.is_probe_picture}
        source["since"], source["until"] = track_of[face.track_id].span if face.track_id else (None, None)
        rated = {"score": hit.score, "band": hit.band, "chance": hit.chance, "quality": hit.quality, "fault": hit.fault}
        rows.append({"search_id": search_id, "rank": rank, "face_id": hit.face_id, **rated, **source})
        copies += [
            {"search_id": search_id, "rank": rank, "face_id": face_id, "location_id": place.id}
            for face_id in (face.id, *hit.copies)
            for place in photo_of[face_of[face_id].photo_id].filings
            if place.id != shown.id and place.gallery.id in (conditions.gallery_ids or [place.gallery.id])
        ]
    if rows:
        db.execute(insert(candidates), rows)
    if copies:
        db.execute(insert(candidate_copies), copies)
    return search_id


def frozen_probe(row: Row[Any]) -> FrozenProbe:
    return FrozenProbe(
        row.name,
        row.sha256,
        row.face_id,
        row.frame,
        Box(row.x, row.y, row.width, row.height),
        row.angle,
        StoredCrop(row.crop, unpack_points(row.points)),
        stored.read_quality(row.quality),
        row.source_sha256,
        row.damage,
        row.frames,
        row.is_video,
        row.taken_at,
    )


def probes_of(db: Connection, search_id: int) -> tuple[FrozenProbe, ...]:
    query = select(probes).where(probes.c.search_id == search_id).order_by(probes.c.position)
    return tuple(map(frozen_probe, db.execute(query)))


def load(db: Connection, search_id: int) -> Search:
    try:
        return _load(db, search_id)
    except (LookupError, TypeError, ValueError) as error:
        raise DamagedData(f"The record of search {search_id} has been altered, and cannot be read.") from error


def _load(db: Connection, search_id: int) -> Search:
    made = db.execute(select(searches).where(searches.c.id == search_id)).first()
    if made is None:
        raise FaceAppError(f"This case has no search {search_id}.")
    listed = select(candidates, people.c.name).outerjoin(people).where(candidates.c.search_id == search_id)
    rows = db.execute(listed.order_by(candidates.c.rank)).all()
    folded = db.execute(
        select(candidate_copies).filter_by(search_id=search_id).order_by("face_id", "location_id")
    ).all()
    face_of = faces.by_ids(db, [row.face_id for row in (*rows, *folded)])
    photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
    copies: defaultdict[int, list[Copy]] = defaultdict(list)
    for row in folded:
        if face := face_of.get(row.face_id):
            held = photo_of[face.photo_id]
            copies[row.rank] += [Copy(face, held, place) for place in held.filings if place.id == row.location_id]
    found = []
    for row in rows:
        face = face_of.get(row.face_id)
        photo = photo_of[face.photo_id] if face else None
        location = min(photo.filings, key=lambda place: place.id != row.location_id) if photo else None
        rated = (row.rank, row.face_id, row.score, Band(row.band), row.chance)
        found.append(
            Candidate(
                *rated,
                row.name,
                face,
                photo,
                location,
                row.quality,
                row.fault,
                tuple(copies[row.rank]),
                row.is_probe_picture,
                (row.since, row.until) if face and row.since is not None else None,
            )
        )
    used = probes_of(db, search_id)
    return Search(
        search_id, made.at, made.user, stored.CONDITIONS(made.conditions), used, tuple(found), _late(db, search_id)
    )


def _late(db: Connection, search_id: int) -> str | None:
    part = seals.Part(seals.Kind.SEARCH, search_id)
    first = [seal.event_id for seal in seals.histories(db, [part]).get(part, [])[:1]]
    return next((event.at for event in audit.by_ids(db, first) if event.action == Action.MIGRATION), None)


def all_ids(db: Connection) -> list[int]:
    return list(db.scalars(select(searches.c.id).order_by(searches.c.id)))


def listed_faces(db: Connection, search_id: int | None = None) -> list[int]:
    """The candidates of one search, or of all."""
    query = select(candidates.c.face_id).distinct()
    return list(db.scalars(query.where(candidates.c.search_id == search_id) if search_id else query))


def show_any(db: Connection, photo_ids: Sequence[int]) -> bool:
    """Whether a search has one of these photos as a candidate, or folded into one."""
    shown = select(candidates.c.face_id).union(select(candidate_copies.c.face_id))
    query = select(tables.faces.c.id).where(tables.faces.c.id.in_(shown)).limit(1)
    return any(db.scalar(query.where(tables.faces.c.photo_id.in_(part))) for part in chunks(photo_ids))


def listing(db: Connection, face_ids: Sequence[int], other_than_band: Band) -> set[int]:
    """The searches that have one of these faces as a candidate."""
    query = select(candidates.c.search_id).where(candidates.c.band != other_than_band)
    return {search for part in chunks(face_ids) for search in db.scalars(query.where(candidates.c.face_id.in_(part)))}


def unlike_their_entries(db: Connection) -> set[int]:
    """The searches that the log describes otherwise. This also reaches back to before they were sealed."""
    strong = func.count().filter(candidates.c.band == Band.STRONG)
    counts = select(searches.c.id, searches.c.user, func.count(candidates.c.rank), strong).outerjoin(candidates)
    logged = {
        (event.details["search"], event.user, event.details.get("candidates"), event.details.get("strong"))
        for event in audit.latest(db, action=Action.SEARCH)
        if "search" in event.details
    }
    return {search[0] for search in logged ^ {tuple(row) for row in db.execute(counts.group_by(searches.c.id))}}


def with_altered_probe_files(db: Connection, search_id: int | None = None) -> set[int]:
    used = select(probes.c.sha256).where(probes.c.search_id == search_id) if search_id else select(probes.c.sha256)
    files = select(probe_files.c.sha256, cast(probe_files.c.data, LargeBinary)).where(probe_files.c.sha256.in_(used))
    sound = {sha256 for sha256, data in db.execute(files) if hashlib.sha256(data).hexdigest() == sha256}
    return {row.search_id for row in db.execute(used.add_columns(probes.c.search_id)) if row.sha256 not in sound}


def recent(db: Connection, limit: int) -> list[PastSearch]:
    first_probe = (probes.c.search_id == searches.c.id) & (probes.c.position == 0)
    query = select(searches.c.id, searches.c.at, probes.c.crop).outerjoin(probes, first_probe)
    return [PastSearch(*row) for row in db.execute(query.order_by(searches.c.id.desc()).limit(limit))]
