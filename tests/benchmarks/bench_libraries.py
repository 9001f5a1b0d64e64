"""Our YuNet decoder against OpenCV's, and our k-means against scikit-learn's. One thread, in processor time."""

import subprocess
import sys
import time
from functools import cache, partial

import cv2
import numpy as np
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from faceapp.core.progress import Progress
from faceapp.learning.kmeans import ROUNDS, kmeans_tree
from faceapp.learning.reduction import unit_rows
from faceapp.vision.detection.network_detector import NetworkDetector
from faceapp.vision.detection.yunet import YUNET_THRESHOLDS, YuNet, detection_of
from tests.benchmarks.common import IMAGES, MODELS, report
from tests.support.data import pixels_of, shared
from tests.support.networks import YUNET


class OpenCVYuNet:
    """`cv2.FaceDetectorYN` in the place of `YuNet`. It holds its input size, so threads could not share one."""

    def __init__(self, model, one_for_each_size):
        def create(size):
            return cv2.FaceDetectorYN.create("onnx", np.frombuffer(model, np.uint8), np.zeros(0, np.uint8), (32, 32))

        self._detector_for = cache(create)
        self._one_for_each_size = one_for_each_size

    def __call__(self, image, least_confidence):
        size = image.shape[1::-1]
        detector = self._detector_for(size if self._one_for_each_size else None)
        if tuple(detector.getInputSize()) != size:
            detector.setInputSize(size)
        detector.setScoreThreshold(least_confidence)
        rows = detector.detect(cv2.cvtColor(image, cv2.COLOR_RGB2BGR))[1]
        return [] if rows is None else [detection_of(row.astype(float)) for row in rows]


def race(what, works, rounds):
    """Each takes its turn in every round, so that a busy machine slows all alike. Returns their last results."""
    seconds = np.zeros((rounds, len(works)))
    results = {}
    for turn in range(rounds):
        for place, (name, work) in enumerate(works.items()):
            started = time.process_time()
            results[name] = work()
            seconds[turn, place] = time.process_time() - started
    report(what, f"ours {1000 * np.median(seconds[:, 0]):,.0f} ms")
    for name, ratios in list(zip(works, (seconds / seconds[:, :1]).T, strict=True))[1:]:
        report(f"  {name}", f"{np.median(ratios):.2f} times ours ({ratios.min():.2f} to {ratios.max():.2f})")
    return results


def agreement(ours, theirs):
    """Of two lists of faces for each picture."""
    alike = [(one, other) for one, other in zip(ours, theirs, strict=True) if len(one) == len(other)]
    pairs = [pair for one, other in alike for pair in zip(one, other, strict=True)]
    same_box = sum(one.box == other.box for one, other in pairs)
    shift = max(np.abs(one.points - other.points).max() for one, other in pairs)
    return f"as many faces in {len(alike)} of {len(ours)}, {same_box} of {len(pairs)} boxes, points to {shift:.2g} px"


def race_detectors(what, detectors, pictures):
    def run(detect):
        return [detect(picture) for picture in pictures]

    for detect in detectors.values():
        detect(pictures[0])  # Loads what is loaded on first use.
    ours, theirs, _ = race(what, {name: partial(run, detect) for name, detect in detectors.items()}, 5).values()
    report("  agreement", agreement(ours, theirs))


def detectors():
    model = (MODELS / YUNET).read_bytes()
    networks = {
        "ours": YuNet(model),
        f"OpenCV {cv2.__version__}, one detector": OpenCVYuNet(model, one_for_each_size=False),
        f"OpenCV {cv2.__version__}, one for each size": OpenCVYuNet(model, one_for_each_size=True),
    }
    portraits = [pixels_of(path) for path in sorted(IMAGES.glob("*/*.jpg"))[::330][:40]]
    groups = [pixels_of(path) for path in sorted(shared("samples/groups").glob("*.jpg"))]
    sized = {side: [cv2.resize(photo, (side, side)) for photo in portraits] for side in (96, 192, 250)}
    sized[832] = [cv2.resize(photo, (832, 832)) for photo in groups[:4]]
    changing = [photo for three in zip(sized[250], sized[96], sized[192], strict=True) for photo in three][:39]

    passes = {name: partial(network, least_confidence=YUNET_THRESHOLDS.hint) for name, network in networks.items()}
    for side, pictures in sized.items():
        race_detectors(f"YuNet, {len(pictures)} passes of {side} px", passes, pictures)
    race_detectors(f"YuNet, {len(changing)} passes of 250, 96 and 192 px in turn", passes, changing)
    whole = {name: NetworkDetector(network, YUNET_THRESHOLDS).detect for name, network in networks.items()}
    race_detectors(f"The whole detector, {len(portraits)} LFW photos", whole, portraits)
    race_detectors(f"The whole detector, {len(groups)} group photos", whole, groups)


def people_like(count, dimension=128):
    """Unit vectors with four faces a person, and some axes wider than others, as an embedder's have."""
    rng = np.random.default_rng(0)
    people = rng.normal(size=(count // 4, dimension)) * np.geomspace(1, 0.2, dimension)
    return unit_rows(people[rng.integers(len(people), size=count)] + 0.35 * rng.normal(size=(count, dimension)))


def inertia(sample, centres):
    """The mean squared distance to the nearest centre."""
    lengths = np.square(centres).sum(axis=1)
    nearest = [(lengths - 2 * part @ centres.T).min(axis=1) for part in np.array_split(sample, 32)]
    return np.concatenate(nearest).mean() + np.square(sample).sum(axis=1).mean()


def race_kmeans(count, leaves):
    sample = people_like(count)
    start = sample[np.random.default_rng(0).choice(count, leaves, replace=False)]

    def ours():
        return kmeans_tree(sample, leaves, Progress()).nodes[0].centroids

    def theirs(centres=start, rounds=ROUNDS):
        return KMeans(leaves, init=centres, n_init=1, max_iter=rounds, tol=0).fit(sample).cluster_centers_

    def theirs_cancellable():
        centres = start
        for _ in range(ROUNDS):
            centres = theirs(centres, 1)
        return centres

    works = {"ours": ours, "scikit-learn, one call": theirs, "scikit-learn, a call a round": theirs_cancellable}
    found = race(f"k-means, {count:,} x 128 into {leaves:,}, from one start", works, 3)
    report("  inertia, in that order", ", ".join(f"{inertia(sample, centres):.5f}" for centres in found.values()))
    for name in list(works)[:2]:
        with threadpool_limits(2):
            gap = np.abs(works[name]() - found[name]).max()
        report(f"  {name}: two threads move a centre by", f"{gap:.2g}")


def import_seconds(module, after):
    script = f"import time, {after}; t = time.process_time(); import {module}; print(time.process_time() - t)"
    return min(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(3))


if __name__ == "__main__":
    cv2.setNumThreads(1)
    with threadpool_limits(1):
        detectors()
        race_kmeans(7_360, 115)  # The index of all of LFW.
        race_kmeans(65_536, 1_024)
    for module in ("scipy.sparse", "sklearn.cluster"):
        report(f"Importing {module} for k-means", f"{import_seconds(module, 'faceapp.methods.cosine'):.2f} s")
