"""Attributes of a case: their weights, filters and captions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from faceapp.case.case import Case, Snapshot
from faceapp.case.looks import traits
from faceapp.case.looks.vocabulary import Term
from faceapp.catalog import people, settings
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.learning.entropy import EntropyWeights, fuzzy_scores
from faceapp.learning.pairs import UNKNOWN
from faceapp.methods.base import Ranking
from faceapp.records.log import Action
from faceapp.vision.attributes.model import WITHHELD, attribute_model

_SAMPLE = 50_000
_OVERRIDES = "attribute_overrides"
# A filter hides a face only when the estimate clearly speaks against it: a hidden face may be the one sought.
LEAST_CHANCE = 0.1
_FEWEST_TO_CAPTION = 10
_MOSTLY = 0.6
_SET_APART = 0.25


@dataclass(frozen=True)
class Weighting:
    fitted: EntropyWeights
    overrides: dict[str, float]
    of_absence: np.ndarray
    """The entropy weight of lacking each attribute, on the same scale. Among men, "female" says more than "male"."""

    @property
    def weights(self) -> np.ndarray:
        """The entropy weights, with the user's in place of some. Each use scales them to a sum of 1."""
        return np.array(
            [self.overrides.get(*both) for both in zip(attribute_model().names, self.fitted.weights_, strict=True)]
        )

    def _entropy_weight(self, term: Term) -> float:
        return float((self.fitted.weights_ if term.present else self.of_absence)[term.attribute])

    def weight_of(self, term: Term) -> float:
        return self.overrides.get(attribute_model().names[term.attribute], self._entropy_weight(term))

    def in_words(self, term: Term) -> str:
        """By the place of its entropy weight among all."""
        every = np.array([self.fitted.weights_, self.of_absence])[:, attribute_model().offered]
        above = np.mean(every < self._entropy_weight(term))
        how = "Tells people apart well" if above >= 2 / 3 else "Tells people apart somewhat"
        return f"{how if above >= 1 / 3 else 'Hardly tells people apart'} in this case"

    def by_name(self) -> dict[str, float]:
        model = attribute_model()
        weights = self.weights
        return {model.names[column]: float(weights[column]) for column in model.offered}


def compute(case: Case, progress: Progress) -> None:
    case.face_source(case.snapshot()).attributes(progress)


def _scored(case: Case, flags: np.ndarray) -> tuple[np.ndarray, np.ndarray, int]:
    """The chances so far, the ids among `flags` that have some, and how many have none."""
    chances = case.attribute_scores.so_far(len(flags) - 1)
    return chances, np.flatnonzero(flags[: len(chances)]), int(np.count_nonzero(flags[len(chances) :]))


def unscored(case: Case, flags: np.ndarray) -> int:
    return int(np.count_nonzero(flags[len(case.attribute_scores.so_far(len(flags) - 1)) :]))


def _fuzzy(chances: np.ndarray) -> np.ndarray:
    """A withheld attribute scores 0 for every face, so it gets no weight and relates to nothing."""
    model = attribute_model()
    return np.asarray(fuzzy_scores(*model.intervals(chances)) * np.isin(np.arange(len(model.names)), model.offered))


def _is_offered(name: str | None) -> bool:
    return name in attribute_model().names and name not in WITHHELD


def weighting(case: Case) -> Weighting | None:
    """None until two faces have scores."""
    chances, face_ids, _ = _scored(case, case.snapshot().kept)
    if len(face_ids) < 2:
        return None
    with case.catalog.read() as db:
        (named, person_ids) = people.named_faces(db)
        overrides = settings.get(db, _OVERRIDES, {})
    overrides = {name: weight for name, weight in overrides.items() if _is_offered(name)}
    person_of = np.full(max(len(chances), named.max(initial=0) + 1), UNKNOWN)
    person_of[named] = person_ids
    sample = face_ids[:: -(-len(face_ids) // _SAMPLE)]
    sample = np.union1d(sample, face_ids[person_of[face_ids] != UNKNOWN][: _SAMPLE // 5])
    scores = _fuzzy(chances[sample])
    having, lacking = (EntropyWeights().fit(each, person_of[sample]) for each in (scores, -scores))
    return Weighting(having, overrides, lacking.merit_ / max(having.merit_.sum(), 1e-12))


def override(case: Case, name: str | None, weight: float | None) -> None:
    """With no weight, the attribute goes back to its entropy weight; with no name, all do."""
    if weight is not None and not (0 <= weight <= 1 and _is_offered(name)):
        raise FaceAppError("An override needs an attribute, and a weight from 0 to 1.")
    with case.catalog.write() as db:
        kept = {key: value for key, value in settings.get(db, _OVERRIDES, {}).items() if name and key != name}
        settings.put(db, _OVERRIDES, kept if weight is None else {**kept, name: weight})
        case.log(db, Action.ATTRIBUTE_WEIGHT, attribute=name, weight=weight)


def extremes(case: Case, attribute: int, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The faces that most and least seem to have an attribute."""
    chances, face_ids, _ = _scored(case, case.snapshot().kept)
    scores = chances[face_ids, attribute]
    return Ranking.of(face_ids, scores, count).face_ids, Ranking.of(face_ids, -scores, count).face_ids


def filter_bits(case: Case, last_face: int) -> np.ndarray:
    """(2, bytes, faces with scores): for each attribute, a bit for whether a face may lack it, and may have it.

    Kept in memory, since reading one column of a million faces' scores would cost ten searches.
    """
    chances = case.attribute_scores.so_far(last_face)

    def make() -> np.ndarray:
        bits = np.empty((2, -(-chances.shape[1] // 8), len(chances)), np.uint8)
        for start in range(0, len(chances), 4096):
            block = chances[start : start + 4096]
            for side, chance in zip(bits, (1 - block, block), strict=True):
                side[:, start : start + 4096] = np.packbits(chance >= LEAST_CHANCE, axis=1, bitorder="little").T
        return bits

    return case.memos.attribute_bits.get(len(chances), make)


def passing(case: Case, snapshot: Snapshot, terms: Sequence[Term], progress: Progress) -> np.ndarray:
    """A flag for each face id. Faces with no scores yet are estimated first."""
    case.face_source(snapshot).attributes(progress)
    bits = filter_bits(case, snapshot.last_face)
    flags = np.ones(snapshot.last_face + 1, bool)
    for term in terms:
        flags[: bits.shape[2]] &= (bits[int(term.present), term.attribute // 8] & (1 << term.attribute % 8)) > 0
    return flags


def tallies_of(case: Case, groups: Sequence[np.ndarray]) -> np.ndarray:
    """(groups, 1 + attributes): how many faces of each group have estimates, and how many of those have each."""
    chances = case.attribute_scores.so_far(case.snapshot().last_face)
    scored = [face_ids[face_ids < len(chances)] for face_ids in groups]
    flags = [chances[face_ids[:: len(face_ids) // 2000 + 1]] > 0.5 for face_ids in scored]
    return np.array([(len(each), *each.sum(axis=0)) for each in flags])


def captions(tallies: np.ndarray) -> list[str]:
    """For each group of people, what most of them have and far fewer of the first group, which is everyone."""
    usable = traits.for_captions()
    shares = tallies[:, 1:][:, usable] / np.maximum(tallies[:, :1], 1)
    everyone = shares[0]
    found = []
    for count, own in zip(tallies[:, 0], shares, strict=True):
        apart = own - everyone
        is_telling = (np.abs(apart) >= _SET_APART) & (np.where(apart > 0, own, 1 - own) >= _MOSTLY)
        is_telling &= count >= _FEWEST_TO_CAPTION
        terms = [Term(usable[at], bool(apart[at] > 0)) for at in np.argsort(-np.abs(apart)) if is_telling[at]]
        # "Not bald" is true of nearly any group: absence is worth saying only where it has a word of its own.
        words = ", ".join([str(term) for term in terms if term.has_own_word][:2])
        found.append(words and f"Mostly {words}")
    return found
