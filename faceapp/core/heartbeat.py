"""Lets slow code say that it is still getting on. In a worker, the watchdog listens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

listener: ContextVar[Callable[[], None] | None] = ContextVar("listener", default=None)


@contextmanager
def heard_by(listen: Callable[[], None]) -> Iterator[None]:
    token = listener.set(listen)
    try:
        yield
    finally:
        listener.reset(token)


def beat() -> None:
    if listen := listener.get():
        listen()
