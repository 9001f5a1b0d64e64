"""Searching a case with a probe."""

from dataclasses import dataclass, field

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
from faceapp.methods.base import Ranking, Reach, Request

STRONG, POSSIBLE, WEAK = "strong", "possible", "weak"


@dataclass(frozen=True)
class SearchOptions:
    top: int = 20
    method: str = DEFAULT_METHOD
    reach: Reach = Reach.COMPLETE
    where: PhotoFilter = field(default_factory=PhotoFilter)


def rank_faces(case: Case, snapshot: Snapshot, probe: Probe, options: SearchOptions, progress: Progress) -> Ranking:
    """The ranking of a search, with no record kept. `evaluate` measures this."""
    faces = case.face_source(snapshot)
    method = open_method(case, snapshot, options.method)
    method.add(faces, progress)
    embedder = models.pack_of(case, snapshot.pack).embedder
    embedding = embedder.embed(probe.photo.frame.pixels, probe.face.points, thorough=True)
    allowed = snapshot.allowed
    if probe.face_id:
        allowed = allowed.copy()
        allowed[probe.face_id] = False
    request = Request(max(1, min(options.top, snapshot.last_face)), allowed, options.reach)
    return method.search(faces, method.describe(probe.crop.decode(), embedding), request)


def search(case: Case, probe: Probe, options: SearchOptions, progress: Progress | None = None) -> Search:
    """Rank the case's faces, and freeze the result in the catalog."""
    snapshot = case.snapshot(options.where)
    ranking = rank_faces(case, snapshot, probe, options, progress or Progress())
    assert snapshot.pack is not None
    hits = [
        Hit(int(face), float(score), _band(float(score), snapshot.pack.info.threshold))
        for face, score in zip(ranking.face_ids, ranking.scores, strict=True)
    ]
    with case.catalog.write() as db:
        searches.keep_probe_file(db, probe.photo.sha256, probe.photo.data)
        search_id = searches.freeze(db, case.user, _conditions(snapshot, options, ranking), [probe.frozen()], hits)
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
