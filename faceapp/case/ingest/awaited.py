"""Knowing again the files that an import has still to read. Another card can have the same paths."""

from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from faceapp.catalog import coverage
from faceapp.catalog.database import Connection
from faceapp.core.files.disk import is_there, status_of
from faceapp.core.files.paths import pure, splits
from faceapp.core.mentions import ERASED
from faceapp.records.coverage import SkippedFile, Unread

_MOST_WITNESSES = 200
_COMMON_SHARE = 0.01
_SECOND = 10**9
# FAT keeps local times, to two seconds, so a card's times can shift by the difference of two zones.
_TIME_STEP = 2 * _SECOND
_ZONE_STEP = 15 * 60 * _SECOND
_WIDEST_ZONES = 26 * 3600 * _SECOND


@dataclass(frozen=True)
class Awaited:
    """A sample of the files on the disk that wait under one path, or that hold members which wait."""

    files: list[SkippedFile]
    common_sizes: Collection[int]
    """Those that many of the case's waiting files have, as a recorder's segments do. They tell nothing."""

    def are_there(self, place_of: Callable[[str], str] = str) -> bool:
        """Whether most are, at the place given for each path. A size tells, or where it is common the time too."""
        found = 0
        for file in self.files:
            with suppress(OSError):
                status = status_of(place_of(file.path))
                is_known = file.size not in self.common_sizes or _is_same_time(status.st_mtime_ns, file.modified_ns)
                found += status.st_size == file.size and is_known
        return 2 * found > len(self.files)

    def are_away(self) -> bool:
        return bool(self.files) and not self.are_there()

    def are_replaced(self) -> bool:
        """Whether other files have their names, so that reading those would leave no trace of these."""
        return self.are_away() and any(is_there(file.path) for file in self.files)


class AwaitedFiles:
    def __init__(self, db: Connection) -> None:
        self._db = db
        sizes = Counter(file.size for file in coverage.skipped(db, [Unread.WAITING]))
        most_by_chance = max(1, _COMMON_SHARE * sizes.total())
        self._common_sizes = {size for size, count in sizes.items() if count > most_by_chance}

    def under(self, gallery_id: int, root: str) -> Awaited:
        noted = {file.path: file for file in coverage.skipped_inside(self._db, gallery_id, root)}
        waiting = {
            next((outer for outer, _ in splits(path) if outer in noted), path)
            for path, file in noted.items()
            if file.kind == Unread.WAITING and ERASED not in path
        }
        sample = sorted(waiting)[:: len(waiting) // _MOST_WITNESSES + 1]
        return Awaited([noted[path] for path in sample if pure(path).is_relative_to(pure(root))], self._common_sizes)


def _is_same_time(one: int, other: int) -> bool:
    gap = abs(one - other)
    return gap <= _WIDEST_ZONES and (gap + _TIME_STEP) % _ZONE_STEP <= 2 * _TIME_STEP
