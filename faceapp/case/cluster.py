"""Runs an import's work on the user's Dask cluster. The files must have the same paths on every machine."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import Any

from faceapp.case.workers import Item, Result, Task
from faceapp.core.errors import FaceAppError, UnreadableFile, reason_of
from faceapp.core.progress import Progress
from faceapp.vision import worker
from faceapp.vision.packs import Pack, PackInfo

_AHEAD_PER_THREAD = 16
CONNECT_SECONDS, _NO_WORKER_SECONDS = 10, 60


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
        running: deque[tuple[Item, Any]] = deque()
        remaining, ahead = iter(tasks), _AHEAD_PER_THREAD * max(sum(client.nthreads().values()), 4)
        while True:
            while len(running) < ahead and (task := next(remaining, None)):
                call = (function, pack.source, pack.fingerprint, task[1], task[2])
                running.append((task[0], client.submit(worker.run, *call, pure=False)))
            if not running:
                return
            item, future = running.popleft()
            staffed = time.monotonic()
            while not future.done():
                progress.check()
                time.sleep(0.02)
                if time.monotonic() - staffed > _NO_WORKER_SECONDS:
                    if not client.nthreads():
                        raise FaceAppError(f"The cluster at {address} has no workers. Import again to go on.")
                    staffed = time.monotonic()
                yield None
            yield item, _outcome(future, address)


def _outcome(future: Any, address: str) -> Any:
    from distributed import KilledWorker

    try:
        return future.result()
    except UnreadableFile as error:
        return error
    except KilledWorker:
        return UnreadableFile("Reading it crashed or hung several workers of the cluster")
    except FaceAppError:
        raise
    except Exception as error:
        raise FaceAppError(f"The cluster at {address} failed: {reason_of(error)}. Import again to go on.") from error
