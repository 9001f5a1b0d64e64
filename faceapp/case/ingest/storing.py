"""Writing what an import has found, a batch to a transaction."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from faceapp.case.case import Case
from faceapp.case.labelling import Unlabelled, apply_labels
from faceapp.catalog import coverage, faces, photos, settings
from faceapp.catalog.faces import NewFace
from faceapp.catalog.photos import SourceFile
from faceapp.core.errors import HoldsNoPicture, NotAPicture, UnreadableFile
from faceapp.core.progress import Progress
from faceapp.core.wording import counted, printable
from faceapp.index.vectors import VectorFile
from faceapp.records.coverage import SkippedFile, Unread
from faceapp.records.updates import Imported
from faceapp.vision.analysis import PhotoRecord
from faceapp.vision.examining import Finding
from faceapp.vision.faces import FoundFace

_KINDS: dict[type[UnreadableFile], Unread] = {HoldsNoPicture: Unread.PLAIN, NotAPicture: Unread.UNOPENED}


@dataclass
class ImportSummary:
    galleries: list[str] = field(default_factory=list)
    photos: int = 0
    faces: int = 0
    without_faces: int = 0
    unchanged: int = 0
    copies: int = 0
    not_pictures: int = 0
    unopened: int = 0
    """Those of `not_pictures` that could hold some."""
    failed: list[SkippedFile] = field(default_factory=list)
    partly_read: list[SkippedFile] = field(default_factory=list)
    unlabelled: list[Unlabelled] = field(default_factory=list)

    unmatched_rows: list[str] = field(default_factory=list)

    def details(self) -> list[str]:
        kinds: tuple[tuple[str, Sequence[SkippedFile | Unlabelled]], ...] = (
            ("Failed", self.failed),
            ("Read in part", self.partly_read),
            ("Left unnamed", self.unlabelled),
        )
        lines = [f"{heading}: {printable(file.path)}: {file.reason}" for heading, files in kinds for file in files]
        return lines + [f"Name list: {row}" for row in self.unmatched_rows]

    def counts(self) -> dict[str, int]:
        counts = {key: value for key, value in vars(self).items() if key != "galleries"}
        return {key: len(value) if isinstance(value, list) else value for key, value in counts.items()}

    def sentence(self, shown: Callable[[str], str] = str) -> str:
        """Each gallery's name passes through `shown`."""
        others = (
            (self.without_faces, "with no face"),
            (self.unchanged, "already in the case"),
            (self.copies, "identical to another photo"),
            (self.not_pictures - self.unopened, "with no picture in them"),
            (self.unopened, "not opened, which could hold pictures"),
            (len(self.partly_read), "read only in part"),
            (len(self.unlabelled), "left unnamed"),
            (len(self.failed), "unreadable"),
        )
        rest = ", ".join(f"{count:,} {what}" for count, what in others if count)
        text = f"Imported {counted(self.photos, 'photo')} with {counted(self.faces, 'face')} into the "
        more = f" and {len(self.galleries) - 5:,} more" if len(self.galleries) > 5 else ""
        text += f"{'gallery' if len(self.galleries) == 1 else 'galleries'} "
        text += f"{', '.join(map(shown, self.galleries[:5]))}{more}."
        text += f" Files: {rest}." if rest else ""
        return text + (
            f" {counted(len(self.unmatched_rows), 'row')} of the name list named nobody." if self.unmatched_rows else ""
        )


def skipped_file(file: SourceFile, kind: Unread | None, reason: str) -> SkippedFile:
    return SkippedFile(file.path, reason, file.gallery_id, kind, file.size, file.modified_ns)


def new_face(face_id: int, photo_id: int, found: FoundFace, drawn: bool = False) -> NewFace:
    seen = found.detection
    return NewFace(
        face_id, photo_id, found.frame, seen.box, seen.angle, seen.confidence, found.quality, found.fault, drawn
    )


def store_descriptions(
    case: Case, vectors: VectorFile, found: dict[int, FoundFace], previews: dict[int, bytes] | None = None
) -> None:
    """Vectors and crops reach the disk before the rows that name them."""
    vectors.write(np.array(list(found)), np.array([face.vector for face in found.values()]))
    case.crops.put({face_id: face.crop for face_id, face in found.items()}, previews)


class ImportWriter:
    """Collects outcomes, and commits them about once a second. Needs the case's writer lock."""

    def __init__(self, case: Case, galleries: list[str], progress: Progress) -> None:
        self.summary = ImportSummary(galleries)
        self._case = case
        self._progress = progress
        self._records: list[tuple[SourceFile, PhotoRecord]] = []
        self._places: list[tuple[SourceFile, int]] = []
        self._skipped: list[SkippedFile] = []
        self._flushed = time.monotonic()

    def add_findings(self, file: SourceFile, findings: list[Finding] | UnreadableFile) -> None:
        """All of one file's go into one transaction, so that a file is either done or still waiting."""
        if isinstance(findings, UnreadableFile):
            self.add(file, findings)
            return
        for location, outcome in findings:
            found = file._replace(path=str(location), label=None) if location.members else file
            if outcome is None:
                self._skipped.append(skipped_file(found, Unread.CONTAINER, "Its members were read"))
            else:
                self.add(found, outcome)

    def add(self, file: SourceFile, outcome: PhotoRecord | UnreadableFile) -> None:
        if isinstance(outcome, PhotoRecord):
            self._records.append((file, outcome))
        else:
            kind = _KINDS.get(type(outcome), Unread.FAILED)
            self._skipped.append(skipped_file(file, kind, printable(str(outcome))))

    def add_filing(self, file: SourceFile, photo_id: int) -> None:
        self._places.append((file, photo_id))

    def flush_if_due(self) -> None:
        if time.monotonic() - self._flushed > 1 or len(self._records) + len(self._places) >= 2000:
            self.flush()

    def flush(self) -> None:
        records = self._records
        places = self._places
        skipped = self._skipped
        self._records = []
        self._places = []
        self._skipped = []
        if records or places or skipped:
            self._commit(records, places, skipped)
            self._progress.publish(Imported())
        self._flushed = time.monotonic()

    def _commit(
        self,
        records: list[tuple[SourceFile, PhotoRecord]],
        places: list[tuple[SourceFile, int]],
        skipped: list[SkippedFile],
    ) -> None:
        case = self._case
        with case.catalog.read() as db:
            pack = settings.pack(db)
            last_photo = photos.last_id(db)
            last_face = faces.last_id(db)
            photo_of = photos.ids_by_hash(db, [record.facts.sha256 for _, record in records])
        assert pack is not None
        new: dict[int, tuple[SourceFile, PhotoRecord]] = {}
        for file, record in records:
            if record.facts.sha256 not in photo_of:
                photo_of[record.facts.sha256] = last_photo + len(new) + 1
                new[last_photo + len(new) + 1] = file, record
            places.append((file, photo_of[record.facts.sha256]))
        owned = [(photo_id, face) for photo_id, (_, record) in new.items() for face in record.faces]
        numbered = dict(enumerate(owned, last_face + 1))
        previews = {photo_id: record.preview for photo_id, (_, record) in new.items() if record.preview}
        store_descriptions(case, case.vectors(pack), {key: face for key, (_, face) in numbered.items()}, previews)
        with case.catalog.write() as db:
            photos.add(db, {photo_id: record.facts for photo_id, (_, record) in new.items()})
            faces.add(db, (new_face(face_id, *owner) for face_id, owner in numbered.items()))
            photos.add_filings(db, places)
            coverage.add_skipped(db, skipped)
            doubts = apply_labels(db, sorted({photo_id for file, photo_id in places if file.label}))

        summary = self.summary
        summary.photos += len(new)
        summary.faces += len(numbered)
        summary.copies += len(records) - len(new)
        summary.without_faces += sum(not record.faces for _, record in new.values())
        summary.not_pictures += sum(file.kind in (Unread.UNOPENED, Unread.PLAIN) for file in skipped)
        summary.unopened += sum(file.kind == Unread.UNOPENED for file in skipped)
        summary.failed += [file for file in skipped if file.kind == Unread.FAILED]
        summary.unlabelled += doubts
        summary.partly_read += [
            skipped_file(file, None, record.facts.damage) for file, record in new.values() if record.facts.damage
        ]
