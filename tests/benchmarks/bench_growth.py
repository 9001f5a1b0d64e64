"""Time and memory of the index and of suggested groups, as the number of faces grows. Nearly all are synthetic."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from faceapp.case.case import Case
from faceapp.case.training import training
from faceapp.core.progress import Progress
from faceapp.index.tree import TreeIndex
from faceapp.learning.grouping import group_faces
from faceapp.methods.base import Request
from faceapp.methods.cosine import search_cosine, write_cosine_tree
from faceapp.records.training import TrainingOptions
from faceapp.vision.condition.references import chance_model
from faceapp.vision.packs import load_pack
from tests.benchmarks.common import CACHE, MODELS, report, timed, with_memory
from tests.benchmarks.large import MILLION, lfw_vectors, million_case, vector_file
from tests.support.people import clear_faces


def group(vectors):
    return group_faces(clear_faces(vectors), chance_model(load_pack(str(MODELS))), Progress())


def measure(real, queries, count):
    file = vector_file(real, count)
    vectors, allowed = file.rows(count + 1), np.arange(count + 1) > 0
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        report(
            f"{count:,} faces: index build",
            with_memory(lambda: write_cosine_tree(Path(folder), vectors, allowed, Progress())),
        )
        index = TreeIndex(Path(folder))
        seconds = [
            timed(lambda query=query: search_cosine(index, vectors, query, Request(20, allowed)))
            for query in queries[:100]
        ]
        report("  complete search", f"{1000 * np.median(seconds):.2f} ms")
    if count <= MILLION:
        report("  suggested groups", with_memory(lambda: group(vectors[1:])))
    file.path.unlink()


def train_hierarchy():
    with Case(million_case()) as case:
        work = partial(training.train, case, "hierarchy", TrainingOptions(), Progress())
        report("Training 256-d4 on the LBP of a million faces", with_memory(work))


if __name__ == "__main__":
    real, queries, _ = lfw_vectors()
    group(real)  # Compiles the kernels.
    for count in (MILLION // 10, MILLION, 10 * MILLION):
        measure(real, queries, count)
    train_hierarchy()
