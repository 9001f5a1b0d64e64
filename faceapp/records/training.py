"""What training is asked for, and what it reports."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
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


CURVE_RANKS = (1, 2, 5, 10, 20, 50, 100)


class Curve(StrEnum):
    """A way of searching that a trial measures."""

    UNTRAINED = "before"
    FLAT = "flat"
    ONE_LEAF = "one-leaf"
    QUICK = "quick"
    COMPLETE = "complete"


Curves = Mapping[Curve, Sequence[float]]
"""For each of CURVE_RANKS, the percentage of trial searches with the right person that high."""
