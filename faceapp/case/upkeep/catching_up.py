"""Work that can wait until the window is idle. A search is right without it, only slower.

Nothing here estimates attributes: sex and age are guessed only when the user asks for something that needs them.
"""

from collections.abc import Iterator
from contextlib import suppress

from faceapp.case import stacking
from faceapp.case.case import Case, Snapshot
from faceapp.case.erasure import erasing
from faceapp.case.indexing import due_indexes, open_method, refresh_indexes
from faceapp.case.measuring import measure_old_faces
from faceapp.case.people import grouping
from faceapp.core.errors import NotTrained
from faceapp.core.progress import Progress
from faceapp.methods import METHODS, method_class
from faceapp.methods.base import Method


def _behind(case: Case, snapshot: Snapshot) -> Iterator[Method]:
    for name in snapshot.indexes.keys() & METHODS.keys():
        if method_class(name).uses_attributes:
            continue  # It catches up when it is next searched with.
        with suppress(NotTrained):  # A damaged index says so when it is next used.
            if (method := open_method(case, snapshot, name)).is_behind(case.face_source(snapshot)):
                yield method


def is_due(case: Case) -> bool:
    snapshot = case.snapshot()
    return (
        erasing.is_unfinished(case)
        or case.has_unmeasured_faces()
        or stacking.is_due(case)
        or bool(due_indexes(case))
        or grouping.is_due(case)
        or any(_behind(case, snapshot))
    )


def catch_up(case: Case, progress: Progress) -> None:
    erasing.finish_erasure(case, progress)
    measure_old_faces(case, progress)
    stacking.stack_copies(case, progress)
    if due_indexes(case):
        refresh_indexes(case, progress)
    grouping.update_groups(case, progress)
    snapshot = case.snapshot()
    for method in _behind(case, snapshot):
        method.add(case.face_source(snapshot), progress)
