"""Long jobs: one at a time, each with progress and Cancel."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from faceapp.core.errors import Cancelled
from faceapp.core.progress import Progress, Update
from faceapp.gui.work.background import WorkQueue

Result = TypeVar("Result")


class Job(Enum):
    IMPORT = auto()
    RELINK = auto()
    CHANGE_MODELS = auto()
    CHECK = auto()
    REPAIR = auto()
    TRAIN = auto()
    CATCH_UP = auto()
    ERASE = auto()
    PLAN_ERASURE = auto()
    RENAME = auto()
    MOVE = auto()
    ADD_FACE = auto()
    ESTIMATE_ATTRIBUTES = auto()
    COMPARE = auto()
    EXPORT = auto()
    REPORT = auto()


TITLES = {
    Job.IMPORT: "Import",
    Job.REPORT: "Writing the report",
    Job.RELINK: "Relink",
    Job.CHANGE_MODELS: "Changing the models",
    Job.CHECK: "Check",
    Job.REPAIR: "Repair",
    Job.TRAIN: "Training",
    Job.CATCH_UP: "Catching up",
    Job.ERASE: "Erasing",
    Job.PLAN_ERASURE: "Planning the erasure",
    Job.RENAME: "Renaming",
    Job.MOVE: "Moving",
    Job.ADD_FACE: "Adding a face",
    Job.ESTIMATE_ATTRIBUTES: "Estimating attributes",
    Job.COMPARE: "Comparing",
    Job.EXPORT: "Exporting",
}


class JobProgress(Progress):
    def __init__(self, kind: Job, jobs: "Jobs", idle: bool, cancellable: bool) -> None:
        super().__init__()
        self.cancellable = cancellable
        self.kind = kind
        self.idle = idle
        self._jobs = jobs

    def say(self, message: str) -> None:
        self._jobs.said.emit(message)

    def publish(self, update: Update) -> None:
        self._jobs.published.emit(update)


class Jobs(QObject):
    changed = Signal()
    asked_for = Signal()
    """The user has started a job while none of theirs was running."""
    ended = Signal()
    said = Signal(str)
    published = Signal(Update)
    failed = Signal(Exception)

    def __init__(self, parent: QObject, edits: WorkQueue) -> None:
        """A job starts after the `edits` that the user made before it, such as a name that training should learn."""
        super().__init__(parent)
        self._edits = edits
        self.runner = WorkQueue(self)
        self.queue: list[JobProgress] = []

    @property
    def busy(self) -> bool:
        """Whether the user is waiting for a job. Idle work does not count."""
        return any(not job.idle for job in self.queue)

    def has(self, kind: Job) -> bool:
        return any(job.kind is kind for job in self.queue)

    def start(
        self,
        kind: Job,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object] | None = None,
        idle: bool = False,
        cancellable: bool = True,
    ) -> None:
        """An `idle` job is one that nobody asked for: it gives way to any other, and fails quietly."""
        if not idle and not self.busy:
            self.asked_for.emit()
        for waiting in self.queue:
            if waiting.idle and not idle:
                waiting.cancel()
        job = JobProgress(kind, self, idle, cancellable)
        wait_for_edits = self._edits.caught_up()

        def run() -> Result:
            wait_for_edits()
            job.check()
            return work(job)

        def finish() -> None:
            self.queue.remove(job)
            self.changed.emit()
            self.ended.emit()

        def succeeded(result: Result) -> None:
            finish()
            if done:
                done(result)

        def stopped(error: Exception) -> None:
            finish()
            if isinstance(error, Cancelled) and not idle:
                self.said.emit(f"{TITLES[kind]} was cancelled. Nothing in the case was lost.")
            elif not idle:
                self.failed.emit(error)

        self.queue.append(job)
        self.runner.run(run, succeeded, stopped)
        self.changed.emit()

    def cancel_all(self) -> None:
        for job in self.queue:
            job.cancel()
