"""Search by description: who seems to have some traits, and to lack others."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from faceapp.case.case import Case
from faceapp.case.looks import attributes, traits
from faceapp.case.looks.vocabulary import Term
from faceapp.case.people import census
from faceapp.core.errors import FaceAppError
from faceapp.learning.entropy import fuzzy_scores
from faceapp.records.log import Action
from faceapp.records.quality import POOR, Fault
from faceapp.vision.attributes.model import attribute_model

FITS = 0.4
"""The least chance of a trait that counts as fitting. It is under a half, since a person left out may be the one."""
MOST_LISTED = 2000
_NEARLY = 0.15
"""The least mean chance of someone who misses one trait."""
_COVERS = (Fault.EYES_COVERED, Fault.MOUTH_COVERED)


@dataclass(frozen=True)
class Listed:
    """One face for each person, the best first."""

    face_ids: np.ndarray
    chances: np.ndarray
    """(faces, terms), of each term as it was asked."""


@dataclass(frozen=True)
class Fits:
    """The faces that fit all the terms or all but one, with each person's together. Ranking them again is quick."""

    terms: list[Term]
    face_ids: np.ndarray
    starts: np.ndarray
    """Where each person's faces begin."""
    chances: np.ndarray
    scores: np.ndarray
    """(terms, faces), like `chances`: the normalised fuzzy scores that the weights average."""
    is_whole: np.ndarray
    people: int
    """How many fit all the terms."""
    too_poor: int
    unjudged: int
    """People who have no other face than those."""
    unscored: int

    @property
    def near_misses(self) -> int:
        return len(self.starts) - self.people

    def ranked(self, weights: np.ndarray, with_near_misses: bool = False) -> Listed:
        """By the additive weighted average, under a weight for each term. Whole fits come before near misses."""
        weights = weights if weights.any() else np.ones(len(weights))
        merit = (weights / weights.sum()).astype(np.float32) @ self.scores
        merit += self.is_whole * np.float32(2)
        count = min(len(self.starts) if with_near_misses else self.people, MOST_LISTED)
        if not count:
            return Listed(self.face_ids[:0], self.chances.T[:0])
        best = np.maximum.reduceat(merit, self.starts)
        people = np.argpartition(best, -count)[-count:]
        people = people[np.lexsort((people, -best[people]))]
        ends = np.r_[self.starts[1:], len(merit)]
        rows = [start + merit[start:end].argmax() for start, end in zip(self.starts[people], ends[people], strict=True)]
        return Listed(self.face_ids[rows], self.chances[:, rows].T)


def fit(case: Case, terms: Sequence[Term]) -> Fits:
    case.require_sight()
    model = attribute_model()
    weighted = attributes.weighting(case)
    if not terms:
        raise FaceAppError("Describe a face, such as: old man with glasses and a beard")
    if weighted is None:
        raise FaceAppError("The attributes have not been estimated yet. Run: faceapp train CASE attributes")
    if rough := [term for term in terms if term.attribute not in model.describable]:
        raise FaceAppError(f"{str(rough[0])!r} cannot be estimated well enough to search by it.")
    known = census.everyone(case)
    snapshot = case.snapshot()
    stored = case.attribute_scores.so_far(snapshot.last_face)
    rows = np.flatnonzero(known.seen.face < len(stored))
    unscored = len(known.seen) - len(rows)
    estimated = len(np.unique(known.owners[rows]))
    # Dark glasses lower a face's quality, and are the very thing that someone may ask for.
    is_covered = np.isin(case.face_source(snapshot).faults[known.seen.face[rows]], _COVERS)
    is_unmeasured = (known.seen.quality[rows] == 0) & case.has_unmeasured_faces()
    rows = rows[(known.seen.quality[rows] >= 1000 * POOR) | is_covered | is_unmeasured]
    too_poor = len(known.seen) - unscored - len(rows)

    columns = [term.attribute for term in terms]
    order = np.argsort(known.owners[rows], kind="stable")
    chances = np.column_stack([stored[:, column][known.seen.face[rows]] for column in columns])[order]
    rows = rows[order]
    people = np.cumsum(np.diff(known.owners[rows], prepend=0) != 0) - 1
    trust = np.square(known.seen.quality[rows] / 1000) + 1e-3
    for place in np.flatnonzero(np.isin(columns, traits.lasting())):
        chances[:, place] = (np.bincount(people, trust * chances[:, place]) / np.bincount(people, trust))[people]

    is_wanted = np.array([term.present for term in terms])
    asked = np.where(is_wanted, chances, 1 - chances)
    misses = (asked < FITS).sum(axis=1)
    kept = np.flatnonzero((misses <= 1) & (asked.mean(axis=1) >= _NEARLY))
    scores = weighted.fitted.transform(fuzzy_scores(*model.intervals(chances[kept], columns)), columns)
    is_whole = misses[kept] == 0
    return Fits(
        terms=list(terms),
        face_ids=known.seen.face[rows[kept]],
        starts=np.flatnonzero(np.diff(people[kept], prepend=-1)),
        chances=np.ascontiguousarray(asked[kept].T, np.float32),
        scores=np.ascontiguousarray(np.where(is_wanted, scores, 1 - scores).T, np.float32),
        is_whole=is_whole,
        people=int(np.count_nonzero(np.diff(people[kept][is_whole], prepend=-1))),
        too_poor=too_poor,
        unjudged=estimated - int(people.max(initial=-1)) - 1,
        unscored=unscored,
    )


def search(case: Case, terms: Sequence[Term]) -> Fits:
    """As `fit`, and logged."""
    found = fit(case, terms)
    if not case.read_only:
        with case.catalog.write() as db:
            case.log(db, Action.DESCRIPTION_SEARCH, terms=[str(term) for term in terms], candidates=found.people)
    return found
