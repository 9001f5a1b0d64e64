"""Ends a worker whose file makes no progress. A long video may take any time, so long as frames keep coming."""

import faulthandler
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import IO

EXIT_CODE = 1
_watch: ContextVar[tuple[float, IO[bytes]] | None] = ContextVar("watch", default=None)


@contextmanager
def watching(seconds: float) -> Iterator[None]:
    with Path(os.devnull).open("wb") as nowhere:
        token = _watch.set((seconds, nowhere))
        try:
            feed()
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
            _watch.reset(token)


def feed() -> None:
    """Start the time again. faulthandler's timer runs even while a decoder holds the interpreter's lock."""
    if watch := _watch.get():
        faulthandler.dump_traceback_later(watch[0], file=watch[1], exit=True)
