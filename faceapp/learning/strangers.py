"""How high strangers score against one probe, estimated from unlabelled scores."""

from dataclasses import dataclass

import numpy as np
import scipy

# Strangers' scores are close to normal, but look-alikes thicken the far tail. Student's t with this many degrees of
# freedom matches it on LFW photos that are in no query set.
_FREEDOM = 70
_THRESHOLD_FACES, _THRESHOLD_CHANCE = 13_000, 0.01


@dataclass(frozen=True)
class StrangerScores:
    middle: float
    spread: float

    @classmethod
    def fitted(cls, scores: np.ndarray, most_skew: float = np.inf) -> "StrangerScores":
        """The lower half, where the person's own photos are not, gives the spread.

        A longer upper tail widens it, up to `most_skew` times.
        """
        upper = 1 - max(0.005, min(5 / len(scores), 0.2))
        low, middle, high = np.quantile(scores, [0.1587, 0.5, upper])
        from_below, from_above = middle - low, (high - middle) / scipy.special.stdtrit(_FREEDOM, upper)
        spread = max(from_below, min(from_above, most_skew * max(from_below, 1e-9)), 1e-6)
        return cls(float(middle), float(spread))

    @classmethod
    def of_threshold(cls, threshold: float) -> "StrangerScores":
        """What a pack's threshold implies: the best of 13,000 strangers passes it in 1% of searches."""
        return cls(0.0, threshold / -scipy.special.stdtrit(_FREEDOM, _THRESHOLD_CHANCE / _THRESHOLD_FACES))

    def chance(self, scores: np.ndarray, faces: int) -> np.ndarray:
        """How often the best of so many strangers reaches each score."""
        each = scipy.special.stdtr(_FREEDOM, (self.middle - np.asarray(scores, float)) / self.spread)
        return np.asarray(-np.expm1(faces * np.log1p(-np.minimum(each, 1 - 1e-12))))
