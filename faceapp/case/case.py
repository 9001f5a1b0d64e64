"""A case folder, opened. One instance serves all threads."""

import errno
import os
import shutil
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self

import filelock
import numpy as np

from faceapp.case.attribute_scores import AttributeScores
from faceapp.case.memos import Memos
from faceapp.catalog import coverage, faces, photos, settings
from faceapp.catalog.database import Connection
from faceapp.catalog.filters import FilterColumns
from faceapp.catalog.format.schema import create_catalog
from faceapp.catalog.history import audit
from faceapp.catalog.opening import open_files
from faceapp.catalog.stacks import Copies
from faceapp.core.errors import CaseBusy, DamagedData, FaceAppError, ReadOnlyCase
from faceapp.core.examiner import current_user
from faceapp.core.files.access import keep_to_owner, lock_at, make_file, make_folder, temporary_file
from faceapp.core.files.disk import as_usual, is_file, is_there, on_disk, resolved
from faceapp.index.vectors import VectorFile
from faceapp.media.location import Location
from faceapp.methods.base import FaceSource
from faceapp.records.coverage import Coverage
from faceapp.records.crops import FaceCrop
from faceapp.records.log import Action
from faceapp.records.packs import PackRecord
from faceapp.records.photos import PhotoFilter
from faceapp.records.training import IndexRecord

CATALOG = "catalog.sqlite"
REPAIR_HINT = "Repair the case: faceapp check CASE --repair, or Case > Check in the window."
_UNFINISHED = "catalog.new"
_FOLDER_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", _UNFINISHED, f"{_UNFINISHED}-journal"}


@dataclass(frozen=True)
class Snapshot:
    """The state of a case at one moment, so that a search sees one state while an import goes on."""

    revision: int
    pack: PackRecord | None
    indexes: dict[str, IndexRecord]
    kept: np.ndarray
    """A flag for each face id."""
    allowed: np.ndarray
    """The same, for the faces that also pass the filter."""
    unseen: Coverage
    """Of the galleries that the filter names."""
    erasures: int
    where: PhotoFilter

    @property
    def last_face(self) -> int:
        return len(self.kept) - 1


def is_case(folder: Path) -> bool:
    return is_file(as_usual(folder) / CATALOG)


def _can_write(folder: Path) -> bool:
    """Tried, since the permissions of a share or a blocked drive can say yes where it says no."""
    try:
        temporary_file(folder).unlink()
    except OSError as error:
        return error.errno in (errno.ENOSPC, errno.EDQUOT)  # A full disk has a message of its own.
    return os.access(folder / CATALOG, os.W_OK)


@dataclass(frozen=True)
class SecondReview:
    """A second review that is under way."""

    search_ids: tuple[int, ...]
    reviewer: str


class Case:
    def __init__(self, folder: Path) -> None:
        self.folder = resolved(as_usual(folder))
        if not is_case(self.folder):
            raise FaceAppError(f"{folder} is not a case: it has no {CATALOG}. Importing photos creates one.")
        self.user = current_user()
        inside = Path(on_disk(self.folder))
        self.read_only = not _can_write(inside)
        self.faces_folder = inside / "faces"
        self.indexes_folder = inside / "indexes"
        self.scratch = None if self.read_only else inside / "scratch"
        """For members of archives that are too large for memory, while they are read."""
        self.catalog, self.crops, self.is_sealed = open_files(
            inside / CATALOG, self.faces_folder / "crops.sqlite", self.user, self.read_only
        )
        if not self.read_only:
            make_folder(self.indexes_folder)
        self.second_review: SecondReview | None = None
        self.attribute_scores = AttributeScores(self.faces_folder)
        self._writer = lock_at(inside / "writer.lock")
        self.memos = Memos()

    @classmethod
    def open_or_create(cls, folder: Path) -> Self:
        if not is_case(folder):
            inside = Path(on_disk(as_usual(folder)))
            if inside.exists() and (not inside.is_dir() or {path.name for path in inside.iterdir()} - _FOLDER_LITTER):
                raise FaceAppError(f"{folder} is not a case, and is not empty. A new case needs a folder of its own.")
            inside.mkdir(parents=True, exist_ok=True)
            keep_to_owner(inside)
            make_file(inside / _UNFINISHED)
            create_catalog(inside / _UNFINISHED)
            (inside / _UNFINISHED).replace(inside / CATALOG)
        return cls(folder)

    def close(self) -> None:
        self.memos = Memos()
        self.catalog.close()
        self.crops.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def log(self, db: Connection, action: Action, **details: Any) -> None:
        audit.record(db, self.user, action, **details)

    def require_writable(self) -> None:
        if self.read_only:
            raise ReadOnlyCase

    def require_sight(self) -> None:
        """For whatever would show ranks, scores or others' verdicts."""
        if self.second_review:
            raise FaceAppError("A second review is under way, and this would give the ranks away. Finish it first.")

    def snapshot(self, where: PhotoFilter | None = None) -> Snapshot:
        with self.catalog.read() as db:
            revision = settings.revision(db)
            kept = allowed = self.memos.kept.get(revision, lambda: faces.kept(db))
            if where and where != PhotoFilter():
                allowed = self.memos.allowed.get((revision, where), lambda: kept & self.filter_columns(db).faces(where))
            galleries = where.gallery_ids if where else ()
            unseen = self.memos.coverage.get((revision, galleries), lambda: coverage.of(db, galleries))
            pack = settings.pack(db)
            indexes = settings.index_records(db)
            return Snapshot(
                revision, pack, indexes, kept, allowed, unseen, settings.erasures(db), where or PhotoFilter()
            )

    def filter_columns(self, db: Connection) -> FilterColumns:
        return self.memos.filter_columns.get(settings.revision(db), lambda: FilterColumns(db))

    def copies(self) -> Copies:
        with self.catalog.read() as db:
            return self.copies_in(db)

    def copies_in(self, db: Connection) -> Copies:
        """Within a transaction. A second one would wait for any writer that is waiting for the first."""
        return self.memos.copies.get(settings.revision(db), lambda: Copies(db))

    def locate(self, path: str) -> Location:
        return Location.parse(path, self.scratch)

    def vectors(self, pack: PackRecord) -> VectorFile:
        return self.memos.vectors.get(
            pack.vector_file, lambda: VectorFile(self.faces_folder / Path(pack.vector_file).name)
        )

    def embeddings(self, snapshot: Snapshot) -> np.ndarray:
        if snapshot.pack is None:
            raise FaceAppError("This case has no photos yet. Import some first.")
        try:
            return self.vectors(snapshot.pack).rows(snapshot.last_face + 1)
        except DamagedData as error:
            raise DamagedData(f"{error} {REPAIR_HINT}") from error

    def face_source(self, snapshot: Snapshot) -> FaceSource:
        def present() -> np.ndarray:
            flags = np.ones(snapshot.last_face + 1, bool)
            with self.catalog.read() as db:
                erased = faces.hidden_ids(db, faces.ERASED)
            flags[0] = flags[erased[erased < len(flags)]] = False
            return flags

        flags = self.memos.present.get(snapshot.revision, present)
        return FaceSource(
            self.embeddings(snapshot),
            flags,
            self.face_crops,
            partial(self.attribute_scores.complete, flags, self.face_crops),
            *self.qualities(snapshot.last_face),
        )

    def has_unmeasured_faces(self) -> bool:
        with self.catalog.read() as db:
            return len(faces.unmeasured_ids(db, limit=1)) > 0

    def qualities(self, last_face: int) -> tuple[np.ndarray, np.ndarray]:
        """The quality and the fault of each face id. Only those of new faces are read again."""
        with self.catalog.read() as db:
            columns = self.memos.qualities.get(
                settings.get(db, "measurings"), lambda: [(np.zeros(1, np.float32), np.zeros(1, np.uint8))]
            )
            qualities, faults = columns[0]
            if len(faults) <= last_face:
                more = faces.qualities(db, len(faults))
                qualities, faults = columns[0] = np.concatenate([qualities, more[0]]), np.concatenate([faults, more[1]])
        return qualities[: last_face + 1], faults[: last_face + 1]

    def face_crops(self, face_ids: np.ndarray) -> list[FaceCrop]:
        stored = self.crops.get(face_ids)
        try:
            return [stored[face].decode() for face in face_ids]
        except (KeyError, ValueError) as error:
            raise DamagedData(f"The crop of a face is missing or damaged. {REPAIR_HINT}") from error

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Held by each job that adds or removes faces or indexes. Searching and naming go on beside it."""
        self.require_writable()
        try:
            self._writer.acquire(timeout=0.5)
        except filelock.Timeout:
            raise CaseBusy(
                f"Another import or training run is writing to {self.folder.name}. Try again when it has finished."
            ) from None
        try:
            if self._writer.lock_counter == 1:
                self.remove_leftovers()
            yield
        finally:
            self._writer.release()

    @contextmanager
    def tidying(self) -> Iterator[None]:
        """Removes the leftovers afterwards, however the work ends."""
        try:
            yield
        except BaseException as error:
            traceback.clear_frames(error.__traceback__)  # Their variables would keep half-made files mapped.
            raise
        finally:
            self.remove_leftovers()

    def remove_leftovers(self) -> bool:
        """Delete what the catalog does not name: replaced files, and the work of interrupted jobs. True if all went."""
        with self.catalog.read() as db:
            pack = settings.pack(db)
            indexes = settings.index_records(db)
            last_face = faces.last_id(db)
            last_photo = photos.last_id(db)
        in_use = {index.folder for index in indexes.values()}
        vector_file = pack and pack.vector_file
        self.memos.unmap_all_but({*in_use, vector_file})
        # Windows keeps a file that a search still has mapped; a later job removes it.
        old_folders = [path for path in self.indexes_folder.iterdir() if path.name not in in_use]
        old_files = [*self.faces_folder.glob("crops.new*"), *(self.scratch.glob("*") if self.scratch else ())]
        old_files += [path for path in self.faces_folder.glob("embedding-*.vec") if path.name != vector_file]
        for path in [*old_folders, *([self.scratch] if self.scratch else [])]:
            shutil.rmtree(path, ignore_errors=True)
        for path in old_files:
            with suppress(PermissionError):
                path.unlink(missing_ok=True)
        with suppress(DamagedData, FileNotFoundError):  # Damage is for `check` to report and repair.
            self.crops.drop_after(last_face, last_photo)
            if pack:
                vectors = self.vectors(pack)
                vectors.blank(np.arange(last_face + 1, len(vectors)))
        return not any(map(is_there, [*old_folders, *old_files]))
