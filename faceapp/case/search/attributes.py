"""Attributes of a case: their weights, search by description, and filters."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from faceapp.case.case import Case, Snapshot
from faceapp.case.search import vocabulary
from faceapp.case.search.vocabulary import Term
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


@dataclass(frozen=True)
class Weighting:
    fitted: EntropyWeights
    overrides: dict[str, float]

    @property
    def weights(self) -> np.ndarray:
        """The entropy weights, with the user's in place of some. Each use scales them to a sum of 1."""
        return np.array(
            [self.overrides.get(*both) for both in zip(attribute_model().names, self.fitted.weights_, strict=True)]
        )

    def by_name(self) -> dict[str, float]:
        model = attribute_model()
        weights = self.weights
        return {model.names[column]: float(weights[column]) for column in model.offered}


@dataclass(frozen=True)
class DescriptionResult:
    terms: list[Term]
    face_ids: np.ndarray
    unscored: int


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
    return Weighting(EntropyWeights().fit(_fuzzy(chances[sample]), person_of[sample]), overrides)


def override(case: Case, name: str | None, weight: float | None) -> None:
    """With no weight, the attribute goes back to its entropy weight; with no name, all do."""
    if weight is not None and not (0 <= weight <= 1 and _is_offered(name)):
        raise FaceAppError("An override needs an attribute, and a weight from 0 to 1.")
    with case.catalog.write() as db:
        kept = {key: value for key, value in settings.get(db, _OVERRIDES, {}).items() if name and key != name}
        settings.put(db, _OVERRIDES, kept if weight is None else {**kept, name: weight})
        case.log(db, Action.ATTRIBUTE_WEIGHT, attribute=name, weight=weight)


def search_by_description(case: Case, description: str, top: int = 200) -> DescriptionResult:
    """Faces by the AWA of the described attributes, under the case's weights."""
    terms = vocabulary.parse(description)
    weighted = weighting(case)
    if not terms:
        raise FaceAppError("Describe a face, such as: glasses, grey hair, no beard")
    if weighted is None:
        raise FaceAppError("The attributes have not been estimated yet. Run: faceapp train CASE attributes")
    once = case.snapshot().kept.copy()
    kept = np.flatnonzero(once)
    once[kept] = case.copies().faces.once_each(kept)
    chances, face_ids, waiting = _scored(case, once)
    wanted = np.zeros(chances.shape[1])
    wanted[[term.attribute for term in terms]] = [1 if term.present else -1 for term in terms]
    weights = wanted * weighted.weights if (wanted * weighted.weights).any() else wanted
    parts = np.array_split(face_ids, len(face_ids) // 20_000 + 1)
    scores = [weighted.fitted.awa(_fuzzy(chances[ids]), weights) for ids in parts]
    found = Ranking.of(face_ids, np.concatenate(scores), top).face_ids
    with case.catalog.write() as db:
        case.log(db, Action.DESCRIPTION_SEARCH, terms=[str(term) for term in terms], candidates=len(found))
    return DescriptionResult(terms, found, waiting)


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


def captions(case: Case, groups: Sequence[np.ndarray], count: int = 2) -> list[str]:
    """For each group of face ids, the reliable attributes that most set it apart from the first group, which is all."""
    chances = case.attribute_scores.so_far(case.snapshot().last_face)
    usable = np.array(vocabulary.reliable())

    def rows(face_ids: np.ndarray) -> np.ndarray:
        scored = face_ids[face_ids < len(chances)]
        return np.asarray(chances[scored[:: len(scored) // 2000 + 1]][:, usable])

    everyone = rows(groups[0])
    found = []
    for group in map(rows, groups):
        apart = (
            (group.mean(axis=0) - everyone.mean(axis=0)) / (everyone.std(axis=0) + 0.1) if len(group) else np.zeros(0)
        )
        # "Not bald" is true of nearly any group: absence is worth saying only where it has a word of its own.
        terms = [
            Term(int(usable[column]), bool(apart[column] > 0))
            for column in np.argsort(-np.abs(apart))
            if abs(apart[column]) > 0.1
        ]
        found.append(", ".join([str(term) for term in terms if term.has_own_word][:count]))
    return found
