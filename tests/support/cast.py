"""Synthetic people with invented names, for tests that need faces but are not about accuracy on real ones.

Each is one of the shipped reference faces, which are blends and show nobody. Their photos differ only in framing,
tilt, light and grain, so the built-in pack tells them apart with ease, and they say nothing of how well it does.
"""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from faceapp.vision.condition.references import reference_faces
from tests.support import data

SIDE = 250
"""Of every photo. The face is in its middle, and about 90 pixels wide."""

_CAST = {"Abel_Arvix": 59, "Bram_Bexil": 74, "Cora_Cyndle": 62, "Dov_Drummel": 26, "Edda_Eskwin": 91, "Finn_Fyrel": 66}
PEOPLE = tuple(_CAST)
"""Those in `cast_case`, in the order of their faces. Cora and Edda read as women, and only Abel wears glasses."""

# These read as clear, and the built-in detector finds each of them once.
_CROWD = (0, 2, 9, 11, 12, 13, 23, 27, 31, 32, 35, 36, 38, 39, 42, 43, 46, 48, 52, 53, 55, 56, 58, 60, 61)
CROWD = tuple(f"extra{number}" for number in range(1, len(_CROWD) + 1))
"""Those in `crowd_case`: the fewest with whom training holds some out and measures itself."""

_NEWCOMERS = {"Gus_Gorvane": 77, "Hal_Hexmoor": 78}
_REFERENCE_OF = _CAST | _NEWCOMERS | dict(zip(CROWD, _CROWD, strict=True))

_references = cache(reference_faces)


@cache
def _scratch():
    folder = Path(tempfile.mkdtemp(prefix="faceapp-cast-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _view(reference, number):
    rng = np.random.default_rng([reference, number])
    face = _references()[reference].decode().pixels
    middle = len(face) / 2
    framing = cv2.getRotationMatrix2D((middle, middle), rng.uniform(-5, 5), rng.uniform(1, 1.1))
    framing[:, 2] += SIDE / 2 - middle + rng.uniform(-4, 4, 2)
    framed = cv2.warpAffine(face, framing, (SIDE, SIDE), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)
    light = rng.uniform(0.9, 1.1) + rng.uniform(-0.2, 0.2) * np.linspace(-1, 1, SIDE)[:, None]
    return np.clip(framed * light + rng.normal(0, 2, framed.shape), 0, 255).astype(np.uint8)


@cache
def photo(person, number=1):
    """A JPEG in a folder named after the person. Tests share it, so copy it before changing it."""
    path = _scratch() / "photos" / person / f"{person}_{number}.jpg"
    return data.save(_view(_REFERENCE_OF[person], number), path, quality=92)


def pixels(person, number=1):
    return data.pixels_of(photo(person, number))


def write_folders(folder, people, count):
    """Photos 1 to `count` of each, as `folder/person/number.jpg`."""
    for person in people:
        (folder / person).mkdir(parents=True)
        for number in range(1, count + 1):
            shutil.copyfile(photo(person, number), folder / person / f"{number}.jpg")
    return folder


@cache
def album(person):
    """A folder of ten photos, named after the person. Tests share it."""
    return write_folders(_scratch() / "albums", [person], 10) / person
