"""Runs one function of a pack and an item over worker processes. A worker that crashes or hangs is replaced."""

import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

import pebble

from faceapp.core.errors import UnreadableFile
from faceapp.core.progress import Progress
from faceapp.vision import worker
from faceapp.vision.packs import Pack, PackInfo

Item = TypeVar("Item")
Result = TypeVar("Result")

_AHEAD_PER_WORKER = 64


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def seconds_allowed(size: int) -> float:
    """Long enough for a slow drive, and for a file of many pages."""
    return 120 + size / 100_000


def map_in_workers(
    function: Callable[[Pack, Any], Result],
    pack: PackInfo,
    tasks: Iterable[tuple[Item, Any, float]],
    count: int,
    progress: Progress,
) -> Generator[tuple[Item, Result | UnreadableFile] | None, None, None]:
    """Run `function` on the argument of each (item, argument, seconds) task; `count` is at most how many.

    Outcomes come in order, so that ids do not depend on timing. None comes whenever the next one keeps us waiting.
    """
    workers = max(1, min(core_count(), count))
    pool = pebble.ProcessPool(workers, initializer=worker.prepare, context=multiprocessing.get_context("spawn"))
    running: deque[tuple[Item, float, Future[Result]]] = deque()
    remaining = iter(tasks)
    try:
        while True:
            while len(running) < workers * _AHEAD_PER_WORKER and (task := next(remaining, None)):
                item, argument, seconds = task
                call = (function, pack.source, pack.fingerprint, argument)
                running.append((item, seconds, pool.schedule(worker.run, call, timeout=seconds)))
            if not running:
                return
            item, seconds, future = running.popleft()
            while not future.done() and not wait([future], 0.2).done:
                progress.check()
                yield None
            yield item, _outcome(future, seconds)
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
