"""The entry point: a command, or else the window. Workers import this too, so it loads nothing up front."""

import multiprocessing
import sys


def main() -> int:
    multiprocessing.freeze_support()
    from faceapp.cli.main import run

    def open_window(case: str | None) -> int:
        from faceapp.gui.application import run_window

        return run_window(case)

    return run(sys.argv[1:], open_window)


if __name__ == "__main__":
    sys.exit(main())
