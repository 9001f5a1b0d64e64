"""Knowing again the files that an import has still to read. Another card can have the same paths."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from faceapp.catalog import coverage
from faceapp.catalog.database import Connection
from faceapp.core.files.disk import is_there, status_of
from faceapp.core.files.paths import pure, splits
from faceapp.core.mentions import ERASED
from faceapp.records.coverage import SkippedFile, Unread

_MOST_WITNESSES = 200
_SECOND = 10**9
# FAT keeps local times, to two seconds, so a card's times can shift by the difference of two zones.
_TIME_STEP = 2 * _SECOND
_ZONE_STEP = 15 * 60 * _SECOND
_WIDEST_ZONES = 26 * 3600 * _SECOND


@dataclass(frozen=True)
class Awaited:
    """A sample of the files on the disk that wait under one path, or that hold members which wait."""

    files: list[SkippedFile]

    @classmethod
    def under(cls, db: Connection, gallery_id: int, root: str) -> "Awaited":
        noted = {file.path: file for file in coverage.skipped_inside(db, gallery_id, root)}
        waiting = {
            next((outer for outer, _ in splits(path) if outer in noted), path)
            for path, file in noted.items()
            if file.kind == Unread.WAITING and ERASED not in path
        }
        sample = sorted(waiting)[:: len(waiting) // _MOST_WITNESSES + 1]
        return cls([noted[path] for path in sample if pure(path).is_relative_to(pure(root))])

    def are_there(self, place_of: Callable[[str], str] = str) -> bool:
        """Whether most are, at the place given for each path. A size tells, or where several have it the time too."""
        of_size = Counter(file.size for file in self.files)
        found = 0
        for file in self.files:
            with suppress(OSError):
                status = status_of(place_of(file.path))
                is_known = of_size[file.size] == 1 or _is_same_time(status.st_mtime_ns, file.modified_ns)
                found += status.st_size == file.size and is_known
        return 2 * found > len(self.files)

    def are_away(self) -> bool:
        return bool(self.files) and not self.are_there()

    def are_replaced(self) -> bool:
        """Whether other files have their names, so that reading those would leave no trace of these."""
        return self.are_away() and any(is_there(file.path) for file in self.files)


def _is_same_time(one: int, other: int) -> bool:
    gap = abs(one - other)
    return gap <= _WIDEST_ZONES and (gap + _TIME_STEP) % _ZONE_STEP <= 2 * _TIME_STEP
