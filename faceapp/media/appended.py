"""What follows a picture in its file: a motion photo's clip, pictures joined on, an archive hidden behind it."""

from typing import BinaryIO

from faceapp.media.containers import extents
from faceapp.media.containers.embedded import Embedded
from faceapp.media.pictures.renditions import starts_of_listed_pictures
from faceapp.media.streams import read_at, size_of
from faceapp.media.video.signatures import starts_like_video


def appended_to(file: BinaryIO, picture_format: str) -> Embedded | None:
    end = size_of(file)
    if picture_format.startswith("Video"):  # FFmpeg finds a stream in a file that holds much else too.
        return None if "jpeg" in picture_format or starts_like_video(read_at(file, 0, 1024)) else Embedded(file, 1)
    if picture_format in ("HEIF", "AVIF"):
        return Embedded(file, 1, [extents.CLIP])
    if picture_format not in ("JPEG", "MPO", "PNG"):
        return None
    extent = (extents.png if picture_format == "PNG" else extents.jpeg)(file, 0, end)
    if extent is None or extent.size == end:
        return None
    # Those that a JPEG's own index lists are its pages, previews and gain maps.
    return Embedded(file, extent.size, is_known=starts_of_listed_pictures(file).__contains__)
