"""Synthetic distractors: draws from a Gaussian fitted to one descriptor of each real person."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from faceapp.case.search.searcher import Searcher
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.index.vectors import VectorFile
from faceapp.learning.reduction import covariance, unit_rows
from faceapp.methods.base import Method
from faceapp.methods.cosine import write_cosine_tree
from faceapp.methods.embedding.method import Embedding
from faceapp.methods.learned import LearnedMethod
from faceapp.vision.condition.chance import TYPICAL_QUALITY

BLOCK = 20_000


def synthetic(real: np.ndarray, count: int, seed: int, progress: Progress) -> Iterator[np.ndarray]:
    """Blocks of rows. With one seed, a smaller count gives the first rows of a larger one."""
    variances, axes = np.linalg.eigh(covariance(real))
    colouring = (axes * np.sqrt(variances.clip(0))).T.astype(np.float32)
    mean = real.mean(axis=0)
    rng = np.random.default_rng(seed)
    for rows in progress.blocks("Drawing synthetic distractors", range(count), BLOCK):
        yield rng.standard_normal((len(rows), len(mean)), np.float32) @ colouring + mean


@contextmanager
def with_distractors(
    searcher: Searcher, one_each: np.ndarray, count: int, seed: int, progress: Progress
) -> Iterator[Searcher]:
    """The same searcher over a temporary index, in which `count` synthetic faces follow the real ones."""
    if not count:
        yield searcher
        return
    faces = searcher.faces
    method = searcher.method
    present = np.r_[faces.present, np.ones(count, bool)]
    qualities = np.concatenate([faces.qualities, np.full(count, TYPICAL_QUALITY, np.float32)])
    faults = np.concatenate([faces.faults, np.zeros(count, np.uint8)])
    crowded: Method
    with tempfile.TemporaryDirectory(prefix="faceapp-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        if isinstance(method, LearnedMethod):
            parts = np.array_split(one_each, len(one_each) // 512 + 1)
            real = np.concatenate([method.stored_features(faces, part) for part in parts])
            crowded = method.copy_with(folder, faces.present, synthetic(real, count, seed, progress), progress)
            embeddings = np.zeros((len(present), faces.embeddings.shape[1]), np.float32)
            embeddings[: len(faces.embeddings)] = faces.embeddings
        elif isinstance(method, Embedding):
            file = VectorFile.create(folder / "embedding.vec", faces.embeddings.shape[1])
            file.write(np.arange(len(faces.embeddings)), faces.embeddings)
            for block in synthetic(faces.embeddings[one_each], count, seed, progress):
                file.write(len(file) + np.arange(len(block)), unit_rows(block))
            embeddings = file.rows(len(present))
            write_cosine_tree(folder, embeddings, present, progress, faults)
            crowded = Embedding(folder)
        else:
            raise FaceAppError(f"Synthetic distractors cannot be drawn for the {method.name} method.")
        allowed = np.r_[searcher.allowed, np.ones(count, bool)]
        everyone = replace(faces, embeddings=embeddings, present=present, qualities=qualities, faults=faults)
        yield replace(searcher, method=crowded, faces=everyone, allowed=allowed)
