"""How much of a face is left to search with."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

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


class Pose(Enum):
    FRONTAL = auto()
    TURNED = auto()
    PROFILE = auto()

    @classmethod
    def at(cls, degrees: float) -> "Pose":
        return cls.FRONTAL if degrees < 20 else cls.TURNED if degrees < 35 else cls.PROFILE


class Exposure(Enum):
    DARK = auto()
    GOOD = auto()
    BURNT_OUT = auto()

    @classmethod
    def of(cls, brightness: float, clipped: float) -> "Exposure":
        return cls.DARK if brightness < 55 else cls.BURNT_OUT if brightness > 215 or clipped > 0.3 else cls.GOOD


def certainty_of(confidence: float, is_fitted: bool) -> float:
    """That something is a face, from the detector's confidence and the shape model's verdict. Only quality asks."""
    return 1.0 if is_fitted else confidence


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
    is_fitted: bool = False
    """Whether the shape model fits it too."""

    @property
    def certainty(self) -> float:
        return certainty_of(self.confidence, self.is_fitted)


@dataclass(frozen=True)
class EarlierQuality:
    """As searches of format 1 recorded it. Their reports go on saying what they said."""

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
    def is_fitted(self) -> bool:
        """Format 1 raised the confidence instead."""
        return False

    @property
    def certainty(self) -> float:
        return self.confidence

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
