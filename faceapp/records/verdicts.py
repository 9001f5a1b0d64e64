"""A reviewer's conclusion about a candidate."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Mark:
    """A numbered pointer to one feature. Points are in the pixels of each face's stored crop."""

    component: str
    probe: int
    """The place of the probe that it is on."""
    on_probe: tuple[float, float] | None
    on_candidate: tuple[float, float] | None
    """None, like `on_probe`, for a feature that only the other face has."""


@dataclass(frozen=True)
class Verdict:
    id: int
    search_id: int
    face_id: int
    at: str
    reviewer: str
    level: int
    note: str
    checklist: dict[str, str]
    blind: bool
    marks: tuple[Mark, ...] = ()
    """Numbered from 1, in this order."""
    given_in: int | None = None
    """The search of an earlier run of a comparison, if it is carried over from there."""


class Outcome(StrEnum):
    """How far the review of some leads has come."""

    NO_LEAD = "no lead"
    TO_REVIEW = "to review"
    EXCLUDED = "excluded"
    INCONCLUSIVE = "inconclusive"
    SUPPORTED = "supported"
    """By one reviewer."""
    AGREED = "agreed"
    """Supported by two or more, and by all."""
    DISPUTED = "disputed"

    @property
    def is_open(self) -> bool:
        return self in (Outcome.TO_REVIEW, Outcome.SUPPORTED, Outcome.DISPUTED)
