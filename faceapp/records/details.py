"""What a user says of a case and of its galleries, for the case file."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Details:
    title: str = ""
    reference: str = ""
    agency: str = ""
    purpose: str = ""
    delete_by: date | None = None


@dataclass(frozen=True)
class Exhibit:
    number: str = ""
    source: str = ""
    """Where the gallery came from, and from whom."""
