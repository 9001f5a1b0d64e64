"""The default method: the cosine between the pack's own embeddings."""

from pathlib import Path
from typing import Any

import numpy as np

from faceapp.core.progress import Progress
from faceapp.index.tree import TreeIndex
from faceapp.learning.reduction import unit_rows
from faceapp.methods.base import FaceSource, Lessons, Method, Query, Ranking, Request, TrainingOptions
from faceapp.methods.cosine import search_cosine, write_cosine_tree


class Embedding(Method):
    name = "embedding"
    descriptors = ("embedding",)

    def __init__(self, folder: Path | None) -> None:
        """The index only saves time: without a folder, every vector is read."""
        self.index = TreeIndex(folder) if folder else None

    @classmethod
    def train(
        cls, faces: FaceSource, lessons: Lessons, folder: Path, options: TrainingOptions, progress: Progress
    ) -> dict[str, Any]:
        write_cosine_tree(folder, faces.embeddings, faces.present, progress)
        return {}

    def describe(self, queries: list[Query]) -> np.ndarray:
        return unit_rows(np.sum([query.embedding for query in queries], axis=0))

    def add(self, faces: FaceSource, progress: Progress) -> None:
        """Nothing to do: the import has appended their vectors, and a search reads that tail."""

    def search(self, faces: FaceSource, description: np.ndarray, request: Request) -> Ranking:
        return search_cosine(self.index, faces.embeddings, description, request)

    def score(self, faces: FaceSource, description: np.ndarray, face_ids: np.ndarray) -> np.ndarray:
        return np.asarray(faces.embeddings[face_ids] @ description)
