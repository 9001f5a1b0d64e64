"""Where test pictures come from: the shared folder, or `skimage.data.astronaut`."""

import os
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import skimage.data
from PIL import Image

SHARED = Path(os.environ.get("FACEAPP_SHARED") or Path(__file__).resolve().parents[3] / "shared")
ASTRONAUT_FACE = (224, 115)


def shared(part=""):
    """A path in the shared folder. Without it the test is skipped, or in CI fails."""
    if not (SHARED / part).exists():
        reason = f"needs the shared data folder beside the checkout (or FACEAPP_SHARED): {part} is missing"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return SHARED / part


def lfw(person, number=1):
    return shared(f"lfw/images/{person}/{person}_{number:04}.jpg")


@cache
def astronaut():
    return skimage.data.astronaut()


def portrait():
    """The astronaut's head, in the middle of a 220-pixel square."""
    return astronaut()[5:225, 114:334].copy()


def stranger():
    """A synthetic second face: the portrait mirrored, narrowed and grey."""
    narrowed = Image.fromarray(portrait()[:, ::-1]).resize((185, 235)).convert("L")
    return np.asarray(narrowed.convert("RGB"))


def no_face():
    return np.full((120, 160, 3), (30, 90, 160), np.uint8)


def pixels_of(path):
    return np.asarray(Image.open(path).convert("RGB"))


def save(pixels, path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, **options)
    return path


def unit_vectors(count, dimension, seed=0):
    vectors = np.random.default_rng(seed).normal(size=(count, dimension)).astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
