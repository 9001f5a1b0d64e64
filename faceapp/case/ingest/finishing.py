"""What an import can do only once it knows all its photos: sidecars, and names for members and from a list."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from faceapp.case.case import Case
from faceapp.case.ingest.name_list import Row, match_rows
from faceapp.case.ingest.writer import ImportWriter
from faceapp.case.labelling import tidy_name
from faceapp.case.unfinished import Roots, is_covered
from faceapp.catalog import coverage, photos
from faceapp.catalog.photos import SourceFile
from faceapp.core.files.paths import SEPARATOR, folder_of
from faceapp.core.wording import printable
from faceapp.media.metadata.sidecars import sidecars_of
from faceapp.records.coverage import Unread
from faceapp.records.photos import Metadata

# A document is a ZIP too, but its folders are nobody's.
_ARCHIVE = re.compile(r"\.(zip|7z|tar|t[gbx]z2?|gz|bz2|xz|zst)$", re.I)
_IN_A_TAKEOUT = re.compile(r"[^/\\]*!/(?=Takeout/)")


def take_in_sidecars(case: Case, sidecars: Sequence[tuple[SourceFile, Metadata]], writer: ImportWriter) -> None:
    told = {(file.gallery_id, _in_any_part(file.path)): metadata for file, metadata in sidecars}
    folders = {(file.gallery_id, _folder_to_look_in(file.path)) for file, _ in sidecars}
    # A folder's photos come with those of the folders in it.
    outermost: dict[int, str] = {}
    for gallery_id, folder in sorted(folders):
        if gallery_id in outermost and folder.startswith(outermost[gallery_id]):
            continue
        outermost[gallery_id] = folder
        with case.catalog.read() as db:
            filed = photos.filed_inside(db, gallery_id, folder)
        for photo_id, file in filed:
            for path in sidecars_of(_in_any_part(file.path)):
                if metadata := told.get((gallery_id, path)):
                    writer.tell(photo_id, metadata)
            writer.flush_if_due()
    for file, _ in sidecars:
        writer.note(file, Unread.SIDECAR, "It tells of a photo beside it")
    writer.flush()


def _in_any_part(path: str) -> str:
    """A large Takeout comes in several archives, and a photo is not always in the same one as its sidecar."""
    return _IN_A_TAKEOUT.sub("", path)


def _folder_to_look_in(path: str) -> str:
    part = _IN_A_TAKEOUT.search(path)
    return path[: part.start()] if part else folder_of(path)


def _filed_under(case: Case, roots: Roots, only_members: bool = False) -> list[tuple[int, SourceFile]]:
    with case.catalog.read() as db:
        return [
            (photo_id, file)
            for root, gallery_id in roots.items()
            for photo_id, file in photos.filed_inside(db, gallery_id, str(root), only_members)
            if file.path == str(root) or file.path.startswith((os.path.join(root, ""), f"{root}{SEPARATOR}"))  # noqa: PTH118
        ]


def name_members_by_folders(case: Case, roots: Roots, writer: ImportWriter) -> None:
    for photo_id, file in _filed_under(case, roots, only_members=True):
        members = case.locate(file.path).members
        folders = members[-1].split("/")[:-1] if members else []
        if folders and _ARCHIVE.search(file.path.removesuffix(SEPARATOR + members[-1])):
            _label(writer, photo_id, file, tidy_name(folders[-1]))
    writer.flush()


def name_from_list(case: Case, roots: Roots, rows: Sequence[Row], writer: ImportWriter) -> None:
    filed = _filed_under(case, roots)
    with case.catalog.read() as db:
        unread = [file for file in coverage.skipped(db) if is_covered(roots, file.gallery_id, file.path)]
    paths = [*(file.path for _, file in filed), *(file.path for file in unread)]
    archives = [Path(f"{file.path}!") for file in unread if file.kind == Unread.CONTAINER]
    label_of, problems = match_rows(rows, paths, [*roots, *archives])
    for photo_id, file in filed:
        _label(writer, photo_id, file, label_of.get(file.path))
    writer.flush()
    others = dict.fromkeys(file.path for file in unread if file.path in label_of and file.kind != Unread.FAILED)
    writer.summary.unmatched_rows = problems + [f"{printable(path)} is no picture" for path in others]


def _label(writer: ImportWriter, photo_id: int, file: SourceFile, label: str | None) -> None:
    if label and label != file.label:
        writer.add_filing(file._replace(label=label), photo_id)
        writer.flush_if_due()
