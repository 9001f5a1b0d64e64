"""A search, as it is frozen."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from faceapp.core.wording import time_span
from faceapp.records.bands import Band
from faceapp.records.coverage import Coverage
from faceapp.records.crops import StoredCrop
from faceapp.records.faces import Face
from faceapp.records.footage import position_in_file
from faceapp.records.geometry import Box
from faceapp.records.photos import Filing, Photo, Taken
from faceapp.records.quality import EarlierQuality, Quality

DIRECT = "direct"
"""The method of two faces that were put side by side with no search."""


class Scope(StrEnum):
    COMPLETE = "complete"
    QUICK = "quick"
    ONE_LEAF = "one-leaf"


@dataclass(frozen=True)
class AttributeEffect:
    terms: list[str]
    faces_hidden: int
    candidates_hidden: int
    """Of those that the search would have listed without the filter."""
    strong_hidden: int
    unscored: int


@dataclass(frozen=True)
class Rating:
    """What the bands depended on, beside the pack's models and the faces."""

    rules: int
    threshold: float
    shape_model: str
    """A SHA-256, as are the next two."""
    condition_model: str
    calibration: str
    """What this computer learned about the pack."""
    seed: int


@dataclass(frozen=True)
class PartEffect:
    """What keeping to one part of the learned tree left out."""

    title: str
    faces_hidden: int
    strong_hidden: int


@dataclass(frozen=True)
class Conditions:
    """All that is needed to repeat a search, or to judge what it could have missed."""

    method: str
    scope: Scope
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
    unseen: Coverage | None = None
    """Of the galleries that were searched. None, like `rating`, for a search of format 1."""
    rating: Rating | None = None
    are_mixed: bool = False
    """Whether so many probes are unlike the rest that a candidate had to resemble each of those too."""
    as_poor: int = 0
    """Candidates that may share damage with the probe, and were rated with caution."""
    unknown_damage: int = 0
    """Those of them whose damage, or the probe's, is of no kind that was learned."""
    seem_damaged: int = 0
    """Others rated with caution: to the pack, they and the probe are like damaged faces, though one read as clear."""
    of_one_person: int = 0
    """How many candidates seem to be one person, if they fill the list."""
    comparison: int | None = None
    """The run that it is a part of."""
    people_sought: int = 1
    """In that run, or with several faces of one probe. Bands allow for their number."""
    needs_all: bool = False
    """Whether only the pictures were listed that may show all of those."""
    part: PartEffect | None = None

    @property
    def is_direct(self) -> bool:
        """Its candidate's score, chance and band then stand for nothing."""
        return self.method == DIRECT


@dataclass(frozen=True)
class FrozenProbe:
    name: str
    sha256: str
    face_id: int | None
    frame: int
    box: Box
    angle: float
    crop: StoredCrop
    quality: Quality | EarlierQuality
    source_sha256: str
    damage: str | None
    frames: int | None
    is_video: bool
    taken_at: datetime | None
    is_crop: bool = False
    """Whether the case keeps only its crop with the search, and not its whole picture."""
    place: int = 0
    """Among its search's probes, from 0. It stays when others are erased."""

    @property
    def position(self) -> str:
        return position_in_file(self.frame, self.frames, self.is_video)


class Hit(NamedTuple):
    face_id: int
    score: float
    band: Band
    chance: float
    quality: float
    fault: int
    copies: tuple[int, ...] = ()
    """The same face in other copies of the picture."""
    is_probe_picture: bool = False


class Draft(NamedTuple):
    """A search that is not frozen yet."""

    conditions: Conditions
    probes: Sequence[FrozenProbe]
    hits: Sequence[Hit]


@dataclass(frozen=True)
class Copy:
    """Another place of a candidate's picture. In an identical file, the face is the candidate's own."""

    face: Face
    photo: Photo
    filing: Filing


@dataclass(frozen=True)
class Candidate:
    rank: int
    face_id: int
    score: float
    band: Band
    chance: float
    """How often the best stranger in a case of this size would score as high."""
    person: str | None
    """The face's name when the search was made."""
    face: Face | None
    """None once erased, as are the photo and its location."""
    photo: Photo | None
    filing: Filing | None
    quality: float | None
    """The face's, like `fault`. None in a search of format 1."""
    fault: int | None
    copies: tuple[Copy, ...] = ()
    is_probe_picture: bool = False
    """Whether it is the probe itself, or a copy of it, and so no second sighting."""
    span: tuple[int, int] | None = None
    """The first and last millisecond of the face's track in its video, as they were known then."""

    @property
    def position(self) -> str:
        if not (self.photo and self.face):
            return ""
        stay = f" (in view {time_span(*self.span)})" if self.span else ""
        return self.photo.facts.position(self.face.frame) + stay

    @property
    def taken(self) -> Taken | None:
        return self.photo.facts.taken_at(self.face.frame, self.face.setback) if self.photo and self.face else None

    @property
    def corrections(self) -> list[str]:
        return self.photo.facts.footage.corrections(self.face.frame) if self.photo and self.face else []

    @property
    def other_photos(self) -> list[Copy]:
        """The copies that are no identical file, at one place each."""
        return list({copy.face.id: copy for copy in reversed(self.copies) if copy.face.id != self.face_id}.values())[
            ::-1
        ]


@dataclass(frozen=True)
class Search:
    id: int
    at: str
    user: str
    conditions: Conditions
    probes: tuple[FrozenProbe, ...]
    candidates: tuple[Candidate, ...]
    sealed_at_migration: str | None = None
    """When, if the search was made before records were sealed."""

    @property
    def pairs(self) -> list["Pair"]:
        return [Pair(self, candidate) for candidate in self.candidates]


class Pair(NamedTuple):
    """What a reviewer judges: a search's probe and one of its candidates."""

    search: Search
    candidate: Candidate

    @property
    def key(self) -> tuple[int, int]:
        return self.search.id, self.candidate.face_id


@dataclass(frozen=True)
class PastSearch:
    id: int
    at: str
    probe_jpeg: bytes | None
    name: str | None
    """What a user has called it, or else the name that its probe has in the case."""
    probe_path: str | None
    strong: int
    leads: tuple[int, ...]
    """The faces that are strong or possible, less the probe's own picture and those that are erased."""
    is_direct: bool
