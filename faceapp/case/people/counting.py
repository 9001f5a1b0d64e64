"""Counting and choosing among rows of sightings, without a loop."""

from collections.abc import Sequence

import numpy as np

from faceapp.catalog.grouping.sightings import UNDATED, Sightings


def best_of_each(keys: Sequence[np.ndarray], merit: np.ndarray) -> np.ndarray:
    """The row of greatest merit for each combination of the keys, in their order. The first wins a tie."""
    order = np.lexsort((-merit, *keys[::-1]))
    is_first = np.zeros(len(order), bool)
    is_first[:1] = True
    for key in keys:
        is_first[1:] |= np.diff(key[order]) != 0
    return order[is_first]


def distinct_counts(places: np.ndarray, values: np.ndarray, size: int) -> np.ndarray:
    """(size,): how many different values each place has. Both are from 0 to 2³¹."""
    pairs = np.sort(places << 32 | values)
    return np.bincount(pairs[np.diff(pairs, prepend=-1) != 0] >> 32, minlength=size)


def matches(
    keys: np.ndarray, sorted_keys: np.ndarray, up_to: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """Each pair of a place in `keys` and a place in `sorted_keys` that holds the same, or anything `up_to` another."""
    starts = np.searchsorted(sorted_keys, keys)
    counts = np.searchsorted(sorted_keys, keys if up_to is None else up_to, "right") - starts
    first = np.repeat(np.arange(len(keys)), counts)
    return first, np.arange(len(first)) + np.repeat(starts - (np.cumsum(counts) - counts), counts)


def dating_rows(seen: Sightings) -> np.ndarray:
    """One dated row for each face that has any. The best copy's date counts: a copy's is often that of its sending."""
    dated = np.flatnonzero(seen.moment != UNDATED)
    return dated[best_of_each([seen.lead[dated]], (seen.face == seen.lead)[dated].astype(int))]
