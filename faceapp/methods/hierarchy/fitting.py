"""Learning the model of the `hierarchy` method, and measuring it on people that it has not seen."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from faceapp.core.progress import Progress
from faceapp.index.arrays import write_arrays
from faceapp.learning.metric_tree import MetricTree
from faceapp.learning.metrics.hierarchy import LocalMetricHierarchy, Spare, TreeShape
from faceapp.learning.pairs import among, hold_out
from faceapp.learning.reduction import principal_axes
from faceapp.methods.base import FaceSource, Labels, Query
from faceapp.methods.hierarchy.features import QUICK_SHARE, SAMPLE_SIZE, SHORTLIST, copies_wanted, raw_descriptors
from faceapp.methods.hierarchy.looks import look_at
from faceapp.methods.learned import MODEL, KnownFeatures
from faceapp.methods.sample import FEWEST_HELD_OUT, HELD_OUT_SHARE, HeldOut, draw_sample, with_outcome
from faceapp.records.training import Curve, Curves, Metric, TrainingOptions, TrainingReport
from faceapp.records.updates import TrialMeasured
from faceapp.vision.condition.spoiling import spoiled

PCA_FACES = 8000
PCA_DIMENSION = 800
_DAMAGE = ("small", "blurred", "compressed", "badly lit")


def learn_model(
    faces: FaceSource, labels: Labels, folder: Path, options: TrainingOptions, progress: Progress
) -> tuple[TrainingReport, KnownFeatures]:
    shape = asked = TreeShape.parse(options.tree)
    descriptor = options.descriptor or "lbp"
    rng = np.random.default_rng(options.seed)
    sample = draw_sample(labels, SAMPLE_SIZE, rng)
    X = sample.described(faces, lambda queries: raw_descriptors(descriptor, queries), progress)
    progress.begin("Finding the main axes")
    mean = X.mean(axis=0) if descriptor == "lbp" and len(X) > 1 else np.zeros(X.shape[1], np.float32)
    X -= mean
    if descriptor == "lbp":
        axes = principal_axes(X[rng.permutation(len(X))[:PCA_FACES]], PCA_DIMENSION, options.seed)
    else:
        axes = np.eye(X.shape[1], dtype=np.float32)
    X = X @ axes.T
    while shape.depth > 1 and len(X) < 4 * shape.leaves:
        shape = shape._replace(depth=shape.depth - 1)
    copied = np.sort(rng.permutation(len(sample.face_ids))[: copies_wanted(sample.people)])
    spare = None
    if len(copied) and labels.embed:
        copies = _spoiled_copies(faces, labels, sample.face_ids[copied], descriptor, rng, progress)
        spare = Spare(((raw_descriptors(descriptor, copies) - mean) @ axes.T).astype(X.dtype), copied)
    looks = look_at(faces, sample.face_ids, sample.people, rng, progress) if descriptor == "embedding" else None
    steering = looks.spread_to(X) if looks else None

    def fit(title: str, rows: np.ndarray, shape: TreeShape) -> LocalMetricHierarchy:
        progress.begin(title, sum(shape.branching**level for level in range(shape.depth)))
        estimator = LocalMetricHierarchy(shape, options.seed, **options.settings)
        extras = (spare and spare.among(rows), None if steering is None else steering[rows])
        return estimator.fit(X[rows], sample.people[rows], among(sample.different, rows), progress, *extras)

    report = TrainingReport(descriptor, options.seed, str(shape), None if shape == asked else str(asked))
    held = hold_out(sample.people, HELD_OUT_SHARE, rng)
    if len(np.unique(sample.people[held])) >= FEWEST_HELD_OUT:
        seen = np.flatnonzero(~held)
        trial = fit("Learning without the held-out people", seen, shape)
        flat = fit("Learning a flat metric to compare", seen, TreeShape(max(shape.dimension >> shape.depth - 1, 2), 1))
        searches = HeldOut(sample.people, held)
        curves = _measure(X, searches, trial, flat)
        report = replace(report, held_out_people=searches.people, curves=curves)
        progress.publish(TrialMeasured(curves))
    learned = fit("Learning the tree", np.arange(len(X)), shape)

    report = replace(with_outcome(report, sample.people), pairs=learned.pair_counts_, inherited=learned.inherited_)
    shared = learned.components_
    offset = learned.offset_
    if report.metric is Metric.UNTRAINED:
        shared = np.eye(X.shape[1], dtype=np.float32)
        offset = np.zeros(X.shape[1], np.float32)
    weights = {
        "mean": mean,
        "axes": axes,
        "shared": shared,
        "offset": offset,
        "sampled": sample.face_ids,
        **learned.tree_.to_arrays(),
    }
    if looks:
        weights["tallies"] = looks.tallies(X, learned.tree_)
    write_arrays(folder, MODEL, {"descriptor": descriptor, "probes": len(sample.probes)}, weights)
    return report, KnownFeatures(sample.face_ids, X)


def _spoiled_copies(
    faces: FaceSource,
    labels: Labels,
    face_ids: np.ndarray,
    descriptor: str,
    rng: np.random.Generator,
    progress: Progress,
) -> list[Query]:
    assert labels.embed is not None
    copies = []
    for part in progress.blocks("Making spoiled copies to learn from", face_ids, 16):
        for crop in faces.crops(part):
            copy = spoiled(crop, rng.choice(_DAMAGE), rng)
            copies.append(Query(copy, labels.embed(copy) if descriptor == "embedding" else np.zeros(0)))
    return copies


def _measure(X: np.ndarray, held: HeldOut, trial: LocalMetricHierarchy, flat: LocalMetricHierarchy) -> Curves:
    complete = held.cosines(trial.transform(X))
    one_leaf, shortlisted = _leaf_scores(X, held.queries, trial.tree_)
    scores = {
        Curve.UNTRAINED: held.cosines(X),
        Curve.FLAT: _leaf_scores(X, held.queries, flat.tree_)[0],
        Curve.ONE_LEAF: one_leaf,
        Curve.QUICK: np.where(shortlisted, complete, -np.inf),
        Curve.COMPLETE: complete,
    }
    return {name: held.curve(matrix) for name, matrix in scores.items()}


def _leaf_scores(X: np.ndarray, queries: np.ndarray, tree: MetricTree) -> tuple[np.ndarray, np.ndarray]:
    """What one-leaf descent scores, and which rows a best-first search re-ranks: both (queries, rows)."""
    leaf_of = tree.route(X)
    closeness = np.empty((len(queries), len(X)), np.float32)
    one_leaf = np.full(closeness.shape, -np.inf, np.float32)
    shortlisted = np.zeros(closeness.shape, bool)
    for leaf, lies_in in zip(tree.leaves, np.isfinite(tree.detours(X)).T, strict=True):
        local = tree.nodes[leaf].project(X)
        arriving = leaf_of[queries] == leaf
        held = local[lies_in]
        one_leaf[np.ix_(arriving, lies_in)] = 2 * local[queries[arriving]] @ held.T - np.square(held).sum(axis=1)
        rows = np.flatnonzero(leaf_of == leaf)
        closeness[:, rows] = 2 * local[queries] @ local[rows].T - np.square(local[rows]).sum(axis=1)
        np.put_along_axis(shortlisted, rows[np.argsort(-closeness[:, rows], axis=1)[:, :SHORTLIST]], True, axis=1)
    sizes = np.bincount(leaf_of, minlength=len(tree.nodes))
    for place, query in enumerate(queries):
        shortlisted[place] &= np.isin(leaf_of, tree.best_within(X[query], sizes, QUICK_SHARE))
    return one_leaf, shortlisted
