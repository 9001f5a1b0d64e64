"""A plain k-means split."""

import numpy as np
import scipy

from faceapp.core.progress import Progress
from faceapp.learning.metric_tree import MetricTree, Node

ROUNDS = 10


def kmeans_tree(sample: np.ndarray, leaves: int, progress: Progress, seed: int = 0) -> MetricTree:
    """One split of (n, D) vectors into `leaves` parts. Lloyd's rounds are spelled out so that each can be cancelled."""
    centroids = sample[np.random.default_rng(seed).choice(len(sample), leaves, replace=False)]
    children = tuple(range(1, leaves + 1))
    progress.begin("Arranging the index", ROUNDS)
    for _ in range(ROUNDS):
        root = Node(children, None, centroids)
        parts = np.array_split(sample, len(sample) // 2048 + 1)
        nearest = np.concatenate([root.costs(part).argmin(axis=1) for part in parts])
        ones = np.ones(len(sample), np.float32)
        members = scipy.sparse.csr_array((ones, (nearest, np.arange(len(sample)))), shape=(leaves, len(sample)))
        sizes = members.sum(axis=1)[:, None]
        centroids = np.where(sizes > 0, members @ sample / np.maximum(sizes, 1), centroids)
        progress.advance()
    return MetricTree([Node(children, None, centroids), *(Node() for _ in children)])
