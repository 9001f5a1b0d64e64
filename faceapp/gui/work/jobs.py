"""Long jobs: one at a time, each with progress and Cancel."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from faceapp.core.errors import Cancelled
from faceapp.core.progress import Progress, Update
from faceapp.gui.work.background import WorkQueue

Result = TypeVar("Result")


class JobProgress(Progress):
    def __init__(self, title: str, jobs: "Jobs", idle: bool, cancellable: bool) -> None:
        super().__init__()
        self.cancellable = cancellable
        self.title = title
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

    def has(self, title: str) -> bool:
        return any(job.title == title for job in self.queue)

    def start(
        self,
        title: str,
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
        job = JobProgress(title, self, idle, cancellable)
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
                self.said.emit(f"{title} was cancelled. Nothing in the case was lost.")
            elif not idle:
                self.failed.emit(error)

        self.queue.append(job)
        self.runner.run(run, succeeded, stopped)
        self.changed.emit()

    def cancel_all(self) -> None:
        for job in self.queue:
            job.cancel()
