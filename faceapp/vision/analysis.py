"""From a file and a pack to a record of its faces."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import BinaryIO

from faceapp.core import heartbeat
from faceapp.core.encoding import to_jpeg
from faceapp.core.files import sha256_of_stream
from faceapp.media.frames import Frame
from faceapp.media.opening import open_media
from faceapp.records.crops import FaceCrop
from faceapp.records.photos import PhotoFacts
from faceapp.vision.alignment import align
from faceapp.vision.condition.describing import vector_of
from faceapp.vision.condition.reader import condition_reader
from faceapp.vision.condition.references import chance_model
from faceapp.vision.copies import sketch_of
from faceapp.vision.faces import Detection, FoundFace, cut_crop
from faceapp.vision.packs import Pack
from faceapp.vision.tracking import best_of_tracks

PREVIEW_SIDE = 192


@dataclass(frozen=True)
class PhotoRecord:
    facts: PhotoFacts
    faces: list[FoundFace]
    preview: bytes | None
    """A small JPEG, of a photo with no face."""
    sketch: bytes | None
    """Of a picture of one page, to tell its copies by."""


def describe(pack: Pack, frame: Frame, face: Detection) -> FoundFace:
    heartbeat.beat()  # A crowd can take longer than a frame is allowed.
    stored = cut_crop(frame.pixels, face)
    crop = stored.decode()
    condition = condition_reader()(crop, face.certainty)
    vector = vector_of(pack.embedder, crop, condition, FaceCrop(frame.pixels, face.points))
    return FoundFace(frame.number, face, stored, vector, condition.quality, condition.fault)


def analyse_stream(pack: Pack, file: BinaryIO, name: str) -> PhotoRecord:
    media = open_media(file, name)
    frames = media.samples()
    first = next(frames)
    height, width = first.pixels.shape[:2]
    by_frame = _faces_by_frame(pack, chain([first], frames), media.is_moving)
    found = best_of_tracks(by_frame, chance_model(pack)) if media.is_moving else chain.from_iterable(by_frame)
    faces = sorted(found, key=lambda face: face.frame)
    preview = None if faces else to_jpeg(align.shrunk(first.pixels, PREVIEW_SIDE), 70)
    sha256 = sha256_of_stream(file, heartbeat.beat)
    facts = PhotoFacts(
        sha256, file.tell(), media.format, width, height, media.length, media.metadata, media.damage, media.is_video
    )
    return PhotoRecord(
        facts, faces, preview, sketch_of(first.pixels) if media.length == 1 and not media.is_video else None
    )


def _faces_by_frame(pack: Pack, frames: Iterable[Frame], is_moving: bool) -> Iterator[list[FoundFace]]:
    found: list[Detection] = []
    for count, frame in enumerate(frames):
        # A video that lies on its side does so for long, so looking for that once a second is enough.
        any_way_up = not is_moving or count % 5 == 0 or any(abs(face.angle) > 45 for face in found)
        found = pack.detector.detect(frame.pixels, any_way_up)
        yield [describe(pack, frame, face) for face in found]
        heartbeat.beat()
