"""Searching for several people of one probe at once: for any of them, or for all in one picture."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from faceapp.case.case import Case, Snapshot
from faceapp.case.looks import attributes
from faceapp.case.search import caveats, searching
from faceapp.case.search.probes import Probe
from faceapp.case.search.ranking import MOST_CANDIDATES, SearchOptions
from faceapp.case.search.searcher import Searcher
from faceapp.catalog.grouping import sightings
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.core.wording import counted
from faceapp.records.bands import STRONG_CHANCE, Band
from faceapp.records.searches import Pair, Search

MOST_PEOPLE = 50
_PICTURES_WEIGHED = 2000


def search_for(
    case: Case, probes: Sequence[Probe], needs_all: bool, options: SearchOptions, progress: Progress
) -> list[Search]:
    """One search for each, frozen together. For any of them, each band allows for all those tries."""
    if len(probes) > MOST_PEOPLE:
        raise FaceAppError(
            f"A search takes at most {MOST_PEOPLE} faces of a photo. Import it, and compare its gallery."
        )
    options = replace(options, one_per_person=options.one_per_person and not needs_all)
    snapshot, searcher = searching.prepare(case, options, progress)
    only: Sequence[np.ndarray | None] = [None] * len(probes)
    if needs_all:
        only = _together(case, snapshot, searcher, probes, options, progress)
    else:
        searcher = replace(searcher, tries=len(probes))
    drafts = []
    for [(probe, flags)] in progress.blocks("Searching", list(zip(probes, only, strict=True)), 1):
        draft = searching.draft(case, snapshot, searcher, [probe], options, progress, flags)
        drafts.append(
            draft._replace(conditions=replace(draft.conditions, people_sought=len(probes), needs_all=needs_all))
        )
    return searching.keep(case, snapshot, probes, drafts, progress)


def _together(
    case: Case,
    snapshot: Snapshot,
    searcher: Searcher,
    probes: Sequence[Probe],
    options: SearchOptions,
    progress: Progress,
) -> list[np.ndarray]:
    """For each probe, a flag for its face in each of the best pictures. A face counts as sure at most."""
    from scipy.optimize import linear_sum_assignment

    described = [searcher.describe([probe]) for probe in probes]
    likest = np.unique(
        np.concatenate([searcher.rank(each, MOST_CANDIDATES, options.scope).face_ids for each in described])
    )
    allowed = (
        searcher.allowed & attributes.passing(case, snapshot, options.looks, progress)
        if options.looks
        else searcher.allowed
    )
    with case.catalog.read() as db:
        seen = sightings.in_photos(db, np.unique(case.filter_columns(db).photo_of[likest]))
    seen = seen[seen.face < len(allowed)]
    seen = seen[allowed[seen.face]]
    seen = seen[np.argsort(seen.photo, kind="stable")]
    flags = [np.zeros(len(allowed), bool) for _ in probes]
    if not len(seen):
        return flags
    # The chance of one stranger, since that of the best stranger is 1 for most faces.
    surest = STRONG_CHANCE / np.count_nonzero(searcher.allowed)
    candidates = searcher.faces.described[seen.face]
    doubts = np.log(
        np.nan_to_num([searcher.baseline(each).chances(candidates) for each in described], nan=1).clip(surest)
    )
    _, starts, counts = np.unique(seen.photo, return_index=True, return_counts=True)
    at_best = np.minimum.reduceat(doubts, starts, axis=1).sum(axis=0)
    roomy = np.flatnonzero(counts >= len(probes))
    rated = []
    for place in roomy[np.argsort(at_best[roomy], kind="stable")][: max(_PICTURES_WEIGHED, options.top)]:
        own = doubts[:, starts[place] : starts[place] + counts[place]]
        people, columns = linear_sum_assignment(own)
        rated.append((own[people, columns].sum(), starts[place] + columns))
    pictures: set[int] = set()
    for _, rows in sorted(rated, key=lambda each: each[0]):
        if len(pictures) < options.top and (picture := int(seen.picture[rows[0]])) not in pictures:
            pictures.add(picture)
            for own_flags, face_id in zip(flags, seen.face[rows], strict=True):
                own_flags[face_id] = True
    return flags


def pairs_of(results: Sequence[Search]) -> list[Pair]:
    """The candidates of searches that were made together, as one list. For all, a picture's faces stay together."""
    pairs = [pair for result in results for pair in result.pairs]
    if len(results) == 1:
        return pairs
    if results[0].conditions.needs_all:
        return [pair for picture in _by_picture(pairs) for pair in picture]
    best: dict[int, Pair] = {}
    for pair in sorted(pairs, key=lambda pair: (pair.candidate.chance, -pair.candidate.score)):
        best.setdefault(pair.candidate.face_id, pair)
    return list(best.values())


def headline_of(results: Sequence[Search]) -> str:
    if len(results) == 1:
        return caveats.headline(results[0])
    strong = [pair for result in results for pair in result.pairs if pair.candidate.band == Band.STRONG]
    if results[0].conditions.needs_all:
        count = sum(len(picture) == len(results) for picture in _by_picture(strong))
        return f"{counted(count, 'picture') if count else 'No picture'} with all {len(results)} strong"
    found = len({pair.search.id for pair in strong})
    return f"Strong candidates for {found} of the {len(results)} faces" if found else "No strong candidate"


def warnings_of(results: Sequence[Search], number_of: Mapping[int, int]) -> list[str]:
    """What holds for only one of several searches comes with its face's number."""
    if len(results) == 1:
        return caveats.warnings_of(results[0], with_quality=len(results[0].probes) > 1)
    each = {result.id: caveats.warnings_of(result) for result in results}
    shared = [warning for warning in each[results[0].id] if all(warning in others for others in each.values())]
    own = ((number_of.get(key), [line for line in lines if line not in shared]) for key, lines in each.items())
    return shared + [f"Face {number}: {' '.join(lines)}" for number, lines in own if lines]


def _by_picture(pairs: Sequence[Pair]) -> list[list[Pair]]:
    found = defaultdict(list)
    for pair in pairs:
        found[pair.candidate.photo.stack if pair.candidate.photo else 0].append(pair)
    return sorted(
        found.values(), key=lambda each: sum(math.log(max(pair.candidate.chance, STRONG_CHANCE)) for pair in each)
    )
