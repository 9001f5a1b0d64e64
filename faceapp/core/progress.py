"""How a long job reports, shows partial results and is cancelled."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import filelock
import numpy as np

from faceapp.core.errors import Cancelled
from faceapp.core.wording import short_clock

Items = TypeVar("Items", bound=Sequence[Any] | np.ndarray)


@dataclass(frozen=True)
class Step:
    title: str = ""
    done: int = 0
    total: int | None = None
    seconds_left: float | None = None
    is_footage: bool = False
    """Whether it counts the seconds of videos."""

    def amount(self) -> str:
        counts = (self.done, self.total) if self.total else (self.done,)
        return " of ".join(short_clock(1000 * count) if self.is_footage else f"{count:,}" for count in counts)


class Update:
    """A partial result of a job. The kinds are in `records.updates`."""


class Progress:
    """Silent by itself. A front end overrides `changed`, `say` and `publish`, or polls `step`."""

    def __init__(self) -> None:
        self.step = Step()
        self._cancelled = threading.Event()
        self._started = time.monotonic()
        self._done_before = 0

    def begin(self, title: str, total: int | None = None, is_footage: bool = False, done: int = 0) -> None:
        """`done` is what an earlier run has left behind."""
        self.check()
        self._started = time.monotonic()
        self._done_before = done
        self.step = Step(title, done, total, None, is_footage)
        self.changed()

    def advance(self, count: int = 1) -> None:
        self.check()
        done = self.step.done + count
        total = self.step.total
        elapsed = time.monotonic() - self._started
        since = done - self._done_before
        # The first seconds are mostly start-up, and would give a wild estimate.
        left = elapsed / since * max(total - done, 0) if total and since and elapsed > 2 else None
        self.step = Step(self.step.title, done, total, left, self.step.is_footage)
        self.changed()

    def blocks(self, title: str, items: Items, size: int) -> Iterator[Items]:
        """Yield `items` in slices, as one step."""
        self.begin(title, len(items))
        for start in range(0, len(items), size):
            block: Any = items[start : start + size]
            yield block
            self.advance(len(block))

    def follow(self, step: Step) -> None:
        """Show the step that a job has reached in another process."""
        self.step = step
        self.changed()

    @property
    def is_cancelled(self) -> bool:
        return self._cancelled.is_set()

    def cancel(self) -> None:
        self._cancelled.set()

    def check(self) -> None:
        if self.is_cancelled:
            raise Cancelled

    def changed(self) -> None:
        """Called after `step` has changed."""

    def say(self, message: str) -> None:
        """Called with something that the user should read."""

    def publish(self, update: Update) -> None:
        """Called with a partial result."""


@contextmanager
def waiting_for(lock: filelock.BaseFileLock, progress: Progress) -> Iterator[None]:
    """Hold a lock that another job may have for minutes. The wait can be cancelled."""
    while True:
        progress.check()
        with suppress(filelock.Timeout):
            lock.acquire(timeout=0.1)
            break
    try:
        yield
    finally:
        lock.release()
