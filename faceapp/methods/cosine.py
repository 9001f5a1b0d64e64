"""Cosine search over unit vectors: in a tree for the faces that it holds, and one by one for the newer tail."""

from pathlib import Path

import numpy as np

from faceapp.core.progress import Progress
from faceapp.index.kernels import exact_scores
from faceapp.index.tree import TreeIndex, write_tree
from faceapp.learning.kmeans import kmeans_tree
from faceapp.learning.metric_tree import MetricTree, Node
from faceapp.methods.base import Ranking, Request
from faceapp.records.searches import Scope

QUICK_SHARE = 0.25
SHARES = {Scope.COMPLETE: 1.0, Scope.QUICK: QUICK_SHARE, Scope.ONE_LEAF: 0}
MOST_LEAVES = 1024


def write_cosine_tree(
    folder: Path, vectors: np.ndarray, present: np.ndarray, progress: Progress, kinds: np.ndarray | None = None
) -> None:
    """With `kinds`, a number for each face id, no leaf mixes two kinds."""
    face_ids = np.flatnonzero(present)
    kind_of = np.zeros(len(face_ids), np.uint8) if kinds is None else kinds[face_ids]
    in_all = np.clip(np.sqrt(len(face_ids)), 1, MOST_LEAVES)
    leaves = np.zeros(len(face_ids), np.int32)
    centroids = []
    leaf_kinds = [0]
    for kind in np.unique(kind_of).tolist():
        members = face_ids[kind_of == kind]
        count = max(1, int(in_all * len(members) / len(face_ids)))
        sampled = np.random.default_rng(0).choice(members, min(len(members), 64 * count), replace=False)
        part = kmeans_tree(vectors[np.sort(sampled)], count, progress)
        routed = [part.route(vectors[ids]) for ids in progress.blocks("Sorting faces", members, 2048)]
        leaves[kind_of == kind] = np.concatenate(routed) + len(leaf_kinds) - 1
        centroids.append(np.asarray(part.nodes[0].centroids))
        leaf_kinds += [kind] * count
    centres = np.vstack(centroids)
    tree = MetricTree([Node(tuple(range(1, len(leaf_kinds))), None, centres), *(Node() for _ in centres)])
    with_root = np.vstack([centres.mean(axis=0), centres])
    write_tree(
        folder,
        tree,
        face_ids,
        leaves,
        vectors,
        with_root,
        progress,
        None,
        None if kinds is None else np.array(leaf_kinds),
    )


def search_cosine(index: TreeIndex | None, vectors: np.ndarray, query: np.ndarray, request: Request) -> Ranking:
    first = index.last_face + 1 if index else 1
    tail = np.flatnonzero(request.allowed[first:])
    face_ids = tail + first
    scores = exact_scores(vectors[first:], query)[tail]
    if index is None:
        return Ranking.of(face_ids, scores, request.top)
    complete = request.scope is Scope.COMPLETE
    # The best leaves go first even when all are scanned: they raise the bar for the others early.
    leaves = index.best_leaves(query, SHARES[request.scope])
    found, found_scores = index.scan(query, leaves, vectors, request.allowed, request.top)
    share = 1.0 if complete else (index.sizes[leaves].sum() + len(tail)) / (index.sizes.sum() + len(tail))
    return Ranking.of(np.r_[found, face_ids], np.r_[found_scores, scores], request.top, share=float(share))
