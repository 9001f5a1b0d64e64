"""Bands: how often the best stranger of a search would do as well as a candidate."""

STRONG = "strong"
POSSIBLE = "possible"
WEAK = "weak"
STRONG_CHANCE = 0.01
POSSIBLE_CHANCE = 0.3
RULES = 2
"""Recorded with each search. Raise it whenever the same faces could get another band."""


def band_of(chance: float) -> str:
    return STRONG if chance <= STRONG_CHANCE else POSSIBLE if chance <= POSSIBLE_CHANCE else WEAK


def how_often(chance: float) -> str:
    """Rounded towards caution. Nothing rarer than one in a thousand is claimed: the estimate does not reach so far."""
    if chance >= 0.5:
        return "in most searches"
    one_in = next(n for n in (1000, 500, 200, 100, 50, 20, 10, 5, 3, 2) if chance <= 1 / n)
    return "in fewer than 1 of 1,000 searches" if one_in == 1000 else f"in about 1 of {one_in} searches"


def chance_in_words(chance: float) -> str:
    return f"In a case of this size, a stranger would score this high {how_often(chance)}."
