"""Giving a quality to the faces of a case from before there was one. Their stored crops are enough."""

import time
from contextlib import suppress

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.indexing import refresh_indexes
from faceapp.catalog import faces, settings
from faceapp.core.errors import CaseBusy
from faceapp.core.progress import Progress
from faceapp.core.threads import in_parallel
from faceapp.methods import self_indexing
from faceapp.records.crops import StoredCrop
from faceapp.records.faces import Face
from faceapp.records.log import Action
from faceapp.records.quality import Fault, certainty_of
from faceapp.vision.condition.describing import needs_care, vector_of
from faceapp.vision.condition.reader import condition_reader
from faceapp.vision.packs import Pack

_TITLE = "Measuring the quality of each face, once"


def measure_old_faces(case: Case, progress: Progress) -> None:
    """Can be cancelled, and goes on from there. If another job is at it, this waits."""
    while case.has_unmeasured_faces():
        with suppress(CaseBusy), case.writing():
            _measure(case, progress)
            return
        progress.begin(_TITLE)
        time.sleep(0.1)


def _measure(case: Case, progress: Progress) -> None:
    snapshot = case.snapshot()
    case.embeddings(snapshot)  # Writing to a vector file that is cut short would hide the damage.
    assert snapshot.pack is not None
    pack = models.pack_of(case, snapshot.pack)
    vectors = case.vectors(snapshot.pack)
    with case.catalog.write() as db:
        waiting = faces.unmeasured_ids(db)
        for name in self_indexing():
            settings.set_index(db, name, None)  # The vectors of poor faces are about to change.
    for face_ids in progress.blocks(_TITLE, waiting, 512):
        with case.catalog.read() as db:
            batch = list(faces.by_ids(db, face_ids).values())
        crops = case.crops.get(face_ids)
        found = in_parallel(lambda pair: _read(pack, *pair), [(face, crops.get(face.id)) for face in batch])
        changed = {face.id: vector for face, (*_, vector) in zip(batch, found, strict=True) if vector is not None}
        vectors.write(np.array(list(changed)), np.array(list(changed.values())))
        with case.catalog.write() as db:
            faces.set_qualities(db, {face.id: each[:2] for face, each in zip(batch, found, strict=True)})
    with case.catalog.write() as db:
        case.log(db, Action.FACES_MEASURED, faces=len(waiting))
    refresh_indexes(case, progress)


def _read(pack: Pack, face: Face, stored: StoredCrop | None) -> tuple[float, int, np.ndarray | None]:
    """A face with no readable crop stays searchable, and is judged with the greatest caution until it is repaired."""
    with suppress(ValueError):
        if stored:
            crop = stored.decode()
            condition = condition_reader()(crop, certainty_of(face.confidence, face.is_fitted))
            vector = vector_of(pack.embedder, crop, condition) if needs_care(condition) else None
            return condition.quality, condition.fault, vector
    return 0.0, Fault.UNUSUAL, None
