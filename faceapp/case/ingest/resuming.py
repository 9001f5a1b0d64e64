"""Going on with the imports that were cancelled or killed, or giving them up."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from faceapp.case import unfinished
from faceapp.case.case import Case
from faceapp.case.ingest.awaited import AwaitedFiles
from faceapp.case.ingest.importing import ImportOptions, import_photos
from faceapp.case.ingest.reading.choosing_files import GIVEN_UP
from faceapp.case.ingest.summary import ImportSummary
from faceapp.catalog import coverage, photos
from faceapp.core.errors import FaceAppError
from faceapp.core.files.disk import is_there
from faceapp.core.progress import Progress
from faceapp.core.wording import printable
from faceapp.records.coverage import SkippedFile, UnfinishedImport, Unread
from faceapp.records.log import Action


def resume_imports(case: Case, scheduler: str | None, progress: Progress) -> list[ImportSummary]:
    """Each goes into the same gallery, with the same labels."""
    paths_of = defaultdict(list)
    with case.catalog.read() as db:
        name_of = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
        awaited = AwaitedFiles(db)
        for each in coverage.unfinished(db):
            if each.path and not _hindrance(awaited, each):
                paths_of[name_of[each.gallery_id], each.labels].append(Path(each.path))
    summaries = [
        import_photos(case, paths, ImportOptions(gallery, labels, scheduler=scheduler, resuming=True), progress)
        for (gallery, labels), paths in paths_of.items()
    ]
    with case.catalog.read() as db:
        awaited = AwaitedFiles(db)
        stuck = [(each, hindrance) for each in coverage.unfinished(db) if (hindrance := _hindrance(awaited, each))]
    for each, hindrance in stuck[:1]:
        more = f" That is one of {len(stuck):,} such paths." * (len(stuck) > 1)
        raise FaceAppError(f"The import into the gallery {name_of[each.gallery_id]} cannot go on: {hindrance}{more}")
    return summaries


def _hindrance(awaited: AwaitedFiles, begun: UnfinishedImport) -> str | None:
    if not begun.path:
        return "the case does not know its folder. Import that folder into this gallery again."
    remedy = "Connect its drive, find the moved originals (faceapp relink), or give it up (faceapp resume --give-up)."
    if not is_there(begun.path):
        return f"{printable(begun.path)} is not there. {remedy}"
    if awaited.under(begun.gallery_id, begun.path).are_away():
        return (
            f"what it was to read at {printable(begun.path)} is gone or has other sizes or times, so that may be on "
            f"another drive. {remedy} If the files were only renamed, import them again."
        )
    return None


def give_up_imports(case: Case) -> int:
    """What they had not read stays on the list of what the case has not seen. Returns how many files or folders."""
    with case.writing(), case.catalog.write() as db:
        begun = [each for each in coverage.unfinished(db) if each.path]
        listed = set(unfinished.listed(db, begun))
        # One that never listed its files leaves its whole path behind.
        unlisted = [each for each in begun if each not in listed]
        left = [SkippedFile(str(each.path), GIVEN_UP, each.gallery_id, Unread.FAILED) for each in unlisted]
        left += [replace(file, kind=Unread.FAILED, reason=GIVEN_UP) for file in coverage.skipped(db, [Unread.WAITING])]
        coverage.add_skipped(db, left)
        coverage.forget_unfinished(db, begun)
        if begun:
            case.log(db, Action.IMPORT_GIVEN_UP, galleries=sorted({each.gallery_id for each in begun}), files=len(left))
    return len(left)
