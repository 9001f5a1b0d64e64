"""Reading long videos in parts, on all cores. Each part is stored as it comes, and an import resumes after it."""

import io
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, BinaryIO

from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.case.ingest.missed_faces import joined_to_known
from faceapp.case.ingest.storing import store_descriptions, store_faces
from faceapp.case.ingest.writer import ImportWriter, LongVideo
from faceapp.catalog import coverage, faces, photos, settings, tracks
from faceapp.catalog.tracks import UnfinishedVideo
from faceapp.core.errors import Unreachable, UnreadableFile
from faceapp.core.progress import Progress
from faceapp.core.wording import clock, printable
from faceapp.media.containers.unpacking import Spooled, copy_of
from faceapp.media.location import Location
from faceapp.media.reaching import reach
from faceapp.media.source import Source, parcel_of
from faceapp.media.video.parts import Part
from faceapp.records.coverage import Unread
from faceapp.records.footage import Shape
from faceapp.records.updates import Imported
from faceapp.vision.analysis import PartRecord
from faceapp.vision.examining import PartToRead, examine_part
from faceapp.workers.pool import Task, seconds_allowed

_NOT_ADDED = "Reading it again has added no faces, since someone was erased from it"
_GONE = "It could not be reached again while it was being read"


@dataclass
class _Video:
    photo_id: int
    found: list[LongVideo]
    """At each of its places."""
    location: Location
    state: UnfinishedVideo
    shape: Shape | None
    has_stopped: bool = False

    @property
    def parts_left(self) -> Sequence[Part]:
        return self.found[0].parts[self.state.parts_read :]


Work = tuple[_Video, Part]
Mapper = Callable[[Callable[..., PartRecord], Iterator[Task[Work]], int], Generator[Any, None, None]]


class LongVideos:
    def __init__(self, case: Case, writer: ImportWriter, progress: Progress, run: Mapper) -> None:
        self._case = case
        self._writer = writer
        self._progress = progress
        self._run = run

    def read(self, found: Sequence[tuple[LongVideo, Location]]) -> None:
        with self._case.catalog.read() as db:
            states = tracks.unfinished(db)
            photo_of = photos.by_ids(db, [each.photo_id for each, _ in found])
        videos: dict[int, _Video] = {}
        for each, location in found:
            video = _Video(each.photo_id, [], location, states[each.photo_id], photo_of[each.photo_id].chosen_shape)
            videos.setdefault(each.photo_id, video).found.append(each)
        total = sum(_seconds(part) for video in videos.values() for part in video.found[0].parts)
        left = sum(_seconds(part) for video in videos.values() for part in video.parts_left)
        self._progress.begin("Importing footage", total, is_footage=True, done=total - left)
        self._read([(video, None) for video in videos.values() if not video.location.members])
        members = {video.location: video for video in videos.values() if video.location.members}
        with closing(reach(members)) as reached:
            for asked, _, stream in reached:
                with ExitStack() as held:
                    self._read([(members[asked], _parcel(asked, stream, held))])
        for video in videos.values():
            if video.parts_left and not video.has_stopped:
                self._stop(video, _GONE)

    def _read(self, videos: Sequence[tuple[_Video, bytes | Path | None]]) -> None:
        tasks = [
            Task(
                (video, part),
                PartToRead(Source(video.location, parcel=parcel), part, video.shape, video.found[0].file.modified_ns),
                seconds_allowed(video.found[0].file.size),
            )
            for video, parcel in videos
            for part in video.parts_left
        ]
        with closing(self._run(examine_part, iter(tasks), len(tasks))) as outcomes:
            for (video, part), outcome in filter(None, outcomes):
                if video.has_stopped:
                    pass
                elif isinstance(outcome, Unreachable):  # The next import goes on from here.
                    self._stop(video, str(outcome))
                elif isinstance(outcome, UnreadableFile):
                    lost = f"The part from {clock(part.since)} could not be read: {printable(str(outcome))}"
                    self._store(video, PartRecord([], lost, False))
                else:
                    self._store(video, outcome)
                self._progress.advance(_seconds(part))

    def _stop(self, video: _Video, reason: str) -> None:
        video.has_stopped = True
        for each in video.found:
            self._writer.note(each.file, Unread.FAILED, printable(reason))
        self._writer.flush()

    def _store(self, video: _Video, record: PartRecord) -> None:
        case = self._case
        photo_id = video.photo_id
        new, known = joined_to_known(case, photo_id, record.faces, video.state.is_read_again)
        with case.catalog.read() as db:
            pack = settings.pack(db)
            numbered = dict(enumerate(((photo_id, face) for face in new), faces.last_id(db) + 1))
            facts = photos.by_ids(db, [photo_id])[photo_id].facts
            if record.faces and video.state.is_read_again and faces.erased_boxes(db, [photo_id]):
                record = replace(record, damage=record.damage or _NOT_ADDED)
        assert pack is not None
        store_descriptions(case, case.vectors(pack), {face_id: face for face_id, (_, face) in numbered.items()})
        state = video.state._replace(parts_read=video.state.parts_read + 1, damage=video.state.damage or record.damage)
        is_last = len(video.parts_left) == 1
        footage = replace(facts.footage, is_deinterlaced=facts.footage.is_deinterlaced or record.is_deinterlaced)
        renewed = replace(facts, footage=footage, damage=state.damage if is_last else facts.damage)
        with case.catalog.write() as db:
            store_faces(db, numbered, [(face_id, photo_id, track) for face_id, track in known.items()])
            tracks.set_unfinished(db, photo_id, None if is_last else state)
            if renewed != facts:
                with sealing.amending_photos(case, db, [photo_id]):
                    photos.set_facts(db, {photo_id: renewed})
            if is_last:
                coverage.forget_skipped(db, [(each.file.gallery_id, each.file.path) for each in video.found])
            is_faceless = is_last and not faces.any_in(db, photo_id)
        video.state = state
        summary = self._writer.summary
        summary.faces += len(numbered)
        summary.without_faces += is_faceless
        if is_last:
            summary.note_read(video.found[0].file, renewed)
        self._progress.publish(Imported())


def _seconds(part: Part) -> int:
    return round(part.footage / 1000)


def _parcel(location: Location, stream: BinaryIO, held: ExitStack) -> bytes | Path | None:
    """A member is unpacked once for all its parts. One that lies unpacked in its file is read there."""
    if isinstance(stream, Spooled | io.BytesIO):
        return parcel_of(stream)
    return None if len(location.members) == 1 else parcel_of(held.enter_context(copy_of(stream, location.scratch)))
