"""The other frames of a track, which one card stands for."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.catalog import faces
from faceapp.vision.condition.references import chance_model
from faceapp.vision.footage.likeness import SAME_PERSON_CHANCE


def same_in_tracks(case: Case, face_ids: Sequence[int]) -> list[int]:
    """The faces of these faces' tracks that are plainly the same person. A track can change people."""
    tracks = case.copies().tracks
    ids = np.asarray(face_ids, np.int64)
    chosen = ids[tracks.are_folded(ids)]
    if not len(chosen):
        return []
    with case.catalog.read() as db:
        face_of = faces.by_ids(db, tracks.with_copies(chosen))
    in_track = defaultdict(list)
    for face in face_of.values():
        in_track[face.track_id].append(face.id)
    snapshot = case.snapshot()
    described = case.face_source(snapshot).described
    model = chance_model(models.pack_of(case, snapshot.pack))
    same: list[int] = []
    for members in in_track.values():
        own = np.intersect1d(members, chosen)
        if len(own) and len(others := np.setdiff1d(members, own)):
            same += others[model.nearest(described[own], described[others]) < SAME_PERSON_CHANCE].tolist()
    return same
