"""Verifying a case, and making again what can be made again."""

from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np

from faceapp.case import models, sealing
from faceapp.case.case import Case, Snapshot
from faceapp.case.erasure import erasing
from faceapp.case.indexing import drop_index, index_folder, refresh_indexes
from faceapp.case.ingest.redescribing import redescribe
from faceapp.case.originals import compared, every_filing
from faceapp.catalog import faces, photos
from faceapp.catalog.crops import CropStore
from faceapp.core import heartbeat
from faceapp.core.errors import DamagedData, ModelError, Unreachable
from faceapp.core.progress import Progress
from faceapp.core.wording import counted, printable
from faceapp.media.location import Location
from faceapp.methods import METHODS, method_class
from faceapp.records.coverage import Coverage


@dataclass
class Findings:
    catalog: list[str] = field(default_factory=list)
    descriptions: list[str] = field(default_factory=list)
    """Crops and vectors."""
    indexes: dict[str, str] = field(default_factory=dict)
    """By method."""
    erasure: list[str] = field(default_factory=list)
    models: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Originals that are away. That is no fault of the case: drives get unplugged."""
    unseen: Coverage = field(default_factory=Coverage)

    @property
    def problems(self) -> list[str]:
        changed = [f"Changed since it was imported: {printable(path)}" for path in self.changed]
        return [*self.catalog, *self.repairable, *self.models, *changed]

    def conclusion(self) -> str:
        if self.problems:
            return f"The check found {counted(len(self.problems), 'problem')}."
        return "The case is sound, but it has not seen everything." if self.unseen.has_gaps else "The case is sound."

    @property
    def repairable(self) -> list[str]:
        return [*self.descriptions, *self.indexes.values(), *self.erasure]


def check(case: Case, progress: Progress, originals: bool = True) -> Findings:
    found = Findings()
    progress.begin("Checking the catalog")
    found.catalog = case.catalog.problems()
    with case.catalog.read() as db:
        found.catalog += sealing.problems(case, db)
    snapshot = case.snapshot()
    found.unseen = snapshot.unseen
    if snapshot.pack is None:
        return found
    try:
        models.pack_of(case, snapshot.pack)
    except ModelError as error:
        found.models.append(str(error))
    for examine in (_crop_problems, _vector_problems):
        try:
            found.descriptions += examine(case, snapshot, progress)
        except DamagedData as error:
            found.descriptions.append(str(error))
    progress.begin("Checking the indexes")
    for name in METHODS:
        if record := snapshot.indexes.get(name):
            try:
                method = method_class(name)(index_folder(case, record))
                if not found.descriptions:
                    method.verify(case.face_source(snapshot))
            except DamagedData as error:
                found.indexes[name] = str(error)
    if erasing.is_unfinished(case):
        found.erasure.append("An erasure was interrupted: what it removed may still be on the disk.")
    if originals:
        _compare_originals(case, found, progress)
    return found


def repair(case: Case, progress: Progress, redetect: bool = False) -> None:
    """Rebuild damaged indexes, vectors and crops. With `redetect`, search all originals for faces again anyway."""
    with case.writing():
        with suppress(DamagedData):  # Then it is finished by the next job, once the damage is repaired.
            erasing.finish_erasure(case, progress)
        found = check(case, progress, originals=False)
        if (record := models.recorded_pack(case)) and (found.descriptions or redetect):
            pack = models.pack_of(case, record)
            _set_aside_damaged_crops(case)
            redescribe(case, pack, record.provisional, progress)
            return
        for name in found.indexes:
            if drop_index(case, name):
                progress.say(f"The damaged {name} index was removed. Train it again: faceapp train CASE {name}")
        refresh_indexes(case, progress)
        case.remove_leftovers()


def _set_aside_damaged_crops(case: Case) -> None:
    """A damaged crop file may hold the only pictures of originals that are gone, so what is readable is kept."""
    try:
        if not case.crops.problems():
            return
    except DamagedData:
        pass
    damaged = case.crops
    path = case.crops.path
    path.with_suffix(".new").unlink(missing_ok=True)
    rescued = CropStore(path.with_suffix(".new"))
    face_ids = np.arange(1, case.snapshot().last_face + 1)
    for part in np.array_split(face_ids, len(face_ids) // 200 + 1):
        try:
            rescued.put(damaged.get(part))
        except DamagedData:
            continue
    rescued.close()
    damaged.close()
    rescued.path.replace(path)


def _present_ids(case: Case, snapshot: Snapshot) -> np.ndarray:
    with case.catalog.read() as db:
        return np.setdiff1d(np.arange(1, snapshot.last_face + 1), faces.hidden_ids(db, faces.ERASED))


def _crop_problems(case: Case, snapshot: Snapshot, progress: Progress) -> list[str]:
    problems = case.crops.problems()
    lacking = 0
    for ids in progress.blocks("Checking crops", _present_ids(case, snapshot), 5000):
        lacking += len(ids) - sum(crop.is_whole() for crop in case.crops.get(ids).values())
    if lacking:
        problems.append(f"The crops of {counted(lacking, 'face')} are missing or damaged.")
    if altered := sealing.altered_crops(case):
        problems.append(f"The crops of {counted(len(altered), 'candidate')} are not as the audit log recorded them.")
    return problems


def _vector_problems(case: Case, snapshot: Snapshot, progress: Progress) -> list[str]:
    assert snapshot.pack is not None
    case.memos.vectors.forget()
    vectors = case.vectors(snapshot.pack).rows(snapshot.last_face + 1)
    wrong = 0
    for ids in progress.blocks("Checking vectors", _present_ids(case, snapshot), 50_000):
        with np.errstate(all="ignore"):
            wrong += int(np.count_nonzero(~np.isclose(np.linalg.norm(vectors[ids], axis=1), 1, atol=1e-4)))
    return [f"The vectors of {counted(wrong, 'face')} are damaged."] if wrong else []


def _compare_originals(case: Case, found: Findings, progress: Progress) -> None:
    with case.catalog.read() as db:
        progress.begin("Comparing originals with their hashes", photos.count_filings(db))
    with heartbeat.heard_by(progress.check):
        for batch in every_filing(case):
            filed = list({(photo.id, place.path): (photo, place) for photo, place in batch}.values())
            is_same: dict[int, bool] = {}
            for number, has_hash in compared(case, filed):
                is_same[number] = has_hash
                progress.advance()
            for number, (_, place) in enumerate(filed):
                if number not in is_same:
                    found.missing.append(f"{printable(place.path)}: {_why_missing(case.locate(place.path))}")
                elif not is_same[number]:
                    found.changed.append(place.path)
            progress.advance(len(batch) - len(is_same))


def _why_missing(location: Location) -> str:
    try:
        with Location(location.file).open():
            return "Its container has changed, or is damaged" if location.members else "It cannot be read"
    except Unreachable as error:
        return str(error)
