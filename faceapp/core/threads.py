"""Using all cores for work that releases the interpreter's lock, as OpenCV, NumPy and our kernels do."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

Result = TypeVar("Result")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


class _OneBlasThread:
    """The limit is the whole process's, so the first to enter sets it and the last to leave lifts it."""

    def __init__(self) -> None:
        self._users = 0
        self._limit = ExitStack()
        self._keeper = ThreadPoolExecutor(1)  # threadpoolctl lets only the thread that set a limit lift it.

    def __enter__(self) -> None:
        self._keeper.submit(self._count, 1).result()

    def __exit__(self, *_: object) -> None:
        self._keeper.submit(self._count, -1).result()

    def _count(self, change: int) -> None:
        if not self._users:
            self._limit.enter_context(_blas().limit(limits=1))
        self._users += change
        if not self._users:
            self._limit.close()


_one_blas_thread = _OneBlasThread()


def in_parallel(work: Callable[[Any], Result], items: Sequence[Any]) -> list[Result]:
    if len(items) < 2:
        return [work(item) for item in items]
    with _one_blas_thread, ThreadPoolExecutor(core_count()) as pool:
        return list(pool.map(work, items))
