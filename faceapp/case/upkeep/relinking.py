"""Finding originals that have moved, by their hashes."""

import os
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.case.ingest.walking import Entry, walk
from faceapp.case.originals import state_of
from faceapp.catalog import coverage, photos
from faceapp.catalog.database import Connection
from faceapp.core.errors import Unreachable
from faceapp.core.files import absolute, require_paths
from faceapp.core.mentions import ERASED, could_be, files_like
from faceapp.core.progress import Progress
from faceapp.core.wording import counted
from faceapp.media.location import Location
from faceapp.records.log import Action
from faceapp.records.photos import Filing, OriginalState, Photo


@dataclass(frozen=True)
class Relinked:
    found: int
    still_missing: int

    def sentence(self) -> str:
        return f"Found {counted(self.found, 'original')} again; {self.still_missing:,} still missing or changed."


def relink(case: Case, folder: Path, progress: Progress) -> Relinked:
    require_paths([folder])
    with case.writing():
        lost = _lost_filings(case, progress)
        sizes = {photo.facts.size for photo, _ in lost}
        copies = defaultdict(list)
        progress.begin("Looking for the originals")
        for entry in walk(absolute(folder)) if lost else []:
            if entry.size in sizes and not entry.problem:
                with suppress(Unreachable):
                    copies[Location(entry.path).sha256()].append(entry)
            progress.advance()
        moves = [
            (photo, place, _likeliest(place, copies[photo.facts.sha256]))
            for photo, place in lost
            if copies[photo.facts.sha256]
        ]
        with case.catalog.write() as db, sealing.amending(case, db, Action.RELINK) as details:
            shifts = set()
            for photo, place, new in moves:
                path = _without_erased_names(new.path, place.path, absolute(folder))
                shifts.add(_shift(place.path, path))
                photos.change_filing(db, photo.id, replace(place, path=path, modified_ns=new.modified_ns))
            _follow_with_unread(db, shifts)
            details |= {"found": len(moves), "still_missing": len(lost) - len(moves)}
    return Relinked(len(moves), len(lost) - len(moves))


def _lost_filings(case: Case, progress: Progress) -> list[tuple[Photo, Filing]]:
    with case.catalog.read() as db:
        photo_ids = photos.all_ids(db)
    lost = []
    for ids in progress.blocks("Looking for what has moved", photo_ids, 500):
        with case.catalog.read() as db:
            batch = photos.by_ids(db, ids).values()
        lost += [
            (photo, place)
            for photo in batch
            for place in photo.filings
            if state_of(photo, place) != OriginalState.UNCHANGED
        ]
    return lost


def _likeliest(place: Filing, copies: list[Entry]) -> Entry:
    """Of identical files, the one whose path ends most like the old one."""
    old = Path(place.path).parts[::-1]
    return max(
        copies, key=lambda copy: [new == was for new, was in zip(Path(copy.path).parts[::-1], old, strict=False)]
    )


def _without_erased_names(new: str, old: str, folder: Path) -> str:
    """A name that an erasure took out of the old path stays out of the new one, which lies under `folder`."""
    before = Path(old).parts
    parts = list(Path(new).parts)
    erased = [was for was in before if ERASED in was]
    was_at = dict(enumerate(before, len(parts) - len(before)))
    for depth, part in enumerate(parts):
        if part not in before:
            # The name itself is unknown. It is where it was, counted from the file, unless folders were rearranged.
            suspects = [was_at.get(depth, ""), *(erased if len(folder.parts) <= depth < len(parts) - 1 else [])]
            parts[depth] = next((was for was in suspects if could_be(was, part)), part)
    return str(Path(*parts))


def _is_there(path: str) -> bool:
    return bool(files_like(path)) if ERASED in path else os.path.lexists(path)


def _shift(old: str, new: str) -> tuple[Path, Path]:
    """The folder that moved, before and after."""
    before = Path(old)
    after = Path(new)
    while before.name and before.name == after.name:
        before = before.parent
        after = after.parent
    return before, after


def _follow_with_unread(db: Connection, shifts: set[tuple[Path, Path]]) -> None:
    """Files that gave no photo have no hash to be found by, so they follow the folders that the photos were in."""
    moved_to = dict(sorted(shifts))

    def now_at(path: str | None) -> str | None:
        if path is None or _is_there(path):
            return None
        moved = (above for above in (Path(path), *Path(path).parents) if above in moved_to)
        places = (moved_to[above] / Path(path).relative_to(above) for above in moved)
        return next((str(place) for place in places if _is_there(str(place))), None)

    files = [(file, path) for file in coverage.skipped(db) if (path := now_at(file.path))]
    coverage.forget_skipped(db, [(file.gallery_id, file.path) for file, _ in files])
    coverage.add_skipped(db, [replace(file, path=path) for file, path in files])
    imports = [(each, path) for each in coverage.unfinished(db) if (path := now_at(each.path))]
    coverage.forget_unfinished(db, [each for each, _ in imports])
    coverage.add_unfinished(db, [(each.gallery_id, path, now_at(each.labels) or each.labels) for each, path in imports])
