"""Attribute-enhanced sparse coding (Chen, Chen, Kuo and Hsu, 2013)."""

from typing import NamedTuple, Self

import numpy as np

from faceapp.core.threads import in_parallel
from faceapp.learning.codewords.lars import used_atoms

PLAIN = "plain"
HARD = "hard"
SOFT = "soft"


class Codes(NamedTuple):
    """The codewords of several faces: those of face i are `words[starts[i] : starts[i + 1]]`."""

    words: np.ndarray
    starts: np.ndarray


class SparseCoder:
    """Each patch has its own dictionary of sampled atoms and follows one attribute.

    The first half of the atoms stands for that attribute's presence, the second for its absence. The hard form uses
    only the half that fits the face; the soft form penalises each by exp(|score - a| / sigma).
    """

    def __init__(
        self, form: str = SOFT, n_atoms: int = 1600, penalty: float = 0.3, sigma: float = 4.0, seed: int = 0
    ) -> None:
        if form not in (PLAIN, HARD, SOFT):
            raise ValueError(f"the form of sparse coding is {PLAIN}, {HARD} or {SOFT}, not {form!r}")
        self.form = form
        self.n_atoms = n_atoms
        self.penalty = penalty
        self.sigma = sigma
        self.seed = seed

    def fit(self, patches: np.ndarray, scores: np.ndarray, weights: np.ndarray) -> Self:
        """Samples `dictionaries_`, (P, d, atoms), and gives each patch an attribute in `followed_`, (P,).

        `patches` is (n, P, d) of unit rows, and `scores` (n, m) from -1 to 1. The (m,) `weights` share the patches out.
        """
        rng = np.random.default_rng(self.seed)
        count, places, _ = patches.shape
        shares = np.cumsum(weights if weights.any() else np.ones(len(weights)))
        evenly_spaced = (np.arange(places) + 0.5) / places
        self.followed_ = rng.permutation(np.searchsorted(shares / shares[-1], evenly_spaced))
        half = max(1, min(self.n_atoms, count) // 2)
        dictionaries = []
        for place, attribute in enumerate(self.followed_):
            # Faces on the right side of the attribute come first, in random order; the nearest others fill up.
            score = scores[:, attribute] * (self.form != PLAIN)
            shuffled = rng.permutation(count)
            order = shuffled[np.argsort(-np.minimum(score[shuffled], 0), kind="stable")]
            present = order[:half]
            rest = order[half:] if count > half else order
            absent = rest[np.argsort(np.maximum(score[rest], 0), kind="stable")][:half]
            dictionaries.append(patches[np.r_[present, absent], place].T)
        # Rounded as they are stored, so that a face gets the same code before and after saving.
        self.dictionaries_ = np.ascontiguousarray(np.array(dictionaries, np.float16), np.float32)
        return self

    def half_scales(self, scores: np.ndarray) -> np.ndarray:
        """(n, 2): one over the penalty's weight on the present and the absent half, for n scores of one attribute."""
        if self.form == PLAIN:
            return np.ones((len(scores), 2), np.float32)
        if self.form == HARD:
            return np.column_stack([scores > 0, scores <= 0]).astype(np.float32)
        return np.exp(-np.abs(scores[:, None] - np.array([1, -1])) / self.sigma).astype(np.float32)

    def transform(self, patches: np.ndarray, scores: np.ndarray) -> Codes:
        """The atoms that (n, P, d) patches use, given (n, m) scores. Atom a of patch p is word p * atoms + a."""
        places, _, count = self.dictionaries_.shape

        def encode(place: int) -> np.ndarray:
            rows = np.ascontiguousarray(patches[:, place], np.float32)
            scales = self.half_scales(scores[:, self.followed_[place]])
            atoms = used_atoms(self.dictionaries_[place], rows, scales, self.penalty)
            return np.where(atoms < 0, -1, atoms + place * count)

        # Patch by patch, so that a dictionary stays in the processor's cache for all the faces.
        by_place = in_parallel(encode, range(places)) if len(patches) > 1 else list(map(encode, range(places)))
        padded = np.hstack(by_place)
        is_word = padded >= 0
        return Codes(padded[is_word], np.r_[0, np.cumsum(is_word.sum(axis=1))])
