"""The `poor` protocol: small, grainy, masked and dark-glassed probes, among clear faces and strangers as poor."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from faceapp.case.search.searcher import Described, Searcher
from faceapp.catalog import faces
from faceapp.core.errors import FaceAppError, reason_of
from faceapp.core.progress import Progress
from faceapp.evaluation.trial import Evaluation, Trial, labelled_faces, photo_key
from faceapp.records.bands import POSSIBLE_CHANCE, STRONG_CHANCE
from faceapp.vision.condition.chance import ChanceModel
from faceapp.vision.condition.references import calibrate

CASE_SIZES = (5, 20, 150)
STATED = (STRONG_CHANCE, 0.05, 0.1, POSSIBLE_CHANCE)
SPOILERS_LIKE = {
    "small": ("small", "blurred", "compressed"),
    "grainy": ("grainy", "badly lit"),
    "masked": ("mouth covered", "partly covered"),
    "sunglasses": ("eyes covered",),
}
_PROBES_A_CASE = 8


@dataclass(frozen=True)
class Entry:
    role: str
    condition: str
    person: str
    path: Path


def read_manifest(file: Path) -> list[Entry]:
    """Its paths start two folders above its own."""
    try:
        with file.open(encoding="utf-8-sig", newline="") as text:
            rows = list(csv.DictReader(text))
        root = file.absolute().parents[2]
        entries = [Entry(row["role"], row["condition"], row["person"], root / row["path"]) for row in rows]
    except (OSError, UnicodeDecodeError) as error:
        raise FaceAppError(f"Cannot read {file}: {reason_of(error)}.") from error
    except (LookupError, TypeError):
        raise FaceAppError(f"{file} needs the columns role, condition, person and path in every row.") from None
    if missing := [entry.path for entry in entries if not entry.path.is_file()]:
        raise FaceAppError(f"{file} lists {missing[0]}, which is not there.")
    if {entry.role for entry in entries} != {"gallery", "probe"}:
        raise FaceAppError(f"{file} needs rows of the roles gallery and probe, and of no other.")
    return entries


def best_chance(searcher: Searcher, probe: Described, among: np.ndarray | None = None) -> float:
    """The least chance that a search states for any candidate, or for any that is flagged in `among`."""
    hits = searcher.hits(probe, searcher.rank(probe, 20))
    return min((hit.chance for hit in hits if among is None or among[hit.face_id]), default=1.0)


def in_small_cases(
    searcher: Searcher, probes: Sequence[Described], strangers: np.ndarray, size: int, rng: np.random.Generator
) -> list[float]:
    """Each probe's best chance in a random case of `size` strangers, which is then all that the search knows."""
    chances = []
    for start in range(0, len(probes), _PROBES_A_CASE):
        allowed = np.zeros(len(searcher.allowed), bool)
        allowed[rng.choice(strangers, min(size, len(strangers)), replace=False)] = True
        small = searcher.among_only(allowed)
        chances += [best_chance(small, probe) for probe in probes[start : start + _PROBES_A_CASE]]
    return chances


def percent(chances: Iterable[float], stated: float = STRONG_CHANCE) -> float:
    """Of the searches that could be made."""
    reached = [chance <= stated for chance in chances]
    return 100 * sum(reached) / max(len(reached), 1)


class _Gallery:
    def __init__(self, trial: Trial, entries: list[Entry]) -> None:
        face_of = labelled_faces(trial.case)
        count = len(trial.person_of)
        self.person_of = np.full(count, "", object)
        self.condition_of = np.full(count, "", object)
        for entry in entries:
            if entry.role == "gallery" and (face_id := face_of.get(photo_key(entry.path))):
                self.person_of[face_id] = entry.person
                self.condition_of[face_id] = entry.condition
        self._photo_of = np.zeros(count, int)
        with trial.case.catalog.read() as db:
            for face in faces.by_ids(db, np.arange(count)).values():
                self._photo_of[face.id] = face.photo_id

    def photos_of(self, person: str) -> np.ndarray:
        """All faces in the person's photos."""
        return np.flatnonzero(np.isin(self._photo_of, self._photo_of[self.person_of == person]))


def poor(
    trial: Trial, entries: list[Entry], searcher: Searcher, plan: Evaluation, progress: Progress
) -> dict[str, Any]:
    gallery = _Gallery(trial, entries)
    asked = [entry for entry in entries if entry.role == "probe"]
    described = trial.describe(searcher, progress)
    figures = {}
    for condition in dict.fromkeys(entry.condition for entry in asked):
        pairs = [(entry, probe) for entry, probe in zip(asked, described, strict=True) if entry.condition == condition]
        found = [(entry.person, probe) for entry, probe in pairs if probe]
        figures[condition] = {
            "queries": len(pairs),
            "queries_without_face": len(pairs) - len(found),
            **_present(searcher, gallery, found, len(pairs), plan, progress),
            **_absent(searcher, gallery, found, condition, plan, progress),
        }
        if condition in SPOILERS_LIKE:
            model = ChanceModel(calibrate(searcher.pack, progress, SPOILERS_LIKE[condition]), searcher.model.threshold)
            unlearned = replace(searcher, model=model).among_only(searcher.allowed)
            figures[condition]["left_out"] = _absent(unlearned, gallery, found, condition, plan, progress)[
                "absent_strong"
            ]
    return {"conditions": figures}


def _present(
    searcher: Searcher,
    gallery: _Gallery,
    probes: list[tuple[str, Described]],
    queries: int,
    plan: Evaluation,
    progress: Progress,
) -> dict[str, Any]:
    """A query with no face is a miss. Bystanders count as neither right nor wrong."""
    ranks = []
    strong = 0
    for [(person, probe)] in progress.blocks("Searching", probes, 1):
        people = gallery.person_of[searcher.rank(probe, 100, plan.search.scope).face_ids]
        ranks += np.flatnonzero(people[people != ""] == person)[:1].tolist()
        strong += best_chance(searcher, probe, gallery.person_of == person) <= STRONG_CHANCE
    call_at = {str(n): 100 * sum(rank < n for rank in ranks) / queries for n in (1, 10, 20)}
    return {"call_at": call_at, "present_strong": 100 * strong / queries}


def _absent(
    searcher: Searcher,
    gallery: _Gallery,
    probes: list[tuple[str, Described]],
    condition: str,
    plan: Evaluation,
    progress: Progress,
) -> dict[str, Any]:
    """A bystander has no label and may be the very person, so the mixed case is given with and without them."""
    chances: dict[str, list[float]] = {"mixed": [], "mixed_with_bystanders": []}
    for [(person, probe)] in progress.blocks("Searching without the person", probes, 1):
        absent = searcher.without(gallery.photos_of(person))
        chances["mixed"].append(best_chance(absent, probe, gallery.person_of != ""))
        chances["mixed_with_bystanders"].append(best_chance(absent, probe))
    sought = np.isin(gallery.person_of, [person for person, _ in probes])
    strangers = np.flatnonzero((gallery.condition_of == condition) & ~sought)
    rng = np.random.default_rng(plan.training.seed)
    for [size] in progress.blocks("Searching small cases", list(CASE_SIZES) if len(strangers) else [], 1):
        chances[f"in_{size}"] = in_small_cases(searcher, [probe for _, probe in probes], strangers, size, rng)
    return {
        "absent_strong": {where: percent(found) for where, found in chances.items()},
        "observed_by_stated": {
            where: {f"{100 * stated:g}": percent(found, stated) for stated in STATED}
            for where, found in chances.items()
        },
    }
