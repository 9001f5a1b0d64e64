"""A reviewer's conclusion about a candidate."""

from dataclasses import dataclass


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
