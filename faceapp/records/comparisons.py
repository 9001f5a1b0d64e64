"""A comparison, as it is frozen: one search for each person of a gallery."""

from dataclasses import dataclass
from typing import NamedTuple

from faceapp.records.bands import Band, Limits


class Extent(NamedTuple):
    """How far a case has come: its last face, place of a photo, and entry of the log."""

    face: int
    location: int
    entry: int


@dataclass(frozen=True)
class Comparison:
    id: int
    at: str
    user: str
    gallery_id: int
    other_id: int | None
    """None for all the other galleries."""
    people: int
    faces: int
    """How many were searched for each."""
    limits: Limits
    extent: Extent
    earlier_id: int | None
    """The run before it, of the same galleries."""


@dataclass(frozen=True)
class Listed:
    """A candidate, with no more than a table needs."""

    rank: int
    face_id: int
    band: Band
    chance: float
    is_probe_picture: bool
    picture: int
    person: str | None
    gallery: str
    path: str
    span: tuple[int, int] | None
    copied_to: tuple[str, ...]
    """The galleries of its other copies."""

    @property
    def galleries(self) -> tuple[str, ...]:
        return (self.gallery, *self.copied_to)


@dataclass(frozen=True)
class Subject:
    """One person or group of the gallery that was compared."""

    search_id: int
    name: str | None
    faces: tuple[int, ...]
    """Empty once they are erased."""
    portrait: int | None
    path: str | None
    """Of the portrait."""
    new_faces: frozenset[int]
    """The leads that the run before did not have, in that gallery and as strong."""
    candidates: tuple[Listed, ...]
    """Without those that are erased."""
    erased_leads: int
