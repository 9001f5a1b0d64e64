"""Work off the GUI thread, with answers delivered back on it."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

Result = TypeVar("Result")


class WorkQueue(QObject):
    """Runs functions one after another on a thread of its own."""

    failed = Signal(Exception)
    _answered = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(1, "faceapp")
        self._generation = 0
        self._stopped = False
        self.pending = 0
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Queue `work`. It runs whatever comes after it, as an edit must."""
        self._submit(work, done, failed, skippable=False)

    def ask(
        self,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Queue `work` in place of earlier questions, whose answers are no longer wanted."""
        self.drop_answers()
        self._submit(work, done, failed, skippable=True)

    def caught_up(self) -> Callable[[], object]:
        """A function, for another thread, that waits for all that is queued now."""
        return (lambda: None) if self._stopped else self._executor.submit(lambda: None).result

    def drop_answers(self) -> None:
        self._generation += 1

    def stop(self) -> None:
        """Wait for what is queued, and take no more."""
        self._stopped = True
        self.drop_answers()
        self._executor.shutdown()

    def _submit(self, work: Callable[[], Any], done: Any, failed: Any, skippable: bool) -> None:
        generation = self._generation

        def call() -> None:
            try:
                outcome = (done, None if skippable and generation != self._generation else work())
            except Exception as error:
                outcome = (failed or self.failed.emit, error)
            self._answered.emit((generation, *outcome))

        if not self._stopped:
            self.pending += 1
            self._executor.submit(call)

    def _deliver(self, answer: tuple[int, Any, Any]) -> None:
        generation, receiver, value = answer
        self.pending -= 1
        if generation == self._generation and receiver:
            receiver(value)


def share_the_interpreter(parent: QObject) -> None:
    """Make Python a good neighbour to the GUI thread.

    Python collects cycles on whichever thread happens to allocate, and Qt crashes if a widget dies on another: so
    this thread collects. And each time that Qt calls Python while a job runs, it waits for one switch interval.
    """
    sys.setswitchinterval(0.00003)

    def collect() -> None:
        due = [
            age
            for age, (count, limit) in enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True))
            if count > limit
        ]
        if due:
            gc.collect(min(due[-1], 1))

    gc.disable()
    timer = QTimer(parent, interval=50)  # Often, so that each collection is too short to be seen.
    timer.timeout.connect(collect)
    timer.start()
