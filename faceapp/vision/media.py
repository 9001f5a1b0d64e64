"""Pictures and videos behind one interface, told apart by their content."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO, Protocol

from faceapp.core.errors import UnreadableFile, reason_of
from faceapp.records.photos import Metadata
from faceapp.vision import decode
from faceapp.vision.decode import Frame
from faceapp.vision.metadata import read_metadata

_VIDEO_SUFFIXES = {
    *(".mp4", ".m4v", ".mov", ".3gp", ".avi", ".mkv", ".webm", ".wmv", ".flv", ".mpg", ".mpeg", ".m2v", ".mts"),
    *(".m2ts", ".vob", ".dav", ".h264", ".264", ".h265", ".265", ".hevc", ".ogv", ".mxf"),
}


class Media(Protocol):
    format: str
    length: int
    """Pages, or a video's milliseconds."""
    is_video: bool
    is_moving: bool
    """Whether its frames show one scene, in which a face should be followed and not kept again and again."""
    metadata: Metadata
    damage: str | None

    def samples(self) -> Iterator[Frame]:
        """The frames to look for faces in. `damage` and `metadata` are complete once they have been read."""

    def frame(self, number: int) -> Frame: ...


class Pages:
    is_video = False

    def __init__(self, file: BinaryIO, name: str) -> None:
        self._file, self._picture = file, decode.open_picture(file, name)
        self.format, self.metadata = str(self._picture.format), Metadata()
        self.length, self.damage = decode.count_frames(self._picture)
        self.is_moving = self.length > 1 and self.format not in ("TIFF", "HEIF")
        self._damage_of: dict[int, str | None] = {}  # Pillow tells only the first who loads a page.

    def samples(self) -> Iterator[Frame]:
        failures = 0
        for number in range(self.length):
            try:
                frame = self.frame(number)
            except UnreadableFile as error:
                if (failures := failures + 1) == self.length:
                    raise
                self.damage = f"Page {number + 1} could not be read: {error}"
            else:
                self.damage = frame.damage or self.damage
                yield frame

    def frame(self, number: int) -> Frame:
        try:
            frame = decode.read_frame(self._file, self._picture, min(number, self.length - 1))
        except UnreadableFile:
            self._picture = decode.open_picture(self._file, "")  # A failed page leaves the decoder astray.
            raise
        if self.metadata == Metadata():
            # Not sooner: to find a PNG's tags Pillow decodes it, whatever its size, and its damage would be lost.
            self.metadata = read_metadata(self._picture)
        return replace(frame, damage=self._damage_of.setdefault(frame.number, frame.damage))


@contextmanager
def opened(path: str) -> Iterator[BinaryIO]:
    try:
        if Path(path).exists() and not Path(path).is_file():  # Opening a pipe would wait for ever.
            raise UnreadableFile("It is a folder or a device, not a file")
        with Path(path).open("rb") as file:
            yield file
    except OSError as error:
        raise UnreadableFile(reason_of(error)) from error


def open_media(file: BinaryIO, name: str) -> Media:
    try:
        pages = Pages(file, name)
        # Only its name tells a stream of JPEGs from a photo with others joined on.
        is_stream = pages.format == "JPEG" and Path(name).suffix.lower() in (".mjpeg", ".mjpg")
        return _video(file, "mjpeg") if is_stream else pages
    except UnreadableFile:
        file.seek(0)
        if container := _container_of(file.read(600)):
            return _video(file, container)
        if Path(name).suffix.lower() in _VIDEO_SUFFIXES:
            raise UnreadableFile(
                "Named like a video, but it is damaged or of an unknown kind: convert it to MP4"
            ) from None
        raise


def _video(file: BinaryIO, container: str) -> Media:
    from faceapp.vision.video import Video  # FFmpeg is large, and most imports hold no video.

    return Video(file, container)


def _container_of(start: bytes) -> str | None:
    is_still = start[8:12] in (b"heic", b"heix", b"mif1", b"avif", b"crx ")
    signatures = {
        "mov": start[4:8] in (b"ftyp", b"moov", b"mdat", b"wide", b"free") and not is_still and start[:1] == b"\0",
        "avi": start[:4] == b"RIFF" and start[8:12] == b"AVI ",
        "matroska": start[:4] == b"\x1a\x45\xdf\xa3",
        "asf": start[:4] == b"\x30\x26\xb2\x75",
        "flv": start[:4] == b"FLV\x01",
        "mpeg": start[:4] == b"\0\0\x01\xba",
        "mpegvideo": start[:4] == b"\0\0\x01\xb3",
        "h264": start[:4] == b"\0\0\0\x01" and start[4:5] in (b"\x09", b"\x27", b"\x47", b"\x67"),
        "hevc": start[:4] == b"\0\0\0\x01" and start[4:6] in (b"\x40\x01", b"\x46\x01"),
        "mpegts": b"GGG" in (start[0:377:188], start[4:389:192]),
    }
    return next((container for container, fits in signatures.items() if fits), None)
