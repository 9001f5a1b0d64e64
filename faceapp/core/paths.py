"""Paths as a case writes them, which can lead on into a file: `phone.zip!/DCIM/1.jpg`."""

import os
from collections.abc import Iterator
from pathlib import Path

SEPARATOR = "!/"


def splits(path: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each way to read a path as a file and its members, the shortest file first. A folder may end in "!" too."""
    parts = path.split(SEPARATOR)
    for count in range(1, len(parts)):
        yield SEPARATOR.join(parts[:count]), tuple(parts[count:])


def enclosing(path: str) -> Iterator[Path]:
    """The path itself, and each folder and container that it lies in."""
    yield Path(path)
    yield from Path(path).parents
    yield from (Path(file) for file, _ in splits(path) if not os.path.isdir(f"{file}!"))  # noqa: PTH112 - never raises
