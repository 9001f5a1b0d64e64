"""The YuNet network (Wu, Peng and Yu): one pass over one picture."""

import cv2
import numpy as np

from faceapp.records.geometry import Box
from faceapp.vision.alignment.align import lean_of
from faceapp.vision.detection.free_size import with_free_size
from faceapp.vision.faces import Detection
from faceapp.vision.runtime import open_session

_STRIDES = (8, 16, 32)
_OUTPUTS = [f"{head}_{stride}" for stride in _STRIDES for head in ("cls", "obj", "bbox", "kps")]


class YuNet:
    """Finds faces of about 10 to 300 pixels that are within about 30 degrees of upright."""

    def __init__(self, model: bytes) -> None:
        # The published file declares a 640x640 input, though the network takes any multiple of 32.
        self._session = open_session(with_free_size(model))
        self._input = self._session.get_inputs()[0].name

    def __call__(self, image: np.ndarray, least_confidence: float) -> list[Detection]:
        height, width = (-(-side // 32) * 32 for side in image.shape[:2])
        batch = np.zeros((1, 3, height, width), np.float32)
        batch[0, ::-1, : image.shape[0], : image.shape[1]] = cv2.split(image)
        outputs = self._session.run(_OUTPUTS, {self._input: batch})
        found = []
        for level, stride in enumerate(_STRIDES):
            is_face, is_object, boxes, points = (output[0] for output in outputs[4 * level : 4 * level + 4])
            confidence = np.sqrt(is_face[:, 0].clip(0, 1) * is_object[:, 0].clip(0, 1))
            cells = np.flatnonzero(confidence >= least_confidence)
            if len(cells):
                corner = np.column_stack(np.divmod(cells, width // stride)[::-1])
                size = np.exp(boxes[cells, 2:]) * stride
                top_left = (corner + boxes[cells, :2]) * stride - size / 2
                marks = (points[cells] + np.tile(corner, 5)) * stride
                found.append(np.column_stack([top_left, size, marks, confidence[cells]]))
        if not found:
            return []
        rows = np.concatenate(found)
        kept = cv2.dnn.NMSBoxes(rows[:, :4].tolist(), rows[:, 14].tolist(), least_confidence, 0.3)
        return [_detection(rows[index]) for index in kept]


def _detection(row: np.ndarray) -> Detection:
    x, y, width, height = row[:4]
    points = row[4:14].reshape(5, 2)
    return Detection(Box.around(x + width / 2, y + height / 2, width, height), lean_of(points), points, float(row[14]))
