"""Searching a case with a probe, and keeping the result."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from faceapp import __version__
from faceapp.case import attributes, models
from faceapp.case.bands import STRONG
from faceapp.case.case import Case, Snapshot
from faceapp.case.probes import MOST_PROBES, Probe, probe_of_pixels
from faceapp.case.searcher import Described, Searcher
from faceapp.case.vocabulary import Term
from faceapp.catalog import faces, searches
from faceapp.catalog.faces import PhotoFilter
from faceapp.catalog.searches import AttributeEffect, Conditions, PastSearch, Search
from faceapp.core.errors import FaceAppError
from faceapp.core.geometry import Box
from faceapp.core.progress import Progress
from faceapp.core.wording import counted
from faceapp.methods import DEFAULT_METHOD
from faceapp.methods.base import Ranking, Reach
from faceapp.vision.faces import Detection

MOST_CANDIDATES = 10_000


@dataclass(frozen=True)
class SearchOptions:
    top: int = 20
    method: str = DEFAULT_METHOD
    reach: Reach = Reach.COMPLETE
    where: PhotoFilter = field(default_factory=PhotoFilter)
    looks: tuple[Term, ...] = ()
    one_per_person: bool = False


def search(case: Case, probes: Sequence[Probe], options: SearchOptions, progress: Progress | None = None) -> Search:
    """Rank the case's faces against one or more faces of one person, and freeze the result in the catalog."""
    if len(probes) > MOST_PROBES:
        raise FaceAppError(f"A search takes at most {MOST_PROBES} photos of a person.")
    snapshot = case.snapshot(options.where)
    if min(options.top, snapshot.last_face) > MOST_CANDIDATES:
        raise FaceAppError(f"A search lists at most {MOST_CANDIDATES:,} candidates.")
    searcher = Searcher.open(case, snapshot, options.method, progress or Progress())
    searcher = searcher.without([probe.face_id for probe in probes if probe.face_id])
    described = searcher.describe(probes)
    ranking, effect = _rank(case, searcher, described, options), None
    if options.looks:
        passing = attributes.passing(case, snapshot, options.looks)
        hidden = [hit for hit in searcher.hits(described, ranking) if not passing[hit.face_id]]
        effect = AttributeEffect(
            [str(term) for term in options.looks],
            faces_hidden=int(np.count_nonzero(searcher.allowed & ~passing)),
            candidates_hidden=len(hidden),
            strong_hidden=sum(hit.band == STRONG for hit in hidden),
            unscored=attributes.unscored(case, searcher.allowed),
        )
        ranking = _rank(case, replace(searcher, allowed=searcher.allowed & passing), described, options)
    # Judged among all faces, since those that share the probe's looks are the very strangers who score high.
    hits, frozen = searcher.hits(described, ranking), [probe.frozen() for probe in probes]
    with case.catalog.write() as db:
        for probe in probes:
            searches.keep_probe_file(db, probe.photo.sha256, probe.photo.data)
        search_id = searches.freeze(db, case.user, _conditions(snapshot, options, ranking, effect), frozen, hits)
        strong = sum(hit.band == STRONG for hit in hits)
        case.log(db, "search", search=search_id, method=options.method, candidates=len(hits), strong=strong)
        return searches.load(db, search_id)


def log_fruitless(case: Case) -> None:
    """A probe in which no face was found has been tried all the same."""
    with case.catalog.write() as db:
        case.log(db, "search", no_face_found=True)


def _rank(case: Case, searcher: Searcher, described: Described, options: SearchOptions) -> Ranking:
    depth = options.top
    while True:
        ranking = searcher.rank(described, depth, options.reach)
        if not options.one_per_person:
            return ranking
        with case.catalog.read() as db:
            person_of = {face.id: face.person_id for face in faces.by_ids(db, ranking.face_ids).values()}
        first_of: dict[int, int] = {}
        for place, face_id in enumerate(ranking.face_ids.tolist()):
            first_of.setdefault(person_of.get(face_id) or -face_id, place)
        if len(first_of) >= options.top or len(ranking.face_ids) < depth:
            firsts = list(first_of.values())[: options.top]
            return replace(ranking, face_ids=ranking.face_ids[firsts], scores=ranking.scores[firsts])
        depth *= 8


def _conditions(
    snapshot: Snapshot, options: SearchOptions, ranking: Ranking, effect: AttributeEffect | None
) -> Conditions:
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
        one_per_person=options.one_per_person,
        looks=effect,
    )


def headline(result: Search) -> str:
    strong = sum(candidate.band == STRONG for candidate in result.candidates)
    return counted(strong, "strong candidate") if strong else "No strong candidate"


def coverage(conditions: Conditions) -> str:
    """How much of the case a search looked at."""
    faces = counted(conditions.faces_allowed, "face")
    searched = (
        f"Searched all {faces}" if conditions.share == 1 else f"Searched {min(conditions.share, 0.99):.0%} of {faces}"
    )
    hidden = conditions.faces_in_case - conditions.faces_allowed
    return searched + (f"; filters left out {hidden:,} more." if hidden else ".")


def warnings_of(result: Search, with_quality: bool = True) -> list[str]:
    """Why this search may have missed someone."""
    conditions = result.conditions
    found = [models.PROVISIONAL_WARNING] if conditions.provisional else []
    if with_quality:
        found += dict.fromkeys(warning for probe in result.probes for warning in probe.quality.warnings())
    found += dict.fromkeys(f"The probe's file is damaged. {probe.damage}." for probe in result.probes if probe.damage)
    if conditions.share < 1:
        found.append("A quick search can miss the person. Search completely before concluding that they are absent.")
    if looks := conditions.looks:
        found.append(
            f"The filter by estimated looks ({', '.join(looks.terms)}) hid "
            f"{counted(looks.candidates_hidden, 'candidate')}, {looks.strong_hidden:,} strong, "
            f"and {counted(looks.faces_hidden, 'face')} in all. {counted(looks.unscored, 'face')} with no estimates "
            "yet stayed in."
        )
    if len(result.candidates) == conditions.top > 1 and result.candidates[-1].band == STRONG:
        found.append("Even the last candidate is strong: list more to see them all.")
    return found


def reopen(case: Case, search_id: int) -> Search:
    with case.catalog.read() as db:
        return searches.load(db, search_id)


def past_searches(case: Case, limit: int = 500) -> list[PastSearch]:
    with case.catalog.read() as db:
        return searches.recent(db, limit)


def warm_up(case: Case) -> None:
    """Load the models and the index ahead of the first probe."""
    snapshot = case.snapshot()
    if snapshot.pack and snapshot.last_face:
        searcher = Searcher.open(case, snapshot, DEFAULT_METHOD, Progress())
        blank = probe_of_pixels("", np.full((128, 128, 3), 128, np.uint8))
        searcher.pack.detector.detect(blank.frame.pixels)
        searcher.rank(searcher.describe([Probe(blank, Detection.assumed(Box(14, 14, 100, 100)))]), 1)
