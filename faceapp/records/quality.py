"""How much of a face is left to search with."""

from dataclasses import dataclass
from enum import IntEnum

CLEAR = 0.75
"""The quality from which a face counts as having no fault."""


class Fault(IntEnum):
    """What is most wrong with a face. Cases store these numbers."""

    NONE = 0
    BLURRED = 1
    GRAINY = 2
    MOUTH_COVERED = 3
    EYES_COVERED = 4
    PARTLY_COVERED = 5
    UNUSUAL = 6
    """Unlike a clear face from the front in some other way: a profile, a drawing, strange damage, or no face."""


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


@dataclass(frozen=True)
class EarlierQuality:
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
