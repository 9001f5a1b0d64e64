"""Work off the GUI thread, with answers delivered back on it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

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
