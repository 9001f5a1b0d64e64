"""The default method: the pack's own embeddings, compared with an allowance for each face's condition."""

from dataclasses import replace
from pathlib import Path
from typing import Self

import numpy as np

from faceapp.core.errors import DamagedData
from faceapp.core.progress import Progress
from faceapp.index.kernels import exact_scores_by_kind
from faceapp.index.tree import TreeIndex
from faceapp.learning.strangers import Baseline
from faceapp.methods.base import Description, FaceSource, Labels, Method, Query, Ranking, Request
from faceapp.methods.cosine import SHARES, write_cosine_tree
from faceapp.records.training import TrainingOptions, TrainingReport

# Fewer faces than this are scanned one by one in less time than it takes to open an index.
SMALLEST_TAIL = 256


class Embedding(Method[Description]):
    """Each leaf of the index holds faces of one fault, and is scanned with the query for that fault."""

    name = "embedding"
    descriptors = ("embedding",)

    def __init__(self, folder: Path | None) -> None:
        self.index = TreeIndex(folder) if folder else None
        if self.index and self.index.kinds is None:
            raise DamagedData("The default index does not know its faces' faults.")

    @classmethod
    def without_index(cls) -> Self:
        return cls(None)

    @classmethod
    def train(
        cls, faces: FaceSource, labels: Labels, folder: Path, options: TrainingOptions, progress: Progress
    ) -> TrainingReport:
        write_cosine_tree(folder, faces.embeddings, faces.present, progress, faces.faults)
        return TrainingReport()

    def describe(self, queries: list[Query]) -> Description:
        """Empty: the baseline has the probes' vectors."""
        return Description()

    def unindexed(self, faces: FaceSource) -> int:
        """How many faces a search has to read one by one."""
        return int(faces.present[self.index.last_face + 1 if self.index else 0 :].sum())

    def wants_new_index(self, faces: FaceSource) -> bool:
        return self.unindexed(faces) > max(SMALLEST_TAIL, faces.last_face // 20)

    def add(self, faces: FaceSource, progress: Progress) -> None:
        """Nothing to do: the import has appended their vectors, and a search reads that tail."""

    def search(self, faces: FaceSource, description: Description, baseline: Baseline, request: Request) -> Ranking:
        index = self.index
        gains = baseline.gains
        offsets = baseline.offsets
        first = index.last_face + 1 if index else 1
        tail = np.flatnonzero(request.allowed[first:])
        faults = faces.faults[first:]
        products = exact_scores_by_kind(faces.embeddings[first:], baseline.queries, faults)[tail]
        best = Ranking.of(tail + first, products * gains[faults[tail]] - offsets[faults[tail]], request.top)
        if index is None:
            return _within_bounds(best)
        scanned = 0
        for fault, leaves, of_centres in index.best_leaves_by_kind(baseline.queries, SHARES[request.scope]):
            # The list so far is the bar for the next fault's faces.
            bar = (best.scores[-1] + offsets[fault]) / gains[fault] if len(best.scores) == request.top else -np.inf
            query = baseline.queries[fault]
            vectors = faces.embeddings
            found, products = index.scan(query, leaves, vectors, request.allowed, request.top, bar, of_centres)
            if len(found):
                scores = np.concatenate([best.scores, products * gains[fault] - offsets[fault]])
                best = Ranking.of(np.concatenate([best.face_ids, found]), scores, request.top)
            scanned += int(index.sizes[leaves].sum())
        return _within_bounds(replace(best, share=(scanned + len(tail)) / (int(index.sizes.sum()) + len(tail))))

    def score(
        self, faces: FaceSource, description: Description, baseline: Baseline, face_ids: np.ndarray
    ) -> np.ndarray:
        return np.asarray(baseline.scores(faces.described[face_ids]).clip(-1, 1))


def _within_bounds(ranking: Ranking) -> Ranking:
    """A score reads like a cosine. Infinity stays: it marks a damaged vector."""
    return replace(ranking, scores=np.where(np.isinf(ranking.scores), ranking.scores, ranking.scores.clip(-1, 1)))
