"""Calibrating a pack on this computer, once, with synthetic faces of nobody. No case has any part in it."""

import hashlib
import os
import threading
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from faceapp.core import heartbeat
from faceapp.core.home import home_folder
from faceapp.core.progress import Progress
from faceapp.core.resources import WEIGHTS, weights_hash
from faceapp.core.threads import in_parallel
from faceapp.records.crops import FaceCrop, StoredCrop
from faceapp.vision.condition.calibration import Calibration, Faces
from faceapp.vision.condition.chance import ChanceModel
from faceapp.vision.condition.describing import vector_of
from faceapp.vision.condition.reader import condition_reader
from faceapp.vision.condition.spoiling import SPOILERS, spoiled
from faceapp.vision.packs import Pack

SEED = 0
_RECIPE = 1
"""Raise it whenever the same pack would be calibrated otherwise."""
_COPIES_EACH = 3

_learned: dict[str, Calibration] = {}
_learning = threading.Lock()


def reference_faces() -> list[StoredCrop]:
    with np.load(WEIGHTS / "references.npz") as stored:
        jpegs = np.split(stored["jpegs"], stored["ends"][:-1])
        return [StoredCrop(jpeg.tobytes(), points) for jpeg, points in zip(jpegs, stored["points"], strict=True)]


def calibrate(pack: Pack, progress: Progress, without: Collection[str] = ()) -> Calibration:
    """Fits a calibration to the pack's vectors of the reference faces, and of a few spoiled copies of each.

    `without` names spoilers to leave out, for measuring what becomes of damage that was never learned.
    """
    references = reference_faces()
    kinds = [kind for kind in SPOILERS if kind not in without]

    def describe(crop: FaceCrop) -> tuple[np.ndarray, float, int]:
        condition = condition_reader()(crop, certainty=1)
        return vector_of(pack.embedder, crop, condition), condition.quality, condition.fault

    def with_copies(number: int) -> list[tuple[np.ndarray, float, int]]:
        crop = references[number].decode()
        rng = np.random.default_rng([SEED, number])
        turns = range(number * _COPIES_EACH, (number + 1) * _COPIES_EACH)
        copies = [spoiled(crop, kinds[turn % len(kinds)], rng) for turn in turns]
        return [describe(each) for each in (crop, *copies)]

    described = []
    for numbers in progress.blocks("Learning how these models see poor faces, once", range(len(references)), 16):
        described += in_parallel(with_copies, numbers)
        heartbeat.beat()
    clear = Faces.of([each[0] for each in described])
    copies = Faces.of([copy for each in described for copy in each[1:]])
    originals = np.repeat(np.arange(len(clear)), _COPIES_EACH)
    return Calibration.fitted(clear.vectors, copies, originals)


def chance_model(pack: Pack, progress: Progress | None = None) -> ChanceModel:
    """The pack's model of chance. Its calibration is learned on first use, and kept in the user's data folder."""
    shipped = [weights_hash(name) for name in ("references", "condition")]
    name = hashlib.sha256(f"{_RECIPE} {SEED} {pack.info.fingerprint} {shipped}".encode()).hexdigest()[:24]
    progress = progress or Progress()
    while not _learning.acquire(timeout=0.1):
        progress.check()
    try:
        if name not in _learned:
            path = calibrations_folder() / f"{name}.npz"
            _learned[name] = _read(path) or _kept(calibrate(pack, progress), path)
        return ChanceModel(_learned[name], pack.info.threshold)
    finally:
        _learning.release()


def calibrations_folder() -> Path:
    return home_folder() / "calibrations"


def _read(path: Path) -> Calibration | None:
    with (
        suppress(OSError, ValueError, KeyError, EOFError, BadZipFile),
        path.open("rb") as file,
        np.load(file) as arrays,
    ):
        return Calibration.from_arrays(arrays)
    return None


def _kept(calibration: Calibration, path: Path) -> Calibration:
    with suppress(OSError):  # With nowhere to keep it, it is learned again next time.
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}.npz")
        np.savez(partial, allow_pickle=False, **calibration.to_arrays())
        partial.replace(path)
    return calibration
