"""What the Python interface answers with. Fields may be added; none is renamed or removed."""

from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any

from faceapp.records.bands import Band
from faceapp.records.coverage import Coverage
from faceapp.records.geometry import Box
from faceapp.records.photos import OriginalState
from faceapp.records.quality import EarlierQuality, Quality
from faceapp.records.training import TrainingReport


@dataclass(frozen=True)
class Copy:
    """The same face in a resized or recompressed copy of a candidate's picture."""

    face: int
    path: str
    frame: int


@dataclass(frozen=True)
class Candidate:
    """Once it is erased, all that tells of its photo is None."""

    rank: int
    path: str | None
    original: OriginalState | None
    box: Box | None
    score: float
    person: str | None
    band: Band
    stranger_chance: float
    """How often the best stranger of such a search would score as high."""
    quality: float | None
    fault: str | None
    face: int
    frame: int | None
    gallery: str | None
    paths: list[str]
    position: str
    """Its page or its moment, in words."""
    copies: list[Copy]
    is_probe_picture: bool
    """Whether it is the probe itself, or a copy of it, and so no second sighting."""
    channel: int | None
    """Which of a video's pictures, from 1."""
    span: tuple[int, int] | None
    """The first and last millisecond of the person's stay in a video."""
    taken: str | None
    """In ISO 8601. In a video, the moment of this frame."""
    corrections: list[str]


@dataclass(frozen=True)
class Search:
    probe: str
    box: Box
    frame: int
    search: int
    """The number to give to `Case.report`."""
    method: str
    models: str
    provisional: bool
    faces: int
    share_searched: float
    quality: Quality | EarlierQuality
    not_seen: Coverage | None
    headline: str
    warnings: list[str]
    """Why someone may have been missed, or a stranger found."""
    candidates: list[Candidate]
    position: str
    readings: dict[str, str]
    """The probe's quality in words."""
    coverage: str
    """How many faces were searched, in words."""
    channel: int | None


@dataclass(frozen=True)
class Face:
    face: int
    box: Box
    frame: int
    person: str | None
    suggested: str | None
    """A name that the file itself gives."""
    channel: int | None
    track: int | None
    """Shared by the faces of one person's stay in a video."""
    taken: datetime | date | None


@dataclass(frozen=True)
class Photo:
    photo: int
    paths: list[str]
    galleries: list[str]
    taken: datetime | date | None
    """A date where only the day is known."""
    taken_from: str | None
    gps: tuple[float, float] | None
    damage: str | None
    stack: int
    """Shared by copies of one picture: the number of the best."""
    faces: list[Face]
    corrections: list[str]
    """What was done to a video's frames."""


@dataclass(frozen=True)
class UnseenFile:
    path: str
    reason: str


@dataclass(frozen=True)
class UnfinishedImport:
    path: str | None
    gallery: str


@dataclass(frozen=True)
class Status:
    photos: int
    faces: int
    people: int
    models: str | None
    galleries: list[str]
    trained: list[str]
    not_pictures: int
    fingerprint: str | None
    provisional: bool
    read_only: bool
    warnings: list[str]
    unfinished_imports: list[UnfinishedImport]
    failed: list[UnseenFile]
    partly_read: list[UnseenFile]
    unopened: list[UnseenFile]
    waiting: list[UnseenFile]
    to_read_again: int


@dataclass(frozen=True)
class Check:
    problems: list[str]
    repairable: bool
    missing: list[str]
    """Originals that could not be compared, each with the reason. That is no fault of the case."""
    conclusion: str
    warnings: list[str]


@dataclass(frozen=True)
class Training:
    method: str
    summary: list[str]
    notes: list[str]
    """The part of the summary that says what kept it from learning."""
    report: TrainingReport


@dataclass(frozen=True)
class Companion:
    group: int
    pictures: int


@dataclass(frozen=True)
class Person:
    """Someone who is named, or a group of faces that only look like one person."""

    group: int
    """The number of their first face."""
    name: str | None
    faces: list[int]
    pictures: int
    galleries: list[str]
    first: datetime | date | None
    last: datetime | date | None
    companions: list[Companion]
    resembles: str | None
    """The named person whom a group looks like."""


@dataclass(frozen=True)
class Lead:
    """One person of a comparison, found or not."""

    person: str | None
    faces: list[int]
    search: int
    candidates: list[Candidate]
    comparison: int
    probe: str | None
    """The path of the picture that they were sought with first."""
    band: Band
    best: int | None
    """The rank of the best candidate."""
    pictures: int
    """How many have a candidate of that band, unless it is weak."""
    galleries: list[str]
    new: list[int]
    """The faces among those that the run before did not have."""
    warnings: list[str]


@dataclass(frozen=True)
class Comparison:
    comparison: int
    headline: str
    notes: list[str]
    """How many false leads to expect, and what is new."""
    warnings: list[str]
    leads: list[Lead]
    """The best first."""


@dataclass(frozen=True)
class Exported:
    copied: int
    failed: list[UnseenFile]


@dataclass(frozen=True)
class Exhibit:
    gallery: str
    exhibit: str
    source: str


@dataclass(frozen=True)
class Details:
    title: str
    reference: str
    agency: str
    purpose: str
    delete_by: date | None
    examiner: str
    exhibits: list[Exhibit]


@dataclass(frozen=True)
class Activity:
    entry: int
    at: str
    user: str
    action: str
    sentence: str


@dataclass(frozen=True)
class Erasure:
    """What would go, and what may be the person too but stays unless it is asked for."""

    goes: str
    """Such as "2 photos and 3 faces"."""
    notes: list[str]
    """What else changes, and what stays."""
    faces: list[int]
    photos: list[str]
    probes: list[str]
    kept_photos: list[str]
    """They lose a face, and stay for the others in them."""
    other_faces: dict[int, str]
    """Each with its place. For `also_faces`, as the next three are for the other `also_` arguments."""
    other_photos: list[str]
    other_probes: list[int]
    other_names: list[str]
    other_paths: list[str]
    """They keep the name, without `every_path`."""
    _plan: Any = field(repr=False)
    _folder: Path = field(repr=False)
