"""Fitting a curve to strangers' scores, among which the person's own may lie."""

import math
from typing import NamedTuple

import numpy as np

from faceapp.core.compiled import compiled

# How many of the case's people weigh as much as what was expected before seeing any.
_MIDDLE_PRIOR = 12
_SPREAD_PRIOR = 60
_SKEW_PRIOR = 400
_POOR_CUT = 1.5
"""Deviations above their middle, up to which poor faces' scores are trusted to be strangers'."""
_NORMAL_UPPER_MOMENT = 1.5
"""The mean of max(z, 0)⁴ for a standard normal z."""
_FITTING_ROUNDS = 4


class ScoreFit(NamedTuple):
    """The scores of strangers with one fault, in the deviations that were expected of them."""

    people: float
    """How many it rests on."""
    lift: float
    """Their middle, as far as what strangers share could explain it."""
    likely_lift: float
    """Their middle, held closer to what was expected."""
    spread: float
    skew: float
    """How much longer the upper tail is than the spread would make it."""
    doubtful_spread: float
    """What the upper part of poor faces' scores would add to it. That may be shared damage, or the person."""


@compiled()
def _moment(deviations: np.ndarray, weights: np.ndarray, power: int, centre: float, low: float, high: float) -> float:
    """The weighted sum of (deviation - centre) ** power, over the deviations between `low` and `high`."""
    total = 0.0
    for at in range(len(deviations)):
        if low < deviations[at] < high:
            total += weights[at] * (deviations[at] - centre) ** power
    return total


@compiled()
def fit_scores(
    deviations: np.ndarray, weights: np.ndarray, reach: float, likely: float, greatest: float, shared: float, poor: bool
) -> tuple[float, float, float, float, float, float]:
    """The fields of `ScoreFit`: a normal curve, fitted with priors to the (n,) scores that lie below a cut.

    The scores are of faces with one fault, and expected about 0 with a spread of 1. So few strangers would not pass
    their middle by `reach` spreads. `likely` and `greatest` are the lifts expected.
    """
    # What no stranger could reach is the person's own. So may the best of the rest be, who must not judge themselves.
    limit = reach + greatest
    weights = weights.copy()
    best = -1
    for at in range(len(deviations)):
        if weights[at] > 0 and deviations[at] < limit and (best < 0 or deviations[at] > deviations[best]):
            best = at
    if best >= 0:
        weights[best] = 0
    people = _moment(deviations, weights, 0, 0.0, -math.inf, limit)
    # Poor photos of one person escape being weighed down, so of poor faces only the lower part is trusted.
    cut = _POOR_CUT if poor else reach
    density_at_cut = math.exp(-(cut**2) / 2) / math.sqrt(2 * math.pi)
    share_below_cut = 0.5 + 0.5 * math.erf(cut / math.sqrt(2))
    lost = density_at_cut / share_below_cut  # The spreads by which the cut lowers a normal curve's mean.
    lift = min(_moment(deviations, weights, 1, 0.0, -math.inf, limit) / (people + likely**-2), greatest)
    spread = 1.0
    for _ in range(_FITTING_ROUNDS):
        highest_kept = min(lift + cut * spread, limit)
        count = _moment(deviations, weights, 0, 0.0, -math.inf, highest_kept)
        total = _moment(deviations, weights, 1, 0.0, -math.inf, highest_kept) + count * lost * spread
        lift = min(total / (count + likely**-2), greatest)
        squares = _moment(deviations, weights, 2, lift, -math.inf, highest_kept) / (1 - cut * lost)
        spread = min(math.sqrt((squares + _SPREAD_PRIOR) / (count + _SPREAD_PRIOR)), 1 + likely / 2)
    likely_lift = min(total / (count + _MIDDLE_PRIOR), 1.5 * likely)
    # A probe that looks like a part of the case, such as its few women, has a long upper tail.
    normal = _NORMAL_UPPER_MOMENT
    kept_fourths = _moment(deviations, weights, 4, lift, lift, highest_kept)
    all_fourths = _moment(deviations, weights, 4, lift, lift, limit)
    of_kept = (kept_fourths / spread**4 + _SKEW_PRIOR * normal) / (count + _SKEW_PRIOR)
    of_all = (all_fourths + _MIDDLE_PRIOR * normal) / (people + _MIDDLE_PRIOR)
    skew = (of_kept / normal) ** 0.25
    doubtful_spread = min(max((of_all / normal) ** 0.25 - spread, 0.0), shared / 2) if poor else 0.0
    return count, lift, likely_lift, spread, skew, doubtful_spread
