"""Time and memory of the index, as the number of faces grows. Nearly all are synthetic."""

import tempfile
from pathlib import Path

import numpy as np

from faceapp.core.progress import Progress
from faceapp.index.tree import TreeIndex
from faceapp.methods.base import Request
from faceapp.methods.cosine import search_cosine, write_cosine_tree
from tests.benchmarks.common import CACHE, report, timed, with_memory
from tests.benchmarks.large import MILLION, lfw_vectors, vector_file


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
    file.path.unlink()


if __name__ == "__main__":
    real, queries, _ = lfw_vectors()
    for count in (MILLION // 10, MILLION, 10 * MILLION):
        measure(real, queries, count)
