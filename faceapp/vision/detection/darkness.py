"""Very dark pictures hide their faces from every model. These are brightened for the models only, never for the eye."""

from dataclasses import dataclass

import numpy as np

from faceapp.records.geometry import Box
from faceapp.vision.descriptors.lighting import brightened
from faceapp.vision.faces import Detection, distinct
from faceapp.vision.interfaces import Detector


@dataclass(frozen=True)
class AlsoInTheDark:
    """Searches a dark frame twice, since brightening burns out a face that is its only lit part."""

    detector: Detector

    def detect(self, image: np.ndarray, any_way_up: bool = True) -> list[Detection]:
        found = self.detector.detect(image, any_way_up)
        lit = brightened(image)
        if lit is image:
            return found
        return distinct([*self.detector.detect(lit, any_way_up and not found), *found])

    def locate(self, image: np.ndarray, box: Box, angle: float = 0.0) -> Detection:
        """Tries the brightened frame only if the frame as it is shows no points."""
        found = self.detector.locate(image, box, angle)
        lit = brightened(image)
        return found if found.confidence or lit is image else self.detector.locate(lit, box, angle)
