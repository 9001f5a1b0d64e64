"""Renaming a gallery, and moving what was imported into the wrong one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from faceapp.case import sealing, unfinished
from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.catalog import coverage, photos
from faceapp.catalog.database import Connection
from faceapp.core.errors import FaceAppError
from faceapp.core.files.paths import enclosing, pure, written
from faceapp.core.wording import counted, printable
from faceapp.records.coverage import UnfinishedImport
from faceapp.records.log import Action
from faceapp.records.photos import Filing, Gallery


@dataclass(frozen=True)
class Moved:
    photos: int
    unread_files: int
    gallery: str

    def sentence(self, shown: Callable[[str], str] = str) -> str:
        unread = f" and {counted(self.unread_files, 'file')} that gave no photo" if self.unread_files else ""
        return f"Moved {counted(self.photos, 'photo')}{unread} to the gallery {shown(self.gallery)}."


def rename(case: Case, gallery_id: int, name: str) -> None:
    name = _required(name)
    with case.writing(), case.catalog.write() as db, sealing.amending(case, db, Action.GALLERY_RENAMED) as details:
        if any(other.name == name and other.id != gallery_id for other in photos.all_galleries(db)):
            raise FaceAppError(f"There is already a gallery {name!r}. To join the two, move the photos to it.")
        photos.rename_gallery(db, gallery_id, name)
        details["gallery"] = gallery_id


def move_photos(case: Case, photo_ids: Sequence[int], name: str, source_id: int | None = None) -> Moved:
    """Out of the gallery `source_id`, which must be given if a photo is in several. A new name makes a new gallery."""

    def chosen(db: Connection) -> list[tuple[int, Filing]]:
        found = photos.by_ids(db, photo_ids).values()
        return [(photo.id, place) for photo in found for place in photo.filings]

    return _move(case, name, source_id, chosen, lambda _path: False)


def move_paths(case: Case, paths: Sequence[PurePath], name: str, source_id: int | None = None) -> Moved:
    """All that was imported from these files and folders, with the files there that are still unread."""
    roots = {pure(written(path)) for path in paths}

    def is_chosen(path: str) -> bool:
        return not roots.isdisjoint(enclosing(path))

    def chosen(db: Connection) -> list[tuple[int, Filing]]:
        return [(photo_id, place) for photo_id, place in photos.all_filings(db) if is_chosen(place.path)]

    return _move(case, name, source_id, chosen, is_chosen)


def _move(
    case: Case,
    name: str,
    source_id: int | None,
    chosen: Callable[[Connection], list[tuple[int, Filing]]],
    takes_unread: Callable[[str], bool],
) -> Moved:
    name = _required(name)
    with case.writing(), case.catalog.write() as db, sealing.amending(case, db, Action.PHOTOS_MOVED) as details:
        target = Gallery(photos.gallery_named(db, name), name)

        def leaves(gallery_id: int) -> bool:
            return gallery_id != target.id and source_id in (None, gallery_id)

        places = [(photo_id, place) for photo_id, place in chosen(db) if leaves(place.gallery.id)]
        _refuse_if_ambiguous(places)
        unread = [file for file in coverage.skipped(db) if leaves(file.gallery_id) and takes_unread(file.path)]
        imports = [
            each for each in coverage.unfinished(db) if leaves(each.gallery_id) and takes_unread(each.path or "")
        ]
        if not (places or unread or imports):
            raise FaceAppError(f"Nothing was moved: no other gallery than {name!r} holds what you chose.")
        leaving = [(place.gallery.id, place.path) for _, place in places]
        _refuse_if_split(db, [*leaving, *((file.gallery_id, file.path) for file in unread)], imports)
        for photo_id, place in places:
            photos.change_filing(db, photo_id, replace(place, gallery=target))
        coverage.forget_skipped(db, [(file.gallery_id, file.path) for file in unread])
        coverage.add_skipped(db, [replace(file, gallery_id=target.id) for file in unread])
        coverage.forget_unfinished(db, imports)
        coverage.add_unfinished(db, [(target.id, each.path, each.labels) for each in imports])
        sources = {place.gallery.id for _, place in places} | {file.gallery_id for file in unread}
        photo_ids = sorted({photo_id for photo_id, _ in places})
        details |= {"from_galleries": sorted(sources), "gallery": target.id, "photos": photo_ids}
        details["unread_files"] = len(unread)
    return Moved(len(photo_ids), len(unread), name)


def _refuse_if_ambiguous(places: Sequence[tuple[int, Filing]]) -> None:
    """That a photo is on two devices is evidence, which moving both copies would lose."""
    gallery_of: dict[int, Gallery] = {}
    for photo_id, place in places:
        if (first := gallery_of.setdefault(photo_id, place.gallery)) != place.gallery:
            raise FaceAppError(
                f"One of the photos is in both {first.name!r} and {place.gallery.name!r}. Say which gallery to move "
                "from: show only that one in the window, or give --from."
            )


def _refuse_if_split(db: Connection, files: Sequence[tuple[int, str]], moving: Sequence[UnfinishedImport]) -> None:
    """An import resumes with its whole folder, and would file what has left its gallery there again."""
    staying = [each for each in coverage.unfinished(db) if each not in moving]
    for each in unfinished.covering(staying, files):
        raise FaceAppError(
            f"Nothing was moved: the import of {printable(each.path or '')} has not finished, and resuming it would "
            "put these files back. Resume it first, or move all that it was given."
        )


def _required(name: str) -> str:
    if not tidy_name(name):
        raise FaceAppError("A gallery needs a name.")
    return tidy_name(name)
