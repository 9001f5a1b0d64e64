"""Importing folders and files into galleries. The catalog is the resume state: run it again to go on."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path, PurePath

from faceapp.case import unfinished
from faceapp.case.case import Case
from faceapp.case.erasure.erasing import finish_erasure
from faceapp.case.indexing import refresh_indexes
from faceapp.case.ingest import finishing
from faceapp.case.ingest.awaited import AwaitedFiles
from faceapp.case.ingest.choosing_models import prepare_pack
from faceapp.case.ingest.name_list import Row, read_name_list
from faceapp.case.ingest.reading.choosing_files import Chooser
from faceapp.case.ingest.reading.rounds import Reading
from faceapp.case.ingest.reading.walking import walk
from faceapp.case.ingest.storing import skipped_file
from faceapp.case.ingest.summary import ImportSummary
from faceapp.case.ingest.writer import ImportWriter
from faceapp.case.labelling import tidy_name
from faceapp.case.measuring import measure_old_faces
from faceapp.case.originals import MISSING
from faceapp.case.overview.summary import catch_up_on_people
from faceapp.case.stacking import stack_copies
from faceapp.case.unfinished import Roots
from faceapp.catalog import photos
from faceapp.catalog.database import Connection
from faceapp.catalog.photos import SourceFile
from faceapp.core.errors import Cancelled, FaceAppError, Unreachable, UnreadableFile
from faceapp.core.files.disk import absolute, is_file, is_folder, require_paths
from faceapp.core.mentions import ERASED, files_like
from faceapp.core.progress import Progress
from faceapp.core.wording import printable
from faceapp.media.location import Location
from faceapp.media.metadata.sidecars import sidecars_of
from faceapp.records.coverage import Unread
from faceapp.records.log import Action

FOLDERS = "folders"


@dataclass(frozen=True)
class ImportOptions:
    gallery: str | None = None
    """By default each folder becomes a gallery of its own name, and a file joins that of its folder."""
    labels: str | None = None
    """`folders`, or the path of a name list."""
    models: str | None = None
    scheduler: str | None = None
    """The address of a Dask cluster to do the reading."""
    resuming: bool = False

    def name_list(self) -> list[Row] | None:
        return read_name_list(Path(self.labels)) if self.labels and self.labels != FOLDERS else None


def default_gallery(path: Path) -> str:
    folder = absolute(path if is_folder(path) else path.parent)
    return tidy_name(folder.name or str(folder)) or "Photos"


def import_photos(case: Case, paths: Sequence[Path], options: ImportOptions, progress: Progress) -> ImportSummary:
    require_paths(paths)
    name_list = options.name_list()
    with case.writing():
        finish_erasure(case, progress)
        prepare_pack(case, options.models, progress)
        case.embeddings(case.snapshot())  # Appending to a vector file that is cut short would hide the damage.
        measure_old_faces(case, progress)
        with case.catalog.write() as db:
            names = {path: tidy_name(options.gallery or "") or default_gallery(path) for path in paths}
            gallery_ids = {name: photos.gallery_named(db, name) for name in dict.fromkeys(names.values())}
            roots: Roots = {absolute(path): gallery_ids[name] for path, name in names.items()}
            labels = options.labels if name_list is None else str(absolute(Path(str(options.labels))))
            _refuse_other_files(db, roots)
            unfinished.begin(db, roots, labels)
            case.log(db, Action.IMPORT_STARTED, galleries=list(gallery_ids.values()), labels=bool(options.labels))
        writer = ImportWriter(case, list(gallery_ids), progress)
        with _logged_if_cancelled(case, writer):
            progress.begin("Looking for files")
            files = _files_under(roots, options, writer, progress)
            if options.resuming:
                with case.catalog.read() as db:
                    is_left = unfinished.left_to_read(db, roots)
                files = (file for file in files if is_left(file.gallery_id, file.path))
            chooser = Chooser(case, writer, retrying=not options.resuming)
            due = chooser.files(roots, files)
            _read(case, due + chooser.members_left(roots, due), options.scheduler, writer, chooser, progress)
            if name_list:
                finishing.name_from_list(case, roots, name_list, writer)
            elif options.labels == FOLDERS:
                finishing.name_members_by_folders(case, roots, writer)
        _finish(case, roots, writer, progress)
    return writer.summary


def read_again(case: Case, scheduler: str | None, progress: Progress, only: Collection[str] = ()) -> ImportSummary:
    """Read the files that an earlier version was the last to see, or `only` these of them, for what it missed."""
    with case.writing():
        finish_erasure(case, progress)
        with case.catalog.read() as db:
            name_of = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
            old = [file for file in photos.read_by_earlier_version(db) if not only or file.path in only]
        gallery_ids = sorted({file.gallery_id for file in old})
        writer = ImportWriter(case, [name_of[gallery_id] for gallery_id in gallery_ids], progress)
        if not old:
            return writer.summary
        case.embeddings(case.snapshot())
        measure_old_faces(case, progress)
        with case.catalog.write() as db:
            case.log(db, Action.IMPORT_STARTED, galleries=gallery_ids, again=True)
        with _logged_if_cancelled(case, writer):
            files = list(dict.fromkeys(_as_they_are(case, old, writer, progress)))
            _read(case, files, scheduler, writer, Chooser(case, writer, retrying=True), progress)
        _finish(case, {}, writer, progress)
    return writer.summary


def _as_they_are(case: Case, old: list[SourceFile], writer: ImportWriter, progress: Progress) -> Iterator[SourceFile]:
    """The file on the disk of each. One that is away stays as it is, to be read when it is back."""
    for part in progress.blocks("Looking for files", old, 500):
        for file in part:
            location = case.locate(file.path)
            like = files_like(location.file) if ERASED in location.file else [location.file]
            stamps = []
            for path in like:
                with suppress(Unreachable):
                    stamps.append(Location(path).stamp())
            stamps = [stamp for stamp in stamps if len(like) == 1 or stamp.size == file.size]
            if len(stamps) == 1:
                yield SourceFile(location.file, stamps[0].size, stamps[0].modified_ns, file.gallery_id)
            else:
                writer.summary.failed.append(skipped_file(file, Unread.FAILED, MISSING.rstrip(".")))


def _read(
    case: Case,
    files: list[SourceFile],
    scheduler: str | None,
    writer: ImportWriter,
    chooser: Chooser,
    progress: Progress,
) -> None:
    reading = Reading(case, scheduler, writer, chooser, progress)
    reading.run(files)
    finishing.take_in_sidecars(case, reading.sidecars, writer)


@contextmanager
def _logged_if_cancelled(case: Case, writer: ImportWriter) -> Iterator[None]:
    try:
        yield
    except Cancelled:
        writer.flush()
        with case.catalog.write() as db:
            case.log(db, Action.IMPORT_CANCELLED, **writer.summary.counts())
        raise
    finally:
        case.remove_leftovers()


def _finish(case: Case, roots: Roots, writer: ImportWriter, progress: Progress) -> None:
    with case.catalog.write() as db:
        writer.summary.failed += unfinished.end(db, roots)
        case.log(db, Action.IMPORT_FINISHED, **writer.summary.counts())
    writer.summary.stacked = stack_copies(case, progress)
    refresh_indexes(case, progress)
    catch_up_on_people(case, progress)


def _refuse_other_files(db: Connection, roots: Roots) -> None:
    awaited = AwaitedFiles(db)
    for root, gallery_id in roots.items():
        if awaited.under(gallery_id, str(root)).are_replaced():
            raise FaceAppError(
                f"An unfinished import into this gallery was to read other files at {printable(str(root))}: their "
                "sizes or times differ. Connect its drive, or choose another gallery, or first give that import up "
                "(faceapp resume --give-up)."
            )


def _files_under(
    roots: Roots, options: ImportOptions, writer: ImportWriter, progress: Progress
) -> Iterator[SourceFile]:
    for root, gallery_id in roots.items():
        beside = [*map(Path, filter(is_file, sidecars_of(str(root))))] if is_file(root) else []
        for entry in chain.from_iterable(map(walk, [root, *beside])):
            progress.advance()
            label = tidy_name(PurePath(entry.path).parent.name) if options.labels == FOLDERS else None
            file = SourceFile(entry.path, entry.size, entry.modified_ns, gallery_id, label or None)
            if entry.problem:
                writer.add(file, UnreadableFile(entry.problem))
            else:
                yield file
