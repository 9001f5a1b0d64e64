"""Searching for everyone of a gallery, and freezing it all as one run."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from faceapp.case import sealing
from faceapp.case.case import REPAIR_HINT, Case
from faceapp.case.compare.subjects import MAIN_LOOKS, Sought, frozen_probes, people_of
from faceapp.case.people.grouping import update_groups
from faceapp.case.search import folding, searching
from faceapp.case.search.conditions import conditions_of, with_cautions
from faceapp.case.search.ranking import MOST_CANDIDATES, SearchOptions, rank_undamaged
from faceapp.case.search.searcher import Described, Searcher
from faceapp.catalog import faces, photos, settings
from faceapp.catalog.history import audit, comparisons, searches
from faceapp.catalog.history.comparisons import NewSubject
from faceapp.core.errors import DamagedData, FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.bands import Band, Limits
from faceapp.records.comparisons import Comparison, Subject
from faceapp.records.log import Action
from faceapp.records.photos import PhotoFilter
from faceapp.records.searches import Conditions, Draft, FrozenProbe, Hit

MOST_PEOPLE = 20_000
CANDIDATES = 10
"""Listed for each person at least. All that are strong are listed."""
_BATCH = 20


class _Found(NamedTuple):
    conditions: Conditions
    probes: list[int]
    hits: list[Hit]


def compare(case: Case, gallery_id: int, other_id: int | None, progress: Progress) -> int:
    """With the faces of another gallery, or of all the others. Returns the run's number."""
    case.require_writable()
    case.require_sight()
    with case.catalog.read() as db:
        extent = comparisons.extent(db)
        erasures = settings.erasures(db)
        name_of = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
        earlier = next((run for run in comparisons.every(db) if _is_of(run, gallery_id, other_id)), None)
        before = comparisons.subjects_of(db, earlier.id) if earlier else None
    others = _others(name_of, gallery_id, other_id)
    update_groups(case, progress)
    sought = people_of(case, gallery_id)
    if not sought:
        raise FaceAppError(f"The gallery {name_of[gallery_id]} has no faces, so there is nobody to look for.")
    if (looks := sum(len(each.looks) for each in sought)) > MOST_PEOPLE:
        raise FaceAppError(
            f"The gallery {name_of[gallery_id]} has {looks:,} people, and a comparison takes {MOST_PEOPLE:,}. "
            "Compare the smaller gallery with the larger."
        )
    options = SearchOptions(CANDIDATES, where=PhotoFilter(others))
    snapshot, searcher = searching.prepare(case, options, progress)
    common = replace(conditions_of(snapshot, options, searcher), people_sought=len(sought))
    if not common.faces_allowed:
        raise FaceAppError("There are no faces to look among: the other side has none.")
    limits = Limits.for_run(len(sought))
    found = [
        _search(case, searcher, each, options, common, limits)
        for batch in progress.blocks("Comparing", sought, _BATCH)
        for each in batch
    ]
    probe_of: dict[int, FrozenProbe] = {}
    for face_ids in progress.blocks("Keeping the results", [face for each in found for face in each.probes], 500):
        probe_of |= frozen_probes(case, face_ids, gallery_id)
    subjects = _as_subjects(case, sought, found, before)
    progress.check()
    with case.catalog.write() as db:
        if settings.erasures(db) != erasures:
            raise FaceAppError("Something was erased from the case meanwhile, so nothing was kept. Compare again.")
        sides = (gallery_id, other_id, len(sought), common.faces_allowed)
        run_id = comparisons.add(
            db, Comparison(0, audit.now(), case.user, *sides, limits, extent, earlier.id if earlier else None)
        )
        searches.keep_probe_files(db, {probe.sha256: probe.crop.jpeg for probe in probe_of.values()})
        drafts = [
            Draft(replace(each.conditions, comparison=run_id), [probe_of[face] for face in each.probes], each.hits)
            for each in found
        ]
        search_ids = searches.freeze(db, case.user, drafts)
        comparisons.add_subjects(db, run_id, search_ids, subjects)
        strong = sum(any(hit.band == Band.STRONG for hit in each.hits) for each in found)
        details = {"gallery": gallery_id, "other": other_id, "people": len(sought), "strong": strong}
        sealing.log_searches(case, db, Action.COMPARISON, search_ids, comparison=run_id, **details)
    return run_id


def _is_of(run: Comparison, gallery_id: int, other_id: int | None) -> bool:
    return (run.gallery_id, run.other_id) == (gallery_id, other_id)


def _others(name_of: dict[int, str], gallery_id: int, other_id: int | None) -> tuple[int, ...]:
    if {gallery_id, other_id or gallery_id} - name_of.keys():
        raise FaceAppError("One of the galleries has been erased.")
    others = tuple(each for each in name_of if each != gallery_id and other_id in (None, each))
    if not others:
        raise FaceAppError("A comparison needs two different galleries. Import the other side into one of its own.")
    return others


def _search(
    case: Case, searcher: Searcher, sought: Sought, options: SearchOptions, common: Conditions, limits: Limits
) -> _Found:
    """Each look is searched with alone, and the chances allow for their number.

    More is asked of the lesser ones, so that many poor pictures of someone do not blunt the search with their best.
    """
    by_look = []
    for place, look in enumerate(sought.looks):
        searcher = replace(searcher, tries=len(sought.looks[:MAIN_LOOKS] if place < MAIN_LOOKS else sought.looks))
        described = searcher.describe_stored(look)
        if not described.faces.are_whole.all():
            raise DamagedData(f"The vector of a face to look for is damaged. {REPAIR_HINT}")
        by_look.append((look, described, *_hits(case, searcher, described, options, limits)))
    by_look.sort(key=lambda each: min((hit.chance for hit in each[2]), default=1))  # Review shows the first probe.
    by_look[MAIN_LOOKS:] = [each for each in by_look[MAIN_LOOKS:] if any(hit.band != Band.WEAK for hit in each[2])]
    every = sorted((hit for each in by_look for hit in each[2]), key=lambda hit: hit.chance)
    if len(by_look) > 1:
        every = [every[place] for place in folding.firsts_of_pictures(case, np.array([hit.face_id for hit in every]))]
    every.sort(key=lambda hit: (-hit.score, hit.face_id))
    own = set(case.copies().faces.with_copies(sought.faces).tolist())
    hits = [
        hit._replace(is_probe_picture=hit.face_id in own)
        for place, hit in enumerate(every)
        if place < options.top or hit.band != Band.WEAK
    ][:MOST_CANDIDATES]
    look, described, _, damaged = by_look[0]
    probes = [face_id for each in by_look for face_id in each[0].tolist()]
    conditions = replace(
        with_cautions(common, searcher, described, hits),
        top=max(len(hits) + 1, options.top) if len(hits) < MOST_CANDIDATES else len(hits),
        probes=len(probes),
        unlike_probes=tuple(range(len(look) + 1, len(probes) + 1)),
        damaged=damaged,
    )
    return _Found(conditions, probes, hits)


def _hits(
    case: Case, searcher: Searcher, described: Described, options: SearchOptions, limits: Limits
) -> tuple[list[Hit], int]:
    """As far down as candidates are strong. Also how many faces were left out as damaged."""
    while True:
        whole, ranking, damaged = rank_undamaged(case, searcher, described, options)
        hits = folding.folded(case, whole, described, ranking, whole.allowed)
        unrelated = whole.chances_of_unrelated(described, [hit.face_id for hit in hits])
        hits = [hit._replace(band=limits.band_of(hit.chance, each)) for hit, each in zip(hits, unrelated, strict=True)]
        may_go_on = any(hit.band == Band.STRONG for hit in hits[len(hits) // 2 :])
        if not may_go_on or len(ranking.face_ids) < options.top or options.top == MOST_CANDIDATES:
            return hits, damaged
        options = replace(options, top=min(4 * options.top, MOST_CANDIDATES))


def _as_subjects(
    case: Case, sought: Sequence[Sought], found: Sequence[_Found], before: Sequence[Subject] | None
) -> list[NewSubject]:
    """Each is known again in the run before by their faces, whatever they were called."""
    earlier_of = {face_id: each for each in before or [] for face_id in each.faces}
    subjects = []
    for person, result in zip(sought, found, strict=True):
        earlier = {
            earlier_of[face_id].search_id: earlier_of[face_id] for face_id in person.faces if face_id in earlier_of
        }
        new = [] if before is None else _new_leads(case, result, [*earlier.values()])
        subjects.append(NewSubject(person.person_id, person.faces, new))
    return subjects


def _new_leads(case: Case, result: _Found, earlier: Sequence[Subject]) -> list[int]:
    """A known picture is news in another gallery, and when it has become strong."""
    if not (leads := [hit for hit in result.hits if hit.band != Band.WEAK]):
        return []
    copies = case.copies()

    def sighting(face_id: int) -> int:
        return int(copies.tracks.leads_of(copies.faces.leads_of(np.array([face_id], np.int64)))[0])

    known = {
        (sighting(each.face_id), gallery, band)
        for one in earlier
        for each in one.candidates
        for gallery in each.galleries
        for band in (each.band, Band.POSSIBLE)
        if each.band != Band.WEAK
    }
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, [face_id for hit in leads for face_id in (hit.face_id, *hit.copies)])
        photo_of = photos.by_ids(db, [face.photo_id for face in face_of.values()])
    return [
        hit.face_id
        for hit in leads
        if any(
            (sighting(hit.face_id), place.gallery.name, hit.band) not in known
            for face_id in face_of.keys() & {hit.face_id, *hit.copies}
            for place in photo_of[face_of[face_id].photo_id].filings
            if place.gallery.id in result.conditions.gallery_ids
        )
    ]
