"""What a user can ask of a search, and the ranking that answers it: one face of each picture and track."""

from dataclasses import dataclass, field, replace

import numpy as np

from faceapp.case.case import REPAIR_HINT, Case
from faceapp.case.looks.vocabulary import Term
from faceapp.case.search import folding
from faceapp.case.search.searcher import Described, Searcher
from faceapp.catalog import faces
from faceapp.core.errors import DamagedData, FaceAppError
from faceapp.methods import DEFAULT_METHOD, entry_of
from faceapp.methods.base import Ranking
from faceapp.records.photos import PhotoFilter
from faceapp.records.searches import Scope

MOST_CANDIDATES = 10_000


@dataclass(frozen=True, eq=False)
class Within:
    """A part of the learned tree."""

    title: str
    flags: np.ndarray
    """For each face id that the case had when it was chosen."""


@dataclass(frozen=True)
class SearchOptions:
    top: int = 20
    method: str = DEFAULT_METHOD
    scope: Scope = Scope.COMPLETE
    where: PhotoFilter = field(default_factory=PhotoFilter)
    looks: tuple[Term, ...] = ()
    one_per_person: bool = False
    within: Within | None = None

    def __post_init__(self) -> None:
        entry_of(self.method)
        if self.top < 1:
            raise FaceAppError("A search lists at least 1 candidate.")


def rank_undamaged(
    case: Case, searcher: Searcher, described: Described, options: SearchOptions
) -> tuple[Searcher, Ranking, int]:
    """The searcher less any faces whose vectors prove damaged, its ranking, and how many were left out."""
    ranking = rank(case, searcher, described, options)
    if np.isfinite(ranking.scores).all():
        return searcher, ranking, 0
    from faceapp.index.kernels import exact_scores  # Only now is it worth reading every vector.

    damaged = np.flatnonzero(
        np.isinf(exact_scores(searcher.faces.embeddings, described.faces.vectors[0])) & searcher.allowed
    )
    searcher = searcher.without(damaged)
    ranking = rank(case, searcher, described, options)
    if not np.isfinite(ranking.scores).all():
        raise DamagedData(f"The index of the {options.method} method is damaged. {REPAIR_HINT}")
    return searcher, ranking, len(damaged)


def rank(case: Case, searcher: Searcher, described: Described, options: SearchOptions) -> Ranking:
    """With one copy of each face, one face of each track and, if asked, one face of each named person."""
    depth = options.top * (4 if case.copies().tracks else 2 if case.copies().faces else 1)
    while True:
        ranking = searcher.rank(described, depth, options.scope)
        firsts = folding.firsts_of_pictures(case, ranking.face_ids).tolist()
        if options.one_per_person:
            with case.catalog.read() as db:
                person_of = {face.id: face.person_id for face in faces.by_ids(db, ranking.face_ids[firsts]).values()}
            first_of: dict[int, int] = {}
            for place, face_id in zip(firsts, ranking.face_ids[firsts].tolist(), strict=True):
                first_of.setdefault(person_of.get(face_id) or -face_id, place)
            firsts = list(first_of.values())
        if len(firsts) >= options.top or len(ranking.face_ids) < depth:
            firsts = firsts[: options.top]
            return replace(ranking, face_ids=ranking.face_ids[firsts], scores=ranking.scores[firsts])
        depth *= 8
