"""Keeping the case's groups up to date. They go by looks alone, and teach nothing until a user names them."""

from collections.abc import Iterator

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case, Snapshot
from faceapp.case.measuring import measure_old_faces
from faceapp.catalog import settings
from faceapp.catalog.grouping import groups
from faceapp.catalog.stacks import Folding
from faceapp.core.progress import Progress
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.chance import ChanceModel
from faceapp.vision.condition.references import chance_model
from faceapp.vision.footage.likeness import SAME_PERSON_CHANCE

OUT_OF_DATE = "Some faces have not been grouped yet, and each of those counts as a person of its own."


def is_due(case: Case) -> bool:
    with case.catalog.read() as db:
        return groups.is_due(db)


def update_groups(case: Case, progress: Progress) -> None:
    """Give each new face a group. It needs no lock: work that a change to the groups overtakes is done again."""
    while is_due(case):
        case.require_writable()
        measure_old_faces(case, progress)
        snapshot = case.snapshot()
        with case.catalog.read() as db:
            revision = groups.revision(db)
            before = groups.of_all(db)[: len(snapshot.kept)]
            rules = groups.rules(db)
        rules = rules[rules[:, 0] <= snapshot.last_face]
        firsts = _grouped(case, snapshot, before, rules, progress)
        progress.begin("Keeping the groups")
        with case.catalog.write() as db:
            if (groups.revision(db), settings.erasures(db), settings.pack(db)) == (
                revision,
                snapshot.erasures,
                snapshot.pack,
            ):
                after = _numbered(firsts, before, snapshot.kept)
                unnumbered, places = np.unique(firsts[after < 0], return_inverse=True)
                after[after < 0] = groups.new_ids(db, len(unnumbered))[places]
                changed = np.flatnonzero(after != before)
                groups.assign(db, changed.tolist(), after[changed].tolist())
                return


def _grouped(case: Case, snapshot: Snapshot, before: np.ndarray, rules: np.ndarray, progress: Progress) -> np.ndarray:
    """For each face id, a face that stands for its group, as `group_faces` gives it."""
    kept = np.flatnonzero(snapshot.kept)
    copies = case.copies()
    # One copy of each face takes part, or a picture's many copies would be its only neighbours.
    standing = kept[copies.faces.once_each(kept)]
    leads = copies.faces.leads_of(standing)
    order = np.argsort(leads)
    stand_in = np.arange(len(before))
    stand_in[kept] = standing[order][np.searchsorted(leads[order], copies.faces.leads_of(kept))]
    if len(standing) < 2:
        return stand_in
    from faceapp.learning.grouping import Known, group_faces  # numba loads slowly.

    known = np.full(len(before), -1)
    known[standing] = before[standing]
    everyone = case.face_source(snapshot).described
    model = chance_model(models.pack_of(case, snapshot.pack), progress)
    pairs = [np.zeros((0, 2), np.int64), *_same_in_tracks(copies.tracks, known, everyone, model)]
    rules = np.column_stack([stand_in[rules[:, 0]], rules[:, 1:]])
    return group_faces(everyone, model, progress, Known(known, np.concatenate(pairs), rules))[stand_in]


def _same_in_tracks(tracks: Folding, known: np.ndarray, everyone: Faces, model: ChanceModel) -> Iterator[np.ndarray]:
    """Pairs of faces of one track, a new one among them, that are plainly one person. A track can change people."""
    new = np.flatnonzero(known == 0)
    members = tracks.with_copies(new[tracks.are_folded(new)])
    members = members[members < len(known)]
    members = members[known[members] >= 0]
    members = members[everyone[members].are_whole]
    leads = tracks.leads_of(members)
    order = np.argsort(leads, kind="stable")
    for own in np.split(members[order], np.flatnonzero(np.diff(leads[order])) + 1) if len(members) else []:
        first, second = np.nonzero(model.between(everyone[own[known[own] == 0]], everyone[own]) < SAME_PERSON_CHANCE)
        yield np.column_stack([own[known[own] == 0][first], own[second]])


def _numbered(firsts: np.ndarray, before: np.ndarray, kept: np.ndarray) -> np.ndarray:
    """For each face id its group: the oldest of those that were joined, or -1 for a new one."""
    none = np.iinfo(np.int64).max
    oldest = np.full(len(before), none)
    had_one = np.flatnonzero(kept & (before > 0))
    np.minimum.at(oldest, firsts[had_one], before[had_one])
    return np.where(kept, np.where(oldest[firsts] == none, -1, oldest[firsts]), before)
