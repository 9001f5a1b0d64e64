"""Suggested groups of unnamed faces. A suggestion is stored nowhere, and teaches nothing until a user names it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from faceapp.case import models
from faceapp.case.browsing import faces_once
from faceapp.case.case import Case
from faceapp.case.measuring import measure_old_faces
from faceapp.catalog import people
from faceapp.core.progress import Progress
from faceapp.learning.pairs import groups_of
from faceapp.records.log import Action
from faceapp.vision.condition.references import chance_model


def suggest_groups(case: Case, progress: Progress) -> list[np.ndarray]:
    """Face ids of each group, the largest group first."""
    from faceapp.learning.grouping import group_faces

    measure_old_faces(case, progress)
    snapshot = case.snapshot()
    if snapshot.pack is None:
        return []
    with case.catalog.read() as db:
        named = people.named_faces(db)[0]
        rejections = people.rejections(db)
    face_ids = faces_once(case, np.setdiff1d(np.flatnonzero(snapshot.kept), case.copies().faces.with_copies(named)))
    model = chance_model(models.pack_of(case, snapshot.pack), progress)
    labels = group_faces(case.face_source(snapshot).described[face_ids], model, progress)
    repeated = np.where(np.bincount(labels)[labels] > 1, labels, -1)
    groups = (_without_rejected(face_ids[rows], rejections) for rows in groups_of(repeated))
    return sorted((group for group in groups if len(group) > 1), key=len, reverse=True)


def _without_rejected(group: np.ndarray, rejections: dict[int, list[int]]) -> np.ndarray:
    """Faces that were rejected together are never offered together again."""
    seen = Counter(rejection for face in group.tolist() for rejection in rejections.get(face, ()))
    return group[[all(seen[rejection] == 1 for rejection in rejections.get(face, ())) for face in group.tolist()]]


def reject(case: Case, face_ids: Sequence[int]) -> None:
    with case.catalog.write() as db:
        people.add_rejection(db, face_ids)
        case.log(db, Action.GROUP_REJECTED, faces=len(face_ids))


def still_open(case: Case, groups: Sequence[np.ndarray]) -> list[np.ndarray]:
    """The groups without the faces that have since been named, dismissed or erased."""
    unnamed = case.snapshot().kept.copy()
    with case.catalog.read() as db:
        named = people.named_faces(db)[0]
    unnamed[named[named < len(unnamed)]] = False
    return [group[unnamed[group]] for group in groups]
