"""Which attributes are estimated, and how reliably."""

import json
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import scipy

from faceapp.core.files.contents import sha256_of
from faceapp.core.resources import RESOURCES, WEIGHTS

NEVER_COMPUTED = ("Asian", "White", "Black", "Indian", "Attractive_Man", "Attractive_Woman")
# LFW has next to no children, so these two rank adults first. They keep their columns, which stored scores and trained
# codewords count on, but are never offered, shown or given a weight.
WITHHELD = ("Baby", "Child")
RELIABLE_AUC = 0.865
LEAST_PRECISION = 0.7
PRECISIONS = RESOURCES / "attribute_precision.json"


@dataclass(frozen=True)
class AttributeModel:
    names: tuple[str, ...]
    auc: np.ndarray
    """(attributes,): the area under the ROC curve, cross-validated by person, against model-made labels."""
    doubt: np.ndarray
    """(attributes,): how far classifiers trained on different people disagree, in logits."""
    fingerprint: str

    @cached_property
    def precision(self) -> np.ndarray:
        """(attributes, 2): the share that is right of the first 20 test photos, asked without and with it."""
        measured = json.loads(PRECISIONS.read_bytes())
        return np.array([(measured[name]["without"], measured[name]["with"]) for name in self.names])

    @property
    def describable(self) -> list[int]:
        """Those of the offered columns that are right at the top of a list. AUC flatters a rare attribute."""
        return [column for column in self.offered if self.precision[column].min() >= LEAST_PRECISION]

    @property
    def offered(self) -> list[int]:
        """The columns that users may see and ask for."""
        return [column for column, name in enumerate(self.names) if name not in WITHHELD]

    def intervals(self, chances: np.ndarray, columns: list[int] | slice = slice(None)) -> tuple[np.ndarray, np.ndarray]:
        """Interval-valued memberships and non-memberships, each (n, attributes, 2), for (n, attributes) chances.

        Each interval runs from its chance less the doubt, up to its chance.
        """
        chances = chances.clip(1e-6, 1 - 1e-6)
        logits = np.log(chances / (1 - chances))
        has = (scipy.special.expit(logits - self.doubt[columns]), chances)
        lacks = (scipy.special.expit(-logits - self.doubt[columns]), 1 - chances)
        return np.stack(has, axis=-1), np.stack(lacks, axis=-1)


@cache
def attribute_model() -> AttributeModel:
    with np.load(WEIGHTS / "attributes.npz") as weights:
        names = tuple(map(str, weights["names"]))
        return AttributeModel(names, weights["auc"], weights["doubt"], sha256_of(WEIGHTS / "attributes.npz"))
