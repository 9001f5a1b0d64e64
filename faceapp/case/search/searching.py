"""Searching a case with a probe, and keeping the result."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from faceapp.case import sealing
from faceapp.case.case import REPAIR_HINT, Case, Snapshot
from faceapp.case.indexing import open_method
from faceapp.case.measuring import measure_old_faces
from faceapp.case.search import attributes, folding
from faceapp.case.search.probes import MOST_PROBES, Probe, probe_of_pixels
from faceapp.case.search.searcher import Described, Searcher
from faceapp.case.search.vocabulary import Term
from faceapp.catalog import faces, settings
from faceapp.catalog.history import searches
from faceapp.core.errors import DamagedData, FaceAppError
from faceapp.core.progress import Progress
from faceapp.core.resources import weights_hash
from faceapp.core.version import VERSION
from faceapp.methods import DEFAULT_METHOD, entry_of
from faceapp.methods.base import Ranking
from faceapp.records.bands import RULES, Band
from faceapp.records.geometry import Box
from faceapp.records.photos import PhotoFilter
from faceapp.records.quality import Fault
from faceapp.records.searches import AttributeEffect, Conditions, Hit, PastSearch, Rating, Scope, Search
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.references import SEED
from faceapp.vision.faces import Detection

MOST_CANDIDATES = 10_000
_WORTH_SAYING = 0.35
_FEWEST_TO_FILL = 5
_SAME_PERSON = 1e-3


@dataclass(frozen=True)
class SearchOptions:
    top: int = 20
    method: str = DEFAULT_METHOD
    scope: Scope = Scope.COMPLETE
    where: PhotoFilter = field(default_factory=PhotoFilter)
    looks: tuple[Term, ...] = ()
    one_per_person: bool = False

    def __post_init__(self) -> None:
        entry_of(self.method)
        if self.top < 1:
            raise FaceAppError("A search lists at least 1 candidate.")


def search(case: Case, probes: Sequence[Probe], options: SearchOptions, progress: Progress | None = None) -> Search:
    """Rank the case's faces against one or more faces of one person, and freeze the result in the catalog."""
    case.require_writable()
    case.require_sight()
    progress = progress or Progress()
    if len(probes) > MOST_PROBES:
        raise FaceAppError(f"A search takes at most {MOST_PROBES} photos of a person.")
    measure_old_faces(case, progress)
    snapshot = case.snapshot(options.where)
    if min(options.top, snapshot.last_face) > MOST_CANDIDATES:
        raise FaceAppError(f"A search lists at most {MOST_CANDIDATES:,} candidates.")
    searcher = Searcher.open(case, snapshot, options.method, progress)
    searcher = searcher.without([probe.face_id for probe in probes if probe.face_id])
    described = searcher.describe(probes)
    searcher, ranking, damaged = _rank_undamaged(case, searcher, described, options)
    effect = None
    allowed = searcher.allowed
    if options.looks:
        passing = attributes.passing(case, snapshot, options.looks, progress)
        hidden = [hit for hit in searcher.hits(described, ranking) if not passing[hit.face_id]]
        effect = AttributeEffect(
            [str(term) for term in options.looks],
            faces_hidden=int(np.count_nonzero(searcher.allowed & ~passing)),
            candidates_hidden=len(hidden),
            strong_hidden=len(_strong(hidden)),
            unscored=attributes.unscored(case, searcher.allowed),
        )
        allowed = allowed & passing
        ranking = _rank(case, replace(searcher, allowed=allowed), described, options)
    # Judged among all faces, since those that share the probe's looks are the very strangers who score high.
    hits = folding.folded(case, searcher, described, ranking, allowed & searcher.allowed)[: options.top]
    hits = folding.with_own_pictures(case, probes, hits)
    frozen = [probe.frozen() for probe in probes]
    lacking: set[int] = set()
    if better := entry_of(options.method).checked_against:  # A weak method must not pass for proof of absence.
        other = replace(searcher, method=open_method(case, snapshot, better))
        lacking = _strong_by(case, other, probes, allowed, options)
        for kind in (case.copies().faces, case.copies().tracks):
            lacking.difference_update(kind.with_copies(list(_strong(hits))).tolist())
    candidates = searcher.faces.described[np.array([hit.face_id for hit in hits], np.int64)]
    pairs = searcher.baseline(described).pairs(candidates)
    # A face that is only just clear costs some caution too, but is never called poor.
    is_cautious = pairs.shared > _WORTH_SAYING * searcher.model.unit
    is_as_poor = is_cautious & (candidates.faults != Fault.NONE) & (described.faces.faults != Fault.NONE).any()
    is_suspect = searcher.model.seem_damaged(candidates) | searcher.model.seem_damaged(described.faces).any()
    conditions = replace(
        _conditions(snapshot, options, ranking, effect),
        probes=len(probes),
        unlike_probes=tuple(place + 1 for place in described.unlike),
        strong_by_default=len(lacking),
        damaged=damaged,
        rating=_rating(searcher),
        are_mixed=described.is_mixed,
        as_poor=int(is_as_poor.sum()),
        unknown_damage=int((is_as_poor & (pairs.are_known < 0.5)).sum()),
        seem_damaged=int((is_cautious & is_suspect & ~is_as_poor).sum()),
        of_one_person=_of_one_person(searcher, candidates),
    )
    progress.check()
    with case.catalog.write() as db:
        seen = {snapshot.erasures, *(probe.erasures_seen for probe in probes)}
        if seen - {settings.erasures(db), None}:
            raise FaceAppError(
                "Something was erased from the case meanwhile, and keeping this search could bring it back. "
                "Open the probe and search again."
            )
        for probe in probes:
            searches.keep_probe_file(db, probe.photo.sha256, probe.photo.data)
        search_id = searches.freeze(db, case.user, conditions, frozen, hits)
        sealing.log_search(case, db, search_id, method=options.method, candidates=len(hits), strong=len(_strong(hits)))
        return searches.load(db, search_id)


def _rating(searcher: Searcher) -> Rating:
    shape_model, condition_model = map(weights_hash, ("landmarks", "condition"))
    return Rating(
        RULES, searcher.model.threshold, shape_model, condition_model, searcher.model.calibration.sha256, SEED
    )


def _of_one_person(searcher: Searcher, candidates: Faces) -> int:
    """How many resemble one of the first few so much that they must be that person, if that is half of the list."""
    if len(candidates) < _FEWEST_TO_FILL:
        return 0
    most = int((searcher.model.between(candidates[:10], candidates) < _SAME_PERSON).sum(axis=1).max())
    return most if most >= max(_FEWEST_TO_FILL, len(candidates) / 2) else 0


def _strong(hits: Sequence[Hit]) -> set[int]:
    return {hit.face_id for hit in hits if hit.band == Band.STRONG}


def _strong_by(
    case: Case, searcher: Searcher, probes: Sequence[Probe], allowed: np.ndarray, options: SearchOptions
) -> set[int]:
    described = searcher.describe(probes)
    found = _rank(case, replace(searcher, allowed=allowed), described, replace(options, scope=Scope.COMPLETE))
    return _strong(searcher.hits(described, found))


def _rank_undamaged(
    case: Case, searcher: Searcher, described: Described, options: SearchOptions
) -> tuple[Searcher, Ranking, int]:
    """The searcher less any faces whose vectors prove damaged, its ranking, and how many were left out."""
    ranking = _rank(case, searcher, described, options)
    if np.isfinite(ranking.scores).all():
        return searcher, ranking, 0
    from faceapp.index.kernels import exact_scores  # Only now is it worth reading every vector.

    damaged = np.flatnonzero(
        np.isinf(exact_scores(searcher.faces.embeddings, described.faces.vectors[0])) & searcher.allowed
    )
    searcher = searcher.without(damaged)
    ranking = _rank(case, searcher, described, options)
    if not np.isfinite(ranking.scores).all():
        raise DamagedData(f"The index of the {options.method} method is damaged. {REPAIR_HINT}")
    return searcher, ranking, len(damaged)


def _rank(case: Case, searcher: Searcher, described: Described, options: SearchOptions) -> Ranking:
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


def _conditions(
    snapshot: Snapshot, options: SearchOptions, ranking: Ranking, effect: AttributeEffect | None
) -> Conditions:
    assert snapshot.pack is not None
    where = options.where
    index = snapshot.indexes.get(options.method)
    return Conditions(
        method=options.method,
        scope=options.scope,
        top=options.top,
        version=VERSION,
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
        one_per_person=options.one_per_person,
        looks=effect,
        unseen=snapshot.unseen,
    )


def reopen(case: Case, search_id: int) -> Search:
    case.require_sight()
    with case.catalog.read() as db:
        return searches.load(db, search_id)


def past_searches(case: Case, limit: int = 500) -> list[PastSearch]:
    with case.catalog.read() as db:
        return searches.recent(db, limit)


def warm_up(case: Case, progress: Progress | None = None) -> None:
    """Load the models, the index and what filters need, ahead of the first probe."""
    snapshot = case.snapshot()
    if snapshot.pack and snapshot.last_face:
        searcher = Searcher.open(case, snapshot, DEFAULT_METHOD, progress or Progress())
        blank = probe_of_pixels("", np.full((128, 128, 3), 128, np.uint8))
        searcher.pack.detector.detect(blank.frame.pixels)
        described = searcher.describe([Probe(blank, Detection.assumed(Box(14, 14, 100, 100)))])
        searcher.hits(described, searcher.rank(described, 1))
        with case.catalog.read() as db:
            case.filter_columns(db)
        attributes.filter_bits(case, snapshot.last_face)
