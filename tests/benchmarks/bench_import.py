"""Importing, beside a bare loop."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import cv2
import numpy as np

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.ingest.importing import ImportOptions, import_photos
from faceapp.catalog import faces
from faceapp.core.progress import Progress
from faceapp.core.threads import core_count
from faceapp.records.geometry import Box
from tests.benchmarks.common import IMAGES, MODELS, command, measured, report, timed
from tests.support import data

_BARE_LOOP = """
import pathlib, sys, time
import cv2
from faceapp.vision.packs import load_pack
cv2.setNumThreads(1)
embedder = load_pack(sys.argv[2]).embedder
detector = cv2.FaceDetectorYN.create(sys.argv[2] + "/face_detection_yunet_2023mar.onnx", "", (250, 250), 0.6)
paths = sorted(pathlib.Path(sys.argv[1]).glob("*/*.jpg"))[::8]
started = time.perf_counter()
for path in paths:
    image = cv2.imread(str(path))
    rgb, found = cv2.cvtColor(image, cv2.COLOR_BGR2RGB), detector.detect(image)[1]
    for row in [] if found is None else found:
        embedder.embed(rgb, row[4:14].reshape(5, 2))
print(len(paths) / (time.perf_counter() - started))
"""


def bare_rate_of_a_core():
    """With every core busy, as in an import."""
    words = [sys.executable, "-c", _BARE_LOOP, IMAGES, MODELS]
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    loops = [
        subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment)
        for _ in range(core_count())
    ]
    return np.mean([float(loop.communicate()[0]) for loop in loops])


def lfw(folder):
    seconds, megabytes = measured(command("import", folder, IMAGES, "--models", MODELS, "--labels", "folders"))
    with Case(folder) as case:
        status, options = browsing.status(case), ImportOptions(labels="folders")
        again = timed(lambda: import_photos(case, [IMAGES], options, Progress()))
    rate, bare = status.photos / seconds / core_count(), bare_rate_of_a_core()
    report("Import of LFW", f"{seconds:.0f} s, {megabytes:.0f} MB, {rate:.0f} photos a second a core")
    report("  bare decode, detect and embed loop", f"{bare:.0f} a second a core; the import is {rate / bare:.2f} of it")
    report("  the unchanged folder again", f"{status.photos / again:,.0f} files a second")
    report(
        "  disk",
        f"{sum(path.stat().st_size for path in folder.rglob('*') if path.is_file()) / status.faces:,.0f} bytes a face",
    )


def large_photos(scratch, size, count):
    """A phone's photo at this size, with an LFW photo pasted in so that its face is 40 pixels wide."""
    scene = cv2.resize(data.pixels_of(data.shared("samples/formats/cameras/jolla.jpg")), size)
    rng, places = np.random.default_rng(0), {}
    for number, path in enumerate(sorted(IMAGES.glob("*/*_0001.jpg"))[:count]):
        photo, (x, y) = scene.copy(), rng.integers(0, np.array(size) - 105)
        photo[y : y + 105, x : x + 105] = cv2.resize(data.pixels_of(path), (105, 105), interpolation=cv2.INTER_AREA)
        places[number + 1] = Box(x + 33, y + 27, 40, 53)
        data.save(photo, scratch / "photos" / f"{number:03}.jpg", quality=92)
    seconds, megabytes = measured(command("import", scratch / "case", scratch / "photos", "--models", MODELS))
    with Case(scratch / "case") as case, case.catalog.read() as db:
        seen = faces.in_photos(db, list(places))
    found = sum(any(face.box.overlap(box) > 0.3 for face in seen[photo]) for photo, box in places.items())
    figure = f"{count / seconds / core_count():.2f} a second a core, {megabytes:.0f} MB, {found} of {count} faces"
    report(f"Import of {size[0] * size[1] / 1e6:.0f}-megapixel JPEGs", figure)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        lfw(Path(scratch) / "lfw")
        large_photos(Path(scratch) / "12", (4000, 3000), 150)
        large_photos(Path(scratch) / "100", (11_552, 8672), 4)
