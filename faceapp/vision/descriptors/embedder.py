"""A face-recognition network that takes a five-point aligned crop."""

from collections.abc import Sequence

import numpy as np

from faceapp.core.errors import ModelError
from faceapp.vision.alignment import align
from faceapp.vision.descriptors.lighting import brightened
from faceapp.vision.model_graph import with_fixed_weights
from faceapp.vision.runtime import open_session

SIDE = 112


class NetworkEmbedder:
    """The network gets (level - mean) / std, with levels from 0 to 255 and a `mean` and `std` for each channel.

    Faces go one at a time, since batches gain nothing on a processor. The weights are run as they come: 8 bits would
    be quicker, but need calibrating for each model.
    """

    def __init__(self, model: bytes, mean: Sequence[float], std: Sequence[float], channels: str = "rgb") -> None:
        self._session = open_session(with_fixed_weights(model))
        self._input = self._session.get_inputs()[0].name
        self._mean = np.array(mean, np.float32).reshape(3, 1, 1)
        self._std = np.array(std, np.float32).reshape(3, 1, 1)
        self._channel_order = slice(None, None, 1 if channels == "rgb" else -1)
        self.dimension = len(self._run(np.full((SIDE, SIDE, 3), 128, np.uint8)))

    def embed(self, image: np.ndarray, points: np.ndarray, thorough: bool = False) -> np.ndarray:
        """A (dimension,) unit vector for the face at (5, 2) points. `thorough` adds that of its mirror image."""
        aligned = brightened(align.warp(image, align.similarity(points, align.FIVE_POINTS), (SIDE, SIDE)))
        vector = self._run(aligned) + (self._run(aligned[:, ::-1]) if thorough else 0)
        length = np.linalg.norm(vector)
        if not np.isfinite(length) or length == 0:
            raise ModelError("The embedder gave no usable numbers for a face. Check its mean and std.")
        return vector / length

    def _run(self, aligned: np.ndarray) -> np.ndarray:
        levels = aligned.transpose(2, 0, 1)[self._channel_order].astype(np.float32, order="C")
        planes = (levels - self._mean) / self._std
        return np.asarray(self._session.run(None, {self._input: planes[None]})[0], np.float32).ravel()
