"""Keeping one costly value for as long as it holds."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Memo(Generic[Value]):
    """The value last made, while its key stays the same. Threads that ask at once wait for one making."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._kept: tuple[Hashable, Value] | None = None

    @property
    def key(self) -> Hashable:
        kept = self._kept
        return kept and kept[0]

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        with self._lock:
            kept = self._kept
            if kept is None or kept[0] != key:
                kept = self._kept = (key, make())
            return kept[1]

    def forget(self) -> None:
        self._kept = None
