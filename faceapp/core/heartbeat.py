"""Lets slow code say that it is still getting on. In a worker, the watchdog listens."""

from collections.abc import Callable
from contextvars import ContextVar

listener: ContextVar[Callable[[], None] | None] = ContextVar("listener", default=None)


def beat() -> None:
    if listen := listener.get():
        listen()
