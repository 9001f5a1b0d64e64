"""Writing what an import has found, a batch to a transaction."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.case.ingest.missed_faces import missed_earlier
from faceapp.case.ingest.storing import skipped_file, store_descriptions, store_faces, suggested_names
from faceapp.case.ingest.summary import ImportSummary
from faceapp.case.labelling import apply_labels
from faceapp.catalog import coverage, faces, photos, settings, stacks, tracks
from faceapp.catalog.database import Connection
from faceapp.catalog.photos import SourceFile
from faceapp.catalog.tracks import UnfinishedVideo
from faceapp.core.errors import HoldsNoPicture, NotAPicture, UnreadableFile
from faceapp.core.progress import Progress
from faceapp.core.wording import printable
from faceapp.media.metadata.dates import date_in_name
from faceapp.media.video.parts import Part
from faceapp.records.coverage import SkippedFile, Unread
from faceapp.records.footage import Track
from faceapp.records.photos import READER, DateSource, Metadata, Photo
from faceapp.records.updates import Imported
from faceapp.vision.analysis import PhotoRecord

_KINDS: dict[type[UnreadableFile], Unread] = {HoldsNoPicture: Unread.PLAIN, NotAPicture: Unread.UNOPENED}
_WITHOUT_PICTURES = (Unread.UNOPENED, Unread.PLAIN, Unread.SIDECAR)
_FROM_BESIDE = (DateSource.SIDECAR, DateSource.TAKEOUT, DateSource.FILE_NAME)
WAITING = "Not read yet"
_UNFINISHED = "Its import has not finished"


class LongVideo(NamedTuple):
    """It is in the case, and has parts that are still to be read."""

    photo_id: int
    file: SourceFile
    parts: Sequence[Part]


@dataclass
class _Batch:
    records: list[tuple[SourceFile, PhotoRecord]] = field(default_factory=list)
    places: list[tuple[SourceFile, int]] = field(default_factory=list)
    skipped: list[SkippedFile] = field(default_factory=list)
    forgotten: list[SourceFile] = field(default_factory=list)
    told: list[tuple[int, Metadata]] = field(default_factory=list)
    holding_more: set[str] = field(default_factory=set)
    """Hashes."""


class ImportWriter:
    """Collects outcomes, and commits them about once a second. Needs the case's writer lock."""

    def __init__(self, case: Case, galleries: list[str], progress: Progress) -> None:
        self.summary = ImportSummary(galleries)
        self.long_videos: list[LongVideo] = []
        self._case = case
        self._progress = progress
        self._batch = _Batch()
        self._flushed = time.monotonic()

    def add(self, file: SourceFile, outcome: PhotoRecord | UnreadableFile, holds_more: bool = False) -> None:
        if isinstance(outcome, PhotoRecord):
            self._batch.records.append((file, outcome))
            self._batch.holding_more.update([outcome.facts.sha256] * holds_more)
        elif file.depth and isinstance(outcome, HoldsNoPicture):
            self._batch.forgotten.append(file)  # A document has dozens of such parts.
        else:
            self.note(file, _KINDS.get(type(outcome), Unread.FAILED), printable(str(outcome)))

    def note(self, file: SourceFile, kind: Unread, reason: str) -> None:
        self._batch.skipped.append(skipped_file(file, kind, reason))

    def add_filing(self, file: SourceFile, photo_id: int) -> None:
        self._batch.places.append((file, photo_id))

    def tell(self, photo_id: int, metadata: Metadata) -> None:
        """What a sidecar says of a photo."""
        self._batch.told.append((photo_id, metadata))

    def flush_if_due(self) -> None:
        batch = self._batch
        if time.monotonic() - self._flushed > 1 or len(batch.records) + len(batch.places) + len(batch.told) >= 2000:
            self.flush()

    def flush(self) -> None:
        batch = self._batch
        self._batch = _Batch()
        if any(vars(batch).values()):
            self._commit(batch)
            self._progress.publish(Imported())
        self._flushed = time.monotonic()

    def _commit(self, batch: _Batch) -> None:
        case = self._case
        with case.catalog.read() as db:
            pack = settings.pack(db)
            last_photo = photos.last_id(db)
            last_face = faces.last_id(db)
            photo_of = photos.ids_by_hash(db, [record.facts.sha256 for _, record in batch.records])
            known = photos.by_ids(db, list(photo_of.values()))
            half_read = tracks.unfinished(db).keys()
        assert pack is not None
        new: dict[int, tuple[SourceFile, PhotoRecord]] = {}
        again: dict[int, tuple[SourceFile, PhotoRecord]] = {}
        begun: dict[int, UnfinishedVideo] = {}
        tracked: list[tuple[int, int, Track]] = []
        long_videos = []
        for file, record in batch.records:
            photo_id = photo_of.setdefault(record.facts.sha256, last_photo + len(new) + 1)
            if record.parts and (photo_id not in known or known[photo_id].reader < READER):
                begun[photo_id] = UnfinishedVideo(0, record.facts.damage, photo_id in known)
                record = replace(record, facts=replace(record.facts, damage=_UNFINISHED))
            if record.parts and (photo_id in begun or photo_id in half_read):
                long_videos.append(LongVideo(photo_id, file, record.parts))
            if photo_id not in known:
                new.setdefault(photo_id, (file, record))
            elif known[photo_id].reader < READER and photo_id not in again:
                missed, track_of = missed_earlier(case, known[photo_id], record)
                again[photo_id] = file, missed
                tracked += [(face_id, photo_id, track) for face_id, track in track_of.items()]
            batch.places.append((file, photo_id))
        read = {photo_id: record for photo_id, (_, record) in (new | again).items()}
        owned = [(photo_id, face) for photo_id, record in read.items() for face in record.faces]
        numbered = dict(enumerate(owned, last_face + 1))
        previews = {photo_id: record.preview for photo_id, record in read.items() if record.preview}
        store_descriptions(case, case.vectors(pack), {key: face for key, (_, face) in numbered.items()}, previews)
        told = [(photo, Metadata(taken)) for file, photo in batch.places if (taken := date_in_name(file.path))]
        told += batch.told
        told += [
            (photo_id, Metadata(regions=record.facts.metadata.regions))
            for photo_id, record in read.items()
            if record.facts.metadata.regions
        ]
        with case.catalog.write() as db:
            photos.add(db, {photo_id: record.facts for photo_id, (_, record) in new.items()})
            store_faces(db, numbered, tracked)
            for photo_id, state in begun.items():
                tracks.set_unfinished(db, photo_id, state)
            photos.add_filings(db, batch.places)
            photos.mark_holding_more(db, map(photo_of.__getitem__, batch.holding_more))
            stacks.take_apart(db, list(again))
            stacks.add_sketches(db, {photo_id: record.sketch for photo_id, record in read.items() if record.sketch})
            with sealing.amending_photos(case, db, sorted({*again, *(photo_id for photo_id, _ in told)} - new.keys())):
                photos.set_facts(db, {photo_id: _renewed(known[photo_id], read[photo_id]).facts for photo_id in again})
                _take_in(db, told)
            coverage.forget_skipped(db, [(file.gallery_id, file.path) for file in batch.forgotten])
            waiting = [skipped_file(video.file, Unread.WAITING, WAITING) for video in long_videos]
            coverage.add_skipped(db, [*batch.skipped, *waiting])
            # A face that was missed must not take the name from the one that has had it.
            named = {
                photo_id
                for photo_id, seen in faces.in_photos(db, list(again)).items()
                if any(face.person for face in seen)
            }
            doubts = apply_labels(db, sorted({photo_id for file, photo_id in batch.places if file.label} - named))

        self.long_videos += long_videos
        summary = self.summary
        summary.photos += len(new)
        summary.faces += len(numbered)
        summary.read_again += len(again)
        summary.copies += len(batch.records) - len(read) - sum(each.photo_id not in begun for each in long_videos)
        summary.without_faces += sum(not (record.faces or record.parts) for _, record in new.values())
        summary.containers += sum(file.kind == Unread.CONTAINER for file in batch.skipped)
        summary.not_pictures += sum(file.kind in _WITHOUT_PICTURES for file in batch.skipped)
        summary.unopened += sum(file.kind == Unread.UNOPENED for file in batch.skipped)
        summary.failed += [file for file in batch.skipped if file.kind == Unread.FAILED]
        summary.unlabelled += doubts
        for file, record in (new | again).values():
            if not record.parts:
                summary.note_read(file, record.facts)


def _renewed(photo: Photo, record: PhotoRecord) -> PhotoRecord:
    """What the file itself says is read afresh. What a sidecar or a name had added stays."""
    before = photo.facts.metadata
    kept = before if before.taken and before.taken.source in _FROM_BESIDE else Metadata()
    return replace(record, facts=replace(record.facts, metadata=record.facts.metadata.with_gaps_from(kept)))


def _take_in(db: Connection, told: list[tuple[int, Metadata]]) -> None:
    """Each photo keeps its most trusted date, and its faces get the names that regions give them."""
    photo_of = photos.by_ids(db, sorted({photo_id for photo_id, _ in told}))
    known = {photo.id: photo.facts.metadata for photo in photo_of.values()}
    faces_in = faces.in_photos(db, sorted({photo_id for photo_id, metadata in told if metadata.regions}))
    names: dict[int, str] = {}
    for photo_id, metadata in told:
        known[photo_id] = known[photo_id].with_gaps_from(replace(metadata, regions=()))
        boxes = {face.id: face.box for face in faces_in[photo_id] if face.frame == 0}
        names |= suggested_names(metadata.regions, photo_of[photo_id].facts, boxes)
    photos.set_metadata(db, {key: each for key, each in known.items() if each != photo_of[key].facts.metadata})
    faces.suggest_names(db, names)
