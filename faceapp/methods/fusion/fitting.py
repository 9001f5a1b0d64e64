"""Learning the model of the `fusion` method, and measuring it on faces that it has not seen."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from faceapp.core.progress import Progress
from faceapp.index.arrays import write_arrays
from faceapp.learning.fusion.kda import FusedKDA
from faceapp.learning.pairs import hold_out
from faceapp.learning.reduction import principal_axes
from faceapp.methods.base import FaceSource, Labels
from faceapp.methods.fusion.features import KINDS, even_slices, reduced, textures
from faceapp.methods.learned import MODEL, KnownFeatures
from faceapp.methods.sample import FEWEST_HELD_OUT, HELD_OUT_SHARE, HeldOut, Sample, draw_sample, with_outcome
from faceapp.records.training import Curve, Metric, TrainingOptions, TrainingReport
from faceapp.vision.descriptors.texture import CHANNELS, channel_slices

SAMPLE_SIZE = 16_000
PCA_FACES = 6000
AXES_PER_CHANNEL = 500
DIMENSION = 512
KERNEL_WEIGHTS = {"lbp": 1, "lpq": 3}  # With equal weights, the sum does no better than LPQ alone.


def describe_sample(faces: FaceSource, labels: Labels, seed: int, progress: Progress) -> tuple[Sample, np.ndarray]:
    sample = draw_sample(labels, SAMPLE_SIZE, np.random.default_rng(seed))
    return sample, sample.described(faces, textures, progress)


def learn_model(
    sample: Sample, raw: np.ndarray, folder: Path, options: TrainingOptions, progress: Progress
) -> tuple[TrainingReport, KnownFeatures]:
    report, weights, X = _fit(raw, sample.people, options, progress)
    write_arrays(
        folder,
        MODEL,
        {"descriptor": report.descriptor, "probes": len(sample.probes)},
        {**weights, "sampled": sample.face_ids},
    )
    return report, KnownFeatures(sample.face_ids, X)


def _fit(
    raw: np.ndarray, people: np.ndarray, options: TrainingOptions, progress: Progress
) -> tuple[TrainingReport, dict[str, np.ndarray], np.ndarray]:
    """The report, the weights, and the features of the rows of `raw`."""
    descriptor = options.descriptor or next(iter(KINDS))
    rng = np.random.default_rng(options.seed)
    some = raw[rng.permutation(len(raw))[:PCA_FACES]]
    weights = {"mean": some.mean(axis=0, dtype=np.float32)}
    parts = channel_slices(KINDS[descriptor])
    for number, [part] in enumerate(progress.blocks("Finding the main axes", parts, 1)):
        centred = some[:, part] - weights["mean"][part]
        axes = principal_axes(centred, AXES_PER_CHANNEL, options.seed)
        # Half whitening: the widest axes are pose and lighting, and would otherwise rule the kernel.
        spread = (centred @ axes.T).std(axis=0)
        weights[f"axes{number}"] = axes / np.sqrt(spread + 1e-3 * spread.max() + 1e-9)[:, None]
    X = np.concatenate([reduced(rows, descriptor, weights) for rows in progress.blocks("Reducing", raw, 2000)])

    kernel_weights = [KERNEL_WEIGHTS[kind] for kind, _ in CHANNELS if kind in KINDS[descriptor]]

    def analysis() -> FusedKDA:
        return FusedKDA(
            even_slices(X.shape[1], len(parts)),
            kernel_weights,
            n_components=DIMENSION,
            seed=options.seed,
            **options.settings,
        )

    report = TrainingReport(descriptor, options.seed)
    held = hold_out(people, HELD_OUT_SHARE, rng)
    if len(np.unique(people[held])) >= FEWEST_HELD_OUT:
        trial = analysis().fit(X[~held], people[~held], progress)
        searches = HeldOut(people, held)
        after = np.concatenate([trial.transform(rows) for rows in progress.blocks("Measuring", X, 2000)])
        curves = {
            Curve.UNTRAINED: searches.curve(searches.cosines(X)),
            Curve.COMPLETE: searches.curve(searches.cosines(after)),
        }
        report = replace(report, held_out_people=searches.people, curves=curves)
    report = with_outcome(report, people)
    if report.metric is Metric.UNTRAINED:
        return report, {**weights, "components": principal_axes(X[:PCA_FACES], DIMENSION, options.seed)}, X
    kda = analysis().fit(X, people, progress)
    learned = {"landmarks": kda.kernel_.landmarks, "gammas": kda.kernel_.gammas, "kernel_mean": kda.mean_}
    return report, {**weights, **learned, "shares": kda.kernel_.shares, "components": kda.components_}, X
