"""Using all cores for work that releases the interpreter's lock, as OpenCV, NumPy and our kernels do."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

Result = TypeVar("Result")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _native_pools() -> ThreadpoolController:
    return ThreadpoolController()


def in_parallel(work: Callable[[Any], Result], items: Sequence[Any]) -> list[Result]:
    if len(items) < 2:
        return [work(item) for item in items]
    with _native_pools().limit(limits=1), ThreadPoolExecutor(core_count()) as pool:
        return list(pool.map(work, items))
