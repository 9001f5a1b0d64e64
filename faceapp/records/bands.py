"""Bands: how often the best stranger of a search would do as well as a candidate."""

from enum import StrEnum
from typing import NamedTuple


class Band(StrEnum):
    STRONG = "strong"
    POSSIBLE = "possible"
    WEAK = "weak"


STRONG_CHANCE = 0.01
POSSIBLE_CHANCE = 0.3
RULES = 2
"""Recorded with each search. Raise it whenever the same faces could get another band."""


_FALSE_STRONG_IN_A_RUN = 0.6
"""Well below 1, since so far out the curve of chance is a little too hopeful."""
_STRONG_CHANCE_IN_A_RUN = 0.003
"""For a short list, where even a small share of that would make false leads common."""
_FALSE_POSSIBLE_IN_A_RUN = 10


def band_of(chance: float) -> Band:
    return Band.STRONG if chance <= STRONG_CHANCE else Band.POSSIBLE if chance <= POSSIBLE_CHANCE else Band.WEAK


class Limits(NamedTuple):
    """For a run of many searches, where each person is one more chance for a stranger."""

    strong: float
    """On the chance of an unrelated stranger. No bar keeps a twin out, and trying to would lose many true leads."""
    possible: float

    @classmethod
    def for_run(cls, people: int) -> "Limits":
        """What is strong in a search by itself stays a lead."""
        possible = min(max(_FALSE_POSSIBLE_IN_A_RUN / people, STRONG_CHANCE), POSSIBLE_CHANCE)
        return cls(min(_FALSE_STRONG_IN_A_RUN / people, _STRONG_CHANCE_IN_A_RUN), possible)

    def band_of(self, chance: float, of_unrelated: float) -> Band:
        if chance <= STRONG_CHANCE and of_unrelated <= self.strong:
            return Band.STRONG
        return Band.POSSIBLE if chance <= self.possible else Band.WEAK
