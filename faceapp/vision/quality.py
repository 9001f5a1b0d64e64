"""How good a face is to search with."""

import statistics
from dataclasses import dataclass

import cv2
import numpy as np

from faceapp.core.geometry import Box
from faceapp.vision import align
from faceapp.vision.faces import Detection


@dataclass(frozen=True)
class Quality:
    eye_distance: float
    """In pixels of the photo."""
    sharpness: float
    """Fine detail against coarse detail. A sharp press photo has about 0.6."""
    turn: float
    """Degrees from frontal, roughly."""
    brightness: float
    clipped: float
    """The share of the face that is pure white or black."""
    shading: float
    """How evenly detail is spread. A photo has about 0.7; a mosaic or a photocopy is flat between its edges."""
    confidence: float
    """The detector's. 0 if no eyes and mouth were found, and their places are assumed."""

    @property
    def clear(self) -> bool:
        """Blurred, dark and half-hidden faces resemble one another, so two that are not clear prove little."""
        lit = self.brightness >= 45 and self.clipped <= 0.2
        return self.confidence >= 0.9 and self.sharpness >= 0.42 and lit and not self.flat

    @property
    def flat(self) -> bool:
        return self.shading < 0.35

    @property
    def too_poor(self) -> bool:
        """So little of the face is left that no candidate of it is strong."""
        tiny = self.eye_distance < 8 and self.turn < 35
        return not self.confidence or self.sharpness < 0.27 or tiny or self.flat

    def readings(self) -> list[tuple[str, str]]:
        exposure = (
            "dark" if self.brightness < 55 else "burnt out" if self.brightness > 215 or self.clipped > 0.3 else "good"
        )
        return [
            ("Between the eyes", f"{self.eye_distance:.0f} px"),
            ("Blur", "heavy" if self.sharpness < 0.32 else "some" if self.sharpness < 0.42 else "little"),
            ("Pose", "frontal" if self.turn < 20 else "turned" if self.turn < 35 else "profile"),
            ("Exposure", exposure),
        ]

    def warnings(self) -> list[str]:
        _, (_, blur), (_, pose), (_, exposure) = self.readings()
        faults = {
            "has no eyes or mouth that could be found": not self.confidence,
            "is very small": self.eye_distance < 20 and pose != "profile",
            "is heavily blurred": blur == "heavy",
            "is pixelated, covered or without shading": self.flat,
            "is turned far aside": pose == "profile",
            f"is {exposure}": exposure != "good",
        }
        found = [fault for fault, present in faults.items() if present]
        warnings = [f"The probe's face {' and '.join(found)}, so the person may be missed."] if found else []
        if self.too_poor:
            return [*warnings, "The probe is too poor for any candidate to count as strong."]
        return (
            warnings if self.clear else [*warnings, "The probe is not clear, so only clear candidates can be strong."]
        )


def measure_quality(image: np.ndarray, face: Detection) -> Quality:
    level = align.eyes_level(face.points) + np.array([[0, 0, 39], [0, 0, 27]])
    grey = cv2.cvtColor(align.warp(image, level, (78, 87), cv2.INTER_CUBIC, cv2.BORDER_REPLICATE), cv2.COLOR_RGB2GRAY)
    inner = np.s_[15:75, 15:63]  # From the brows to the mouth. The rest is room for the blurs.
    fine, medium, coarse = (
        cv2.GaussianBlur(grey.astype(np.float32), (0, 0), sigma)[inner] for sigma in (0.7, 1.6, 3.6)
    )
    left, right, nose, *mouth = align.moved(face.points, level)
    # The nose stands about 0.55 of the distance between the eyes in front of them, and turning swings it aside.
    aside = abs(nose[0] - np.mean([left, right, *mouth], axis=0)[0])
    return Quality(
        eye_distance=float(np.linalg.norm(face.points[1] - face.points[0])),
        sharpness=statistics.median(
            (_by_quarter(fine - medium) / (_by_quarter(medium - coarse) + 0.1)).ravel().tolist()
        ),
        turn=float(np.degrees(np.arctan2(aside, 0.55 * abs(right[0] - left[0])))),
        brightness=float(grey[inner].mean()),
        clipped=float(((grey[inner] < 4) | (grey[inner] > 251)).mean()),
        shading=min(_evenness(np.add(*_slopes(grey[inner]))), _evenness_of_lines(image, face.box) - 0.33),
        confidence=float(face.confidence),
    )


def _slopes(grey: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    levels = grey.astype(np.float32)
    return np.abs(levels[1:, 1:] - levels[1:, :-1]), np.abs(levels[1:, 1:] - levels[:-1, 1:])


def _evenness(slopes: np.ndarray) -> float:
    """The median over the mean."""
    ordered = np.sort(slopes, axis=None)
    return float((ordered[len(ordered) // 2] + 0.5) / (ordered.sum() / len(ordered) + 0.5))


def _evenness_of_lines(image: np.ndarray, box: Box) -> float:
    """The edges of a mosaic lie in a few of the photo's own columns and rows, which shows through JPEG's noise."""
    middle = align.warp(image, align.upright(box, 0, 80, 56), (56, 56), border=cv2.BORDER_REPLICATE)
    across, down = _slopes(cv2.cvtColor(middle, cv2.COLOR_RGB2GRAY))
    return max(_evenness(across.sum(axis=0) / len(across)), _evenness(down.sum(axis=1) / len(down)))


def _by_quarter(detail: np.ndarray) -> np.ndarray:
    """Its mean size in each quarter of the face: one sharp edge across a corner must not pass for a sharp face."""
    return np.asarray(np.abs(detail).reshape(2, len(detail) // 2, 2, -1).mean(axis=(1, 3)))
