"""Searches, frozen as they were made."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, LargeBinary, Row, Select, Table, cast, exists, func, insert, select, update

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
    DIRECT,
    Candidate,
    Copy,
    Draft,
    FrozenProbe,
    PastSearch,
    Search,
)

_IS_ALONE = searches.c.id.not_in(select(tables.subjects.c.search_id))


def keep_probe_files(db: Connection, files: Mapping[str, bytes]) -> None:
    """By their hashes."""
    if files:
        rows = [{"sha256": sha256, "data": data} for sha256, data in files.items()]
        db.execute(insert(probe_files).prefix_with("OR IGNORE"), rows)


def probe_file(db: Connection, probe: FrozenProbe) -> bytes:
    """Only while the case holds this very probe: an erasure may have removed or changed it since it was loaded."""
    same = exists().where(
        probes.c.sha256 == probe.sha256, probes.c.name == probe.name, probes.c.crop == probe.crop.jpeg
    )
    data: bytes | None = db.scalar(select(probe_files.c.data).where(probe_files.c.sha256 == probe.sha256, same))
    if data is None:
        raise FaceAppError("This probe has been erased, or changed by an erasure. Open the search again.")
    return data


def freeze(db: Connection, user: str, drafts: Sequence[Draft]) -> list[int]:
    """Their probes' files must have been kept."""
    made = [
        {"at": audit.now(), "user": user, "conditions": stored.CONDITIONS.written(each.conditions)} for each in drafts
    ]
    search_ids = list(db.scalars(insert(searches).returning(searches.c.id, sort_by_parameter_order=True), made))
    listed = {face_id for draft in drafts for hit in draft.hits for face_id in (hit.face_id, *hit.copies)}
    face_of = faces.by_ids(db, list(listed))
    photo_of = photos.by_ids(db, list({face.photo_id for face in face_of.values()}))
    track_of = tracks.spans(db, [face.track_id for face in face_of.values() if face.track_id])
    used = []
    rows = []
    copies = []
    for search_id, (conditions, frozen, hits) in zip(search_ids, drafts, strict=True):
        used += [{"search_id": search_id, "position": place, **_probe_row(probe)} for place, probe in enumerate(frozen)]
        for rank, hit in enumerate(hits, 1):
            face = face_of[hit.face_id]
            # A copy in a gallery that was searched is the one that the user expects to see.
            shown = min(photo_of[face.photo_id].filings, key=lambda at: at.gallery.id not in conditions.gallery_ids)
            person_id = next(filter(None, (face_of[each].person_id for each in (face.id, *hit.copies))), None)
            source = {"person_id": person_id, "location_id": shown.id, "is_probe_picture": hit.is_probe_picture}
            source["since"], source["until"] = track_of[face.track_id].span if face.track_id else (None, None)
            rated = {key: getattr(hit, key) for key in ("face_id", "score", "band", "chance", "quality", "fault")}
            rows.append({"search_id": search_id, "rank": rank, **rated, **source})
            copies += [
                {"search_id": search_id, "rank": rank, "face_id": face_id, "location_id": place.id}
                for face_id in (face.id, *hit.copies)
                for place in photo_of[face_of[face_id].photo_id].filings
                if place.id != shown.id and place.gallery.id in (conditions.gallery_ids or [place.gallery.id])
            ]
    for table, values in ((probes, used), (candidates, rows), (candidate_copies, copies)):
        if values:
            db.execute(insert(table), values)
    return search_ids


def _probe_row(probe: FrozenProbe) -> dict[str, Any]:
    return (
        {"name": probe.name, "sha256": probe.sha256, "source_sha256": probe.source_sha256, "damage": probe.damage}
        | {"frames": probe.frames, "is_video": probe.is_video, "taken_at": probe.taken_at, "is_crop": probe.is_crop}
        | {"face_id": probe.face_id, "frame": probe.frame, **box_columns(probe.box), "angle": probe.angle}
        | {"crop": probe.crop.jpeg, "points": pack_points(probe.crop.points)}
        | {"quality": stored.written_quality(probe.quality)}
    )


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
        row.is_crop,
        row.position,
    )


def probes_of(db: Connection, search_id: int) -> tuple[FrozenProbe, ...]:
    query = select(probes).where(probes.c.search_id == search_id).order_by(probes.c.position)
    return tuple(map(frozen_probe, db.execute(query)))


def load(db: Connection, search_id: int) -> Search:
    return load_all(db, [search_id])[search_id]


def load_all(db: Connection, search_ids: Sequence[int]) -> dict[int, Search]:
    found: dict[int, Search] = {}
    for part in chunks(search_ids, 500):
        try:
            found |= _load(db, part)
        except (LookupError, TypeError, ValueError) as error:
            which = f"search {part[0]}" if len(part) == 1 else f"one of searches {part[0]} to {part[-1]}"
            raise DamagedData(f"The record of {which} has been altered, and cannot be read.") from error
    if missing := set(search_ids) - found.keys():
        raise FaceAppError(f"This case has no search {min(missing)}.")
    return found


def _load(db: Connection, search_ids: list[int]) -> dict[int, Search]:
    def of_these(query: Select[Any], *order: str) -> Sequence[Row[Any]]:
        return db.execute(query.where(query.selected_columns.search_id.in_(search_ids)).order_by(*order)).all()

    rows = of_these(select(candidates, people.c.name).outerjoin(people), "rank")
    folded = of_these(select(candidate_copies), "face_id", "location_id")
    face_of = faces.by_ids(db, list({row.face_id for row in (*rows, *folded)}))
    photo_of = photos.by_ids(db, list({face.photo_id for face in face_of.values()}))
    copies: defaultdict[tuple[int, int], list[Copy]] = defaultdict(list)
    for row in folded:
        if face := face_of.get(row.face_id):
            held = photo_of[face.photo_id]
            copies[row.search_id, row.rank] += [Copy(face, held, at) for at in held.filings if at.id == row.location_id]
    listed = defaultdict(list)
    for row in rows:
        face = face_of.get(row.face_id)
        photo = photo_of[face.photo_id] if face else None
        location = min(photo.filings, key=lambda place: place.id != row.location_id) if photo else None
        rated = (row.rank, row.face_id, row.score, Band(row.band), row.chance)
        listed[row.search_id].append(
            Candidate(
                *rated,
                row.name,
                face,
                photo,
                location,
                row.quality,
                row.fault,
                tuple(copies[row.search_id, row.rank]),
                row.is_probe_picture,
                (row.since, row.until) if face and row.since is not None else None,
            )
        )
    used = defaultdict(list)
    for row in of_these(select(probes), "position"):
        used[row.search_id].append(frozen_probe(row))
    late = _sealed_late(db, search_ids)
    return {
        row.id: Search(
            *(row.id, row.at, row.user, stored.CONDITIONS(row.conditions)),
            probes=tuple(used[row.id]),
            candidates=tuple(listed[row.id]),
            sealed_at_migration=late.get(row.id),
        )
        for row in db.execute(select(searches).where(searches.c.id.in_(search_ids)))
    }


def _sealed_late(db: Connection, search_ids: list[int]) -> dict[int, str]:
    """When, for those that were first sealed by a migration."""
    known = seals.histories(db, [seals.Part(seals.Kind.SEARCH, each) for each in search_ids])
    events = audit.by_ids(db, list({history[0].event_id for history in known.values()}))
    migrated = {event.id: event.at for event in events if event.action == Action.MIGRATION}
    return {part.subject: migrated[first.event_id] for part, (first, *_) in known.items() if first.event_id in migrated}


def all_ids(db: Connection) -> list[int]:
    return list(db.scalars(select(searches.c.id).order_by(searches.c.id)))


def listed_faces(db: Connection, search_ids: Sequence[int] | None = None) -> list[int]:
    """The candidates of these searches, or of all."""
    query = select(candidates.c.face_id).distinct()
    return sorted({face_id for part in _among(query, candidates, search_ids) for face_id in db.scalars(part)})


def _among(query: Select[Any], table: Table, search_ids: Sequence[int] | None) -> list[Select[Any]]:
    return [query] if search_ids is None else [query.where(table.c.search_id.in_(ids)) for ids in chunks(search_ids)]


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
    counts = counts.where(_IS_ALONE)  # A comparison has one entry for all its searches.
    logged = {
        (event.details["search"], event.user, event.details.get("candidates"), event.details.get("strong"))
        for event in audit.latest(db, action=Action.SEARCH)
        if "search" in event.details
    }
    return {search[0] for search in logged ^ {tuple(row) for row in db.execute(counts.group_by(searches.c.id))}}


def with_altered_probe_files(db: Connection, search_ids: Sequence[int] | None = None) -> set[int]:
    altered = set()
    for used in _among(select(probes.c.sha256), probes, search_ids):
        files = select(probe_files.c.sha256, cast(probe_files.c.data, LargeBinary)).where(
            probe_files.c.sha256.in_(used)
        )
        sound = {sha256 for sha256, data in db.execute(files) if hashlib.sha256(data).hexdigest() == sha256}
        altered |= {
            row.search_id for row in db.execute(used.add_columns(probes.c.search_id)) if row.sha256 not in sound
        }
    return altered


def recent(db: Connection, limit: int) -> list[PastSearch]:
    """The newest first, without those of comparisons."""
    first_probe = (probes.c.search_id == searches.c.id) & (probes.c.position == 0)
    query = (
        select(
            searches.c.id, searches.c.at, probes.c.crop, func.coalesce(searches.c.name, people.c.name), probes.c.name
        )
        .outerjoin_from(searches, probes, first_probe)
        .outerjoin(tables.faces, tables.faces.c.id == probes.c.face_id)
        .outerjoin(people)
        .where(_IS_ALONE)
    )
    found = db.execute(query.order_by(searches.c.id.desc()).limit(limit)).all()
    leads = defaultdict(list)
    is_direct = select(searches.c.id).where(func.instr(searches.c.conditions, f'"method": "{DIRECT}"') > 0)
    direct = set(db.scalars(is_direct.where(searches.c.id >= (found[-1].id if found else 0))))
    is_lead = (candidates.c.band != Band.WEAK) | candidates.c.search_id.in_(direct)
    is_lead &= ~candidates.c.is_probe_picture & candidates.c.location_id.is_not(None)
    for part in _among(
        select(*candidates.c["search_id", "face_id", "band"]).where(is_lead), candidates, [row.id for row in found]
    ):
        for row in db.execute(part):
            leads[row.search_id].append(row)
    return [
        PastSearch(
            *row,  # type: ignore[arg-type]
            strong=sum(lead.band == Band.STRONG for lead in leads[row.id]),
            leads=tuple(lead.face_id for lead in leads[row.id]),
            is_direct=row.id in direct,
        )
        for row in found
    ]


def with_same_probe(db: Connection, *search_ids: int) -> list[int]:
    """The other searches that were made with a face of one of these."""
    other = probes.alias()
    same = [other.c[name] == probes.c[name] for name in ("source_sha256", "frame", "x", "y")]
    query = (
        select(other.c.search_id)
        .distinct()
        .where(probes.c.search_id.in_(search_ids), other.c.search_id != probes.c.search_id, *same)
    )
    return sorted(db.scalars(query))


def galleries_up_to(db: Connection, last_face: int) -> list[int]:
    """Those that hold a face which the case had by then."""
    filed = tables.locations.c
    had_one = exists().where(
        filed.gallery_id == tables.galleries.c.id,
        tables.faces.c.photo_id == filed.photo_id,
        tables.faces.c.id <= last_face,
    )
    return list(db.scalars(select(tables.galleries.c.id).where(had_one)))


def first_probes(db: Connection, search_ids: Sequence[int]) -> dict[int, tuple[str, str | None]]:
    """By search: the path of its first probe, and the name that this has now as a face of the case."""
    query = (
        select(probes.c.search_id, probes.c.name, people.c.name)
        .outerjoin_from(probes, tables.faces)
        .outerjoin(people)
        .order_by(probes.c.position.desc())
    )
    return {
        search_id: (path, name)
        for part in _among(query, probes, search_ids)
        for search_id, path, name in map(tuple, db.execute(part))
    }


def names(db: Connection) -> dict[int, str]:
    """What users have called searches."""
    return {
        row.id: row.name for row in db.execute(select(*searches.c["id", "name"]).where(searches.c.name.is_not(None)))
    }


def set_name(db: Connection, search_id: int, name: str | None) -> None:
    db.execute(update(searches).where(searches.c.id == search_id).values(name=name))
