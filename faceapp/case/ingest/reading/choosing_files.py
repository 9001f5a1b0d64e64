"""Which of the files that an import finds must be read."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from faceapp.case.case import Case
from faceapp.case.ingest.storing import skipped_file
from faceapp.case.ingest.writer import WAITING, ImportWriter
from faceapp.case.unfinished import Roots, is_covered
from faceapp.catalog import coverage, photos
from faceapp.catalog.database import Connection
from faceapp.catalog.photos import KnownFile, SourceFile
from faceapp.core.files.disk import is_folder, on_disk
from faceapp.core.files.paths import SEPARATOR, splits
from faceapp.records.coverage import SkippedFile, Unread
from faceapp.records.photos import READER

GIVEN_UP = "Its import was given up"
_REPLACED = "Its import was given up, and another file has taken its place"


class Chooser:
    def __init__(self, case: Case, writer: ImportWriter, retrying: bool) -> None:
        """`retrying` also opens the unchanged containers in which a member has failed."""
        self._case = case
        self._writer = writer
        self._changed: list[SourceFile] = []
        self._old_sidecars: list[SourceFile] = []
        with case.catalog.read() as db:
            again: list[SkippedFile | SourceFile]
            again = [*coverage.skipped(db, [Unread.FAILED]), *photos.read_by_earlier_version(db)] if retrying else []
            waiting = coverage.skipped(db, [Unread.WAITING])
        self._to_reopen = {(file.gallery_id, outer) for file in again for outer, _ in splits(file.path)}
        self._waiting_members = [file for file in waiting if SEPARATOR in file.path]

    def files(self, roots: Roots, found: Iterator[SourceFile]) -> list[SourceFile]:
        """Those that the case does not already hold as they are. They are noted as waiting."""
        with self._case.catalog.write() as db:
            # No later row would replace that of a folder which once could not be listed.
            failed = [(file.gallery_id, file.path) for file in coverage.skipped(db, [Unread.FAILED])]
            coverage.forget_skipped(
                db, [file for file in failed if is_covered(roots, *file) and _can_be_listed(file[1])]
            )
        due = []
        while batch := list(islice(found, 2000)):
            due += self.among(batch)
            self._writer.flush_if_due()
        # A new photo may be one that an old sidecar tells of.
        folders = {Path(file.path).parent for file in due} if self._old_sidecars else set()
        due += [file for file in self._old_sidecars if Path(file.path).parent in folders]
        due = list(dict.fromkeys(due))
        with self._case.catalog.write() as db:  # All or none, since resuming reads just these.
            coverage.add_skipped(db, self._given_up_and_replaced(db))
            for file in self._changed:
                coverage.forget_members(db, file.gallery_id, file.path)
                photos.mark_members_overwritten(db, file.gallery_id, file.path)
            coverage.add_skipped(db, [skipped_file(file, Unread.WAITING, WAITING) for file in due])
        return due

    def _given_up_and_replaced(self, db: Connection) -> list[SkippedFile]:
        """Nobody has seen these, so they stay listed beside the files that now have their paths."""
        given_up = {
            (file.gallery_id, path)
            for file in (coverage.skipped(db, [Unread.FAILED]) if self._changed else [])
            if file.reason == GIVEN_UP
            for path in (file.path, *(outer for outer, _ in splits(file.path)))
        }
        return [
            SkippedFile(f"{file.path} (earlier)", _REPLACED, file.gallery_id, Unread.FAILED)
            for file in self._changed
            if (file.gallery_id, file.path) in given_up
        ]

    def members_left(self, roots: Roots, reopened: Sequence[SourceFile]) -> list[SourceFile]:
        """Those that an earlier import had listed, and never came to."""
        anew = {(file.gallery_id, file.path) for file in reopened}
        return [
            SourceFile(file.path, file.size, file.modified_ns, file.gallery_id, None, len(location.members))
            for file in self._waiting_members
            if is_covered(roots, file.gallery_id, file.path)
            and (location := self._case.locate(file.path)).members
            and (file.gallery_id, location.file) not in anew
        ]

    def among(self, batch: Sequence[SourceFile]) -> list[SourceFile]:
        with self._case.catalog.read() as db:
            known = {
                gallery: photos.known_files(db, gallery, [file.path for file in batch if file.gallery_id == gallery])
                for gallery in {file.gallery_id for file in batch}
            }
        return [file for file in batch if self._is_due(file, known[file.gallery_id].get(file.path))]

    def _is_due(self, file: SourceFile, before: KnownFile | None) -> bool:
        if before is None:
            return True
        # Not every container states the sizes of its members.
        if before.modified_ns != file.modified_ns or (before.size != file.size and not file.depth):
            self._changed += [file] * (before.may_have_members and not file.depth)
            return True
        is_unsettled = before.unread in (Unread.FAILED, Unread.WAITING) or before.reader < READER
        if is_unsettled or (file.gallery_id, file.path) in self._to_reopen:
            return True
        summary = self._writer.summary
        if before.unread == Unread.SIDECAR and not file.depth:
            self._old_sidecars.append(file)
        if before.unread in (None, Unread.CONTAINER):
            summary.unchanged += 1
        else:
            summary.not_pictures += 1
            summary.unopened += before.unread == Unread.UNOPENED
        if before.photo_id and file.label and file.label != before.label:
            self._writer.add_filing(file, before.photo_id)
        return False


def _can_be_listed(path: str) -> bool:
    return os.access(on_disk(path), os.R_OK | os.X_OK) and is_folder(path)
