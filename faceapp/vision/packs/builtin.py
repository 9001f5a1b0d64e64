"""The pack that needs no download: Viola-Jones, the shape model, fused LBP and LPQ, and a shipped projection."""

import hashlib

import cv2
import numpy as np

from faceapp.core.compiled import compiled
from faceapp.core.files.contents import sha256_of
from faceapp.core.resources import WEIGHTS
from faceapp.records.packs import BUILTIN, PackInfo
from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import shape_model
from faceapp.vision.descriptors.lighting import brightened
from faceapp.vision.descriptors.texture import describe_texture
from faceapp.vision.detection.darkness import AlsoInTheDark
from faceapp.vision.detection.viola_jones import ViolaJonesDetector
from faceapp.vision.packs.pack import Pack

_SIDE = 176
_NOSE_TIP = (56, 72)
_ZOOM = 1.2
_POINTS = (align.FIVE_POINTS - _NOSE_TIP) * _ZOOM + _SIDE / 2
"""Where a face's five points are put, in a square of `_SIDE` pixels."""


def texture_of(image: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The flat LBP and LPQ descriptor of the face at (5, 2) points of an RGB frame."""
    near = align.warp(image, align.similarity(points, _POINTS), (_SIDE, _SIDE), cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
    grey = cv2.cvtColor(brightened(near), cv2.COLOR_RGB2GRAY)
    return describe_texture(grey, shape_model().fit(grey, _POINTS))


@compiled(fastmath={"reassoc"})
def _project(rows: np.ndarray, texture: np.ndarray) -> np.ndarray:
    """`rows @ texture`, for (dimension, features) rows of 8 bits.

    As floats the rows would take 90 MB in each worker, and be read from there for each face.
    """
    vector = np.empty(len(rows), np.float32)
    for number in range(len(rows)):
        total = np.float32(0)
        for place in range(len(texture)):
            total += np.float32(rows[number, place]) * texture[place]
        vector[number] = total
    return vector


class TextureEmbedder:
    """A face's texture under a shipped linear projection, centred and scaled to unit length."""

    def __init__(self) -> None:
        with np.load(WEIGHTS / "builtin.npz") as weights:
            self._projection = np.ascontiguousarray(weights["projection"])
            self._scales = weights["scales"]
            self._offset = weights["offset"]
            self.threshold = round(float(weights["threshold"]), 3)
        self.dimension = len(self._projection)

    def embed(self, image: np.ndarray, points: np.ndarray, thorough: bool = False) -> np.ndarray:
        vector = _project(self._projection, texture_of(image, points)) * self._scales - self._offset
        return np.asarray(vector / np.linalg.norm(vector), np.float32)


def load_builtin() -> Pack:
    hashes = {name: sha256_of(WEIGHTS / f"{name}.npz") for name in ("landmarks", "bins", "builtin")}
    embedder = TextureEmbedder()
    fingerprint = hashlib.sha256("".join(hashes.values()).encode()).hexdigest()
    info = PackInfo(BUILTIN, BUILTIN, fingerprint, embedder.dimension, embedder.threshold, hashes)
    return Pack(info, AlsoInTheDark(ViolaJonesDetector()), embedder)
