"""Finding the files under the paths that a user gave."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from faceapp.case.case import CATALOG
from faceapp.core.errors import reason_of


class Entry(NamedTuple):
    path: str
    size: int = 0
    modified_ns: int = 0
    problem: str | None = None


def walk(root: Path) -> Iterator[Entry]:
    """Every file at or under `root`, in a fixed order. Links are followed, but not round a loop; cases are left out."""
    pending: list[tuple[str, frozenset[tuple[int, int]]]] = [(str(root), frozenset())]
    while pending:
        path, above = pending.pop()
        try:
            status = os.stat(path)  # noqa: PTH116 - a Path for each of a million files costs seconds
            if stat.S_ISREG(status.st_mode):
                yield Entry(path, status.st_size, status.st_mtime_ns)
            elif not stat.S_ISDIR(status.st_mode):
                yield Entry(path, problem="It is a device or a pipe, not a file")
            elif (identity := (status.st_dev, status.st_ino)) not in above:
                # Some shares number every folder 0.
                inside = above | {identity} if status.st_ino else above
                with os.scandir(path) as entries:
                    children = {entry.name: entry.path for entry in entries}
                if not (CATALOG in children and Path(path, "faces", "crops.sqlite").is_file()):
                    pending += [(child, inside) for child in sorted(children.values(), reverse=True)]
        except OSError as error:
            yield Entry(path, problem=reason_of(error))
