"""Finding the files under the paths that a user gave."""

import os
import re
import stat
from collections.abc import Container, Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from faceapp.case.case import CATALOG, is_case
from faceapp.core.errors import reason_of
from faceapp.core.files.disk import is_file, on_disk, plain, resolved, status_of

_OF_A_CASE = re.compile(r"catalog\.(sqlite|new)(-journal)?|writer\.lock|indexes|scratch")
_OF_ITS_FACES = re.compile(r"crops\.(sqlite|new)(-journal)?|(embedding|attributes)-\w+\.vec|attributes\.lock")


class Entry(NamedTuple):
    path: str
    size: int = 0
    modified_ns: int = 0
    problem: str | None = None


def walk(root: PurePath) -> Iterator[Entry]:
    """Every file at or under `root` but a case's own, in a fixed order. Links are followed, but not round a loop."""
    pending: list[tuple[str, frozenset[tuple[int, int]]]] = [(str(root), frozenset())]
    while pending:
        path, above = pending.pop()
        try:
            status = status_of(path)
            if stat.S_ISREG(status.st_mode):
                yield Entry(path, status.st_size, status.st_mtime_ns)
            elif not stat.S_ISDIR(status.st_mode):
                yield Entry(path, problem="It is a device or a pipe, not a file")
            elif (identity := (status.st_dev, status.st_ino)) not in above or not _leads_back(Path(path)):
                inside = above | {identity}
                with os.scandir(on_disk(path)) as entries:
                    children = {entry.name: plain(entry.path) for entry in entries}
                if own := _own_files(Path(path), children):
                    children = {name: child for name, child in children.items() if not own.fullmatch(name)}
                pending += [(child, inside) for child in sorted(children.values(), reverse=True)]
        except OSError as error:
            yield Entry(path, problem=reason_of(error))


def _leads_back(folder: Path) -> bool:
    """Its number alone cannot say: some shares and mounted images give every folder the same."""
    return resolved(folder) in map(resolved, folder.parents)


def _own_files(folder: Path, names: Container[str]) -> re.Pattern[str] | None:
    """The names that belong to a case in one of its folders. Users keep photos there too."""
    if CATALOG in names and is_file(folder / "faces" / "crops.sqlite"):
        return _OF_A_CASE
    return _OF_ITS_FACES if "crops.sqlite" in names and is_case(folder.parent) else None
