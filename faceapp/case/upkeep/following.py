"""Following moved files that gave no photo, and so have no hash to be found by."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from faceapp.case.case import Case
from faceapp.case.ingest.awaited import Awaited
from faceapp.case.ingest.reading.walking import Entry
from faceapp.catalog import coverage
from faceapp.catalog.database import Connection
from faceapp.core.files.disk import is_there
from faceapp.core.files.paths import SEPARATOR, enclosing, last_name, pure, written
from faceapp.core.mentions import ERASED, files_like
from faceapp.media.location import Location
from faceapp.records.coverage import UnfinishedImport, Unread

Shift = tuple[PurePath, PurePath]


class StrayedImports:
    """The unfinished imports whose files are away. Each moves whole, to where those have their names and sizes."""

    def __init__(self, case: Case) -> None:
        with case.catalog.read() as db:
            every = {
                each: Awaited.under(db, each.gallery_id, each.path) for each in coverage.unfinished(db) if each.path
            }
        self._awaited = {begun: awaited for begun, awaited in every.items() if awaited.are_away()}
        self._sought = defaultdict(list)
        for begun, awaited in self._awaited.items():
            for file in awaited.files:
                self._sought[last_name(file.path), file.size].append((begun, file.path))
        self._found: dict[UnfinishedImport, Shift] = {}
        self._tried: set[tuple[UnfinishedImport, Shift]] = set()

    def __bool__(self) -> bool:
        return bool(self._awaited)

    def consider(self, entry: Entry) -> None:
        for begun, path in self._sought.get((last_name(entry.path), entry.size), []):
            shift = shift_between(path, entry.path)
            if begun in self._found or (begun, shift) in self._tried or shift[0] not in enclosing(str(begun.path)):
                continue
            self._tried.add((begun, shift))
            if self._awaited[begun].are_there(partial(_carried, before=shift[0], after=shift[1])):
                self._found[begun] = shift

    def follow(self, db: Connection) -> int:
        """Returns how many waiting files have moved."""
        waiting = 0
        for begun, shift in self._found.items():
            root = str(begun.path)
            noted = coverage.skipped_inside(db, begun.gallery_id, root)
            files = [file for file in noted if pure(root) in enclosing(file.path)]
            coverage.forget_skipped(db, [(file.gallery_id, file.path) for file in files])
            coverage.add_skipped(db, [replace(file, path=_carried(file.path, *shift)) for file in files])
            coverage.forget_unfinished(db, [begun])
            labels = _now_at(begun.labels, dict([shift])) or begun.labels
            coverage.add_unfinished(db, [(begun.gallery_id, _carried(root, *shift), labels)])
            waiting += sum(file.kind == Unread.WAITING for file in files)
        return waiting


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
    known = [each for each in begun if each.path and Awaited.under(db, each.gallery_id, each.path).files]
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
