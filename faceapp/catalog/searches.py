"""Searches, frozen as they were made."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from faceapp.catalog import audit, faces, photos
from faceapp.catalog.crops import pack_points, unpack_points
from faceapp.catalog.faces import Face
from faceapp.catalog.photos import Location, Photo
from faceapp.catalog.tables import candidates, people, probe_files, probes, searches
from faceapp.core.errors import FaceAppError
from faceapp.core.geometry import Box
from faceapp.vision.faces import StoredCrop
from faceapp.vision.quality import Quality


@dataclass(frozen=True)
class AttributeEffect:
    terms: list[str]
    faces_hidden: int
    candidates_hidden: int
    """Of those that the search would have listed without the filter."""
    strong_hidden: int
    unscored: int


@dataclass(frozen=True)
class Conditions:
    """All that is needed to repeat a search, or to judge what it could have missed."""

    method: str
    reach: str
    top: int
    version: str
    pack: str
    fingerprint: str
    provisional: bool
    index: str | None
    last_face: int
    faces_in_case: int
    faces_allowed: int
    share: float
    """Of the faces that the filters let through, the part that was scored."""
    gallery_ids: list[int]
    taken_from: str | None
    taken_until: str | None
    leaves: list[int]
    one_per_person: bool
    looks: AttributeEffect | None
    probes: int = 1
    """How many were used. Fewer are left once some are erased."""
    unlike_probes: Sequence[int] = ()
    """The numbers, from 1, of those that resemble the others no more than a stranger might."""
    strong_by_default: int = 0
    """How many strong candidates of the default method are not in the list of another method."""
    damaged: int = 0
    """Faces that were left out, since their vectors were found to be damaged."""


@dataclass(frozen=True)
class FrozenProbe:
    name: str
    sha256: str
    face_id: int | None
    frame: int
    box: Box
    angle: float
    crop: StoredCrop
    quality: Quality
    source_sha256: str
    damage: str | None


class Hit(NamedTuple):
    face_id: int
    score: float
    band: str
    chance: float


@dataclass(frozen=True)
class Candidate:
    rank: int
    face_id: int
    score: float
    band: str
    chance: float
    """How often the best stranger in a case of this size would score as high."""
    person: str | None
    """The face's name when the search was made."""
    face: Face | None
    """None once erased, as are the photo and its location."""
    photo: Photo | None
    location: Location | None


@dataclass(frozen=True)
class Search:
    id: int
    at: str
    user: str
    conditions: Conditions
    probes: tuple[FrozenProbe, ...]
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True)
class PastSearch:
    id: int
    at: str
    probe_jpeg: bytes | None


def keep_probe_file(db: Connection, sha256: str, data: bytes) -> None:
    if not db.scalar(select(probe_files.c.sha256).where(probe_files.c.sha256 == sha256)):
        db.execute(insert(probe_files), {"sha256": sha256, "data": data})


def probe_file(db: Connection, sha256: str) -> bytes:
    return db.execute(select(probe_files.c.data).where(probe_files.c.sha256 == sha256)).scalar_one()


def freeze(db: Connection, user: str, conditions: Conditions, used: Sequence[FrozenProbe], hits: Sequence[Hit]) -> int:
    made = {"at": audit.now(), "user": user, "conditions": asdict(conditions)}
    search_id: int = db.execute(insert(searches).returning(searches.c.id), made).scalar_one()
    for position, probe in enumerate(used):
        row = {"search_id": search_id, "position": position, "name": probe.name, "sha256": probe.sha256}
        row |= {"source_sha256": probe.source_sha256, "damage": probe.damage}
        row |= {"face_id": probe.face_id, "frame": probe.frame, **probe.box._asdict(), "angle": probe.angle}
        db.execute(
            insert(probes),
            {
                **row,
                "crop": probe.crop.jpeg,
                "points": pack_points(probe.crop.points),
                "quality": asdict(probe.quality),
            },
        )
    person_of = {face.id: face.person_id for face in faces.by_ids(db, [hit.face_id for hit in hits]).values()}
    rows = [
        {"search_id": search_id, "rank": rank, **hit._asdict(), "person_id": person_of.get(hit.face_id)}
        for rank, hit in enumerate(hits, 1)
    ]
    if rows:
        db.execute(insert(candidates), rows)
    return search_id


def probes_of(db: Connection, search_id: int) -> tuple[FrozenProbe, ...]:
    return tuple(
        FrozenProbe(
            row.name,
            row.sha256,
            row.face_id,
            row.frame,
            Box(row.x, row.y, row.width, row.height),
            row.angle,
            StoredCrop(row.crop, unpack_points(row.points)),
            Quality(**row.quality),
            row.source_sha256,
            row.damage,
        )
        for row in db.execute(select(probes).where(probes.c.search_id == search_id).order_by(probes.c.position))
    )


def load(db: Connection, search_id: int) -> Search:
    made = db.execute(select(searches).where(searches.c.id == search_id)).first()
    if made is None:
        raise FaceAppError(f"This case has no search {search_id}.")
    looks = made.conditions["looks"]
    conditions = Conditions(**{**made.conditions, "looks": AttributeEffect(**looks) if looks else None})
    listed = select(candidates, people.c.name).outerjoin(people).where(candidates.c.search_id == search_id)
    rows = db.execute(listed.order_by(candidates.c.rank)).all()
    face_of = faces.by_ids(db, [row.face_id for row in rows])
    photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
    found = []
    for row in rows:
        face = face_of.get(row.face_id)
        photo = photo_of[face.photo_id] if face else None
        # A copy in a gallery that was searched is the one that the user expects to see.
        places = photo.locations if photo else ()
        location = min(places, key=lambda place: place.gallery.id not in conditions.gallery_ids, default=None)
        found.append(Candidate(row.rank, row.face_id, row.score, row.band, row.chance, row.name, face, photo, location))
    return Search(search_id, made.at, made.user, conditions, probes_of(db, search_id), tuple(found))


def recent(db: Connection, limit: int) -> list[PastSearch]:
    first_probe = (probes.c.search_id == searches.c.id) & (probes.c.position == 0)
    query = select(searches.c.id, searches.c.at, probes.c.crop).outerjoin(probes, first_probe)
    return [PastSearch(*row) for row in db.execute(query.order_by(searches.c.id.desc()).limit(limit))]
