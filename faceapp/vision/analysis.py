"""From a file and a pack to a record of its faces."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, BinaryIO

from faceapp.core import heartbeat
from faceapp.core.encoding import to_jpeg
from faceapp.core.files.contents import sha256_of_stream
from faceapp.media.frames import Frame, Media
from faceapp.media.opening import as_video, open_media
from faceapp.media.streams import size_of
from faceapp.media.video.parts import Part, is_long
from faceapp.records.crops import FaceCrop
from faceapp.records.footage import Footage, Shape
from faceapp.records.photos import PhotoFacts
from faceapp.vision.alignment import align
from faceapp.vision.condition.describing import vector_of
from faceapp.vision.condition.reader import condition_reader
from faceapp.vision.condition.references import chance_model
from faceapp.vision.copies import sketch_of
from faceapp.vision.faces import Detection, FoundFace, cut_crop
from faceapp.vision.footage.tracking import Tracker
from faceapp.vision.footage.watching import Watcher
from faceapp.vision.packs import Pack

if TYPE_CHECKING:
    from faceapp.media.video.decoding import Video
    from faceapp.media.video.shots import Shot

PREVIEW_SIDE = 192
_ANY_WAY_UP_EVERY = 5


@dataclass(frozen=True)
class PhotoRecord:
    facts: PhotoFacts
    faces: list[FoundFace]
    preview: bytes | None
    """A small JPEG, of a photo with no face."""
    sketch: bytes | None
    """Of a picture of one page, to tell its copies by."""
    parts: Sequence[Part] = ()
    """Of a long video, whose faces are still to be found."""


@dataclass(frozen=True)
class PartRecord:
    faces: list[FoundFace]
    damage: str | None
    is_deinterlaced: bool


def describe(pack: Pack, frame: Frame, face: Detection) -> FoundFace:
    heartbeat.beat()  # A crowd can take longer than a frame is allowed.
    stored = cut_crop(frame.pixels, face)
    crop = stored.decode()
    condition = condition_reader()(crop, face.certainty)
    vector = vector_of(pack.embedder, crop, condition, FaceCrop(frame.pixels, face.points))
    return FoundFace(frame.number, face, stored, vector, condition.quality, condition.fault, frame.setback)


def analyse_stream(
    pack: Pack, file: BinaryIO, name: str, shapes: Mapping[str, Shape] | None = None, may_share: bool = False
) -> PhotoRecord:
    """`shapes` are those that a user has chosen, by hash. If it `may_share`, a long video is only cut into parts."""
    media = open_media(file, name)
    if video := as_video(media):
        sha256 = sha256_of_stream(file, heartbeat.beat)
        if shapes and sha256 in shapes:
            video = as_video(open_media(file, name, shapes[sha256])) or video
        return _video_record(pack, video, sha256, size_of(file), may_share)
    frames = media.samples()
    first = next(frames)
    height, width = first.pixels.shape[:2]
    faces = list(_faces_of_pages(pack, media, chain([first], frames)))
    sha256 = sha256_of_stream(file, heartbeat.beat)
    facts = PhotoFacts(
        sha256, file.tell(), media.format, width, height, media.length, media.metadata, media.damage, False
    )
    return PhotoRecord(
        facts, faces, None if faces else _preview(first), sketch_of(first.pixels) if media.length == 1 else None
    )


def analyse_parts(
    pack: Pack, video: "Video", parts: Sequence[Part], on_shot: Callable[["Shot"], "Shot"] = lambda shot: shot
) -> PartRecord:
    """Of parts that follow each other. Each frame passes through `on_shot`."""
    faces = []
    is_deinterlaced = False
    for channel in dict.fromkeys(part.channel for part in parts):
        own = [part for part in parts if part.channel == channel]
        shots = (on_shot(shot) for part in own for shot in video.shots_of(part))
        if (first := next(shots, None)) is None:
            continue
        since = first.key._replace(milliseconds=own[0].since).number if own[0].since else None
        tracker = Tracker(chance_model(pack), partial(describe, pack), since)
        watcher = Watcher(pack.detector, tracker)
        watcher.watch(chain([first], shots))
        faces += tracker.finish()
        is_deinterlaced |= watcher.has_deinterlaced
    return PartRecord(faces, video.damage, is_deinterlaced)


def _video_record(pack: Pack, video: "Video", sha256: str, size: int, may_share: bool) -> PhotoRecord:
    parts = video.parts()
    left = parts if may_share and is_long(parts) else []
    read = analyse_parts(pack, video, [] if left else parts)
    first = video.first
    footage = Footage(video.channels, first.key.shape, read.is_deinterlaced)
    facts = PhotoFacts(
        sha256, size, video.format, *first.size, video.length, video.metadata, read.damage, True, footage
    )
    return PhotoRecord(facts, read.faces, None if read.faces else _preview(first.frame), None, left)


def _preview(frame: Frame) -> bytes:
    return to_jpeg(align.shrunk(frame.pixels, PREVIEW_SIDE), 70)


def _faces_of_pages(pack: Pack, media: Media, frames: Iterable[Frame]) -> Iterator[FoundFace]:
    """In an animation a face is followed, and not kept again and again."""
    tracker = Tracker(chance_model(pack), partial(describe, pack)) if media.is_moving else None
    found: list[Detection] = []
    for count, frame in enumerate(frames):
        is_turned = any(abs(face.angle) > 45 for face in found)
        found = pack.detector.detect(frame.pixels, not tracker or count % _ANY_WAY_UP_EVERY == 0 or is_turned)
        if tracker:
            tracker.see(frame, found)
        else:
            yield from (describe(pack, frame, face) for face in found)
        heartbeat.beat()
    yield from (replace(face, track=None) for face in (tracker.finish() if tracker else []))
