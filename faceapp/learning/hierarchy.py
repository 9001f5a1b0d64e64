"""A hierarchy of local metrics: Algorithm 1 of Bhattarai, Sharma, Jurie and Pérez (2014)."""

import re
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.cluster import KMeans

from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.learning import pairs as pairing
from faceapp.learning.metric_tree import MetricTree, Node
from faceapp.learning.pcca import PCCA
from faceapp.learning.reduction import covariance, discriminant_axes, shrunk_towards
from faceapp.records.updates import NodeLoss

FEWEST_PAIRS = 10
MOST_LEAVES = 256
_PARENT_WEIGHT = 4  # A parent's covariance is a better prior than an isotropic one, and counts for more.
_FEWEST_NAMED_FACES = 500
_STRANGER_PAIRS_PER_KNOWN = 2
_HELD_OUT_SHARE = 0.15
_ANCHOR = 0.05
_MOST_STEPS = 40
_UNJUDGED_STEPS = 2
"""Of PCCA, where too few people can be held out to say when to stop."""
_CONSTANT_RADII = 0.7
"""The shared metric's last coordinate, as a multiple of the faces' root mean square distance from their mean."""
_BALANCING_ROUNDS = 10


class TreeShape(NamedTuple):
    """Written "256-d4": 256 dimensions at the root and four levels. "256-d3-b4" splits each node in four."""

    dimension: int = 256
    depth: int = 4
    branching: int = 2

    @classmethod
    def parse(cls, text: str) -> "TreeShape":
        found = re.fullmatch(r"(\d{1,4})-d(\d{1,2})(?:-b(\d{1,3}))?", text.strip().lower())
        if not found:
            raise FaceAppError(f"{text!r} is no tree shape. Write it as 256-d4, or as 256-d3-b4 for four branches.")
        shape = cls(int(found[1]), int(found[2]), int(found[3] or 2))
        if shape.depth < 1 or shape.branching < 2 or shape.leaves > MOST_LEAVES:
            raise FaceAppError(f"A tree needs a level or more, two branches or more, and at most {MOST_LEAVES} leaves.")
        if not 2**shape.depth <= shape.dimension <= 512:
            raise FaceAppError(f"With {shape.depth} levels, start with {2**shape.depth} to 512 dimensions.")
        return shape

    @property
    def leaves(self) -> int:
        return int(self.branching ** (self.depth - 1))

    def __str__(self) -> str:
        return f"{self.dimension}-d{self.depth}" + (f"-b{self.branching}" if self.branching != 2 else "")


@dataclass(frozen=True)
class _PendingNode:
    rows: np.ndarray
    level: int
    parent: np.ndarray | None = None
    """The parent's projection, its most telling rows first."""
    within: np.ndarray | None = None
    """The parent's covariance of one person's faces."""


class LocalMetricHierarchy(BaseEstimator):
    """Each node learns a PCCA projection on the pairs inside it, and splits its faces by k-means in that space.

    The last five settings are what the paper leaves open. `shrinkage` is how many pairs the prior covariance counts
    as, for each input dimension: a node's prior is its parent's, and the root's is isotropic.
    """

    def __init__(
        self,
        shape: TreeShape = TreeShape(),  # noqa: B008
        seed: int = 0,
        warm_start: bool = True,
        shrinkage: float = 5.0,
        pairs_per_person: int = 40,
        negative_tries: int = 8,
        balanced: bool = True,
    ) -> None:
        self.shape = shape
        self.seed = seed
        self.warm_start = warm_start
        self.shrinkage = shrinkage
        self.pairs_per_person = pairs_per_person
        self.negative_tries = negative_tries
        self.balanced = balanced

    def fit(
        self, X: np.ndarray, people: np.ndarray, pairs: np.ndarray = pairing.NO_PAIRS, progress: Progress | None = None
    ) -> Self:
        """X is (n, D), centred. `people` has a label a row, or -1. `pairs` are known besides those of the labels."""
        self._progress = progress or Progress()
        self._rng = np.random.default_rng(self.seed)
        nodes: list[Node] = []
        self.pair_counts_: list[int] = []
        self.inherited_: list[bool] = []
        queue = deque([_PendingNode(np.arange(len(X)), 0)])
        while queue:
            pending = queue.popleft()
            here = X[pending.rows]
            labels = people[pending.rows]
            same = pairing.same_pairs(labels, self.pairs_per_person, self._rng)
            dimension = max(1, min(self.shape.dimension >> pending.level, X.shape[1]))
            self.pair_counts_.append(len(same))
            self.inherited_.append(len(same) < (FEWEST_PAIRS if pending.level else 1))
            if self.inherited_[-1]:
                projection = (_widest_axes(here) if pending.parent is None else pending.parent)[:dimension]
                within = pending.within
            else:
                start, within = self._start(here, labels, same, pending, dimension)
                known = np.vstack([same, pairing.among(pairs, pending.rows)])
                projection = self._refine(here, labels, known, start, len(nodes))
            projection = np.ascontiguousarray(projection, np.float32)
            if pending.level + 1 == self.shape.depth:
                nodes.append(Node(projection=projection))
            else:
                node = self._split(here, labels, same, projection, len(nodes) + len(queue) + 1)
                side = node.costs(here).argmin(axis=1)
                queue += [
                    _PendingNode(pending.rows[side == branch], pending.level + 1, projection, within)
                    for branch in range(self.shape.branching)
                ]
                nodes.append(node)
            self._progress.advance()
        self.tree_ = MetricTree(nodes)
        self._fit_shared(X, people, np.asarray(nodes[0].projection))
        return self

    def _fit_shared(self, X: np.ndarray, people: np.ndarray, root: np.ndarray) -> None:
        """The root's metric, with one person's differences evened out again after PCCA.

        Its last coordinate is a constant, so that a cosine acts partly as a distance: that ranks better than either.
        """
        same = pairing.same_pairs(people, self.pairs_per_person, self._rng)
        typical = _typical(X, people)
        if len(same) >= FEWEST_PAIRS:
            differences = (X[same[:, 0]] - X[same[:, 1]]) @ root.T
            within = shrunk_towards(covariance(differences), np.eye(len(root)), 1, 1)
            axes, _ = discriminant_axes(covariance(typical @ root.T), within, max(len(root) - 1, 1))
            root = axes @ root
        projected = typical @ root.T
        self.components_ = np.vstack([root, np.zeros(X.shape[1])]).astype(np.float32)
        radius = np.sqrt(projected.var(axis=0).sum())
        self.offset_ = np.r_[-projected.mean(axis=0), _CONSTANT_RADII * radius].astype(np.float32)

    def transform(self, X: np.ndarray) -> np.ndarray:
        """From (n, D) to (n, d), in the metric that all faces share. There they are compared by cosine."""
        return np.asarray(X @ self.components_.T + self.offset_)

    def predict(self, X: np.ndarray) -> np.ndarray:
        """(n,): the node number of each row's leaf."""
        return self.tree_.route(X)

    def _start(
        self, X: np.ndarray, people: np.ndarray, same: np.ndarray, pending: _PendingNode, dimension: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """Discriminant analysis of the node's own faces. Few pairs leave it close to its parent's answer.

        Returns a (dimension, D) projection, and the (D, D) covariance of one person's faces.
        """
        differences = X[same[:, 0]] - X[same[:, 1]]
        own = np.asarray(differences.T @ differences, np.float64) / (2 * len(same))
        prior = pending.within if self.warm_start and pending.within is not None else np.eye(X.shape[1])
        prior_pairs = self.shrinkage * X.shape[1] * (_PARENT_WEIGHT if prior is pending.within else 1)
        within = shrunk_towards(own, prior, len(same), max(prior_pairs, 1e-3))
        if self.warm_start and pending.parent is not None:
            basis = np.linalg.qr(pending.parent.T.astype(np.float64))[0].T
            total = covariance(_typical(X, people) @ basis.T)
            return discriminant_axes(total, basis @ within @ basis.T, dimension)[0] @ basis, within
        return discriminant_axes(covariance(_typical(X, people)), within, dimension)[0], within

    def _refine(self, X: np.ndarray, people: np.ndarray, known: np.ndarray, start: np.ndarray, node: int) -> np.ndarray:
        """The (d, D) `start` after PCCA, stopped when it no longer helps on people that it does not learn from."""
        rng = self._rng
        projected = (X @ start.T).astype(np.float32)
        count = _STRANGER_PAIRS_PER_KNOWN * len(known)
        pairs = np.vstack([known, pairing.different_pairs(people, count, rng, projected, self.negative_tries)])
        held = pairing.hold_out(people, _HELD_OUT_SHARE, rng)[pairs[:, :2]]
        judging = pairs[held[:, 0]]
        learning = pairs[~held.any(axis=1)]
        have_both_labels = all(len(np.unique(part[:, 2])) == 2 for part in (judging, learning))
        can_judge = have_both_labels and len(judging) >= 3 * FEWEST_PAIRS

        def on_step(loss: float) -> None:
            self._progress.check()
            self._progress.publish(NodeLoss(node, loss))

        pcca = PCCA(len(start), init=start, anchor=_ANCHOR, max_iter=_MOST_STEPS if can_judge else _UNJUDGED_STEPS)
        learned = pcca.fit(X, learning if can_judge else pairs, judging if can_judge else None, on_step).components_
        # A rotation changes no distance, and puts first the rows that a child with no pairs should inherit.
        return np.asarray(_widest_axes(X @ learned.T) @ learned)

    def _split(
        self, X: np.ndarray, people: np.ndarray, same: np.ndarray, projection: np.ndarray, first_child: int
    ) -> Node:
        """A node that divides (n, D) faces by k-means under a (d, D) projection."""
        branches = self.shape.branching
        projected = X @ projection.T
        children = tuple(range(first_child, first_child + branches))
        typical = _typical(projected, people)
        if len(np.unique(typical[:, 0])) < branches:
            return Node(children, projection, np.zeros((branches, len(projection)), np.float32))
        means = KMeans(branches, n_init=3, random_state=self.seed).fit(typical)
        centroids = means.cluster_centers_.astype(np.float32)
        costs = Node(children, None, centroids).costs(projected)
        handicaps = _equalising_handicaps(costs) if self.balanced else None
        # A wrong turn costs by how far one person's faces usually differ across this split.
        relative = costs - costs.mean(axis=1, keepdims=True)
        wobble = relative[same[:, 0]] - relative[same[:, 1]] if len(same) >= FEWEST_PAIRS else relative
        return Node(children, projection, centroids, 1 / max(float(wobble.std()), 1e-12), handicaps)


def _typical(X: np.ndarray, people: np.ndarray) -> np.ndarray:
    """The rows of named faces, if there are enough.

    The others include cut-off and blurred bystanders, whose differences from the rest are the widest of all and say
    nothing of who they are.
    """
    named = people != pairing.UNKNOWN
    return X[named] if named.sum() >= _FEWEST_NAMED_FACES else X


def _widest_axes(rows: np.ndarray) -> np.ndarray:
    """(D, D): all principal axes of (n, D) rows, the widest first."""
    return np.asarray(np.linalg.eigh(covariance(rows))[1][:, ::-1].T)


def _equalising_handicaps(costs: np.ndarray) -> np.ndarray:
    """What to add to each column of (n, children) costs so that all children get as many faces.

    A search is as slow as its leaf is large.
    """
    branches = costs.shape[1]
    handicaps = np.zeros(branches, np.float32)
    for _ in range(1 if branches == 2 else _BALANCING_ROUNDS):
        for branch in range(branches):
            lead = np.delete(costs + handicaps, branch, axis=1).min(axis=1) - costs[:, branch]
            handicaps[branch] = np.quantile(lead, 1 - 1 / branches)
    return handicaps
