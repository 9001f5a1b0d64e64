"""Lighting normalisation (Tan and Triggs, 2010)."""

import cv2
import numpy as np


def even_lighting(grey: np.ndarray) -> np.ndarray:
    """Gamma, a difference of Gaussians and contrast equalisation. Returns float32 in (-1, 1)."""
    image = (grey.astype(np.float32) + 1) ** 0.2
    image = cv2.GaussianBlur(image, (0, 0), 1.0) - cv2.GaussianBlur(image, (0, 0), 3.0)
    image /= np.mean(np.abs(image) ** 0.1) ** 10 + 1e-9
    image /= np.mean(np.minimum(np.abs(image), 10) ** 0.1) ** 10 + 1e-9
    return np.tanh(image / 10)
