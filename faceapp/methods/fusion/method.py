"""The `fusion` method: multiscale LBP and LPQ, a kernel for each scale, summed, and kernel discriminant analysis."""

from pathlib import Path

import numpy as np

from faceapp.core.progress import Progress
from faceapp.learning.fusion.kernel import FusedKernel
from faceapp.learning.reduction import unit_rows
from faceapp.learning.strangers import Baseline
from faceapp.methods.base import FaceSource, Labels, Query, Ranking, Request
from faceapp.methods.cosine import search_cosine, write_cosine_tree
from faceapp.methods.fusion.features import KINDS, even_slices, reduced, textures
from faceapp.methods.learned import LearnedDescription, LearnedMethod
from faceapp.records.training import TrainingOptions, TrainingReport


class Fusion(LearnedMethod):
    name = "fusion"
    descriptors = tuple(KINDS)

    @classmethod
    def train(
        cls, faces: FaceSource, labels: Labels, folder: Path, options: TrainingOptions, progress: Progress
    ) -> TrainingReport:
        # scikit-learn loads slowly, and a search needs none of it.
        from faceapp.methods.fusion.fitting import describe_sample, learn_model

        report, known = learn_model(*describe_sample(faces, labels, options.seed, progress), folder, options, progress)
        cls.index_faces(faces, folder, known, progress)
        return report

    def _load_model(self) -> None:
        self._kernel = None
        if "landmarks" in self.weights:
            landmarks = self.weights["landmarks"].astype(np.float32)
            gammas = self.weights["gammas"]
            self._kernel = FusedKernel(
                landmarks, even_slices(landmarks.shape[1], len(gammas)), gammas, self.weights["shares"]
            )

    def _file_widths(self) -> dict[str, int]:
        return {"shared": len(self.weights["components"])}

    def features(self, queries: list[Query]) -> np.ndarray:
        return reduced(textures(queries), self.facts["descriptor"], self.weights)

    def _rows(self, features: np.ndarray) -> dict[str, np.ndarray]:
        mapped = self._kernel(features) - self.weights["kernel_mean"] if self._kernel else features
        return {"shared": unit_rows(mapped @ self.weights["components"].T)}

    def write_tree(self, present: np.ndarray, progress: Progress) -> None:
        write_cosine_tree(self.folder, self.files["shared"].rows(len(present)), present, progress)

    def search(
        self, faces: FaceSource, description: LearnedDescription, baseline: Baseline, request: Request
    ) -> Ranking:
        return search_cosine(self.index, self.shared(faces), description.shared, request)
