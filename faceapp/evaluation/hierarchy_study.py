"""The experiments of the hierarchy's paper: its Fig. 2, its Fig. 3 and its speed-ups, and what we varied."""

import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from faceapp.case.search.searcher import Searcher
from faceapp.case.training import training
from faceapp.core.progress import Progress
from faceapp.evaluation import metrics, plots
from faceapp.evaluation.distractors import with_distractors
from faceapp.evaluation.trial import Evaluation, Trial, one_face_each, open_trial, rank_all
from faceapp.methods.base import Query
from faceapp.methods.hierarchy.method import Hierarchy
from faceapp.records.searches import Scope
from faceapp.records.training import CURVE_RANKS, TrainingOptions
from faceapp.vision.montage import mosaic

FLAT = "32-d1"
MOSAIC_TREE = "512-d5"
FIGURE_3_TREES = ("128-d3", "128-d4", "256-d4")
PAPER_SPEED_UPS = {"128-d3": 2.8, "256-d4": 5.9, MOSAIC_TREE: 10.2}
VARIATIONS: dict[str, dict[str, Any]] = {
    "no faces on both sides of a split": {"leaf_share": 0},
    "splits as k-means leaves them": {"gathering": 0},
    "each node's own covariance alone": {"blend": 0},
    "no warm start from the parent": {"warm_start": False},
}


def reproduce(plan: Evaluation, output: Path, progress: Progress) -> str:
    counts = sorted({0, plan.distractors // 10, plan.distractors // 2, plan.distractors})
    curves: defaultdict[int, dict[str, list[float]]] = defaultdict(dict)
    seconds = {}
    with open_trial(plan, progress) as trial:
        for tree in (FLAT, *FIGURE_3_TREES, MOSAIC_TREE):
            searcher = _trained(trial, TrainingOptions(tree=tree), progress)
            descriptions = trial.describe(searcher, progress)
            if tree == MOSAIC_TREE:
                _draw_leaves(searcher, output / "figure-2-leaves.png")
            with with_distractors(searcher, one_face_each(trial.case), plan.distractors, 0, progress) as crowded:
                seconds[tree] = _time_one_leaf(crowded, [searcher.query(probe) for probe in trial.probes if probe])
                for count in counts if tree != MOSAIC_TREE else []:
                    fewer = crowded.without(np.arange(len(searcher.allowed) + count, len(crowded.allowed)))
                    curves[count] |= _curves(trial, fewer, descriptions, tree, progress)
        varied = {}
        for name, settings in VARIATIONS.items():
            searcher = _trained(trial, TrainingOptions(tree="256-d4", settings=settings), progress)
            varied[name] = _curve(trial, searcher, trial.describe(searcher, progress), Scope.ONE_LEAF, progress)
    panels = {f"{count:,} synthetic distractors": found for count, found in curves.items()}
    plots.line_panels(output / "figure-3-accuracy.png", CURVE_RANKS, panels, ("n", "1-call@n (%)"), log=True)
    return _tables(curves, {"as shipped": curves[0]["256-d4"], **varied}, seconds, plan.distractors)


def _trained(trial: Trial, options: TrainingOptions, progress: Progress) -> Searcher:
    training.train(trial.case, Hierarchy.name, options, progress)
    return Searcher.open(trial.case, trial.case.snapshot(), Hierarchy.name, progress)


def _curve(trial: Trial, searcher: Searcher, descriptions: list[Any], scope: Scope, progress: Progress) -> list[float]:
    hits = trial.hits(rank_all(searcher, descriptions, 150, scope, progress))
    return [metrics.call_at(hits, n) for n in CURVE_RANKS]


def _curves(
    trial: Trial, searcher: Searcher, descriptions: list[Any], tree: str, progress: Progress
) -> dict[str, list[float]]:
    scopes = {"flat 32-d" if tree == FLAT else tree: Scope.ONE_LEAF}
    if tree == "256-d4":
        scopes |= {f"{tree}, best-first": Scope.QUICK}
    return {name: _curve(trial, searcher, descriptions, scope, progress) for name, scope in scopes.items()}


def _time_one_leaf(searcher: Searcher, queries: list[Query]) -> tuple[float, float]:
    """Mean seconds, on one thread, to project a query's LBP down to its leaf, and to scan that leaf for the top 20."""
    method = searcher.method
    assert isinstance(method, Hierarchy)
    raw = method.raw(queries)
    with threadpool_limits(1):
        for _ in range(2):  # The first round brings the index into memory.
            started = time.perf_counter()
            features = [method.reduce(row) for row in raw]
            leaves = [method.tree.descend(row) for row in features]
            local = [method.tree.nodes[leaf].project(row) for leaf, row in zip(leaves, features, strict=True)]
            projected = time.perf_counter()
            for leaf, row in zip(leaves, local, strict=True):
                method.scan_leaf(leaf, row, searcher.allowed, 20)
            scanned = time.perf_counter()
    return (projected - started) / len(raw), (scanned - projected) / len(raw)


def _draw_leaves(searcher: Searcher, path: Path) -> None:
    method = searcher.method
    rng = np.random.default_rng(0)
    pictures = {}
    assert isinstance(method, Hierarchy)
    for number, leaf in enumerate(method.tree.leaves, 1):
        face_ids = method.faces_under(leaf, searcher.allowed)
        pictures[f"Leaf {number}: {len(face_ids):,} faces"] = mosaic(
            searcher.faces.crops(rng.permutation(face_ids)[:15]), 5, 3
        )
    plots.picture_panels(path, pictures, 4)


def _tables(
    curves: dict[int, dict[str, list[float]]],
    varied: dict[str, list[float]],
    seconds: dict[str, tuple[float, float]],
    distractors: int,
) -> str:
    def calls(curve: list[float]) -> str:
        return " / ".join(f"{curve[CURVE_RANKS.index(n)]:.1f}" for n in (1, 10, 20))

    accuracy = [[name, *(calls(found[name]) for found in curves.values())] for name in curves[0]]
    speed = [
        [
            tree,
            f"{scan * 1e3:.2f}",
            f"{project * 1e3:.2f}",
            f"{seconds[FLAT][1] / scan:.1f}x",
            f"{sum(seconds[FLAT]) / (project + scan):.1f}x",
            f"{PAPER_SPEED_UPS[tree]}x" if tree in PAPER_SPEED_UPS else "",
        ]
        for tree, (project, scan) in seconds.items()
    ]
    speed_headings = ["Tree", "Scan, ms", "Projection, ms", "Speed-up", "With projection", "Paper"]
    return (
        plots.markdown_table(
            "1-call@1 / 10 / 20 by number of synthetic distractors", ["Search", *map("{:,}".format, curves)], accuracy
        )
        + plots.markdown_table(
            f"One leaf against the flat scan, {distractors:,} synthetic distractors", speed_headings, speed
        )
        + plots.markdown_table(
            "One leaf of 256-d4, varied",
            ["Training", "1-call@1 / 10 / 20"],
            [[name, calls(curve)] for name, curve in varied.items()],
        )
    )
