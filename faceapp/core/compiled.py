"""Inner loops that numba compiles once, and keeps on the disk."""

from collections.abc import Callable
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys


class _QuickCache(FunctionCache):
    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """numba's own first loads its whole compiler, which slows every command and which cached code never uses."""
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)


def compiled(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """Takes the options of `numba.njit`. Other threads run meanwhile.

    Loops that a search runs use no reductions such as `sum` or `argmax`: with those, numba loads SciPy's algebra.
    """

    def decorate(function: Callable[..., Any]) -> Any:
        loop: Any = numba.njit(nogil=True, **options)(function)
        loop._cache = _QuickCache(function)
        return loop

    return decorate
