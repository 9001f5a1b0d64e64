"""One method, ready to rank the faces of one snapshot. It keeps no record: searches and `evaluate` both use it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from faceapp.case import bands, models
from faceapp.case.case import Case, Snapshot
from faceapp.case.indexing import open_method
from faceapp.case.probes import Probe
from faceapp.catalog import faces as catalog_faces
from faceapp.catalog.searches import Hit
from faceapp.core.progress import Progress
from faceapp.learning.reduction import unit_rows
from faceapp.methods.base import FaceSource, Method, Query, Ranking, Reach, Request
from faceapp.vision.packs import Pack


@dataclass(frozen=True)
class Described:
    """One or more faces of one person."""

    for_method: Any
    embedding: np.ndarray
    clear: bool
    never_strong: bool
    unlike: list[int]
    """The places of the faces that may well be of someone else than the rest."""


@dataclass(frozen=True)
class Searcher:
    method: Method
    faces: FaceSource
    pack: Pack
    allowed: np.ndarray
    background: np.ndarray
    """Face ids that stand for the case as a whole."""
    clear_among: Callable[[np.ndarray], set[int]]

    @classmethod
    def open(cls, case: Case, snapshot: Snapshot, name: str, progress: Progress) -> "Searcher":
        faces = case.face_source(snapshot)
        method = open_method(case, snapshot, name)
        method.add(faces, progress)
        background = case.cached("background", snapshot.revision, lambda: bands.background_of(snapshot.kept))

        def clear_among(face_ids: np.ndarray) -> set[int]:
            with case.catalog.read() as db:
                return {face.id for face in catalog_faces.by_ids(db, face_ids).values() if face.clear}

        return cls(method, faces, models.pack_of(case, snapshot.pack), snapshot.allowed, background, clear_among)

    def query(self, probe: Probe) -> Query:
        embedding = self.pack.embedder.embed(probe.photo.frame.pixels, probe.face.points, thorough=True)
        return Query(probe.crop.decode(), embedding)

    def describe(self, probes: Sequence[Probe]) -> Described:
        queries = [self.query(probe) for probe in probes]
        qualities = [probe.quality for probe in probes]
        vectors = np.array([query.embedding for query in queries])
        cosines = vectors @ vectors.T
        # The median, so that two faces of a second person cannot vouch for each other.
        likeness = [np.median(np.delete(row, place)) if len(row) > 1 else 1 for place, row in enumerate(cosines)]
        unlike = np.flatnonzero(np.array(likeness) < 0.5 * self.pack.info.threshold).tolist()
        return Described(
            self.method.describe(queries),
            unit_rows(vectors.sum(axis=0)),
            any(each.clear for each in qualities),
            all(each.too_poor for each in qualities) or bands.too_mixed(len(unlike), len(probes)),
            unlike,
        )

    def without(self, face_ids: Sequence[int] | np.ndarray) -> "Searcher":
        """As if these faces were not in the case."""
        if not len(face_ids):
            return self
        allowed = self.allowed.copy()
        allowed[face_ids] = False
        return replace(self, allowed=allowed, background=self.background[~np.isin(self.background, face_ids)])

    def rank(self, probe: Described, top: int, reach: Reach = Reach.COMPLETE) -> Ranking:
        request = Request(max(1, min(top, self.faces.last_face)), self.allowed, reach)
        return self.method.search(self.faces, probe.for_method, request)

    def hits(self, probe: Described, ranking: Ranking) -> list[Hit]:
        searched, threshold = int(np.count_nonzero(self.allowed)), self.pack.info.threshold
        chances, found = bands.assess(
            self.method,
            self.faces,
            probe.for_method,
            probe.embedding,
            threshold,
            self.background,
            ranking.face_ids,
            searched,
        )
        if probe.never_strong or not probe.clear:
            # The estimate does not hold between two poor faces, so none that sounds rare is given.
            trusted = np.isin(ranking.face_ids, [] if probe.never_strong else list(self.clear_among(ranking.face_ids)))
            chances = np.where(trusted, chances, np.maximum(chances, bands.POSSIBLE_CHANCE))
            found = np.where(trusted | (np.array(found, str) == bands.WEAK), found, bands.POSSIBLE).tolist()
        return list(map(Hit, ranking.face_ids.tolist(), ranking.scores.tolist(), found, chances.tolist()))
