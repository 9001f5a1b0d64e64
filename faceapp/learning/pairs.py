"""Training pairs. A set of them is an (m, 3) array: two row numbers, and 1 for the same person or -1 for two.

`people` is always (n,): a number for each row's person, or `UNKNOWN`.
"""

import numpy as np

UNKNOWN = -1
NO_PAIRS = np.zeros((0, 3), np.int64)
_FEWEST_NAMED_STRANGERS = 10


def groups_of(people: np.ndarray) -> list[np.ndarray]:
    """The rows of each known person."""
    rows = np.flatnonzero(people != UNKNOWN)
    rows = rows[np.argsort(people[rows], kind="stable")]
    return np.split(rows, np.flatnonzero(np.diff(people[rows])) + 1) if len(rows) else []


def same_pairs(people: np.ndarray, per_person: int, rng: np.random.Generator) -> np.ndarray:
    """Random pairs of one person: at most `per_person`, or whoever has the most photos would set the metric."""
    found = [NO_PAIRS]
    for rows in groups_of(people):
        if len(rows) > 1:
            rows = rng.permutation(rows)[: 2 * per_person]
            first, second = np.triu_indices(len(rows), 1)
            chosen = rng.permutation(len(first))[:per_person]
            found.append(np.column_stack([rows[first[chosen]], rows[second[chosen]], np.ones(len(chosen), np.int64)]))
    return np.concatenate(found)


def different_pairs(
    people: np.ndarray, count: int, rng: np.random.Generator, projected: np.ndarray | None = None, tries: int = 1
) -> np.ndarray:
    """Up to `count` pairs of two people. With (n, d) `projected` rows, each is the nearest of `tries` random ones.

    While few people are named, unnamed faces stand in for strangers.
    """
    named = np.flatnonzero(people != UNKNOWN)
    others = named if len(np.unique(people[named])) >= _FEWEST_NAMED_STRANGERS else np.arange(len(people))
    if not len(named) or not count:
        return NO_PAIRS
    first = rng.choice(named, count)
    options = rng.choice(others, (tries, count))
    distance = np.zeros(options.shape)
    if projected is not None:
        distance = np.array([np.square(projected[first] - projected[option]).sum(axis=1) for option in options])
    distance[people[options] == people[first]] = np.inf
    second = options[distance.argmin(axis=0), np.arange(count)]
    return np.column_stack([first, second, np.full(count, -1)])[people[first] != people[second]]


def among(pairs: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The pairs that lie wholly within the sorted `rows`, numbered by their places in it."""
    inside = pairs[np.isin(pairs[:, :2], rows).all(axis=1)]
    return np.column_stack([np.searchsorted(rows, inside[:, :2]), inside[:, 2]])


def hold_out(people: np.ndarray, share: float, rng: np.random.Generator) -> np.ndarray:
    """A flag for each row, set for all rows of a `share` of the people who have two or more."""
    repeated = [people[rows[0]] for rows in groups_of(people) if len(rows) > 1]
    return np.isin(people, rng.permutation(repeated)[: int(share * len(repeated))])
