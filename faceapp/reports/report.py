"""All that the report of a search says. The fields' names and order are the keys of its JSON."""

from dataclasses import dataclass

from faceapp.records.bands import Band
from faceapp.records.coverage import Coverage
from faceapp.records.geometry import Box
from faceapp.records.photos import OriginalState
from faceapp.records.quality import EarlierQuality, Quality
from faceapp.records.searches import Rating
from faceapp.records.verdicts import Outcome


@dataclass(frozen=True)
class Amendment:
    """A logged deed that has changed what the report states."""

    entry: int
    at: str
    by: str
    what: str


@dataclass(frozen=True)
class ReportedProbe:
    path: str
    sha256: str
    frame: int
    box: Box
    position: str
    taken: str | None
    quality: dict[str, str]
    """Readings in words, by their headings."""
    measured: Quality | EarlierQuality


@dataclass(frozen=True)
class ReportedVerdict:
    reviewer: str
    at: str
    level: int
    verdict: str
    blind: bool
    amended: bool
    note: str
    checklist: dict[str, str]


@dataclass(frozen=True)
class ReportedCopy:
    """Another place of a candidate's picture: an identical file, or a resized or recompressed one."""

    gallery: str
    path: str
    sha256: str
    face: int


@dataclass(frozen=True)
class ReportedCandidate:
    """Once it is erased, all that tells of its photo is None."""

    rank: int
    face: int
    band: Band
    score: float
    stranger_scores_this_high: str
    person: str | None
    path: str
    original: OriginalState | None
    gallery: str | None
    sha256: str | None
    position: str
    box: Box | None
    taken: str | None
    reviewers_disagree: bool
    verdicts: list[ReportedVerdict]
    face_quality: str | None
    is_probe_picture: bool
    copies: list[ReportedCopy]
    corrections: list[str]


@dataclass(frozen=True)
class Report:
    statement: str
    altered: list[str]
    """What has been altered in the record, outside faceapp."""
    case: str
    search: int
    searched_at: str
    searched_by: str
    result: str
    method: str
    method_title: str
    models: str
    models_sha256: str
    rating: Rating | None
    version: str
    gallery_size: int
    faces_after_filters: int
    share_searched: float
    coverage: str
    filters: list[str]
    not_seen: Coverage | None
    warnings: list[str]
    amendments: list[Amendment]
    probes: list[ReportedProbe]
    reviewers: list[str]
    view_adjustments: int
    audit_entries: int
    audit_head: str
    written_at: str
    written_by: str
    written_with: str
    candidates: list[ReportedCandidate]


@dataclass(frozen=True)
class ReportedLead:
    """One person of a comparison."""

    person: str | None
    faces: list[int]
    search: int
    probe: ReportedProbe | None
    band: Band
    pictures: int
    galleries: list[str]
    new: str
    outcome: Outcome
    candidates: list[ReportedCandidate]
    """The best first, then the others that are as good a lead or have a verdict."""


@dataclass(frozen=True)
class ComparisonReport:
    statement: str
    altered: list[str]
    case: str
    comparison: int
    compared_at: str
    compared_by: str
    gallery: str
    other: str
    result: str
    expectation: str
    people: int
    faces_searched: int
    strong_chance: float
    possible_chance: float
    models: str
    models_sha256: str
    rating: Rating | None
    version: str
    not_seen: Coverage | None
    warnings: list[str]
    amendments: list[Amendment]
    reviewers: list[str]
    audit_entries: int
    audit_head: str
    written_at: str
    written_by: str
    written_with: str
    leads: list[ReportedLead]
