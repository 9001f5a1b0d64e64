"""Choosing what goes to a second review. A few others are mixed in, so that being there says nothing of a face."""

import random
from collections.abc import Sequence

from faceapp.case.case import Case
from faceapp.catalog.history import comparisons, searches
from faceapp.records.searches import Pair
from faceapp.records.verdicts import Verdict

_OTHERS = (3, 5)
"""The fewest and the most. Their number is drawn too, or the length of the list would tell how many were chosen."""
_POOL = 2
"""They are drawn from so many times their number of the likest, since a plain stranger would stand out."""


def proposed(pairs: Sequence[Pair], given: Sequence[Verdict]) -> list[Pair]:
    """Those that some reviewer has supported, or could not decide on."""
    latest = {(each.search_id, each.face_id, each.reviewer.casefold()): each.level for each in given}
    kept = {key[:2] for key, level in latest.items() if level >= 0}
    return [pair for pair in pairs if pair.key in kept and pair.candidate.face]


def others_for(case: Case, chosen: Sequence[Pair], offered: Sequence[Pair], seed: str) -> list[Pair]:
    """In a comparison they are other people's best candidates: a probe that came twice would give its own away."""
    rng = random.Random(seed)
    count = rng.randint(*_OTHERS) + len(chosen) // 4
    taken = {pair.key for pair in chosen}
    pool = list(offered)
    firsts: list[Pair] = []
    if (run := chosen[0].search.conditions.comparison) and len({pair.search.id for pair in offered}) > 1:
        best = _best_of_others(case, run, {pair.search.id for pair in chosen}, _POOL * count)
        firsts = rng.sample(best, min(count, len(best)))
        count -= len(firsts)
        taken |= {pair.key for pair in firsts}
    pool += [pair for search in {each.search.id: each.search for each in chosen}.values() for pair in search.pairs]
    usable = {pair.key: pair for pair in pool if pair.key not in taken and pair.candidate.face and pair.search.probes}
    likest = [pair for pair in usable.values() if not pair.candidate.is_probe_picture][: _POOL * count]
    return firsts + rng.sample(likest, min(count, len(likest)))


def _best_of_others(case: Case, comparison_id: int, taken: set[int], count: int) -> list[Pair]:
    with case.catalog.read() as db:
        best = sorted(
            (*min((each.chance, each.rank) for each in subject.candidates), subject.search_id)
            for subject in comparisons.subjects_of(db, comparison_id)
            if subject.candidates and subject.search_id not in taken
        )
        ranks = {search_id: rank for _, rank, search_id in best[:count]}
        search_of = searches.load_all(db, list(ranks))
    return [search_of[search_id].pairs[rank - 1] for search_id, rank in ranks.items() if search_of[search_id].probes]
