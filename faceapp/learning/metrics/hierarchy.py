"""A hierarchy of local metrics: Algorithm 1 of Bhattarai, Sharma, Jurie and Pérez (2014)."""

import re
from collections import deque
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from sklearn.base import BaseEstimator

from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.learning import pairs as pairing
from faceapp.learning.metric_tree import MetricTree, Node
from faceapp.learning.metrics.pcca import PCCA
from faceapp.learning.metrics.splitting import Splitter, split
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
_MOST_PLACES = 3
"""In how many leaves a face may lie, on average."""
ENOUGH_PAIRS = 100
"""With fewer, a node also learns from spoiled copies. With more, those only make it worse."""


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


class Spare(NamedTuple):
    """Spoiled copies of some faces, for a node that has few pairs of its own."""

    features: np.ndarray
    of_rows: np.ndarray

    def among(self, rows: np.ndarray) -> "Spare":
        """Those of the sorted `rows`, numbered by their places in it."""
        inside = np.isin(self.of_rows, rows)
        return Spare(self.features[inside], np.searchsorted(rows, self.of_rows[inside]))


@dataclass(frozen=True)
class _PendingNode:
    rows: np.ndarray
    is_own: np.ndarray
    """For each row, whether it descends here, and does not only lie near."""
    level: int
    parent: np.ndarray | None = None
    """The parent's projection, its most telling rows first."""
    within: np.ndarray | None = None
    """The parent's covariance of one person's faces."""


class LocalMetricHierarchy(BaseEstimator):
    """Each node learns a PCCA projection on the pairs inside it, and splits its faces by k-means in that space.

    The settings after `seed` are ours. `shrinkage` is how many pairs the prior covariance counts as, for each input
    dimension: a node's prior is its parent's, and the root's is isotropic. Faces near a split lie on both sides, until
    a leaf has `leaf_share` of all. `gathering` is how many rounds a split is bent to keep people whole. `blend` is
    the root's part in a node's covariance of all faces.
    """

    def __init__(
        self,
        shape: TreeShape = TreeShape(),  # noqa: B008
        seed: int = 0,
        warm_start: bool = True,
        shrinkage: float = 5.0,
        pairs_per_person: int = 40,
        negative_tries: int = 8,
        leaf_share: float = 0.3,
        gathering: int = 12,
        blend: float = 0.8,
    ) -> None:
        self.shape = shape
        self.seed = seed
        self.warm_start = warm_start
        self.shrinkage = shrinkage
        self.pairs_per_person = pairs_per_person
        self.negative_tries = negative_tries
        self.leaf_share = leaf_share
        self.gathering = gathering
        self.blend = blend

    def fit(
        self,
        X: np.ndarray,
        people: np.ndarray,
        pairs: np.ndarray = pairing.NO_PAIRS,
        progress: Progress | None = None,
        spare: Spare | None = None,
        looks: np.ndarray | None = None,
    ) -> Self:
        """X is (n, D), centred. `people` has a label a row, or -1. `pairs` are known besides those of the labels.

        With (n, m) `looks`, the splits follow those.
        """
        share = min(self.leaf_share, _MOST_PLACES / self.shape.leaves) ** (1 / max(self.shape.depth - 1, 1))
        how = Splitter(self.gathering, self.seed)
        self._progress = progress or Progress()
        self._rng = np.random.default_rng(self.seed)
        nodes: list[Node] = []
        self.pair_counts_: list[int] = []
        self.inherited_: list[bool] = []
        queue = deque([_PendingNode(np.arange(len(X)), np.ones(len(X), bool), 0)])
        while queue:
            pending = queue.popleft()
            here = X[pending.rows]
            labels = people[pending.rows]
            same = pairing.same_pairs(labels, self.pairs_per_person, self._rng)
            taught, taught_as = here, labels
            if spare is not None and len(same) < ENOUGH_PAIRS:
                taught, taught_as = _with_copies(here, labels, spare.among(pending.rows))
                same = pairing.same_pairs(taught_as, self.pairs_per_person, self._rng)
            dimension = max(1, min(self.shape.dimension >> pending.level, X.shape[1]))
            self.pair_counts_.append(len(same))
            self.inherited_.append(len(same) < (FEWEST_PAIRS if pending.level else 1))
            if self.inherited_[-1]:
                projection = (_widest_axes(here) if pending.parent is None else pending.parent)[:dimension]
                within = pending.within
            else:
                start, within = self._start(taught, taught_as, same, pending, dimension)
                known = np.vstack([same, pairing.among(pairs, pending.rows)])
                projection = self._refine(taught, taught_as, known, start, len(nodes))
            projection = np.ascontiguousarray(projection, np.float32)
            if pending.level + 1 == self.shape.depth:
                nodes.append(Node(projection=projection))
            else:
                first = len(nodes) + len(queue) + 1
                children = tuple(range(first, first + self.shape.branching))
                own = pending.rows[pending.is_own]
                known_looks = None if looks is None else looks[own]
                node = split(X[own] @ projection.T, _is_typical(people[own]), people[own], known_looks, children, how)
                node = replace(node, projection=projection)
                costs = node.costs(here)
                extra = costs - costs.min(axis=1, keepdims=True)
                if len(here) and share > 1 / len(children):
                    node = replace(node, margin=float(np.quantile(extra, share)))
                for branch, lies_in in enumerate((extra <= node.margin).T):
                    is_own = (pending.is_own & (costs.argmin(axis=1) == branch))[lies_in]
                    queue.append(_PendingNode(pending.rows[lies_in], is_own, pending.level + 1, projection, within))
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
        total = covariance(_typical(X, people))
        if pending.parent is None:
            self._total = total
        # A leaf also holds strangers who are unlike its known people, and its metric must keep those away too.
        total = self.blend * self._total + (1 - self.blend) * total
        return discriminant_axes(total, within, dimension)[0], within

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


def _with_copies(X: np.ndarray, people: np.ndarray, spare: Spare) -> tuple[np.ndarray, np.ndarray]:
    """Faces and their people, followed by the copies of those faces."""
    originals = spare.of_rows
    people = people.copy()
    alone = originals[people[originals] == pairing.UNKNOWN]
    people[alone] = people.max(initial=0) + 1 + alone
    return np.vstack([X, spare.features]), np.r_[people, people[originals]]


def _typical(X: np.ndarray, people: np.ndarray) -> np.ndarray:
    return np.asarray(X[_is_typical(people)])


def _is_typical(people: np.ndarray) -> np.ndarray:
    """Flags for the known people's faces, if there are enough.

    The others include cut-off and blurred bystanders, whose differences from the rest are the widest of all and say
    nothing of who they are.
    """
    named = people != pairing.UNKNOWN
    return np.asarray(named | (named.sum() < _FEWEST_NAMED_FACES))


def _widest_axes(rows: np.ndarray) -> np.ndarray:
    """(D, D): all principal axes of (n, D) rows, the widest first."""
    return np.asarray(np.linalg.eigh(covariance(rows))[1][:, ::-1].T)
