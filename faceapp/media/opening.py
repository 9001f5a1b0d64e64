"""Pictures and videos behind one interface, told apart by their content."""

from pathlib import Path
from typing import BinaryIO

from faceapp.core.errors import UnreadableFile
from faceapp.media.frames import Media
from faceapp.media.pdfium import is_pdf
from faceapp.media.pictures.camera_raw import open_raw
from faceapp.media.pictures.drawn_pages import DrawnPages
from faceapp.media.pictures.jpeg_xl import JpegXl, is_jpeg_xl
from faceapp.media.pictures.pages import Pages
from faceapp.media.streams import read_at
from faceapp.media.video.signatures import VIDEO_SUFFIXES, format_of
from faceapp.records.photos import PhotoFacts


def open_media(file: BinaryIO, name: str) -> Media:
    start = read_at(file, 0, 1024)
    if is_pdf(start):
        return DrawnPages(file)
    if is_jpeg_xl(start):
        return JpegXl(file)
    if raw := open_raw(file, name):
        return raw
    try:
        pages = Pages(file, name)
        # Only its name tells a stream of JPEGs from a photo with others joined on.
        is_stream = pages.format == "JPEG" and Path(name).suffix.lower() in (".mjpeg", ".mjpg")
        return _video(file, "mjpeg") if is_stream else pages
    except UnreadableFile:
        if container := format_of(start):
            return _video(file, container)
        if Path(name).suffix.lower() in VIDEO_SUFFIXES:
            raise UnreadableFile(
                "Named like a video, but it is damaged or of an unknown kind: convert it to MP4"
            ) from None
        raise


def is_kept_whole(media: Media | PhotoFacts) -> bool:
    """Whether a probe from it is stored as the file. Of a video or a document, a case keeps only the frame."""
    return not media.is_video and media.format != DrawnPages.format


def _video(file: BinaryIO, container: str) -> Media:
    from faceapp.media.video.decoding import Video  # FFmpeg is large, and most imports hold no video.

    return Video(file, container)
