"""What a detection network's confidences mean. Each network brings its own."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Thresholds:
    """Confidences from 0 to 1, then two differences between confidences."""

    hint: float
    """From here a proposal is worth a second look."""
    face: float
    """From here a proposal is a face."""
    confirmed: float
    """From here a second look, or a turned frame, shows a face. Many tries give high values by chance too."""
    sure: float
    """From here a face is also the right way up."""
    noise: float
    """Two looks at one face that differ by less are equally good."""
    upright_bonus: float
    """The lead that another way up needs over the expected one."""
