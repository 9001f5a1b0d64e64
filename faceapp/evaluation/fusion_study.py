"""LBP, LPQ and their fusion, against the blur of the probe."""

import tempfile
from dataclasses import replace
from pathlib import Path

import cv2

from faceapp.case.search.probes import Probe
from faceapp.case.search.searcher import Searcher
from faceapp.case.training import training
from faceapp.core.progress import Progress
from faceapp.evaluation import metrics, plots
from faceapp.evaluation.trial import Evaluation, open_trial, rank_all
from faceapp.methods import DEFAULT_METHOD
from faceapp.methods.fusion.fitting import describe_sample, learn_model
from faceapp.methods.fusion.method import Fusion
from faceapp.records.searches import Scope
from faceapp.records.training import TrainingOptions

BLURS = (0, 1, 2, 3, 4)
DESCRIPTORS = {"LBP": "lbp", "LPQ": "lpq", "Fused": "lbp+lpq"}


def _blurred(probe: Probe, sigma: float) -> Probe:
    """The face stays where it was found in the sharp photo, so that the descriptor is measured and not the detector."""
    frame = probe.photo.frame
    pixels = cv2.GaussianBlur(frame.pixels, (0, 0), sigma) if sigma else frame.pixels
    return replace(probe, photo=replace(probe.photo, frame=replace(frame, pixels=pixels)))


def reproduce(plan: Evaluation, output: Path, progress: Progress) -> str:
    curves: dict[int, dict[str, list[float]]] = {n: {name: [] for name in DESCRIPTORS} for n in (1, 20)}
    with open_trial(plan, progress) as trial:
        sharp = trial.probes
        snapshot = trial.case.snapshot()
        default = Searcher.open(trial.case, snapshot, DEFAULT_METHOD, progress)
        # The steps of training, with the costly first one shared by all three.
        sample, raw = describe_sample(default.faces, training.labels_of(trial.case, snapshot), 0, progress)
        for name, descriptor in DESCRIPTORS.items():
            with tempfile.TemporaryDirectory(prefix="faceapp-", ignore_cleanup_errors=True) as scratch:
                known = learn_model(sample, raw, Path(scratch), TrainingOptions(descriptor), progress)[1]
                Fusion.index_faces(default.faces, Path(scratch), known, progress)
                searcher = replace(default, method=Fusion(Path(scratch)))
                for sigma in BLURS:
                    trial.probes = [probe and _blurred(probe, sigma) for probe in sharp]
                    hits = trial.hits(
                        rank_all(searcher, trial.describe(searcher, progress), 60, Scope.COMPLETE, progress)
                    )
                    for n, found in curves.items():
                        found[name].append(metrics.call_at(hits, n))
    labels = ("Gaussian blur of the probe, σ in pixels", "Right person found (%)")
    plots.line_panels(output / "blur.png", BLURS, {f"1-call@{n}": found for n, found in curves.items()}, labels)
    rows = [[name, *map("{:.1f} / {:.1f}".format, curves[1][name], curves[20][name])] for name in DESCRIPTORS]
    return plots.markdown_table(
        "1-call@1 / 20 by the blur of the probe", ["Descriptor", *(f"σ = {s}" for s in BLURS)], rows
    )
