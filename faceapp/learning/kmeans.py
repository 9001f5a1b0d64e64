"""A plain k-means split (Lloyd, 1982).

scikit-learn's is as good and no faster. It is slow to import, and takes twice as long if called round by round so
that it can be cancelled.
"""

import numpy as np
import scipy

from faceapp.core.progress import Progress
from faceapp.learning.metric_tree import MetricTree, Node

ROUNDS = 10
_BLOCK_ROWS = 2048


def kmeans_tree(sample: np.ndarray, leaves: int, progress: Progress, seed: int = 0) -> MetricTree:
    """A tree of one level that splits (n, D) vectors into `leaves` parts, starting from rows drawn at random."""
    centroids = sample[np.random.default_rng(seed).choice(len(sample), leaves, replace=False)]
    children = tuple(range(1, leaves + 1))
    progress.begin("Arranging the index", ROUNDS)
    for _ in range(ROUNDS):
        root = Node(children, None, centroids)
        blocks = np.array_split(sample, len(sample) // _BLOCK_ROWS + 1)
        nearest = np.concatenate([root.costs(block).argmin(axis=1) for block in blocks])
        ones = np.ones(len(sample), np.float32)
        members = scipy.sparse.csr_array((ones, (nearest, np.arange(len(sample)))), shape=(leaves, len(sample)))
        sizes = members.sum(axis=1)[:, None]
        centroids = np.where(sizes > 0, members @ sample / np.maximum(sizes, 1), centroids)
        progress.advance()
    return MetricTree([Node(children, None, centroids), *(Node() for _ in children)])
