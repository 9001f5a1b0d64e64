"""Bands: how often the best stranger of a search would do as well as a candidate."""

from enum import StrEnum


class Band(StrEnum):
    STRONG = "strong"
    POSSIBLE = "possible"
    WEAK = "weak"


STRONG_CHANCE = 0.01
POSSIBLE_CHANCE = 0.3
RULES = 2
"""Recorded with each search. Raise it whenever the same faces could get another band."""


def band_of(chance: float) -> Band:
    return Band.STRONG if chance <= STRONG_CHANCE else Band.POSSIBLE if chance <= POSSIBLE_CHANCE else Band.WEAK
