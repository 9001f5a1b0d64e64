"""The YuNet network (Wu, Peng and Yu, 2023): one pass over one picture.

`cv2.FaceDetectorYN` finds the same faces, but takes about twice as long, and threads cannot share one.
"""

import math

import cv2
import numpy as np

from faceapp.records.geometry import Box
from faceapp.vision.alignment.align import lean_of
from faceapp.vision.detection.thresholds import Thresholds
from faceapp.vision.faces import Detection
from faceapp.vision.model_graph import with_free_size
from faceapp.vision.runtime import open_session

# An upside-down face reaches 0.9 with its points on the wrong features, so only more is sure.
YUNET_THRESHOLDS = Thresholds(
    trace=0.1,
    hint=0.3,
    face=0.6,
    confirmed=0.8,
    sure=0.9,
    noise=0.03,
    clear_gain=0.1,
    smallest_face=18,
    largest_face=260,
    lean_factor=1.8,
)

_STRIDES = (8, 16, 32)
"""Pixels across a cell of each of the three output grids."""
_HEADS = ("cls", "obj", "bbox", "kps")
_OUTPUTS = [f"{head}_{stride}" for stride in _STRIDES for head in _HEADS]
_SUPPRESSED_OVERLAP = 0.3

# The columns of a decoded row, which are those of cv2.FaceDetectorYN.
_BOX = slice(0, 4)
_CORNER = slice(0, 2)
_SIZE = slice(2, 4)
_POINTS = slice(4, 14)
_CONFIDENCE = 14


class YuNet:
    """Finds faces of about 10 to 300 pixels that are within about 30 degrees of upright."""

    def __init__(self, model: bytes) -> None:
        # The published file declares a 640x640 input, though the network takes any multiple of 32.
        self._session = open_session(with_free_size(model))
        self._input = self._session.get_inputs()[0].name

    def __call__(self, image: np.ndarray, least_confidence: float) -> list[Detection]:
        """The faces in (height, width, 3) RGB pixels, the most confident first. Threads may call it at once."""
        batch = _padded_batch(image)
        outputs = [output[0] for output in self._session.run(_OUTPUTS, {self._input: batch})]
        found = []
        for level, stride in enumerate(_STRIDES):
            heads = outputs[level * len(_HEADS) : (level + 1) * len(_HEADS)]
            rows = _decoded(heads, stride, batch.shape[3] // stride, least_confidence)
            if rows is not None:
                found.append(rows)
        if not found:
            return []
        rows = np.concatenate(found)
        boxes = rows[:, _BOX].tolist()
        kept = cv2.dnn.NMSBoxes(boxes, rows[:, _CONFIDENCE].tolist(), least_confidence, _SUPPRESSED_OVERLAP)
        return [detection_of(rows[index]) for index in kept]


def detection_of(row: np.ndarray) -> Detection:
    """From 15 numbers: left, top, width and height in pixels, five (x, y) points, and the confidence."""
    left, top, width, height = row[_BOX].tolist()
    points = row[_POINTS].reshape(5, 2)
    box = Box.around(left + width / 2, top + height / 2, width, height)
    return Detection(box, lean_of(points), points, float(row[_CONFIDENCE]))


def _padded_batch(image: np.ndarray) -> np.ndarray:
    """(1, 3, height, width) BGR levels, padded with black below and to the right to whole cells of every grid."""
    height, width = (math.ceil(side / _STRIDES[-1]) * _STRIDES[-1] for side in image.shape[:2])
    planes = np.empty((1, 3, height, width), np.uint8)
    padded = cv2.copyMakeBorder(image, 0, height - image.shape[0], 0, width - image.shape[1], cv2.BORDER_CONSTANT)
    cv2.split(padded, list(planes[0, ::-1]))
    return planes.astype(np.float32)


def _decoded(heads: list[np.ndarray], stride: int, columns: int, least_confidence: float) -> np.ndarray | None:
    """(n, 15) rows for the cells of one grid that see a face, or None if none does.

    Each head has a row for each cell. Places are in cells from that cell's corner, and sizes are logarithms of cells.
    """
    is_face, is_object, boxes, points = heads
    squared = is_face[:, 0] * is_object[:, 0]
    [cells] = (squared >= least_confidence**2).nonzero()
    if not len(cells):
        return None
    rows = np.concatenate([boxes[cells], points[cells], np.sqrt(squared[cells, None])], axis=1, dtype=float)
    sizes = np.exp(rows[:, _SIZE])
    rows[:, :_CONFIDENCE:2] += cells[:, None] % columns
    rows[:, 1:_CONFIDENCE:2] += cells[:, None] // columns
    rows[:, _CORNER] -= sizes / 2
    rows[:, _SIZE] = sizes
    rows[:, :_CONFIDENCE] *= stride
    return rows
