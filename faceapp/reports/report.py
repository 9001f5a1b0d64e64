"""All that a report says, whatever it is of. The fields' names are the keys of its JSON."""

from dataclasses import dataclass
from enum import StrEnum

from faceapp.case.search.accuracy import ErrorRate
from faceapp.records.bands import Band
from faceapp.records.coverage import Coverage
from faceapp.records.geometry import Box
from faceapp.records.photos import OriginalState
from faceapp.records.quality import EarlierQuality, Quality
from faceapp.records.searches import Rating
from faceapp.records.verdicts import Mark, Outcome


class Kind(StrEnum):
    SEARCH = "search"
    COMPARISON = "comparison"
    PERSON = "person"
    GALLERY = "gallery"


@dataclass(frozen=True)
class Amendment:
    """A logged deed that has changed what the report states."""

    entry: int
    at: str
    by: str
    what: str


@dataclass(frozen=True)
class ReportedDetails:
    title: str
    reference: str
    agency: str
    purpose: str
    delete_by: str | None


@dataclass(frozen=True)
class Material:
    """A gallery that the report rests on, as it is when the report is written."""

    gallery: str
    exhibit: str
    source: str
    photos: int
    videos: int
    faces: int
    first: str | None
    last: str | None
    role: str = ""


@dataclass(frozen=True)
class Whereabouts:
    latitude: float
    longitude: float
    town: str
    kilometres: float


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
    place: int
    """What marks know it by."""
    person: str | None
    gallery: str | None
    exhibit: str | None
    location: Whereabouts | None
    corrections: list[str]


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
    marks: tuple[Mark, ...]
    given_in: int | None
    """The search of an earlier run, if it was given there."""


@dataclass(frozen=True)
class ReportedCopy:
    """Another place of a candidate's picture: an identical file, or a resized or recompressed one."""

    gallery: str
    path: str
    sha256: str
    face: int


@dataclass(frozen=True)
class ReportedCandidate:
    """Once it is erased or withheld, all that tells of its photo is None. With no search it has no band or score."""

    rank: int
    face: int | None
    band: Band | None
    score: float | None
    stranger_scores_this_high: str | None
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
    outcome: Outcome | None
    """None while it has no verdict."""
    second_review: str | None
    """Whether it was `chosen` for one, or only `mixed in`."""
    plate: int | None
    """The number of its finding, if it was taken forward."""
    exhibit: str | None
    location: Whereabouts | None
    fault: int | None
    viewed_with: list[str]
    """Each reviewer's adjustments of the view."""


@dataclass(frozen=True)
class Finding:
    """A candidate that was taken forward: some reviewer supports it, or it was chosen and is not excluded."""

    plate: int
    search: int
    comparison: int | None
    listed: int
    """How many candidates its search had."""
    probes: list[ReportedProbe]
    candidate: ReportedCandidate


@dataclass(frozen=True)
class OfSearch:
    search: int
    searched_at: str
    searched_by: str
    result: str
    method: str
    method_title: str
    version: str
    gallery_size: int
    faces_after_filters: int
    share_searched: float
    coverage: str
    filters: list[str]
    probes: list[ReportedProbe]
    view_adjustments: int
    other_searches: list[int]
    """Those made with the same probe, so that no reader takes this one for the only one."""
    candidates: list[ReportedCandidate]


@dataclass(frozen=True)
class ReportedLead:
    """One person of a comparison."""

    person: str | None
    faces: list[int]
    search: int
    probe: ReportedProbe | None
    portrait: int | None
    band: Band
    state: str
    """The band, `not found` or `erased`."""
    pictures: int
    galleries: list[str]
    lesser_galleries: list[str]
    """Where they are only possible, beside a strong lead."""
    new: str
    outcome: Outcome
    candidates: list[ReportedCandidate]
    """The best first, then the others that are not weak or have a verdict."""


@dataclass(frozen=True)
class OfComparison:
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
    version: str
    earlier_run: int | None
    leads: list[ReportedLead]


@dataclass(frozen=True)
class ReportedSighting:
    """A picture or a track of a person."""

    face: int
    status: str
    """`confirmed` by a name, or only `suggested`."""
    named_by: str | None
    gallery: str
    exhibit: str
    path: str
    position: str
    box: Box
    sha256: str
    original: OriginalState
    taken: str | None
    location: Whereabouts | None
    face_quality: str | None
    copies: int
    reviews: list[str]
    """What came of this face as a candidate."""


@dataclass(frozen=True)
class ReportedPlace:
    town: str
    confirmed: int
    suggested: int
    when: str


@dataclass(frozen=True)
class ReportedSomeone:
    """A companion, or a person of a gallery."""

    person: str | None
    face: int
    pictures: int
    confirmed: int
    is_excluded: bool = False
    """In a gallery: whether reviewers have excluded a face of theirs, and taken none forward."""


@dataclass(frozen=True)
class OfPerson:
    person: str | None
    face: int
    confirmed: int
    suggested: int
    sightings: list[ReportedSighting]
    places: list[ReportedPlace]
    companion_count: int
    companions: list[ReportedSomeone]


@dataclass(frozen=True)
class ReportedFile:
    photo: int | None
    path: str
    sha256: str | None
    size: int
    taken: str | None
    faces: int
    problem: str | None
    flagged: bool
    note: str


@dataclass(frozen=True)
class OfGallery:
    gallery: str
    imports: list[str]
    """When each began, and who began it."""
    named: int
    unnamed: int
    people: list[ReportedSomeone]
    comparisons: list[str]
    file_count: int
    files: list[ReportedFile]
    """With those that gave no photo, and could hold one."""


@dataclass(frozen=True)
class Report:
    kind: Kind
    statement: str
    altered: list[str]
    """What has been altered in the record, outside faceapp."""
    case: str
    details: ReportedDetails
    question: str
    material: list[Material]
    findings: list[Finding]
    other_outcomes: list[Outcome]
    """Of each pair that was reviewed, and has no finding."""
    conclusion: str
    """The examiner's own words, or none."""
    not_seen: Coverage | None
    warnings: list[str]
    amendments: list[Amendment]
    reviewers: list[str]
    models: str
    models_sha256: str
    rating: Rating | None
    error_rates: list[ErrorRate]
    audit_entries: int
    audit_head: str
    written_at: str
    written_by: str
    written_with: str
    is_full: bool
    body: OfSearch | OfComparison | OfPerson | OfGallery
