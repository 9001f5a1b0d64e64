"""Searching a case with a probe."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from faceapp import __version__
from faceapp.case import models
from faceapp.case.case import Case, Snapshot
from faceapp.case.indexing import open_method
from faceapp.case.probes import Probe
from faceapp.catalog import searches
from faceapp.catalog.faces import PhotoFilter
from faceapp.catalog.searches import Conditions, Hit, PastSearch, Search
from faceapp.core.progress import Progress
from faceapp.core.wording import counted
from faceapp.methods import DEFAULT_METHOD
from faceapp.methods.base import FaceSource, Method, Query, Ranking, Reach, Request
from faceapp.vision.packs.pack import Embedder

STRONG, POSSIBLE, WEAK = "strong", "possible", "weak"


@dataclass(frozen=True)
class SearchOptions:
    top: int = 20
    method: str = DEFAULT_METHOD
    reach: Reach = Reach.COMPLETE
    where: PhotoFilter = field(default_factory=PhotoFilter)


@dataclass(frozen=True)
class Searcher:
    """One method, ready to rank the faces of one snapshot. It keeps no record: `evaluate` measures this."""

    method: Method
    faces: FaceSource
    embedder: Embedder
    allowed: np.ndarray

    @classmethod
    def open(cls, case: Case, snapshot: Snapshot, name: str, progress: Progress) -> "Searcher":
        faces = case.face_source(snapshot)
        method = open_method(case, snapshot, name)
        method.add(faces, progress)
        return cls(method, faces, models.pack_of(case, snapshot.pack).embedder, snapshot.allowed)

    def query(self, probe: Probe) -> Query:
        return Query(
            probe.crop.decode(), self.embedder.embed(probe.photo.frame.pixels, probe.face.points, thorough=True)
        )

    def describe(self, probes: Sequence[Probe]) -> Any:
        return self.method.describe([self.query(probe) for probe in probes])

    def without(self, face_ids: Sequence[int] | np.ndarray) -> "Searcher":
        if not len(face_ids):
            return self
        allowed = self.allowed.copy()
        allowed[face_ids] = False
        return replace(self, allowed=allowed)

    def rank(self, description: Any, top: int, reach: Reach = Reach.COMPLETE) -> Ranking:
        request = Request(max(1, min(top, self.faces.last_face)), self.allowed, reach)
        return self.method.search(self.faces, description, request)


def search(case: Case, probes: Sequence[Probe], options: SearchOptions, progress: Progress | None = None) -> Search:
    """Rank the case's faces against one or more faces of one person, and freeze the result in the catalog."""
    snapshot = case.snapshot(options.where)
    searcher = Searcher.open(case, snapshot, options.method, progress or Progress())
    searcher = searcher.without([probe.face_id for probe in probes if probe.face_id])
    ranking = searcher.rank(searcher.describe(probes), options.top, options.reach)
    assert snapshot.pack is not None
    hits = [
        Hit(int(face), float(score), _band(float(score), snapshot.pack.info.threshold))
        for face, score in zip(ranking.face_ids, ranking.scores, strict=True)
    ]
    with case.catalog.write() as db:
        for probe in probes:
            searches.keep_probe_file(db, probe.photo.sha256, probe.photo.data)
        search_id = searches.freeze(
            db, case.user, _conditions(snapshot, options, ranking), [probe.frozen() for probe in probes], hits
        )
        case.log(db, "search", search=search_id, method=options.method, candidates=len(hits))
        return searches.load(db, search_id)


def _band(score: float, threshold: float) -> str:
    return STRONG if score >= threshold else POSSIBLE if score >= 0.85 * threshold else WEAK


def _conditions(snapshot: Snapshot, options: SearchOptions, ranking: Ranking) -> Conditions:
    assert snapshot.pack is not None
    where, index = options.where, snapshot.indexes.get(options.method)
    return Conditions(
        method=options.method,
        reach=options.reach.value,
        top=options.top,
        version=__version__,
        pack=snapshot.pack.info.name,
        fingerprint=snapshot.pack.info.fingerprint,
        provisional=snapshot.pack.provisional,
        index=index.folder if index else None,
        last_face=snapshot.last_face,
        faces_in_case=int(np.count_nonzero(snapshot.kept)),
        faces_allowed=int(np.count_nonzero(snapshot.allowed)),
        share=ranking.share,
        gallery_ids=list(where.gallery_ids),
        taken_from=where.taken_from.isoformat() if where.taken_from else None,
        taken_until=where.taken_until.isoformat() if where.taken_until else None,
        leaves=ranking.leaves,
    )


def coverage(conditions: Conditions) -> str:
    """How much of the case a search looked at."""
    faces = counted(conditions.faces_allowed, "face")
    searched = f"Searched all {faces}" if conditions.share == 1 else f"Searched {conditions.share:.0%} of {faces}"
    hidden = conditions.faces_in_case - conditions.faces_allowed
    return searched + (f"; filters left out {hidden:,} more." if hidden else ".")


def warnings_of(result: Search) -> list[str]:
    """Why this search may have missed someone."""
    found = [models.PROVISIONAL_WARNING] if result.conditions.provisional else []
    if result.conditions.share < 1:
        found.append("A quick search can miss the person. Search completely before concluding that they are absent.")
    return found


def reopen(case: Case, search_id: int) -> Search:
    with case.catalog.read() as db:
        return searches.load(db, search_id)


def past_searches(case: Case, limit: int = 200) -> list[PastSearch]:
    with case.catalog.read() as db:
        return searches.recent(db, limit)


def warm_up(case: Case) -> None:
    """Load the models and the index ahead of the first probe."""
    snapshot = case.snapshot()
    if snapshot.pack and snapshot.last_face:
        faces = case.face_source(snapshot)
        models.pack_of(case, snapshot.pack).detector.detect(np.zeros((128, 128, 3), np.uint8))
        method = open_method(case, snapshot, DEFAULT_METHOD)
        method.search(faces, faces.embeddings[-1].copy(), Request(1, snapshot.allowed))
