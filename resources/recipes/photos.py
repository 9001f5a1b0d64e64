"""The photos that shipped weights may learn from, and ways to vary them."""

import subprocess
import sys
import venv
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from faceapp.core.threads import in_parallel
from faceapp.evaluation import lfw
from faceapp.records.crops import FaceCrop
from faceapp.records.geometry import Box
from faceapp.vision.detection.viola_jones import ViolaJonesDetector
from faceapp.vision.faces import cut_crop

TEACHER = "mediapipe==0.10.21"
# The points of the teacher's mesh that stand for the 68 landmarks.
_JAW = (127, 234, 93, 132, 58, 136, 150, 176, 152, 400, 379, 365, 288, 361, 323, 454, 356)
_BROWS = (70, 63, 105, 66, 107, 336, 296, 334, 293, 300)
_NOSE = (168, 197, 5, 4, 98, 97, 2, 326, 327)
_EYES = (33, 160, 158, 133, 153, 144, 362, 385, 387, 263, 373, 380)
_MOUTH = (61, 39, 37, 0, 267, 269, 291, 405, 314, 17, 84, 181, 78, 82, 13, 312, 308, 317, 14, 87)


@dataclass(frozen=True)
class Photo:
    path: Path
    shape: np.ndarray
    """68 model-labelled points."""

    @property
    def person(self) -> str:
        return self.path.parent.name

    def pixels(self) -> np.ndarray:
        return cv2.cvtColor(cv2.imread(str(self.path)), cv2.COLOR_BGR2RGB)


def load(images: Path, cache: Path) -> tuple[list[Photo], list[Photo]]:
    """Photos of `peopleDevTrain`, less every protocol's queries, and photos of `peopleDevTest`."""
    labels = cache / "mesh.npz"
    if not labels.exists():
        venv.create(cache / "teacher", with_pip=True)
        python = cache / "teacher" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
        subprocess.run([python, "-m", "pip", "install", TEACHER], check=True)
        subprocess.run([python, Path(__file__).with_name("teacher.py"), images, labels], check=True)
    with np.load(labels) as mesh:
        shapes = mesh["points"][:, _JAW + _BROWS + _NOSE + _EYES + _MOUTH].astype(float)
        photos = [Photo(images / file, shape) for file, shape in zip(mesh["files"], shapes, strict=True)]
    train, test = (lfw.read_people(images.parent / f"peopleDev{part}.txt") for part in ("Train", "Test"))
    queries = {path for file in images.parent.glob("queries-*.txt") for path in lfw.read_queries(images, file)}
    return (
        [photo for photo in photos if photo.person in train and photo.path not in queries],
        [photo for photo in photos if photo.person in test],
    )


def clear_crops(images: Path, most_each: int = 8) -> list[list[FaceCrop]]:
    """For each person of `peopleDevTrain`, crops of the photos that are no query and that the shape model fits."""
    queries = {path for file in images.parent.glob("queries-*.txt") for path in lfw.read_queries(images, file)}
    detector = ViolaJonesDetector()
    middle = Box.around(125, 128, 105, 105)

    def crops_of(person: str) -> list[FaceCrop]:
        paths = [path for path in sorted((images / person).iterdir()) if path not in queries][:most_each]
        pictures = [cv2.cvtColor(cv2.imread(str(path)), cv2.COLOR_BGR2RGB) for path in paths]
        found = [(pixels, detector.locate(pixels, middle)) for pixels in pictures]
        return [
            cut_crop(pixels, face).decode() for pixels, face in found if face.confidence > 0.95 and abs(face.angle) < 40
        ]

    return list(filter(None, in_parallel(crops_of, sorted(lfw.read_people(images.parent / "peopleDevTrain.txt")))))


def degraded(pixels: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """As from a poorer camera: fewer pixels, light from one side, and noise."""
    height, width = pixels.shape[:2]
    scale = rng.uniform(0.3, 1)
    small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA).astype(np.float32)
    light = np.exp(rng.normal(0, 0.8) * np.linspace(-1, 1, small.shape[1], dtype=np.float32))
    small = (small.swapaxes(1, -1) * light * rng.uniform(0.6, 1.1)).swapaxes(1, -1)
    small += rng.standard_normal(small.shape, np.float32) * rng.uniform(0, 3)
    return cv2.resize(small.clip(0, 255).astype(np.uint8), (width, height), interpolation=cv2.INTER_CUBIC)
