"""Noting that an import has begun, and that it has read all that it was given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

from faceapp.catalog import coverage
from faceapp.catalog.database import Connection
from faceapp.core.files.disk import status_of
from faceapp.core.files.paths import enclosing, pure
from faceapp.core.mentions import ERASED, files_like
from faceapp.media.location import Location
from faceapp.records.coverage import SkippedFile, UnfinishedImport, Unread

Roots = Mapping[PurePath, int]
"""The gallery id of each absolute path that an import was given."""


def is_covered(roots: Roots, gallery_id: int, path: str) -> bool:
    return any(roots.get(above) == gallery_id for above in enclosing(path))


def covering(imports: Sequence[UnfinishedImport], files: Iterable[tuple[int, str]]) -> list[UnfinishedImport]:
    """Those that would read one of these files when resumed. Each file is a gallery's id and a path."""
    if not imports:
        return []
    reached = {(gallery_id, str(above)) for gallery_id, path in files for above in enclosing(path)}
    return [each for each in imports if (each.gallery_id, each.path) in reached]


def listed(db: Connection, imports: Sequence[UnfinishedImport]) -> list[UnfinishedImport]:
    """Those that have noted all the files that they are still to read."""
    waiting = coverage.skipped(db, [Unread.WAITING]) if imports else []
    return covering(imports, [(file.gallery_id, file.path) for file in waiting])


def left_to_read(db: Connection, roots: Roots) -> Callable[[int, str], bool]:
    """Whether resuming should read a file. Not one that was read before and has been erased since."""
    done_listing = {pure(str(each.path)): each.gallery_id for each in listed(db, coverage.unfinished(db))}
    waiting = {
        (file.gallery_id, path)
        for file in coverage.skipped(db)
        for path in (files_like(file.path) if ERASED in file.path else [file.path])
    }
    known = {root: gallery_id for root, gallery_id in roots.items() if done_listing.get(root) == gallery_id}
    return lambda gallery_id, path: (gallery_id, path) in waiting or not is_covered(known, gallery_id, path)


def begin(db: Connection, roots: Roots, labels: str | None) -> None:
    coverage.add_unfinished(db, [(gallery_id, str(root), labels) for root, gallery_id in roots.items()])


def end(db: Connection, roots: Roots) -> list[SkippedFile]:
    """Returns the files that an earlier import had found under the roots, and that are now gone unread."""

    def was_found_again(file: SkippedFile) -> bool:
        location = Location.parse(file.path)
        with suppress(OSError):
            return any(
                is_covered(roots, file.gallery_id, path) and (location.members or status_of(path).st_size == file.size)
                for path in files_like(location.file)
            )
        return False

    galleries = set(roots.values())
    done = [
        each
        for each in coverage.unfinished(db)
        if (is_covered(roots, each.gallery_id, each.path) if each.path else each.gallery_id in galleries)
    ]
    coverage.forget_unfinished(db, done)
    nameless = [file for file in coverage.skipped(db, containing=ERASED) if was_found_again(file)]
    coverage.forget_skipped(db, [(file.gallery_id, file.path) for file in nameless])
    gone = [
        replace(file, kind=Unread.FAILED, reason="It was gone before it could be read")
        for file in coverage.skipped(db, [Unread.WAITING])
        if is_covered(roots, file.gallery_id, file.path)
    ]
    coverage.add_skipped(db, gone)
    return gone
