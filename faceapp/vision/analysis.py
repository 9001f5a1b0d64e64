"""From a file and a pack to a record of its faces. This is all that an import's workers do."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np

from faceapp.core.errors import UnreadableFile, reason_of
from faceapp.vision import align, decode
from faceapp.vision.faces import Detection, StoredCrop, cut_crop, to_jpeg
from faceapp.vision.metadata import Metadata, read_metadata
from faceapp.vision.packs import Pack

PREVIEW_SIDE = 192


@dataclass(frozen=True)
class PhotoFacts:
    sha256: str
    size: int
    format: str
    width: int
    height: int
    frames: int
    metadata: Metadata
    damage: str | None


@dataclass(frozen=True)
class FoundFace:
    frame: int
    detection: Detection
    crop: StoredCrop
    vector: np.ndarray


@dataclass(frozen=True)
class PhotoRecord:
    facts: PhotoFacts
    faces: list[FoundFace]
    preview: bytes | None
    """A small JPEG, of a photo with no face."""


@contextmanager
def opened(path: str) -> Iterator[BinaryIO]:
    try:
        with Path(path).open("rb") as file:
            yield file
    except OSError as error:
        raise UnreadableFile(reason_of(error)) from error


def describe(pack: Pack, frame: decode.Frame, face: Detection) -> FoundFace:
    return FoundFace(frame.number, face, cut_crop(frame.pixels, face), pack.embedder.embed(frame.pixels, face.points))


def analyse(pack: Pack, path: str) -> PhotoRecord:
    with opened(path) as file:
        picture = decode.open_picture(file, path)
        metadata, frames = read_metadata(picture), decode.frame_count(picture)
        faces: list[FoundFace] = []
        preview = damage = None
        for number in range(frames):
            try:
                frame = decode.read_frame(file, picture, number)
            except UnreadableFile as error:
                if number == 0:
                    raise
                damage = f"Page {number + 1} could not be read: {error}"
                continue
            damage = frame.damage or damage
            faces += [describe(pack, frame, face) for face in pack.detector.detect(frame.pixels)]
            if number == 0:
                height, width = frame.pixels.shape[:2]
                preview = None if faces else to_jpeg(align.shrunk(frame.pixels, PREVIEW_SIDE), 70)
        file.seek(0)
        sha256 = hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]
        facts = PhotoFacts(sha256, file.tell(), str(picture.format), width, height, frames, metadata, damage)
    return PhotoRecord(facts, faces, preview)
