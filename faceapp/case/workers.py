"""Runs one function of a pack and an item over worker processes. A worker that crashes or hangs is replaced."""

import multiprocessing
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

import pebble

from faceapp.core.errors import UnreadableFile
from faceapp.core.progress import Progress
from faceapp.core.threads import core_count
from faceapp.vision import worker
from faceapp.vision.decode import TooHeavyToShare
from faceapp.vision.packs import Pack, PackInfo

Item = TypeVar("Item")
Result = TypeVar("Result")


_AHEAD_PER_WORKER = 64
_MOST_WORKERS = 60  # Windows cannot wait on more.


def seconds_allowed(size: int) -> float:
    """Long enough for a slow drive, a file of many pages, or a well-compressed video."""
    return 120 + size / 20_000


def map_in_workers(
    function: Callable[[Pack, Any], Result],
    pack: PackInfo,
    tasks: Iterable[tuple[Item, Any, float]],
    count: int,
    progress: Progress,
) -> Generator[tuple[Item, Result | UnreadableFile] | None, None, None]:
    """Run `function` on the argument of each (item, argument, seconds) task; `count` is at most how many.

    Outcomes come in order, so that ids do not depend on timing. None comes whenever the next one keeps us waiting.
    Very large pictures come last, read by one worker, so that memory does not grow with the number of cores.
    """
    heavy: list[tuple[Item, Any, float]] = []
    yield from _map(function, pack, tasks, max(1, min(core_count(), count, _MOST_WORKERS)), heavy, progress)
    if heavy:
        yield from _map(function, pack, heavy, 1, None, progress)


def _map(
    function: Callable[[Pack, Any], Result],
    pack: PackInfo,
    tasks: Iterable[tuple[Item, Any, float]],
    workers: int,
    heavy: list[tuple[Item, Any, float]] | None,
    progress: Progress,
) -> Generator[tuple[Item, Result | UnreadableFile] | None, None, None]:
    pool = pebble.ProcessPool(workers, initializer=worker.prepare, context=multiprocessing.get_context("spawn"))
    running: deque[tuple[tuple[Item, Any, float], Future[Result]]] = deque()
    remaining = iter(tasks)
    try:
        while True:
            while len(running) < workers * _AHEAD_PER_WORKER and (task := next(remaining, None)):
                call = (function, pack.source, pack.fingerprint, task[1], heavy is not None)
                running.append((task, pool.schedule(worker.run, call, timeout=task[2])))
            if not running:
                return
            task, future = running.popleft()
            while not future.done() and not wait([future], 0.2).done:
                progress.check()
                yield None
            if heavy is not None and isinstance(future.exception(), TooHeavyToShare):
                heavy.append(task)
            else:
                yield task[0], _outcome(future, task[2])
    finally:
        pool.stop()
        pool.join()


def _outcome(future: Future[Result], seconds: float) -> Result | UnreadableFile:
    try:
        return future.result()
    except UnreadableFile as error:
        return error
    except TimeoutError:
        return UnreadableFile(f"Reading it was stopped after {seconds:.0f} seconds")
    except pebble.ProcessExpired:
        return UnreadableFile("Reading it crashed the decoder, or ran out of memory")
