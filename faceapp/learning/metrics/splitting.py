"""Dividing the faces of one node of the hierarchy among its children."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from sklearn.cluster import KMeans

from faceapp.learning import pairs as pairing
from faceapp.learning.metric_tree import Node

_BALANCING_ROUNDS = 10
_FEWEST_PAIRS = 10
_STIFFNESS = 1.0
"""How much a split's direction is held to the plain line between its children."""


class Splitter(NamedTuple):
    rounds: int
    """Of bending the split to keep people whole."""
    seed: int


def split(
    projected: np.ndarray,
    is_typical: np.ndarray,
    people: np.ndarray,
    looks: np.ndarray | None,
    children: tuple[int, ...],
    how: Splitter,
) -> Node:
    """A node for (n, d) faces, by k-means on the typical ones: in their own space, or on their (n, m) `looks`."""
    rounds, seed = how
    typical = (projected if looks is None else looks)[is_typical]
    if len(np.unique(typical[:, 0])) < len(children):
        return Node(children, None, np.zeros((len(children), projected.shape[1]), np.float32))
    means = KMeans(len(children), n_init=3, random_state=seed).fit(typical)
    centroids = means.cluster_centers_
    sizes = np.full(len(children), 1 / len(children))
    if looks is not None:
        sides = means.predict(looks)
        centroids = _fitted(projected, sides, len(children))
        sizes = np.bincount(sides, minlength=len(children)) / len(sides)

    def node_at(centroids: np.ndarray) -> Node:
        node = Node(children, None, centroids.astype(np.float32))
        return replace(node, handicaps=_handicaps(node.costs(projected), sizes))

    node = node_at(centroids)
    groups = [rows for rows in pairing.groups_of(people) if len(rows) > 1]
    for _ in range(rounds if len(groups) >= _FEWEST_PAIRS else 0):
        costs = node.costs(projected)
        sides = np.repeat([costs[rows].mean(axis=0).argmin() for rows in groups], list(map(len, groups)))
        if len(np.unique(sides)) == len(children):
            node = node_at(_fitted(projected[np.concatenate(groups)], sides, len(children)))
    costs = node.costs(projected)
    # A wrong turn costs by how far one person's faces usually differ across this split.
    relative = costs - costs.mean(axis=1, keepdims=True)
    same = pairing.same_pairs(people, 40, np.random.default_rng(seed))
    wobble = relative[same[:, 0]] - relative[same[:, 1]] if len(same) >= _FEWEST_PAIRS else relative
    return replace(node, sharpness=1 / max(float(wobble.std()), 1e-12))


def _fitted(projected: np.ndarray, sides: np.ndarray, branches: int) -> np.ndarray:
    """Centroids whose boundaries put these faces on their `sides`, by least squares. They need handicaps."""
    flags = np.eye(branches)[sides]
    centred = projected - projected.mean(axis=0)
    spread = centred.T @ centred
    spread += _STIFFNESS * np.trace(spread) / len(spread) * np.eye(len(spread))
    return np.asarray(np.linalg.solve(spread, centred.T @ (flags - flags.mean(axis=0))).T)


def _handicaps(costs: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """What to add to each column of (n, children) costs so that each child gets its share of `sizes`.

    A search is as slow as its leaf is large.
    """
    branches = costs.shape[1]
    handicaps = np.zeros(branches, np.float32)
    for _ in range(1 if branches == 2 else _BALANCING_ROUNDS):
        for branch in range(branches):
            lead = np.delete(costs + handicaps, branch, axis=1).min(axis=1) - costs[:, branch]
            handicaps[branch] = np.quantile(lead, 1 - sizes[branch])
    return handicaps
