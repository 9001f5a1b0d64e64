"""Starting a process that works for this one."""

import ctypes
import multiprocessing
import os
import subprocess
import sys
import threading
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType

from faceapp.core.errors import FaceAppError

_starting = threading.Lock()


class _Process(SpawnProcess):
    def start(self) -> None:
        """A new process would first run its parent's main script, and so a user's whole program, again."""
        if multiprocessing.current_process().daemon:
            raise FaceAppError(
                "A worker of a multiprocessing.Pool may not start processes, which this needs. Call it from the "
                "main program, where it uses every core."
            )
        with _starting:
            main = sys.modules["__main__"]
            sys.modules["__main__"] = ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = main


class _Context(SpawnContext):
    Process = _Process


CONTEXT = _Context()


def prepare() -> None:
    """A worker stands below the window in priority, and has no life after its parent."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
