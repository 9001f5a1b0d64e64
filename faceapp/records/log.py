"""Entries of the audit log."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Event:
    id: int
    at: str
    user: str
    action: str
    details: dict[str, Any]
    hash: str
