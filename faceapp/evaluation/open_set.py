"""The `open-set` protocol: each query is searched once as it is, and once with its person's photos left out."""

from typing import Any

import numpy as np

from faceapp.case.search.searcher import Searcher
from faceapp.catalog import faces
from faceapp.core.progress import Progress
from faceapp.evaluation.trial import Evaluation, Trial
from faceapp.records.bands import Band

SMALLER_CASES = (100, 1000)


def open_set(trial: Trial, searcher: Searcher, plan: Evaluation, progress: Progress) -> dict[str, Any]:
    """A bystander may be the very person, and has no label. `absent_strong_with_bystanders` counts them even so."""
    with trial.case.catalog.read() as db:
        photo_of = np.zeros(len(trial.person_of), int)
        for face in faces.by_ids(db, np.arange(len(photo_of))).values():
            photo_of[face.id] = face.photo_id
    rng = np.random.default_rng(plan.training.seed)
    counts: dict[int | None, np.ndarray] = {size: np.zeros(3) for size in (None, *SMALLER_CASES)}
    queries = [
        (path.parent.name, probe) for path, probe in zip(trial.paths, trial.describe(searcher, progress), strict=True)
    ]

    def strong(among: Searcher, probe: Any) -> np.ndarray:
        hits = among.hits(probe, among.rank(probe, plan.search.top, plan.search.scope))
        return trial.people_at(np.array([hit.face_id for hit in hits if hit.band == Band.STRONG], int))

    for [(person, probe)] in progress.blocks("Searching with and without the person", queries, 1):
        own = np.flatnonzero(np.isin(photo_of, photo_of[trial.person_of == person]))
        for size, tally in counts.items() if probe else []:
            present = searcher if size is None else _smaller(searcher, own, size, rng)
            strangers = strong(present.without(own), probe)
            tally += (person in strong(present, probe), (strangers != "").any(), len(strangers) > 0)

    def figures(tally: np.ndarray) -> dict[str, float]:
        return dict(
            zip(
                ("present_strong", "absent_strong", "absent_strong_with_bystanders"),
                100 * tally / len(queries),
                strict=True,
            )
        )

    return {
        **figures(counts[None]),
        **{f"{key}_in_{size}": value for size in SMALLER_CASES for key, value in figures(counts[size]).items()},
    }


def _smaller(searcher: Searcher, own: np.ndarray, size: int, rng: np.random.Generator) -> Searcher:
    """As a case of the person's photos and `size` random other faces, which is also all that bands may learn from."""
    others = np.flatnonzero(searcher.without(own).allowed)
    chosen = np.zeros(len(searcher.allowed), bool)
    chosen[own] = chosen[rng.choice(others, min(size, len(others)), replace=False)] = True
    return searcher.among_only(chosen)
