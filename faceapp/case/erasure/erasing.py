"""Erasing a photo, a person or a gallery from a case. Originals are never touched."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.case.erasure.erasure_plan import Plan, Target, make_plan
from faceapp.case.erasure.masking import black_out_erased, black_out_of_probe
from faceapp.case.erasure.redacting import redact
from faceapp.case.indexing import build_index, drop_index, open_method, refresh_indexes
from faceapp.case.labelling import apply_labels
from faceapp.case.overview import summary
from faceapp.case.stacking import stack_copies
from faceapp.catalog import coverage, erasure, photos, settings
from faceapp.catalog.database import Connection
from faceapp.catalog.history import stored_probes
from faceapp.catalog.history.stored_probes import ProbeKey
from faceapp.core.errors import FaceAppError, NotTrained
from faceapp.core.progress import Progress
from faceapp.methods.base import FaceSource, Method
from faceapp.records.log import Action
from faceapp.records.training import TrainingReport
from faceapp.records.updates import Erased

_PENDING = "pending_erasure"
_SECONDS_FOR_READERS = 10


def plan(case: Case, target: Target) -> Plan:
    with case.catalog.read() as db:
        return make_plan(db, target)


def probes_of(case: Case, search_id: int) -> list[ProbeKey]:
    with case.catalog.read() as db:
        found = [probe.key for probe in stored_probes.every(db) if probe.key.search_id == search_id]
    if not found:
        raise FaceAppError(f"The case holds no probe of a search {search_id}.")
    return found


def probe_crops(case: Case, keys: Sequence[ProbeKey]) -> list[bytes]:
    with case.catalog.read() as db:
        return [stored_probes.load(db, key).crop.jpeg for key in keys]


def erase(case: Case, planned: Plan, progress: Progress) -> None:
    """One transaction takes it all out of the catalog, and notes what `finish_erasure` has still to scrub."""
    case.require_sight()
    with case.writing():
        finish_erasure(case, progress)
        progress.begin("Erasing")
        with case.catalog.write() as db, sealing.amending(case, db, Action.ERASURE) as details:
            if make_plan(db, planned.target) != planned:
                raise FaceAppError("Nothing was erased: the case has changed since the plan was made. Try again.")
            _carry_out(db, planned)
            details |= {"person": planned.target.person_id, "gallery": planned.target.gallery_id}
            details |= {"photos": len(planned.photo_ids), "faces": len(planned.face_ids)}
            details |= {"probes": len(planned.probes), "unread_files": len(planned.unread)}
        progress.publish(Erased())
        finish_erasure(case, progress)


def _carry_out(db: Connection, planned: Plan) -> None:
    for key, boxes in planned.masked_probes.items():
        black_out_of_probe(db, key, boxes)
    stored_probes.remove(db, planned.probes)
    erasure.remove_faces(db, planned.face_ids)
    erasure.remove_photos(db, planned.photo_ids)
    redact(db, planned.redactions)
    coverage.forget_skipped(db, [(file.gallery_id, file.path) for file in planned.unread])
    coverage.forget_unfinished(db, planned.imports)
    if planned.target.gallery_id:
        erasure.remove_gallery(db, planned.target.gallery_id)
        shared = photos.by_ids(db, planned.shared_photos).values()
        unlabelled = [photo.id for photo in shared if not any(place.label for place in photo.filings)]
        erasure.remove_names_from_labels(db, unlabelled)
        apply_labels(db, planned.shared_photos)
    settings.count_erasure(db)
    summary.forget(db)
    earlier = settings.get(db, _PENDING) or {}  # Not empty where another program kept the last one from finishing.
    pending = {"faces": planned.face_ids, "photos": planned.photo_ids, "kept": planned.kept_photos}
    settings.put(db, _PENDING, {key: [*earlier.get(key, []), *ids] for key, ids in pending.items()})


def is_unfinished(case: Case) -> bool:
    with case.catalog.read() as db:
        return bool(settings.get(db, _PENDING))


def finish_erasure(case: Case, progress: Progress) -> None:
    """Safe to run again, so an erasure that was interrupted is completed by the next job."""
    if not is_unfinished(case):
        return
    with case.writing():
        with case.catalog.read() as db:
            pending = settings.get(db, _PENDING, {"faces": [], "photos": [], "kept": []})
        face_ids = np.array(pending["faces"], int)
        snapshot = case.snapshot()
        case.crops.remove(face_ids, pending["photos"])
        black_out_erased(case, pending["kept"])
        if snapshot.pack and len(face_ids):
            case.vectors(snapshot.pack).blank(face_ids)
            case.attribute_scores.blank(face_ids)
            for name in snapshot.indexes:
                _reindex(case, name, face_ids, progress)
            refresh_indexes(case, progress)
        stack_copies(case, progress)
        progress.begin("Clearing free space")
        if not _old_files_go(case):
            progress.say("Another program holds a file of the case open, so a later job will finish the erasure.")
            return
        case.crops.compact()
        case.catalog.compact()
        with case.catalog.write() as db:
            settings.put(db, _PENDING, {})


def _old_files_go(case: Case) -> bool:
    """On Windows they stay while a search is still reading them, or a virus scanner."""
    deadline = time.monotonic() + _SECONDS_FOR_READERS
    while not (are_gone := case.remove_leftovers()) and time.monotonic() < deadline:
        time.sleep(0.1)
    return are_gone


def _reindex(case: Case, name: str, erased: np.ndarray, progress: Progress) -> None:
    snapshot = case.snapshot()
    try:
        method = open_method(case, snapshot, name)
    except NotTrained:
        method = None
    if method and not method.embeds(erased):
        report = snapshot.indexes[name].report
        build_index(
            case, name, partial(_copy_without, method, case.face_source(snapshot), report, progress), Action.INDEX
        )
        return
    if drop_index(case, name):
        progress.say(f"The {name} method had learned from what was erased, and needs training again.")


def _copy_without(
    method: Method, source: FaceSource, report: TrainingReport, progress: Progress, folder: Path
) -> TrainingReport:
    method.erase(source, folder, progress)
    return report
