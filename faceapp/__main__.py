"""The entry point: a command, or else the window. Workers import this too, so it loads nothing up front."""

import atexit
import gc
import multiprocessing
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def _making_lasting_objects() -> Iterator[None]:
    """The collector leaves them alone, now and later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def main() -> int:
    multiprocessing.freeze_support()
    # Libraries make many lasting objects. Searching them for garbage slows every start and every exit.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    from faceapp.cli.main import run

    def open_window(case: str | None) -> int:
        from faceapp.gui.application import run_window

        return run_window(case)

    return run(sys.argv[1:], open_window, _making_lasting_objects())


if __name__ == "__main__":
    sys.exit(main())
