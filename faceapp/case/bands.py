"""Bands: how surprising a score would be from a stranger, in a case of this size. They need no labels."""

from typing import Any

import numpy as np

from faceapp.learning.strangers import StrangerScores
from faceapp.methods import DEFAULT_METHOD
from faceapp.methods.base import FaceSource, Method

STRONG, POSSIBLE, WEAK = "strong", "possible", "weak"
STRONG_CHANCE, POSSIBLE_CHANCE = 0.01, 0.3
RULES = 1
"""Recorded with each search. Raise it whenever the same faces could get another band."""
BACKGROUND = 4096
_FEWEST_STRANGERS = 30
_MOST_SKEW = 1.25


def background_of(kept: np.ndarray) -> np.ndarray:
    face_ids = np.flatnonzero(kept)
    return np.sort(np.random.default_rng(0).choice(face_ids, min(len(face_ids), BACKGROUND), replace=False))


def assess(
    method: Method,
    faces: FaceSource,
    description: Any,
    embedding: np.ndarray,
    threshold: float,
    background: np.ndarray,
    face_ids: np.ndarray,
    searched: int,
) -> tuple[np.ndarray, list[str]]:
    """For each candidate, the chance that the best stranger among `searched` faces does as well, and its band.

    The most cautious of three estimates holds: the pack's threshold, the case's own cosines, and, for another
    method, that method's own scores.
    """
    cosines, others = faces.embeddings[face_ids] @ embedding, faces.embeddings[background] @ embedding
    # Those who might be the person are no evidence about strangers, however many photos they have.
    strangers = others < 0.8 * threshold
    count = int(strangers.sum())
    chances = StrangerScores.of_threshold(threshold).chance(cosines, searched)
    if count >= _FEWEST_STRANGERS:
        chances = np.maximum(chances, StrangerScores.fitted(others[strangers], _MOST_SKEW).chance(cosines, searched))
        if method.name != DEFAULT_METHOD:
            own = StrangerScores.fitted(method.score(faces, description, background[strangers]))
            chances = np.maximum(chances, own.chance(method.score(faces, description, face_ids), searched))
    # A handful of faces says little about strangers, so a small case holds to the pack's threshold.
    floor = threshold * (1 - 0.15 * count / (count + 300))
    strong, possible = (
        (chances <= STRONG_CHANCE) & (cosines >= floor),
        (chances <= POSSIBLE_CHANCE) & (cosines >= 0.75 * floor),
    )
    # No estimate may sound rarer than its band.
    chances = np.maximum(chances, np.where(strong, 0, np.where(possible, 2 * STRONG_CHANCE, 1.1 * POSSIBLE_CHANCE)))
    return chances, np.where(strong, STRONG, np.where(possible, POSSIBLE, WEAK)).tolist()


def too_mixed(unlike: int, probes: int) -> bool:
    """Whether so many probes are unlike the rest that a second person could come out strong."""
    return 3 * unlike > probes


def how_often(chance: float) -> str:
    """Rounded towards caution. Nothing rarer than one in a thousand is claimed: the estimate does not reach so far."""
    if chance >= 0.5:
        return "in most searches"
    one_in = next(n for n in (1000, 500, 200, 100, 50, 20, 10, 5, 3, 2) if chance <= 1 / n)
    return "in fewer than 1 of 1,000 searches" if one_in == 1000 else f"in about 1 of {one_in} searches"


def chance_in_words(chance: float) -> str:
    return f"In a case of this size, a stranger would score this high {how_often(chance)}."
