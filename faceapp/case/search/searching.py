"""Searching a case with a probe, and keeping the result."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from faceapp.case import sealing
from faceapp.case.case import Case, Snapshot
from faceapp.case.indexing import open_method
from faceapp.case.looks import attributes
from faceapp.case.measuring import measure_old_faces
from faceapp.case.search import folding
from faceapp.case.search.conditions import conditions_of, with_cautions
from faceapp.case.search.probes import MOST_PROBES, Probe, probe_of_pixels
from faceapp.case.search.ranking import MOST_CANDIDATES, SearchOptions, rank, rank_undamaged
from faceapp.case.search.searcher import Searcher
from faceapp.catalog import settings
from faceapp.catalog.history import searches
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.methods import DEFAULT_METHOD, entry_of
from faceapp.records.bands import Band
from faceapp.records.geometry import Box
from faceapp.records.log import Action
from faceapp.records.searches import AttributeEffect, Draft, Hit, PartEffect, Scope, Search
from faceapp.vision.faces import Detection


def search(case: Case, probes: Sequence[Probe], options: SearchOptions, progress: Progress | None = None) -> Search:
    """Rank the case's faces against one or more faces of one person, and freeze the result in the catalog."""
    progress = progress or Progress()
    if len(probes) > MOST_PROBES:
        raise FaceAppError(f"A search takes at most {MOST_PROBES} photos of a person.")
    snapshot, searcher = prepare(case, options, progress)
    return keep(case, snapshot, probes, [draft(case, snapshot, searcher, probes, options, progress)], progress)[0]


def prepare(case: Case, options: SearchOptions, progress: Progress) -> tuple[Snapshot, Searcher]:
    case.require_writable()
    case.require_sight()
    measure_old_faces(case, progress)
    snapshot = case.snapshot(options.where)
    if min(options.top, snapshot.last_face) > MOST_CANDIDATES:
        raise FaceAppError(f"A search lists at most {MOST_CANDIDATES:,} candidates.")
    return snapshot, Searcher.open(case, snapshot, options.method, progress)


def draft(
    case: Case,
    snapshot: Snapshot,
    searcher: Searcher,
    probes: Sequence[Probe],
    options: SearchOptions,
    progress: Progress,
    only: np.ndarray | None = None,
) -> Draft:
    """`only` has a flag for each face id that may be listed. The bands still allow for all that were searched."""
    searcher = searcher.without([probe.face_id for probe in probes if probe.face_id])
    described = searcher.describe(probes)
    searcher, ranking, damaged = rank_undamaged(case, searcher, described, options)
    effect = None
    allowed = searcher.allowed if only is None else searcher.allowed & only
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
    part = None
    if within := options.within:
        inside = np.r_[within.flags, np.zeros(len(allowed), bool)][: len(allowed)]
        outside = [hit for hit in searcher.hits(described, ranking) if not inside[hit.face_id]]
        part = PartEffect(within.title, int(np.count_nonzero(searcher.allowed & ~inside)), len(_strong(outside)))
        allowed = allowed & inside
    if allowed is not searcher.allowed:
        ranking = rank(case, replace(searcher, allowed=allowed), described, options)
    # Judged among all faces, since those that share the probe's looks are the very strangers who score high.
    hits = folding.folded(case, searcher, described, ranking, allowed)[: options.top]
    hits = folding.with_own_pictures(case, probes, hits)
    lacking: set[int] = set()
    if better := entry_of(options.method).checked_against:  # A weak method must not pass for proof of absence.
        other = replace(searcher, method=open_method(case, snapshot, better))
        lacking = _strong_by(case, other, probes, allowed, options)
        for kind in (case.copies().faces, case.copies().tracks):
            lacking.difference_update(kind.with_copies(list(_strong(hits))).tolist())
    conditions = replace(
        with_cautions(conditions_of(snapshot, options, searcher), searcher, described, hits),
        share=ranking.share,
        leaves=ranking.leaves,
        looks=effect,
        part=part,
        strong_by_default=len(lacking),
        damaged=damaged,
    )
    return Draft(conditions, [probe.frozen() for probe in probes], hits)


def keep(
    case: Case, snapshot: Snapshot, probes: Sequence[Probe], drafts: Sequence[Draft], progress: Progress
) -> list[Search]:
    progress.check()
    with case.catalog.write() as db:
        seen = {snapshot.erasures, *(probe.erasures_seen for probe in probes)}
        if seen - {settings.erasures(db), None}:
            raise FaceAppError(
                "Something was erased from the case meanwhile, and keeping this search could bring it back. "
                "Open the probe and search again."
            )
        searches.keep_probe_files(db, {probe.photo.sha256: probe.photo.data for probe in probes})
        search_ids = searches.freeze(db, case.user, drafts)
        for search_id, (conditions, _, hits) in zip(search_ids, drafts, strict=True):
            details = {"method": conditions.method, "candidates": len(hits), "strong": len(_strong(hits))}
            sealing.log_searches(case, db, Action.SEARCH, [search_id], search=search_id, **details)
        return [searches.load(db, search_id) for search_id in search_ids]


def _strong(hits: Sequence[Hit]) -> set[int]:
    return {hit.face_id for hit in hits if hit.band == Band.STRONG}


def _strong_by(
    case: Case, searcher: Searcher, probes: Sequence[Probe], allowed: np.ndarray, options: SearchOptions
) -> set[int]:
    described = searcher.describe(probes)
    found = rank(case, replace(searcher, allowed=allowed), described, replace(options, scope=Scope.COMPLETE))
    return _strong(searcher.hits(described, found))


def reopen(case: Case, search_id: int) -> Search:
    case.require_sight()
    with case.catalog.read() as db:
        return searches.load(db, search_id)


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
