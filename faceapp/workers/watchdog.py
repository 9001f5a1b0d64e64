"""Ends a worker whose file makes no progress. A long video may take any time, so long as frames keep coming."""

import faulthandler
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from faceapp.core import heartbeat

EXIT_CODE = 1
_deadline_of_thread: dict[int, float] = {}
_lock = threading.Lock()


@contextmanager
def watching(seconds: float) -> Iterator[None]:
    """Each heartbeat of this thread gives it `seconds` again."""

    def start_again() -> None:
        with _lock:
            _deadline_of_thread[threading.get_ident()] = time.monotonic() + seconds
            _set_timer()

    try:
        start_again()
        with heartbeat.heard_by(start_again):
            yield
    finally:
        with _lock:
            _deadline_of_thread.pop(threading.get_ident(), None)
            _set_timer()


def _set_timer() -> None:
    """faulthandler's timer runs even while a decoder holds the interpreter's lock, but a process has only one."""
    if _deadline_of_thread:
        left = min(_deadline_of_thread.values()) - time.monotonic()
        faulthandler.dump_traceback_later(max(left, 0.001), file=_nowhere(), exit=True)
    else:
        faulthandler.cancel_dump_traceback_later()


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)
