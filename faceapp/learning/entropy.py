"""Entropy weights of attributes, from intuitionistic fuzzy scores, and their additive weighted average (AWA)."""

from typing import Self

import numpy as np
import scipy

from faceapp.learning.pairs import groups_of

FEWEST_PEOPLE = 10
REPEATS_AT = 0.8
"""The correlation, of either sign, above which one attribute repeats another."""


def fuzzy_scores(membership: np.ndarray, non_membership: np.ndarray) -> np.ndarray:
    """(n, m) scores from -1 to 1, for n faces and m attributes.

    μ - ν for (n, m) arrays. For (n, m, 2) intervals [a, b] and [c, d], (a - c + b - d) / 2.
    """
    difference = membership - non_membership
    return np.asarray(difference.mean(axis=2) if difference.ndim == 3 else difference)


class EntropyWeights:
    """An attribute weighs more the less evenly its scores are spread and, given names, the more it tells who one is.

    Fitting gives, for m attributes: `entropy_` (m,) from 0 to 1; `identity_` (m,) in bits, or None with too few
    names; `merit_` (m,), and `weights_`, which are those with a sum of 1; and `relations_`, the (m, m) correlations.
    """

    def fit(self, scores: np.ndarray, people: np.ndarray | None = None) -> Self:
        """`scores` is (n, m), from -1 to 1. `people` has a label for each row, or -1."""
        self.low_ = scores.min(axis=0)
        self.span_ = np.ptp(scores, axis=0)
        normalised = self.transform(scores)
        shares = normalised / np.maximum(normalised.sum(axis=0), 1e-12)
        entropy = scipy.special.entr(shares).sum(axis=0) / np.log(max(len(scores), 2))
        self.entropy_ = np.where(self.span_ > 0, entropy, 1.0)
        self.identity_ = None if people is None else _identity_information((scores + 1) / 2, people)
        merit = (1 - self.entropy_).clip(0)
        if self.identity_ is not None and (merit * self.identity_).any():
            merit = merit * self.identity_
        self.merit_ = merit
        self.weights_ = merit / max(merit.sum(), 1e-12)
        standard = (scores - scores.mean(axis=0)) / np.maximum(scores.std(axis=0), 1e-12)
        self.relations_ = standard.T @ standard / len(scores)
        return self

    def transform(self, scores: np.ndarray, columns: list[int] | slice = slice(None)) -> np.ndarray:
        """(n, m) scores, or some of their columns, on a scale from 0, the least of the fitted faces, to 1."""
        return np.asarray(((scores - self.low_[columns]) / np.maximum(self.span_[columns], 1e-12)).clip(0, 1))

    def awa(self, scores: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
        """(n,) weighted averages from 0 to 1, under the fitted weights or other (m,) ones.

        A negative weight asks for the attribute's absence.
        """
        weights = self.weights_ if weights is None else weights
        lowest = weights[weights < 0].sum()
        return np.asarray((self.transform(scores) @ weights - lowest) / np.abs(weights).sum())


def _identity_information(chances: np.ndarray, people: np.ndarray) -> np.ndarray | None:
    """(m,) bits that each column of (n, m) chances shares with identity, less what shuffled names would show."""
    groups = [rows for rows in groups_of(people) if len(rows) > 1]
    if len(groups) < FEWEST_PEOPLE:
        return None
    rows = np.concatenate(groups)
    sizes = np.array([len(group) for group in groups])

    def uncertainty_given(order: np.ndarray) -> np.ndarray:
        sums = np.add.reduceat(chances[order], np.cumsum(sizes) - sizes)
        means = (sums / sizes[:, None]).clip(0, 1)
        return np.asarray((scipy.special.entr(means) + scipy.special.entr(1 - means)).mean(axis=0) / np.log(2))

    # Each person counts once, so the shuffle draws people evenly too.
    by_chance = np.random.default_rng(0).choice(rows, len(rows), p=np.repeat(1 / sizes, sizes) / len(sizes))
    return np.asarray((uncertainty_given(by_chance) - uncertainty_given(rows)).clip(0))


def informative(weights: np.ndarray, relations: np.ndarray, count: int) -> np.ndarray:
    """Up to `count` attributes by falling weight, passing over those that mostly repeat one already chosen."""
    chosen: list[int] = []
    for attribute in np.argsort(-weights, kind="stable"):
        is_repeat = (np.abs(relations[attribute, chosen]) > REPEATS_AT).any()
        if len(chosen) < count and weights[attribute] > 0 and not is_repeat:
            chosen.append(int(attribute))
    return np.array(chosen, int)
