"""The default method: the pack's own embeddings, compared with an allowance for each face's condition."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from faceapp.core.errors import DamagedData
from faceapp.core.progress import Progress
from faceapp.index.kernels import exact_scores_by_kind
from faceapp.index.tree import TreeIndex
from faceapp.learning.strangers import Baseline
from faceapp.methods.base import FaceSource, Labels, Method, Query, Ranking, Request
from faceapp.methods.cosine import SHARES, write_cosine_tree
from faceapp.records.training import TrainingOptions


class Embedding(Method):
    """Each leaf of the index holds faces of one fault, and is scanned with the query for that fault."""

    name = "embedding"
    descriptors = ("embedding",)

    def __init__(self, folder: Path | None) -> None:
        """The index only saves time: without a folder, every vector is read."""
        self.index = TreeIndex(folder) if folder else None
        if self.index and self.index.kinds is None:
            raise DamagedData("The default index does not know its faces' faults.")

    @classmethod
    def train(
        cls, faces: FaceSource, labels: Labels, folder: Path, options: TrainingOptions, progress: Progress
    ) -> dict[str, Any]:
        write_cosine_tree(folder, faces.embeddings, faces.present, progress, faces.faults)
        return {}

    def describe(self, queries: list[Query]) -> None:
        """The baseline has all that is needed."""

    def sought(self, description: Any, baseline: Baseline) -> Baseline:
        return baseline

    def add(self, faces: FaceSource, progress: Progress) -> None:
        """Nothing to do: the import has appended their vectors, and a search reads that tail."""

    def search(self, faces: FaceSource, description: Baseline, request: Request) -> Ranking:
        index = self.index
        gains = description.gains
        offsets = description.offsets
        first = index.last_face + 1 if index else 1
        tail = np.flatnonzero(request.allowed[first:])
        faults = faces.faults[first:]
        products = exact_scores_by_kind(faces.embeddings[first:], description.queries, faults)[tail]
        best = Ranking.of(tail + first, products * gains[faults[tail]] - offsets[faults[tail]], request.top)
        if index is None:
            return _within_bounds(best)
        scanned = 0
        for fault, leaves, of_centres in index.best_leaves_by_kind(description.queries, SHARES[request.scope]):
            # The list so far is the bar for the next fault's faces.
            bar = (best.scores[-1] + offsets[fault]) / gains[fault] if len(best.scores) == request.top else -np.inf
            query = description.queries[fault]
            vectors = faces.embeddings
            found, products = index.scan(query, leaves, vectors, request.allowed, request.top, bar, of_centres)
            if len(found):
                scores = np.concatenate([best.scores, products * gains[fault] - offsets[fault]])
                best = Ranking.of(np.concatenate([best.face_ids, found]), scores, request.top)
            scanned += int(index.sizes[leaves].sum())
        return _within_bounds(replace(best, share=(scanned + len(tail)) / (int(index.sizes.sum()) + len(tail))))

    def score(self, faces: FaceSource, description: Baseline, face_ids: np.ndarray) -> np.ndarray:
        return np.asarray(description.scores(faces.described[face_ids]).clip(-1, 1))


def _within_bounds(ranking: Ranking) -> Ranking:
    """A score reads like a cosine. Infinity stays: it marks a damaged vector."""
    return replace(ranking, scores=np.where(np.isinf(ranking.scores), ranking.scores, ranking.scores.clip(-1, 1)))
