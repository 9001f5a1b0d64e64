"""Building and opening a case's indexes. A new one gets a new folder, and then the catalog's pointer moves."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from faceapp.case.case import Case, Snapshot
from faceapp.catalog import settings
from faceapp.core.errors import DamagedData, NotTrained
from faceapp.core.files import flush
from faceapp.core.progress import Progress
from faceapp.methods import DEFAULT_METHOD, method_class
from faceapp.methods.base import Labels, Method
from faceapp.records.training import IndexRecord, TrainingOptions

# Fewer faces than this are scanned one by one in less time than it takes to open an index.
SMALLEST_TAIL = 256


def open_method(case: Case, snapshot: Snapshot, name: str) -> Method:
    kind = method_class(name)
    record = snapshot.indexes.get(name)

    def load() -> Method:
        if name != DEFAULT_METHOD:
            if record is None:
                raise NotTrained(f"The {name} method is not trained on this case. Run: faceapp train CASE {name}")
            try:
                return kind(index_folder(case, record))
            except DamagedData as error:
                raise NotTrained(f"{error} Train it again: faceapp train CASE {name}") from error
        from faceapp.methods.embedding.method import Embedding

        try:
            return Embedding(index_folder(case, record) if record else None)
        except DamagedData:
            return Embedding(None)  # Slower, but complete. `refresh_index` builds it again.

    return case.cached(f"method {name}", record and record.folder, load)


def index_folder(case: Case, record: IndexRecord) -> Path:
    return case.indexes_folder / Path(record.folder).name


def unindexed_faces(case: Case, snapshot: Snapshot) -> int:
    """How many faces the default search has to read one by one."""
    index = getattr(open_method(case, snapshot, DEFAULT_METHOD), "index", None)
    return int(snapshot.kept[index.last_face + 1 if index else 0 :].sum())


def index_is_due(case: Case) -> bool:
    if case.has_unmeasured_faces():  # It sorts faces by their faults.
        return False
    snapshot = case.snapshot()
    return unindexed_faces(case, snapshot) > max(SMALLEST_TAIL, snapshot.last_face // 20)


def refresh_index(case: Case, progress: Progress, force: bool = False) -> None:
    """Build the default index if it is missing or damaged, or if its tail has outgrown a twentieth of the case."""
    with case.writing():
        if force or index_is_due(case):
            faces = case.face_source(case.snapshot())
            kind = method_class(DEFAULT_METHOD)
            labels = Labels(np.zeros(0, int), faces.present)
            build_index(
                case,
                DEFAULT_METHOD,
                lambda folder: kind.train(faces, labels, folder, TrainingOptions(), progress),
                "index",
            )


def build_index(case: Case, name: str, write: Callable[[Path], dict[str, Any]], action: str) -> dict[str, Any]:
    """The old index answers until the new one is whole. Needs the case's writer lock."""
    folder = case.indexes_folder / f"{name}-{secrets.token_hex(4)}"
    folder.mkdir(0o700)
    try:
        report = write(folder)
        for path in folder.iterdir():
            flush(path)
        settings_used = {key: report[key] for key in ("descriptor", "tree", "seed") if key in report}
        with case.catalog.write() as db:
            settings.set_index(db, name, IndexRecord(folder.name, report))
            case.log(db, action, method=name, index=folder.name, **settings_used)
    finally:
        case.remove_leftovers()
    return report
