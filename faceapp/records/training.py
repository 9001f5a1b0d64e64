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


class Metric(StrEnum):
    """What a trained method ranks by."""

    LEARNED = "learned"
    UNTRAINED = "untrained"


@dataclass(frozen=True)
class TrainingReport:
    """Each method fills in what applies to it."""

    descriptor: str | None = None
    seed: int | None = None
    tree: str | None = None
    asked_tree: str | None = None
    """Set if the case had too few faces for it."""
    people: int | None = None
    """How many had two named faces or more."""
    held_out_people: int | None = None
    curves: Curves | None = None
    """From a trial on those people. None if there were too few for one."""
    metric: Metric | None = None
    pairs: Sequence[int] = ()
    """For each node of the tree, how many pairs it had to learn from."""
    inherited: Sequence[bool] = ()
    """For each node, whether those were too few, so that it keeps to its parent's metric."""
    coded: Sequence[str] = ()
    """The attributes that shape the codewords."""
    signature: Sequence[str] = ()
    """The attributes in each face's signature."""

    @property
    def in_use(self) -> Sequence[float] | None:
        """The curve of the metric that searches use."""
        if self.curves is None:
            return None
        return self.curves[Curve.COMPLETE if self.metric is Metric.LEARNED else Curve.UNTRAINED]


@dataclass(frozen=True)
class IndexRecord:
    folder: str
    report: TrainingReport
