"""Complete and quick search beside FAISS, over a million faces, one query at a time on one thread.

The gallery is one LFW photo of each person among synthetic distractors; a query is a second photo.
"""

import tempfile
import time
from pathlib import Path

import faiss
import numpy as np
from matplotlib.figure import Figure
from threadpoolctl import threadpool_limits

from faceapp.core.progress import Progress
from faceapp.index.tree import TreeIndex
from faceapp.learning.reduction import unit_rows
from faceapp.methods.base import Request
from faceapp.methods.cosine import QUICK_SHARE, search_cosine, write_cosine_tree
from tests.benchmarks.common import CACHE, report
from tests.benchmarks.large import MILLION, lfw_vectors, vector_file


class Contest:
    def __init__(self, real, queries, mates, folder):
        self.file = vector_file(real, MILLION)
        self.vectors, self.queries, self.mates = self.file.rows(MILLION + 1), queries, mates + 1
        self.allowed = np.arange(MILLION + 1) > 0
        write_cosine_tree(folder, self.vectors, self.allowed, Progress())
        self.index, self.flat = TreeIndex(folder), faiss.IndexFlatIP(real.shape[1])
        self.flat.add(self.vectors)
        self.exact = self.flat.search(queries, 20)[1]

    def run(self, search, count=None):
        """Median milliseconds, and percentages: of the exact top 20, same first, person in the top 20."""
        seconds, found = [], []
        with threadpool_limits(1):
            search(self.queries[0])
            for query in self.queries[:count]:
                started = time.perf_counter()
                found.append(search(query))
                seconds.append(time.perf_counter() - started)
        marks = [
            (np.isin(exact, ids).mean(), exact[0] == ids[0], mate in ids)
            for ids, exact, mate in zip(found, self.exact, self.mates, strict=False)
        ]
        return 1000 * np.median(seconds), *(100 * np.mean(marks, axis=0))

    def of_faiss(self, index, count=None):
        return self.run(lambda query: index.search(query[None], 20)[1][0], count)

    def of_ours(self, count=None):
        return self.run(
            lambda query: search_cosine(self.index, self.vectors, query, Request(20, self.allowed)).face_ids, count
        )

    def complete(self):
        flat = self.of_faiss(self.flat, 60)[0]
        ours = self.of_ours()
        report(f"{self.vectors.shape[1]}-d: IndexFlatIP", f"{flat:.2f} ms")
        show("  faceapp, complete", ours, f"; {flat / ours[0]:.1f}x")

    def against_fast_scan(self):
        """The closest rival, at the same recall. The two take turns, since the machine's speed drifts."""
        index, ours = self.built("PQ64x4fs,RFlat"), self.of_ours(200)
        for index.k_factor in (40, 60, 80, 120, 160):
            theirs = self.of_faiss(index, 200)
            show(f"  FAISS PQ64x4fs,RFlat, k_factor {index.k_factor:.0f}", theirs)
            if theirs[1] >= ours[1] - 1e-6:
                break
        rounds = np.array([(self.of_ours(200)[0], self.of_faiss(index, 200)[0]) for _ in range(15)])
        ratios = np.percentile(rounds[:, 0] / rounds[:, 1], [50, 0, 100])
        report(
            "  in 15 turns: faceapp, FAISS",
            "{:.2f} ms, {:.2f} ms; ratio {:.2f} ({:.2f} to {:.2f})".format(*np.median(rounds, axis=0), *ratios),
        )

    def quick(self, share):
        return self.run(
            lambda query: self.index.scan(query, self.index.best_leaves(query, share), self.vectors, self.allowed, 20)[
                0
            ],
            500,
        )

    def built(self, recipe):
        index = faiss.index_factory(self.vectors.shape[1], recipe, faiss.METRIC_INNER_PRODUCT)
        index.train(self.vectors[1::16])
        index.add(self.vectors)
        return index

    def cheapest_at_recall(self, name, index, parameter, values):
        for value in values:
            faiss.ParameterSpace().set_index_parameter(index, parameter, value)
            if (result := self.of_faiss(index, 200))[1] >= 99:
                break
        show(f"  FAISS {name}, {parameter} {value}", result)


def show(name, result, more=""):
    report(name, "{:.2f} ms, {:.2f}% of the top 20, same first {:.2f}%, person found {:.1f}%".format(*result) + more)


def against_ivf(contest):
    ivf, curves = (
        contest.built("IVF1024,SQ8"),
        {"faceapp, by share of the faces": [], "FAISS IVF1024,SQ8, by nprobe": []},
    )
    ours, theirs = curves.values()
    for lists in (8, 16, 32, 64, 128, round(1024 * QUICK_SHARE), 512):
        ivf.nprobe = lists
        ours.append(contest.quick(lists / 1024))
        theirs.append(contest.of_faiss(ivf, 500))
        show(f"  faceapp, {lists / 1024:.1%} of the faces", ours[-1])
        show(f"  FAISS IVF1024,SQ8, nprobe {lists}", theirs[-1])
    plot(curves)
    contest.cheapest_at_recall("IVF1024,SQ8", ivf, "nprobe", (512, 768, 1024))


def plot(curves):
    axes = Figure((6.5, 4.2), layout="constrained").subplots()
    for name, results in curves.items():
        axes.semilogx([result[0] for result in results], [result[3] for result in results], "o-", label=name)
    axes.set(
        xlabel="Milliseconds a query", ylabel="Person in the top 20 (%)", title="A million faces, nearly all synthetic"
    )
    ticks = (0.1, 0.2, 0.5, 1, 2, 5, 10)
    axes.set_xticks(ticks, map(str, ticks))
    axes.tick_params(axis="x", which="minor", labelbottom=False)
    axes.grid(alpha=0.3, which="both")
    axes.legend()
    axes.figure.savefig(CACHE / "quick-search.png", dpi=110)


if __name__ == "__main__":
    real, queries, mates = lfw_vectors()
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        contest = Contest(real, queries, mates, Path(scratch))
        contest.complete()
        contest.against_fast_scan()
        against_ivf(contest)
        contest.file.path.unlink()
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        # No 512-d model is at hand: the real embeddings pass through a random non-linear layer.
        layer = np.random.default_rng(0).normal(size=(128, 512)).astype(np.float32)
        contest = Contest(
            *(unit_rows(np.sin(1.2 * rows @ layer)) for rows in (real, queries[:500])), mates, Path(scratch)
        )
        contest.complete()
        contest.file.path.unlink()
