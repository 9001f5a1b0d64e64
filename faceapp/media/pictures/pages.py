"""A picture file of one page or many."""

from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

from PIL import ExifTags

from faceapp.core.errors import UnreadableFile
from faceapp.media.frames import Frame
from faceapp.media.metadata.exif import read_metadata
from faceapp.media.pictures import decode
from faceapp.media.pictures.renditions import is_rendition
from faceapp.records.photos import Metadata


class Pages:
    is_video = False

    def __init__(self, file: BinaryIO, name: str) -> None:
        self._file = file
        self._picture = decode.open_picture(file, name)
        self.format = str(self._picture.format)
        self.metadata = Metadata()
        # Pillow turns a TIFF as it loads it, and then drops the tag.
        self._stored_orientation = getattr(self._picture, "tag_v2", {}).get(ExifTags.Base.Orientation)
        self._frames, self.damage = decode.count_frames(self._picture)
        self._pages = [number for number in range(self._frames) if not is_rendition(self._picture, number)]
        self.length = self._pages[-1] + 1
        self.is_moving = self.length > 1 and self.format not in ("TIFF", "HEIF")
        self._damage_of: dict[int, str | None] = {}  # Pillow tells only the first who loads a page.

    def samples(self) -> Iterator[Frame]:
        failures = 0
        for number in self._pages:
            try:
                frame = self.frame(number)
            except UnreadableFile as error:
                if (failures := failures + 1) == len(self._pages):
                    raise
                self.damage = f"Page {number + 1} could not be read: {error}"
            else:
                self.damage = frame.damage or self.damage
                yield frame

    def frame(self, number: int) -> Frame:
        try:
            frame = decode.read_frame(self._file, self._picture, min(number, self._frames - 1))
        except UnreadableFile:
            self._picture = decode.open_picture(self._file, "")  # A failed page leaves the decoder astray.
            raise
        if self.metadata == Metadata():
            # Not sooner: to find a PNG's tags Pillow decodes it, whatever its size, and its damage would be lost.
            self.metadata = read_metadata(self._picture, self._stored_orientation)
        return replace(frame, damage=self._damage_of.setdefault(frame.number, frame.damage))
