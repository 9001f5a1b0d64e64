"""Runs one function of a pack and an item over worker processes. A worker that crashes or hangs is replaced."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import Any, Generic, TypeVar

import pebble

from faceapp.core.errors import FaceAppError, UnreadableFile, reason_of
from faceapp.core.progress import Progress
from faceapp.core.threads import core_count
from faceapp.media.pictures.decode import TooHeavyToShare
from faceapp.records.packs import PackInfo
from faceapp.vision.packs import Pack
from faceapp.workers import watchdog, worker
from faceapp.workers.spawning import CONTEXT, prepare

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Task(Generic[Item]):
    item: Item
    """What the caller knows the work by."""
    argument: Any
    seconds: float
    """Allowed without progress."""
    held: int = 0
    """The bytes of memory or disk that it takes up until it is done."""


MOST_HELD = 256 << 20
"""No more tasks are taken while those under way hold so much, and each worker has one."""
_AHEAD_PER_WORKER = 64
_SMALL_FILE = 200_000
_LARGEST_BATCH = 16
_MOST_WORKERS = 60  # Windows cannot wait on more.


class WorkersFailed(FaceAppError):
    def __init__(self, reason: str) -> None:
        super().__init__(
            f"The processes that read files could not be started: {reason}. Memory may be short, security software "
            "may block them, or faceapp may need installing again. What was finished is kept."
        )


def seconds_allowed(size: int) -> float:
    """For one frame or page. A larger file may be a larger picture, but beyond that only holds more frames."""
    return min(120 + size / 20_000, 600)


class Workers:
    """Keeps its processes from one round of work to the next, since they take seconds to start."""

    def __init__(self, expected: int = 1) -> None:
        """`expected` is how many tasks a later round may have."""
        self._expected = expected
        self._pool: pebble.ProcessPool | None = None
        self._size = 0

    def map(
        self,
        function: Callable[[Pack, Any], Result],
        pack: PackInfo,
        tasks: Iterable[Task[Item]],
        count: int,
        progress: Progress,
    ) -> Generator[tuple[Item, Result | UnreadableFile] | None, None, None]:
        """Run `function` on the argument of each task; `count` is at most how many.

        Outcomes come in order, so that ids do not depend on timing. None comes whenever the next one keeps us waiting.
        Very large pictures come later, read by one worker, so that memory does not grow with the number of cores.
        """
        heavy: list[Task[Item]] = []
        size = max(1, min(core_count(), max(count, self._expected, self._size), _MOST_WORKERS))
        batches = _batches(tasks, min(count // (8 * size) + 1, _LARGEST_BATCH))
        while first := list(islice(batches, 1)):
            yield from _map(self._of_size(size), function, pack, chain(first, batches), size, heavy, progress)
            if heavy:
                yield from _map(self._of_size(1), function, pack, _batches(heavy, 1), 1, None, progress)
                heavy.clear()

    def close(self) -> None:
        if self._pool:
            self._pool.stop()
            self._pool.join()
        self._pool = None

    def _of_size(self, size: int) -> pebble.ProcessPool:
        if self._pool is None or size != self._size:
            self.close()
            self._pool = pebble.ProcessPool(size, initializer=prepare, context=CONTEXT)
            self._size = size
        return self._pool


def map_in_workers(
    function: Callable[[Pack, Any], Result],
    pack: PackInfo,
    tasks: Iterable[Task[Item]],
    count: int,
    progress: Progress,
) -> Generator[tuple[Item, Result | UnreadableFile] | None, None, None]:
    """For a single round."""
    with closing(Workers()) as workers:
        yield from workers.map(function, pack, tasks, count, progress)


def _map(
    pool: pebble.ProcessPool,
    function: Callable[[Pack, Any], Result],
    pack: PackInfo,
    batches: Iterator[list[Task[Item]]],
    workers: int,
    heavy: list[Task[Item]] | None,
    progress: Progress,
) -> Generator[tuple[Item, Result | UnreadableFile] | None, None, None]:
    running: deque[tuple[list[Task[Item]], Future[Any]]] = deque()
    held = held_by_heavy = 0

    def schedule(work: Callable[..., Any], *arguments: Any) -> Future[Any]:
        try:
            return pool.schedule(work, (function, pack.source, pack.fingerprint, *arguments))
        except (OSError, RuntimeError) as error:
            raise WorkersFailed(reason_of(error.__cause__ or error)) from error

    def start(batch: list[Task[Item]]) -> tuple[list[Task[Item]], Future[Any]]:
        return batch, schedule(worker.run_each, [(task.argument, task.seconds) for task in batch], heavy is not None)

    def fill() -> None:
        nonlocal held
        while len(running) < workers * _AHEAD_PER_WORKER and (held < MOST_HELD or len(running) < workers):
            if held_by_heavy > MOST_HELD or not (batch := next(batches, None)):
                return
            held += sum(task.held for task in batch)
            running.append(start(batch))

    def wait_for(future: Future[Any]) -> Iterator[None]:
        """A worker's watchdog minds the work that it has taken. This minds that some is taken."""
        last_at_work = time.monotonic()
        while not future.done() and not wait([future], 0.2).done:
            progress.check()
            if future.running() or any(other.running() for _, other in running):
                last_at_work = time.monotonic()
            elif time.monotonic() - last_at_work > worker.START_SECONDS:
                raise WorkersFailed(f"none was ready after {worker.START_SECONDS} seconds")
            yield None
        if isinstance(error := future.exception(), BrokenExecutor):
            raise WorkersFailed(reason_of(error.__cause__) if error.__cause__ else "they ended at once") from error

    ready = schedule(worker.get_ready)
    for _ in range(workers - 1):  # So that the others load the models meanwhile.
        schedule(worker.get_ready)
    fill()
    yield from wait_for(ready)
    if isinstance(ready.exception(), pebble.ProcessExpired):
        raise WorkersFailed("one crashed or hung while loading the models")
    ready.result()
    while running:
        batch, future = running.popleft()
        yield from wait_for(future)
        if len(batch) > 1 and isinstance(future.exception(), pebble.ProcessExpired):
            running.extendleft(start([task]) for task in reversed(batch))  # To tell which file it was.
            continue
        for task, outcome in zip(batch, _outcomes(future, batch[0].seconds), strict=True):
            held -= task.held
            if heavy is not None and isinstance(outcome, TooHeavyToShare):
                heavy.append(task)
                held_by_heavy += task.held
            else:
                yield task.item, outcome
        fill()


def _batches(tasks: Iterable[Task[Item]], size: int) -> Iterator[list[Task[Item]]]:
    """Small files go several at a time, since handing one over costs a tenth as much as reading it."""
    for small, neighbours in groupby(tasks, lambda task: task.seconds <= seconds_allowed(_SMALL_FILE)):
        while batch := list(islice(neighbours, size if small else 1)):
            yield batch


def _outcomes(future: Future[list[Any]], seconds: float) -> list[Any]:
    try:
        return future.result()
    except pebble.ProcessExpired as ended:
        if ended.exitcode == watchdog.EXIT_CODE:
            return [UnreadableFile(f"Reading it was stopped after {seconds:.0f} seconds without progress")]
        return [UnreadableFile("Reading it crashed the decoder, or ran out of memory")]
