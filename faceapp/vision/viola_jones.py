"""The Viola-Jones detector, with the cascades that come with OpenCV."""

import threading
from pathlib import Path

import cv2
import cv2.data
import numpy as np

from faceapp.core.geometry import Box
from faceapp.vision import align
from faceapp.vision.faces import Detection, distinct, within


class ViolaJonesDetector:
    def __init__(self) -> None:
        self._cascade = cv2.CascadeClassifier(str(Path(cv2.data.haarcascades) / "haarcascade_frontalface_alt2.xml"))
        self._lock = threading.Lock()  # A cascade keeps its scratch space in itself.

    def detect(self, image: np.ndarray) -> list[Detection]:
        grey = align.shrunk(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), 1600)
        scale = image.shape[1] / grey.shape[1]
        margin = min(grey.shape) // 6  # The cascade needs room around a tightly cropped face.
        grey = cv2.copyMakeBorder(grey, margin, margin, margin, margin, cv2.BORDER_REPLICATE)
        with self._lock:
            boxes = self._cascade.detectMultiScale(grey, 1.12, 3, minSize=(30, 30))
        to_frame = np.array([[1, 0, -margin], [0, 1, -margin]]) * scale
        return within(image, distinct(Detection.assumed(Box(*map(int, box))).moved(to_frame) for box in boxes))

    def locate(self, image: np.ndarray, box: Box, angle: float = 0.0) -> Detection:
        return Detection.assumed(box, angle)
