"""Pictures and videos behind one interface, told apart by their content."""

from pathlib import Path
from typing import BinaryIO

from faceapp.core.errors import UnreadableFile
from faceapp.media.frames import Media
from faceapp.media.pictures.pages import Pages
from faceapp.media.video.signatures import VIDEO_SUFFIXES, format_of


def open_media(file: BinaryIO, name: str) -> Media:
    try:
        pages = Pages(file, name)
        # Only its name tells a stream of JPEGs from a photo with others joined on.
        is_stream = pages.format == "JPEG" and Path(name).suffix.lower() in (".mjpeg", ".mjpg")
        return _video(file, "mjpeg") if is_stream else pages
    except UnreadableFile:
        file.seek(0)
        if container := format_of(file.read(600)):
            return _video(file, container)
        if Path(name).suffix.lower() in VIDEO_SUFFIXES:
            raise UnreadableFile(
                "Named like a video, but it is damaged or of an unknown kind: convert it to MP4"
            ) from None
        raise


def _video(file: BinaryIO, container: str) -> Media:
    from faceapp.media.video.decoding import Video  # FFmpeg is large, and most imports hold no video.

    return Video(file, container)
