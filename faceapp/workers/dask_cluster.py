"""Runs an import's work on the user's Dask cluster. The files must have the same paths on every machine."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from faceapp.core.errors import FaceAppError, UnreadableFile, reason_of
from faceapp.core.progress import Progress
from faceapp.records.packs import PackInfo
from faceapp.vision.packs import Pack
from faceapp.workers import worker
from faceapp.workers.pool import MOST_HELD, Item, Result, Task

_AHEAD_PER_THREAD = 16
_MOST_HELD = 2 * MOST_HELD
CONNECT_SECONDS = 10
NO_WORKER_SECONDS = 60
_ROLL_CALL_SECONDS = 1


def map_on_cluster(
    address: str,
    function: Callable[[Pack, Any], Result],
    pack: PackInfo,
    tasks: Iterable[Task[Item]],
    progress: Progress,
) -> Generator[tuple[Item, Result | UnreadableFile] | None, None, None]:
    """As `map_in_workers`. Dask runs again elsewhere what a lost worker had taken."""
    try:
        from distributed import Client
    except ImportError:
        raise FaceAppError('Importing on a cluster needs the cluster extra: pip install ".[cluster]"') from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise FaceAppError(f"Cannot reach the Dask scheduler at {address}: {reason_of(error)}") from error
    with client:
        with _as_cluster_failure(address):
            yield from _wait_until_ready(client, function, pack, progress)
            ahead = _AHEAD_PER_THREAD * max(sum(client.nthreads().values()), 4)
        running: deque[tuple[Task[Item], Any]] = deque()
        held = 0
        remaining = iter(tasks)
        while True:
            while len(running) < ahead and held < _MOST_HELD and (task := next(remaining, None)):
                held += task.held
                call = (function, pack.source, pack.fingerprint, task.argument, task.seconds)
                with _as_cluster_failure(address):
                    running.append((task, client.submit(worker.run, *call, pure=False)))
            if not running:
                return
            done, future = running.popleft()
            held -= done.held
            with _as_cluster_failure(address):
                yield from _wait_for(future, client, progress)
                outcome = _outcome(future)
            yield done.item, outcome


@contextmanager
def _as_cluster_failure(address: str) -> Iterator[None]:
    try:
        yield
    except FaceAppError:
        raise
    except Exception as error:  # Dask hands on whatever was raised on another machine.
        raise FaceAppError(f"The cluster at {address} failed: {reason_of(error)}. Import again to go on.") from error


def _wait_until_ready(client: Any, function: Callable[..., Any], pack: PackInfo, progress: Progress) -> Iterator[None]:
    from distributed import KilledWorker

    if not _has_workers(client):
        progress.say(f"The cluster has no workers yet. Waiting up to {NO_WORKER_SECONDS} seconds for one.")
    ready = client.submit(worker.get_ready, function, pack.source, pack.fingerprint, pure=False)
    yield from _wait_for(ready, client, progress, worker.START_SECONDS)
    try:
        ready.result()
    except KilledWorker:
        raise RuntimeError("its workers crash or hang while loading the models") from None


def _wait_for(future: Any, client: Any, progress: Progress, seconds: float = float("inf")) -> Iterator[None]:
    """A file needs no limit here: its worker's watchdog minds it."""
    started = asked = staffed = time.monotonic()
    while not future.done():
        progress.check()
        time.sleep(0.02)
        if time.monotonic() - asked > _ROLL_CALL_SECONDS:
            asked = time.monotonic()
            if _has_workers(client):
                staffed = asked
            if asked - staffed > NO_WORKER_SECONDS:
                raise TimeoutError("it has no workers, or none with memory to spare")
            if asked - started > seconds:
                raise TimeoutError(f"no worker was ready after {seconds} seconds")
        yield None


def _has_workers(client: Any) -> bool:
    """One that is short of memory stays in the cluster, but pauses."""
    return bool(client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.running)))


def _outcome(future: Any) -> Any:
    from distributed import KilledWorker

    try:
        return future.result()
    except UnreadableFile as error:
        return error
    except KilledWorker:
        return UnreadableFile("Reading it crashed or hung several workers of the cluster")
