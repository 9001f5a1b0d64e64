"""What jobs publish while they run."""

from dataclasses import dataclass

from faceapp.core.progress import Update
from faceapp.records.training import Curves


class Imported(Update):
    """More photos can be searched."""


class Erased(Update):
    """Faces have left the catalog, so nothing may show them any longer."""


@dataclass(frozen=True)
class NodeLoss(Update):
    """One step of learning at a node of the hierarchy."""

    node: int
    loss: float


@dataclass(frozen=True)
class TrialMeasured(Update):
    curves: Curves
