"""Rules of Windows that neither Linux nor Wine enforces, or that only Wine does."""

import genericpath
import os
import sys
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import pytest

IS_WINDOWS = sys.platform == "win32"
only_on_windows = pytest.mark.skipif(not IS_WINDOWS, reason="needs Windows")
_OF_A_CASE = (".npy", ".npz", ".vec", ".sqlite")
_DESCRIPTORS = Path("/proc/self/fd")


def not_on_windows(lacking):
    return pytest.mark.skipif(IS_WINDOWS, reason=f"Windows has no {lacking}")


def _refuse_if_open(path, folder):
    """A mapping keeps its file open."""
    if not str(path).endswith(_OF_A_CASE):
        return
    for descriptor in _DESCRIPTORS.iterdir():
        with suppress(FileNotFoundError):
            if os.path.samestat(descriptor.stat(), os.lstat(path, dir_fd=folder)):
                raise PermissionError(13, "The file is in use", str(path))


def keep_open_files(monkeypatch):
    """A file of a case that this process has open or mapped can be neither deleted nor replaced."""
    unlink, replace = os.unlink, os.replace

    def careful_unlink(path, *, dir_fd=None):
        _refuse_if_open(path, dir_fd)
        unlink(path, dir_fd=dir_fd)

    def careful_replace(source, target, **folders):
        _refuse_if_open(target, folders.get("dst_dir_fd"))
        replace(source, target, **folders)

    if sys.platform == "linux":
        monkeypatch.setattr(os, "unlink", careful_unlink)
        monkeypatch.setattr(os, "replace", careful_replace)


_watchers = []


def _tell_watchers(event, arguments):
    for watcher in _watchers:
        watcher(event, arguments)


@cache
def _hook():
    """It cannot be taken off again, so there is one for all."""
    sys.addaudithook(_tell_watchers)


@contextmanager
def watching(watcher):
    """Calls `watcher` with each of Python's audit events."""
    _hook()
    _watchers.append(watcher)
    try:
        yield
    finally:
        _watchers.remove(watcher)


@contextmanager
def short_paths_only(monkeypatch):
    """As Windows is set up by default, a path of 260 characters is not found unless it starts with \\\\?\\."""

    def check(path):
        is_path = isinstance(path, str | os.PathLike)
        if IS_WINDOWS and is_path and len(str(path)) >= 260 and not str(path).startswith("\\\\?\\"):
            raise FileNotFoundError(2, "The system cannot find the path specified", str(path))

    def checked(function):
        return lambda path, **options: check(path) or function(path, **options)

    def watcher(event, arguments):
        if event in ("open", "os.scandir", "os.listdir", "os.mkdir", "os.remove", "os.rename", "sqlite3.connect"):
            for each in arguments:
                check(each)

    with monkeypatch.context() as patch, watching(watcher):
        for name in ("stat", "lstat"):
            patch.setattr(os, name, checked(getattr(os, name)))
        patch.setattr(os.path, "isdir", genericpath.isdir)  # Windows' own does not ask os.stat.
        yield
