"""Faces of a case, and the people whom users have named."""

from dataclasses import dataclass

from faceapp.records.geometry import Box


@dataclass(frozen=True)
class Face:
    id: int
    photo_id: int
    frame: int
    box: Box
    angle: float
    confidence: float
    quality: float | None
    """None, like `fault`, until a face of format 1 has been measured."""
    fault: int | None
    drawn: bool
    dismissed: bool
    person_id: int | None
    person: str | None
    named_by_user: bool
    suggested: str | None
    """The name that its file gives it."""
    copy_of: int | None
    """The same face in a better copy of the picture."""
    is_fitted: bool
    track_id: int | None = None
    setback: int = 0
    """As a `Frame` has it."""
    group_id: int | None = None


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    faces: int
    """Copies of a picture count once."""


@dataclass(frozen=True)
class Someone:
    """A named person or an unnamed group, as a portrait shows them."""

    portrait: int
    """One of their faces, which stands for them."""
    name: str | None
    resembles: str | None
    """The named person whom a group looks like."""
    pictures: int
    gallery_ids: tuple[int, ...] = ()
