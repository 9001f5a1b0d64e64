"""Retrieval and verification figures, as percentages."""

from collections.abc import Sequence

import numpy as np


def call_at(hits: Sequence[np.ndarray], n: int) -> float:
    """1-call@n. `hits` has, for each query, a flag for each rank."""
    return 100 * float(np.mean([ranks[:n].any() for ranks in hits]))


def precision_at(hits: Sequence[np.ndarray], n: int) -> float:
    return 100 * float(np.mean([ranks[:n].sum() / n for ranks in hits]))


def mean_average_precision(hits: Sequence[np.ndarray], relevant: Sequence[int]) -> float:
    """`relevant` counts each query's photos in the gallery, so that one never retrieved costs its share."""
    precisions = [
        (np.arange(1, ranks.sum() + 1) / (np.flatnonzero(ranks) + 1)).sum() / max(count, 1)
        for ranks, count in zip(hits, relevant, strict=True)
    ]
    return 100 * float(np.mean(precisions))


def cross_validated_accuracy(scores: np.ndarray, same: np.ndarray, folds: np.ndarray) -> float:
    """Each fold is judged by the threshold that is best on the others. A NaN score counts as an error."""

    def right(chosen: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
        agrees = (scores[chosen] >= thresholds[:, None]) == same[chosen]
        return (agrees & ~np.isnan(scores[chosen])).mean(axis=1)

    accuracies = []
    for fold in np.unique(folds):
        options = np.unique(np.nan_to_num(scores[folds != fold]))
        options = np.r_[options[0], (options[1:] + options[:-1]) / 2]
        best = options[[right(folds != fold, options).argmax()]]
        accuracies.append(right(folds == fold, best)[0])
    return 100 * float(np.mean(accuracies))
