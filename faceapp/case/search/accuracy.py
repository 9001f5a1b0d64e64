"""How well a method has been measured to work, in plain words. Benchmarks `accuracy` and `poor` write the figures."""

import json
from dataclasses import dataclass
from functools import cache

from faceapp.case.browsing import Status
from faceapp.core.resources import RESOURCES
from faceapp.methods import entry_of
from faceapp.records.packs import BUILTIN, STANDARD, PackInfo
from faceapp.records.quality import Fault
from faceapp.records.training import Metric

FIGURES = RESOURCES / "accuracy.json"
ERROR_RATES = RESOURCES / "error_rates.json"
CONDITION_OF: dict[int, str] = {
    Fault.NONE: "clear",
    Fault.BLURRED: "small",
    Fault.GRAINY: "grainy",
    Fault.MOUTH_COVERED: "masked",
    Fault.EYES_COVERED: "sunglasses",
}
"""The condition of the `poor` protocol that is like each fault."""
_BY_PROTOCOL = {
    "unseen": "In tests with clear photos, the right person came first {} times in 100. Expect less from CCTV.",
    "retrieval": "In tests, trained on 12,800 named photos, the right person came first {} times in 100.",
    "map": "In easy tests, of people with over 50 photos each, the right person came first {} times in 100.",
}


@dataclass(frozen=True)
class Figure:
    method: str
    embedder: str | None
    """As `embedder_of` gives it. None where the method describes faces by itself."""
    protocol: str
    first: float
    """The percentage of searches in which the right person came first."""


@dataclass(frozen=True)
class ErrorRate:
    """Percentages of the `poor` protocol's searches, by the default method."""

    embedder: str
    condition: str
    first: float
    in_twenty: float
    present_strong: float
    absent_strong: float


def error_rates(embedder: str | None) -> list[ErrorRate]:
    return [ErrorRate(**each) for each in json.loads(ERROR_RATES.read_bytes()) if each["embedder"] == embedder]


def embedder_of(pack: PackInfo) -> str:
    return BUILTIN if pack.source == BUILTIN else pack.hashes.get("embedder", "")


@cache
def _figures() -> list[Figure]:
    return [Figure(**each) for each in json.loads(FIGURES.read_bytes())]


def accuracy_in_words(method: str, status: Status) -> str:
    words = _as_benchmarked(method, status.pack.info if status.pack else None)
    if not entry_of(method).needs_training:
        return words
    record = status.indexes.get(method)
    if record is None:
        return f"Not trained on this case yet. {words}"
    if record.report.descriptor == "embedding":  # Its trial is on groups that those very vectors made.
        return "It builds on face recognition, and is at best as good. Searching only a part of it can miss people."
    if curve := record.report.in_use:
        return f"In trials on this case, the right person came first {curve[0]:.0f} times in 100."
    if record.report.metric is Metric.UNTRAINED:
        return "Too few people are named to train or measure it on this case. Untrained, it misses most people."
    return f"{words} It could not be measured on this case."


def _as_benchmarked(method: str, pack: PackInfo | None) -> str:
    for figure in _figures():
        if figure.method == method and figure.embedder in (None, pack and embedder_of(pack)):
            return _BY_PROTOCOL[figure.protocol].format(round(figure.first))
    if pack is None:
        return ""
    if pack.source == STANDARD:
        return "Its makers report 99 right answers in 100 when comparing two press photos. Searching is harder."
    return "We have not measured these models."
