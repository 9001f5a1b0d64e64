"""Importing folders and files into galleries. The catalog is the resume state: run it again to go on."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from faceapp.case import models, unfinished
from faceapp.case.case import Case
from faceapp.case.erasure.erasing import finish_erasure
from faceapp.case.indexing import refresh_indexes
from faceapp.case.ingest.choosing_models import prepare_pack
from faceapp.case.ingest.name_list import Row, match_rows, read_name_list
from faceapp.case.ingest.storing import ImportSummary, ImportWriter, skipped_file
from faceapp.case.ingest.walking import walk
from faceapp.case.labelling import tidy_name
from faceapp.case.measuring import measure_old_faces
from faceapp.case.unfinished import Roots, is_covered
from faceapp.catalog import coverage, photos
from faceapp.catalog.photos import SourceFile
from faceapp.core.errors import Cancelled, FaceAppError, Unreachable, UnreadableFile
from faceapp.core.files import absolute, require_paths
from faceapp.core.progress import Progress
from faceapp.core.wording import printable
from faceapp.media.location import Location
from faceapp.records.coverage import Unread
from faceapp.records.log import Action
from faceapp.vision.condition.references import chance_model
from faceapp.vision.examining import examine
from faceapp.workers.dask_cluster import map_on_cluster
from faceapp.workers.pool import map_in_workers, seconds_allowed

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
    folder = absolute(path if path.is_dir() else path.parent)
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
            roots = {absolute(path): gallery_ids[name] for path, name in names.items()}
            labels = options.labels if name_list is None else str(absolute(Path(str(options.labels))))
            unfinished.begin(db, roots, labels)
            case.log(db, Action.IMPORT_STARTED, galleries=list(gallery_ids.values()), labels=bool(options.labels))
        writer = ImportWriter(case, list(gallery_ids), progress)
        try:
            progress.begin("Looking for files")
            files = _files_under(roots, options, writer, progress)
            if name_list:
                listed = list(files)
                label_of, writer.summary.unmatched_rows = match_rows(
                    name_list, (file.path for file in listed), list(roots)
                )
                files = (file._replace(label=label_of.get(file.path)) for file in listed)
            if options.resuming:
                with case.catalog.read() as db:
                    is_left = unfinished.left_to_read(db, roots)
                files = (file for file in files if is_left(file.gallery_id, file.path))
            _read(case, _find_new(case, roots, files, writer), options.scheduler, writer, progress)
            if name_list:
                writer.flush()
                with case.catalog.read() as db:
                    skipped = coverage.skipped(db, [Unread.UNOPENED, Unread.PLAIN])
                others = dict.fromkeys(file.path for file in skipped if file.path in label_of)
                writer.summary.unmatched_rows += [f"{printable(path)} is no picture" for path in others]
        except Cancelled:
            writer.flush()
            with case.catalog.write() as db:
                case.log(db, Action.IMPORT_CANCELLED, **writer.summary.counts())
            raise
        writer.flush()
        with case.catalog.write() as db:
            writer.summary.failed += unfinished.end(db, roots)
            case.log(db, Action.IMPORT_FINISHED, **writer.summary.counts())
        refresh_indexes(case, progress)
    return writer.summary


def resume_imports(case: Case, scheduler: str | None, progress: Progress) -> list[ImportSummary]:
    """Go on with each import that was cancelled or killed, into the same gallery and with the same labels."""
    with case.catalog.read() as db:
        name_of = {gallery.id: gallery.name for gallery in photos.all_galleries(db)}
        left = coverage.unfinished(db)
    paths_of = defaultdict(list)
    for each in left:
        if each.path and os.path.lexists(each.path):
            paths_of[name_of[each.gallery_id], each.labels].append(Path(each.path))
    summaries = [
        import_photos(case, paths, ImportOptions(gallery, labels, scheduler=scheduler, resuming=True), progress)
        for (gallery, labels), paths in paths_of.items()
    ]
    with case.catalog.read() as db:
        stuck = coverage.unfinished(db)[:1]
    for each in stuck:
        remedy = (
            f"{printable(each.path)} is not there. Connect its drive, or find the moved originals (faceapp relink)."
            if each.path
            else "the case does not know its folder. Import that folder into this gallery again."
        )
        raise FaceAppError(f"The import into the gallery {name_of[each.gallery_id]} cannot go on: {remedy}")
    return summaries


def _files_under(
    roots: Roots, options: ImportOptions, writer: ImportWriter, progress: Progress
) -> Iterator[SourceFile]:
    for root, gallery_id in roots.items():
        for entry in walk(root):
            progress.advance()
            label = tidy_name(entry.path.rsplit(os.sep, 2)[-2]) if options.labels == FOLDERS else None
            file = SourceFile(entry.path, entry.size, entry.modified_ns, gallery_id, label or None)
            if entry.problem:
                writer.add(file, UnreadableFile(entry.problem))
            else:
                yield file


def _find_new(case: Case, roots: Roots, files: Iterator[SourceFile], writer: ImportWriter) -> list[SourceFile]:
    """The files that the case does not already hold as they are. They are noted as waiting."""
    with case.catalog.write() as db:
        # No later row would replace that of a folder which once could not be listed.
        failed = [(file.gallery_id, file.path) for file in coverage.skipped(db, [Unread.FAILED])]
        coverage.forget_skipped(db, [file for file in failed if is_covered(roots, *file) and _readable_folder(file[1])])
    new_files = []
    while batch := list(islice(files, 2000)):
        with case.catalog.read() as db:
            known = {
                gallery: photos.known_files(db, gallery, [file.path for file in batch if file.gallery_id == gallery])
                for gallery in {file.gallery_id for file in batch}
            }
        for file in batch:
            before = known[file.gallery_id].get(file.path)
            is_same = before and (before.size, before.modified_ns) == (file.size, file.modified_ns)
            if before is None or not is_same or before.unread in (Unread.FAILED, Unread.WAITING):
                new_files.append(file)
            elif before.unread == Unread.CONTAINER:
                writer.summary.unchanged += 1
            elif before.photo_id is None:
                writer.summary.not_pictures += 1
                writer.summary.unopened += before.unread == Unread.UNOPENED
            else:
                writer.summary.unchanged += 1
                if file.label and file.label != before.label:
                    writer.add_filing(file, before.photo_id)
        writer.flush_if_due()
    new_files = list(dict.fromkeys(new_files))
    with case.catalog.write() as db:  # All or none, since resuming reads just these.
        coverage.add_skipped(db, [skipped_file(file, Unread.WAITING, "Not read yet") for file in new_files])
    return new_files


def _readable_folder(path: str) -> bool:
    return os.access(path, os.R_OK | os.X_OK) and Path(path).is_dir()


def _read(case: Case, files: list[SourceFile], scheduler: str | None, writer: ImportWriter, progress: Progress) -> None:
    if not files:
        return
    pack = models.pack_of(case, models.recorded_pack(case))
    chance_model(pack, progress)  # Now, so that neither each worker nor the first search has to learn it.
    progress.begin("Importing", len(files))
    with case.catalog.read() as db:
        known_sizes = photos.has_size(db, list({file.size for file in files}))

    def unknown_content() -> Iterator[tuple[SourceFile, Location, float]]:
        for file in files:
            # Only a file with the size of a known photo can be a copy of one, and hashing is cheaper than detecting.
            if file.size in known_sizes and (photo_id := _known_photo(case, file)):
                writer.add_filing(file, photo_id)
                writer.summary.copies += 1
                writer.flush_if_due()
                progress.advance()
            else:
                yield file, Location(file.path), seconds_allowed(file.size)

    if scheduler:
        outcomes = map_on_cluster(scheduler, examine, pack.info, unknown_content(), progress)
    else:
        outcomes = map_in_workers(examine, pack.info, unknown_content(), len(files), progress)
    with closing(outcomes):
        for outcome in outcomes:
            if outcome:
                writer.add_findings(*outcome)
                progress.advance()
            writer.flush_if_due()


def _known_photo(case: Case, file: SourceFile) -> int | None:
    with suppress(Unreachable):  # The worker meets the same error, and reports it.
        sha256 = Location(file.path).sha256()
        with case.catalog.read() as db:
            return photos.ids_by_hash(db, [sha256]).get(sha256)
    return None
