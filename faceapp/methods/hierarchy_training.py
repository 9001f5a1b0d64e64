"""Learning the model of the `hierarchy` method, and measuring it on people that it has not seen."""

from pathlib import Path
from typing import Any

import numpy as np

from faceapp.core.progress import Progress
from faceapp.index.arrays import write_arrays
from faceapp.learning.hierarchy import LocalMetricHierarchy, TreeShape
from faceapp.learning.metric_tree import MetricTree
from faceapp.learning.pairs import UNKNOWN, among, hold_out
from faceapp.learning.reduction import principal_axes
from faceapp.methods.base import FaceSource, Lessons, TrainingOptions
from faceapp.methods.hierarchy import QUICK_SHARE, SHORTLIST, raw_descriptors
from faceapp.methods.learned import MODEL
from faceapp.methods.sample import CURVE_RANKS, FEWEST_HELD_OUT, HeldOut, Sample, draw_sample

SAMPLE_SIZE = 16_000
PCA_FACES, PCA_DIMENSION = 8000, 800
HELD_OUT_SHARE = 0.2

NAMING_ADVICE = (
    "Naming people would teach it which differences are lighting, pose and expression, and which tell people apart. "
    "Name two or more faces each of at least 25 people, then train again."
)


def learn_model(
    faces: FaceSource, lessons: Lessons, folder: Path, options: TrainingOptions, progress: Progress
) -> dict[str, Any]:
    shape, descriptor = TreeShape.parse(options.tree), options.descriptor or "lbp"
    rng = np.random.default_rng(options.seed)
    sample = draw_sample(lessons, SAMPLE_SIZE, rng)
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

    def fit(title: str, rows: np.ndarray, shape: TreeShape) -> LocalMetricHierarchy:
        progress.begin(title, sum(shape.branching**level for level in range(shape.depth)))
        estimator = LocalMetricHierarchy(shape, options.seed, **options.settings)
        return estimator.fit(X[rows], sample.people[rows], among(sample.different, rows), progress)

    report: dict[str, Any] = {"descriptor": descriptor, "tree": str(shape), "seed": options.seed, "notes": []}
    held = hold_out(sample.people, HELD_OUT_SHARE, rng)
    if len(np.unique(sample.people[held])) >= FEWEST_HELD_OUT:
        seen = np.flatnonzero(~held)
        trial = fit("Learning without the held-out people", seen, shape)
        flat = fit("Learning a flat metric to compare", seen, TreeShape(max(shape.dimension >> shape.depth - 1, 2), 1))
        report |= _measure(X, HeldOut(sample.people, held), trial, flat)
        progress.publish("curves", report["curves"])
    learned = fit("Learning the tree", np.arange(len(X)), shape)

    curves = report.get("curves")
    helps = bool(curves) and sum(report["curves"]["complete"][:5]) >= sum(report["curves"]["before"][:5])
    report |= {"shared_metric": "learned" if helps else "untrained", "people": sample.repeated_people}
    report |= {"pairs": learned.pair_counts_, "inherited": learned.inherited_, "notes": _notes(sample, report, options)}
    if curves:
        report |= {"before": curves["before"], "after": curves["complete" if helps else "before"]}
    shared = learned.components_ if helps else np.eye(X.shape[1], dtype=np.float32)
    weights = {"mean": mean, "axes": axes, "shared": shared, "sampled": sample.face_ids, **learned.tree_.to_arrays()}
    write_arrays(folder, MODEL, {"descriptor": descriptor}, weights)
    return report


def _notes(sample: Sample, report: dict[str, Any], options: TrainingOptions) -> list[str]:
    notes = []
    if report["tree"] != str(TreeShape.parse(options.tree)):
        notes.append(f"The case has too few faces for {options.tree}, so the tree is {report['tree']}.")
    if (sample.people == UNKNOWN).all() or not sample.repeated_people:
        notes.append(f"No person has two named faces, so the tree is unsupervised. {NAMING_ADVICE}")
    elif "curves" not in report:
        notes.append(
            f"Too few people are named to measure what was learned, so ranking stays untrained. {NAMING_ADVICE}"
        )
    elif report["shared_metric"] == "untrained":
        notes.append("The learned metric did worse on the held-out people, so ranking stays untrained.")
    return notes


def _measure(X: np.ndarray, held: HeldOut, trial: LocalMetricHierarchy, flat: LocalMetricHierarchy) -> dict[str, Any]:
    complete = held.cosines(trial.transform(X))
    one_leaf, shortlisted = _leaf_scores(X, held.queries, trial.tree_)
    scores = {
        "before": held.cosines(X),
        "flat": _leaf_scores(X, held.queries, flat.tree_)[0],
        "one-leaf": one_leaf,
        "quick": np.where(shortlisted, complete, -np.inf),
        "complete": complete,
    }
    curves = {name: held.curve(matrix) for name, matrix in scores.items()}
    return {"held_out_people": held.people, "ranks": list(CURVE_RANKS), "curves": curves}


def _leaf_scores(X: np.ndarray, queries: np.ndarray, tree: MetricTree) -> tuple[np.ndarray, np.ndarray]:
    """What one-leaf descent scores, and which rows a best-first search re-ranks: both (queries, rows)."""
    leaf_of = tree.route(X)
    closeness = np.empty((len(queries), len(X)), np.float32)
    shortlisted = np.zeros(closeness.shape, bool)
    for leaf in tree.leaves:
        local, rows = tree.nodes[leaf].project(X), np.flatnonzero(leaf_of == leaf)
        closeness[:, rows] = 2 * local[queries] @ local[rows].T - np.square(local[rows]).sum(axis=1)
        np.put_along_axis(shortlisted, rows[np.argsort(-closeness[:, rows], axis=1)[:, :SHORTLIST]], True, axis=1)
    sizes = np.bincount(leaf_of, minlength=len(tree.nodes))
    for place, query in enumerate(queries):
        shortlisted[place] &= np.isin(leaf_of, tree.best_within(X[query], sizes, QUICK_SHARE))
    return np.where(leaf_of[queries, None] == leaf_of, closeness, -np.inf), shortlisted
