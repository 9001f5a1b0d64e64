"""Running a job on a case in a process of its own, so that a window stays quick meanwhile."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from faceapp.case.case import Case
from faceapp.case.erasure.erasing import finish_erasure
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.workers.apart import run_apart

Result = TypeVar("Result", covariant=True)


class CaseJob(Protocol[Result]):
    """A module's function, or a `partial` of one, since it is pickled."""

    def __call__(self, case: Case, *, progress: Progress) -> Result: ...


def in_own_process(case: Case, job: CaseJob[Result], progress: Progress) -> Result:
    case.require_writable()
    finish_erasure(case, progress)  # Only this process can let go of the old files that it has mapped.
    try:
        return run_apart(partial(_on_case, case.folder, case.user, job), progress)
    finally:
        # Taking the lock lets go of a replaced index, and clears what a killed job left.
        with suppress(FaceAppError), case.writing():
            pass


def _on_case(folder: Path, user: str, job: CaseJob[Result], progress: Progress) -> Result:
    with Case(folder) as case:
        case.user = user
        return job(case, progress=progress)
