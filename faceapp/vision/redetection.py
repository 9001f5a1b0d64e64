"""Describing a known photo's faces with another pack, and finding those that the old one missed."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from faceapp.core.errors import UnreadableFile
from faceapp.media.frames import Frame
from faceapp.media.opening import open_media
from faceapp.media.source import Source
from faceapp.records.crops import CROP_SIDE, StoredCrop
from faceapp.records.footage import Track
from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.analysis import PhotoRecord, analyse_stream, describe
from faceapp.vision.condition.references import chance_model
from faceapp.vision.faces import SAME_FACE_OVERLAP, Detection, FoundFace, crop_transform
from faceapp.vision.footage.joining import joined
from faceapp.vision.packs import Pack


@dataclass(frozen=True)
class KnownFace:
    id: int
    frame: int
    box: Box
    angle: float
    crop: StoredCrop | None
    track: Track | None = None


@dataclass(frozen=True)
class KnownPhoto:
    sha256: str
    sources: list[Source]
    faces: list[KnownFace]


@dataclass(frozen=True)
class Redetection:
    known: dict[int, FoundFace]
    """By face id. A face is missing only if both its original and its crop are."""
    new: list[FoundFace]
    preview: bytes | None
    had_original: bool


def redetect(pack: Pack, photo: KnownPhoto) -> Redetection:
    source, record = _original(pack, photo)
    new = list(record.faces) if record else []
    known = {}
    for face in photo.faces:
        overlaps = [face.box.overlap(seen.detection.box) * (seen.frame == face.frame) for seen in new]
        seen = new.pop(int(np.argmax(overlaps))) if max(overlaps, default=0) >= SAME_FACE_OVERLAP else None
        if seen and face.crop:
            # The face keeps its box and its crop; only the points are the new pack's.
            points = align.moved(seen.detection.points, crop_transform(face.box, face.angle))
            known[face.id] = replace(seen, crop=StoredCrop(face.crop.jpeg, points))
        elif source:
            known[face.id] = _from_original(pack, source, face, seen)
        elif face.crop:
            known[face.id] = _from_crop(pack, face, face.crop)
    if record and record.facts.is_video:  # Each pack keeps other frames of a track.
        placed = {face.id: replace(known[face.id], track=face.track) for face in photo.faces if face.id in known}
        new = joined(new, placed, chance_model(pack)).new
    return Redetection(known, new, record.preview if record else None, record is not None)


def _original(pack: Pack, photo: KnownPhoto) -> tuple[Source | None, PhotoRecord | None]:
    for source in photo.sources:
        with suppress(UnreadableFile), source.open() as file:
            if (record := analyse_stream(pack, file, str(source.location), source.shapes)).facts.sha256 == photo.sha256:
                return source, record
    return None, None


def _from_original(pack: Pack, source: Source, face: KnownFace, seen: FoundFace | None) -> FoundFace:
    with source.open() as file:
        frame = open_media(file, str(source.location)).frame(face.frame)
    located = seen.detection if seen else pack.detector.locate(frame.pixels, face.box, face.angle)
    return describe(pack, frame, replace(located, box=face.box, angle=face.angle))


def _from_crop(pack: Pack, face: KnownFace, crop: StoredCrop) -> FoundFace:
    pixels = crop.decode().pixels
    to_crop = crop_transform(face.box, face.angle)
    size = Detection(face.box, face.angle, crop.points, 0).moved(to_crop).box
    located = pack.detector.locate(pixels, Box.around(CROP_SIDE / 2, CROP_SIDE / 2, size.width, size.height))
    located = located if located.confidence else replace(located, points=crop.points)
    return replace(describe(pack, Frame(face.frame, pixels), located), crop=StoredCrop(crop.jpeg, located.points))
