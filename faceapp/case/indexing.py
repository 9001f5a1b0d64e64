"""Building and opening a case's indexes. A new one gets a new folder, and then the catalog's pointer moves."""

import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from faceapp.case.case import Case, Snapshot
from faceapp.catalog import settings
from faceapp.core.errors import DamagedData, NotTrained
from faceapp.core.files.access import make_folder
from faceapp.core.files.contents import flush
from faceapp.core.memo import Memo
from faceapp.core.progress import Progress
from faceapp.methods import entry_of, method_class, self_indexing
from faceapp.methods.base import Labels, Method
from faceapp.records.log import Action
from faceapp.records.training import IndexRecord, TrainingOptions, TrainingReport


def open_method(case: Case, snapshot: Snapshot, name: str) -> Method[Any]:
    kind = method_class(name)
    record = snapshot.indexes.get(name)

    def load() -> Method[Any]:
        try:
            if record:
                return kind(index_folder(case, record))
            problem = f"The {name} method is not trained on this case. Run:"
        except DamagedData as error:
            problem = f"{error} Train it again:"
        if entry_of(name).needs_training:
            raise NotTrained(f"{problem} faceapp train CASE {name}")
        return kind.without_index()  # Slower, but complete. `refresh_indexes` builds one.

    return case.memos.methods.setdefault(name, Memo()).get(record and record.folder, load)


def index_folder(case: Case, record: IndexRecord) -> Path:
    return case.indexes_folder / Path(record.folder).name


def due_indexes(case: Case) -> list[str]:
    """The methods that need no training, and whose index is missing, damaged or far behind."""
    snapshot = case.snapshot()
    if case.has_unmeasured_faces() or not snapshot.last_face:  # An index may sort faces by their faults.
        return []
    faces = case.face_source(snapshot)
    return [name for name in self_indexing() if open_method(case, snapshot, name).wants_new_index(faces)]


def refresh_indexes(case: Case, progress: Progress) -> None:
    with case.writing():
        for name in due_indexes(case):
            faces = case.face_source(case.snapshot())
            no_labels = Labels(np.zeros(0, int), faces.present)
            write = partial(method_class(name).train, faces, no_labels, options=TrainingOptions(), progress=progress)
            build_index(case, name, write, Action.INDEX)


def drop_index(case: Case, name: str) -> bool:
    """Returns whether the user must train the method again."""
    with case.catalog.write() as db:
        settings.set_index(db, name, None)
    return entry_of(name).needs_training


def build_index(case: Case, name: str, write: Callable[[Path], TrainingReport], action: Action) -> TrainingReport:
    """The old index answers until the new one is whole. Needs the case's writer lock."""
    folder = case.indexes_folder / f"{name}-{secrets.token_hex(4)}"
    make_folder(folder)
    with case.tidying():
        report = write(folder)
        for path in folder.iterdir():
            flush(path)
        asked = {"descriptor": report.descriptor, "tree": report.tree, "seed": report.seed}
        settings_used = {key: value for key, value in asked.items() if value is not None}
        with case.catalog.write() as db:
            settings.set_index(db, name, IndexRecord(folder.name, report))
            case.log(db, action, method=name, index=folder.name, **settings_used)
    return report
