"""What training is asked for, and what it reports."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class TrainingOptions:
    descriptor: str | None = None
    """By default, the first of the method's own."""
    tree: str = "256-d4"
    seed: int = 0
    settings: dict[str, Any] = field(default_factory=dict)
    """Passed on to the method's estimator."""


@dataclass(frozen=True)
class IndexRecord:
    folder: str
    report: dict[str, Any]
