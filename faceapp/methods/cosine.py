"""Cosine search over unit vectors: in a tree for the faces that it holds, and one by one for the newer tail."""

from pathlib import Path

import numpy as np

from faceapp.core.progress import Progress
from faceapp.index.kernels import exact_scores
from faceapp.index.tree import TreeIndex, write_tree
from faceapp.learning.kmeans import kmeans_tree
from faceapp.methods.base import Ranking, Reach, Request

QUICK_SHARE = 0.25
MOST_LEAVES = 1024


def write_cosine_tree(folder: Path, vectors: np.ndarray, present: np.ndarray, progress: Progress) -> None:
    face_ids = np.flatnonzero(present)
    count = int(np.clip(np.sqrt(len(face_ids)), 1, MOST_LEAVES))
    sampled = np.random.default_rng(0).choice(face_ids, min(len(face_ids), 64 * count), replace=False)
    tree = kmeans_tree(vectors[np.sort(sampled)], count, progress)
    leaves = np.concatenate([tree.route(vectors[ids]) for ids in progress.blocks("Sorting faces", face_ids, 2048)])
    centroids = np.asarray(tree.nodes[0].centroids)
    write_tree(folder, tree, face_ids, leaves, vectors, np.vstack([centroids.mean(axis=0), centroids]), progress)


def search_cosine(index: TreeIndex | None, vectors: np.ndarray, query: np.ndarray, request: Request) -> Ranking:
    first = index.last_face + 1 if index else 1
    tail = np.flatnonzero(request.allowed[first:])
    face_ids, scores = tail + first, exact_scores(vectors[first:], query)[tail]
    if index is None:
        return Ranking.of(face_ids, scores, request.top)
    complete = request.reach is Reach.COMPLETE
    # The best leaves go first even when all are scanned: they raise the bar for the others early.
    leaves = index.best_leaves(query, {Reach.COMPLETE: 1.0, Reach.QUICK: QUICK_SHARE, Reach.ONE_LEAF: 0}[request.reach])
    found, found_scores = index.scan(query, leaves, vectors, request.allowed, request.top)
    share = 1.0 if complete else (index.sizes[leaves].sum() + len(tail)) / (index.sizes.sum() + len(tail))
    return Ranking.of(np.r_[found, face_ids], np.r_[found_scores, scores], request.top, share=float(share))
