"""Following moved files that gave no photo, and so have no hash to be found by."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from faceapp.case.case import Case
from faceapp.case.ingest.awaited import Awaited, AwaitedFiles
from faceapp.case.ingest.reading.walking import Entry
from faceapp.catalog import coverage
from faceapp.catalog.database import Connection
from faceapp.core.files.disk import is_there
from faceapp.core.files.paths import SEPARATOR, enclosing, last_name, pure, written
from faceapp.core.mentions import ERASED, files_like
from faceapp.media.location import Location
from faceapp.records.coverage import UnfinishedImport, Unread

Shift = tuple[PurePath, PurePath]
_MOST_NAMESAKES = 20


class StrayedImports:
    """The unfinished imports whose files are away. Each moves whole, to where those are known again."""

    def __init__(self, case: Case) -> None:
        with case.catalog.read() as db:
            self.lost = {begun: awaited for begun, awaited in _with_known_files(db).items() if awaited.are_away()}
        self.files_found = 0
        self._sought = {(last_name(file.path), file.size) for each in self.lost.values() for file in each.files}
        self._paths_by_ending: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)

    def consider(self, entry: Entry) -> None:
        if (last_name(entry.path), entry.size) in self._sought:
            for ending in _endings(entry.path):
                self._paths_by_ending[ending].append(entry.path)

    def follow(self, db: Connection, shifts: set[Shift]) -> set[Shift]:
        """`shifts` are the moves of the photos. Returns those of the imports."""
        moved_to = dict(sorted(shifts, key=str))
        taken = {(begun.gallery_id, begun.path) for begun in coverage.unfinished(db)}
        followed = set()
        for begun, awaited in list(self.lost.items()):
            above = list(enclosing(str(begun.path)))
            of_photos = [(folder, moved_to[folder]) for folder in above if folder in moved_to]
            for shift in dict.fromkeys([*of_photos, *self._likely_shifts(awaited)]):
                carried = partial(_carried, before=shift[0], after=shift[1])
                place = (begun.gallery_id, carried(str(begun.path))) if shift[0] in above else None
                if place and place not in taken and awaited.are_there(carried):
                    self._move(db, begun, shift)
                    taken.add(place)
                    followed.add(shift)
                    break
        return followed

    def _likely_shifts(self, awaited: Awaited) -> Iterator[Shift]:
        """To the files whose paths end most like those of the awaited ones."""
        for file in awaited.files:
            likeliest = next(filter(None, map(self._paths_by_ending.get, _endings(file.path))), [])
            yield from (shift_between(file.path, path) for path in likeliest[:_MOST_NAMESAKES])

    def _move(self, db: Connection, begun: UnfinishedImport, shift: Shift) -> None:
        root = str(begun.path)
        noted = coverage.skipped_inside(db, begun.gallery_id, root)
        files = [file for file in noted if pure(root) in enclosing(file.path)]
        coverage.forget_skipped(db, [(file.gallery_id, file.path) for file in files])
        coverage.add_skipped(db, [replace(file, path=_carried(file.path, *shift)) for file in files])
        coverage.forget_unfinished(db, [begun])
        labels = _now_at(begun.labels, dict([shift])) or begun.labels
        coverage.add_unfinished(db, [(begun.gallery_id, _carried(root, *shift), labels)])
        self.files_found += sum(file.kind == Unread.WAITING for file in files)
        del self.lost[begun]


def _with_known_files(db: Connection) -> dict[UnfinishedImport, Awaited]:
    awaited = AwaitedFiles(db)
    every = {each: awaited.under(each.gallery_id, each.path) for each in coverage.unfinished(db) if each.path}
    return {begun: own for begun, own in every.items() if own.files}


def _endings(path: str) -> list[tuple[str, ...]]:
    """The longest first."""
    parts = pure(path).parts
    return [parts[start:] for start in range(len(parts))]


def _is_there(path: str) -> bool:
    file = Location.parse(path).file
    return bool(files_like(file)) if ERASED in file else is_there(file)


def shift_between(old: str, new: str) -> Shift:
    """The folder that moved, before and after."""
    before = pure(old)
    after = pure(new)
    while before.name and before.name == after.name:
        before = before.parent
        after = after.parent
    return before, after


def _carried(path: str, before: PurePath, after: PurePath) -> str:
    """Where a path leads once the folder or the container that it lies in has moved, maybe to another system."""
    inside = path.removeprefix(str(before))
    if inside.startswith(SEPARATOR):
        return f"{after}{inside}"
    return written(after.joinpath(*pure(path).relative_to(before).parts))


def _now_at(path: str | None, moved_to: dict[PurePath, PurePath]) -> str | None:
    if path is None or _is_there(path):
        return None
    places = (_carried(path, above, moved_to[above]) for above in enclosing(path) if above in moved_to)
    return next(filter(_is_there, places), None)


def follow_with_unread(db: Connection, shifts: set[Shift]) -> None:
    """All else follows the folders that the photos were in, by its name alone."""
    now_at = partial(_now_at, moved_to=dict(sorted(shifts, key=str)))
    begun = coverage.unfinished(db)
    # An import whose files are known moves with those, or not at all.
    known = _with_known_files(db)
    staying = {(each.gallery_id, pure(str(each.path))) for each in known}
    files = [
        (file, path)
        for file in coverage.skipped(db)
        if (path := now_at(file.path)) and staying.isdisjoint((file.gallery_id, up) for up in enclosing(file.path))
    ]
    coverage.forget_skipped(db, [(file.gallery_id, file.path) for file, _ in files])
    coverage.add_skipped(db, [replace(file, path=path) for file, path in files])
    imports = [(each, path) for each in set(begun) - set(known) if (path := now_at(each.path))]
    coverage.forget_unfinished(db, [each for each, _ in imports])
    coverage.add_unfinished(db, [(each.gallery_id, path, now_at(each.labels) or each.labels) for each, path in imports])
