"""How good a probe is to search with, in numbers and in words."""

from dataclasses import dataclass

import cv2
import numpy as np

from faceapp.vision import align
from faceapp.vision.condition import CLEAR, Condition, Fault
from faceapp.vision.faces import Detection

POOR = 0.4
FAULT_WORDS = {
    Fault.NONE: "none",
    Fault.BLURRED: "small or blurred",
    Fault.GRAINY: "grainy",
    Fault.MOUTH_COVERED: "mouth covered",
    Fault.EYES_COVERED: "eyes covered",
    Fault.PARTLY_COVERED: "partly covered",
    Fault.UNUSUAL: "unusual",
}
_FAULT_WARNINGS = {
    Fault.BLURRED: "is blurred",
    Fault.GRAINY: "is grainy",
    Fault.MOUTH_COVERED: "has its mouth covered",
    Fault.EYES_COVERED: "has its eyes covered",
    Fault.PARTLY_COVERED: "is partly covered",
    Fault.UNUSUAL: "is unlike a clear photo from the front",
}


def quality_in_words(quality: float, fault: int = Fault.NONE) -> str:
    grade = "clear" if quality >= CLEAR else "poor" if quality >= POOR else "very poor"
    return f"{100 * quality:.0f} of 100, {FAULT_WORDS[Fault(fault)] if fault else grade}"


@dataclass(frozen=True)
class Quality:
    overall: float
    """From 0 to 1: the measure that every face of a case has."""
    fault: int
    eye_distance: float
    """In pixels of the photo."""
    turn: float
    """Degrees from frontal, roughly."""
    brightness: float
    clipped: float
    """The share of the face that is pure white or black."""
    confidence: float
    """The detector's. 0 if no eyes and mouth were found, and their places are assumed."""

    def readings(self) -> list[tuple[str, str]]:
        is_burnt = self.brightness > 215 or self.clipped > 0.3
        return [
            ("Quality", quality_in_words(self.overall, self.fault)),
            ("Between the eyes", f"{self.eye_distance:.0f} px"),
            ("Pose", "frontal" if self.turn < 20 else "turned" if self.turn < 35 else "profile"),
            ("Exposure", "dark" if self.brightness < 55 else "burnt out" if is_burnt else "good"),
        ]

    def warnings(self) -> list[str]:
        *_, (_, pose), (_, exposure) = self.readings()
        faults = {
            "has no eyes or mouth that could be found": not self.confidence,
            "is very small": self.eye_distance < 20 and pose != "profile",
            _FAULT_WARNINGS.get(Fault(self.fault), ""): bool(self.fault) and pose != "profile",
            "is turned far aside": pose == "profile",
            f"is {exposure}": exposure != "good",
        }
        found = [fault for fault, present in faults.items() if present]
        return [f"The probe's face {' and '.join(found)}, so the person may be missed."] if found else []


def measure_quality(image: np.ndarray, face: Detection, condition: Condition) -> Quality:
    level = align.eyes_level(face.points) + np.array([[0, 0, 24], [0, 0, 12]])  # From the brows to the mouth.
    grey = cv2.cvtColor(align.warp(image, level, (48, 60), cv2.INTER_CUBIC, cv2.BORDER_REPLICATE), cv2.COLOR_RGB2GRAY)
    left, right, nose, *mouth = align.moved(face.points, level)
    # The nose stands about 0.55 of the distance between the eyes in front of them, and turning swings it aside.
    aside = abs(nose[0] - np.mean([left, right, *mouth], axis=0)[0])
    return Quality(
        overall=condition.quality,
        fault=int(condition.fault),
        eye_distance=float(np.linalg.norm(face.points[1] - face.points[0])),
        turn=float(np.degrees(np.arctan2(aside, 0.55 * abs(right[0] - left[0])))),
        brightness=float(grey.mean()),
        clipped=float(((grey < 4) | (grey > 251)).mean()),
        confidence=float(face.confidence),
    )
