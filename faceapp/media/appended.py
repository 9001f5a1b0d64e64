"""What follows a picture in its file: a motion photo's clip, pictures joined on, an archive hidden behind it."""

from collections.abc import Iterator
from typing import BinaryIO

from faceapp.media.containers import extents
from faceapp.media.containers.base import Member
from faceapp.media.containers.embedded import Embedded
from faceapp.media.pictures.renditions import starts_of_listed_pictures
from faceapp.media.streams import size_of


class _AfterJpeg(Embedded):
    def _members(self) -> Iterator[Member]:
        """Those that the JPEG's own index lists are its pages, previews and gain maps."""
        listed = {f"@{start}.jpg" for start in starts_of_listed_pictures(self.file)}
        return (member for member in super()._members() if member.name not in listed)


def appended_to(file: BinaryIO, picture_format: str) -> Embedded | None:
    end = size_of(file)
    if picture_format in ("HEIF", "AVIF"):
        return Embedded(file, 1, [extents.CLIP])
    if picture_format not in ("JPEG", "MPO", "PNG"):
        return None
    measure, reader = (extents.png, Embedded) if picture_format == "PNG" else (extents.jpeg, _AfterJpeg)
    extent = measure(file, 0, end)
    return reader(file, extent.size) if extent and extent.size < end else None
