"""Paths as a case writes them, which can lead on into a file: `phone.zip!/DCIM/1.jpg`.

A case is carried between systems, so each path is read by the rules of the system that wrote it.
"""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import PurePath, PurePosixPath, PureWindowsPath

from faceapp.core.files.disk import absolute, is_folder

SEPARATOR = "!/"
_DRIVE_OR_SHARE = re.compile(r"[A-Za-z]:\\|\\\\")


def is_of_windows(path: str) -> bool:
    return _DRIVE_OR_SHARE.match(path) is not None or (sys.platform == "win32" and not path.startswith("/"))


def pure(path: str) -> PurePath:
    return PureWindowsPath(path) if is_of_windows(path) else PurePosixPath(path)


def folder_of(path: str) -> str:
    """With its last separator, so that it is how the paths in that folder start."""
    return path[: max(path.rfind("/"), path.rfind("\\") if is_of_windows(path) else -1) + 1]


def last_name(path: str) -> str:
    return path.removeprefix(folder_of(path))


def to_bytes(path: str) -> bytes:
    return path.encode(*_coding(path))


def from_bytes(stored: bytes) -> str:
    return stored.decode(*_coding(stored[:3].decode("latin-1")))


def _coding(start: str) -> tuple[str, str]:
    """A name need not be valid text: it is any bytes on Linux, and any 16-bit numbers on Windows."""
    return ("utf-8", "surrogatepass") if is_of_windows(start) else (sys.getfilesystemencoding(), "surrogateescape")


def written(path: PurePath) -> str:
    """As a case has it. Windows turns every slash round, also those of members."""
    if _is_of_another_system(path):
        return path.as_posix() if sys.platform == "win32" else str(path)
    whole = str(absolute(path))
    for mark in re.finditer(r"!\\", whole) if os.sep == "\\" else ():
        if not is_folder(whole[: mark.start() + 1]):
            return whole[: mark.start()] + whole[mark.start() :].replace("\\", "/")
    return whole


def _is_of_another_system(path: PurePath) -> bool:
    if sys.platform == "win32":
        return bool(path.root) and not path.drive and not is_folder(path.parent)
    return is_of_windows(str(path))


def splits(path: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each way to read a path as a file and its members, the shortest file first. A folder may end in "!" too."""
    parts = path.split(SEPARATOR)
    for count in range(1, len(parts)):
        yield SEPARATOR.join(parts[:count]), tuple(parts[count:])


def enclosing(path: str) -> Iterator[PurePath]:
    """The path itself, and each folder and container that it lies in."""
    yield (whole := pure(path))
    yield from whole.parents
    yield from (pure(file) for file, _ in splits(path) if not is_folder(f"{file}!"))
