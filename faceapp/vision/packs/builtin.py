"""The pack that needs no download: Viola-Jones and LBP."""

import hashlib

import cv2
import numpy as np

from faceapp.vision import align
from faceapp.vision.lbp import BINS, lbp
from faceapp.vision.lighting import even_lighting
from faceapp.vision.packs.pack import BUILTIN, Pack, PackInfo
from faceapp.vision.viola_jones import ViolaJonesDetector


class LbpEmbedder:
    dimension = 6 * 5 * BINS

    def embed(self, image: np.ndarray, points: np.ndarray, thorough: bool = False) -> np.ndarray:
        matrix = align.similarity(points, align.FIVE_POINTS * 0.8 + (-5, -4))
        grey = cv2.cvtColor(align.warp(image, matrix, (80, 96), border=cv2.BORDER_REPLICATE), cv2.COLOR_RGB2GRAY)
        vector = lbp(even_lighting(grey), cell=16, radius=2).ravel()
        return vector / np.linalg.norm(vector)


def load_builtin() -> Pack:
    fingerprint = hashlib.sha256(b"viola-jones, lbp 6x5").hexdigest()
    info = PackInfo(BUILTIN, BUILTIN, fingerprint, LbpEmbedder.dimension, 0.98, {})
    return Pack(info, ViolaJonesDetector(), LbpEmbedder())
