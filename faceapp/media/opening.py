"""Pictures and videos behind one interface, told apart by their content."""

from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, cast

from faceapp.core.errors import UnreadableFile
from faceapp.media.frames import Frame, Media
from faceapp.media.pdfium import is_pdf
from faceapp.media.pictures.camera_raw import open_raw
from faceapp.media.pictures.drawn_pages import DrawnPages
from faceapp.media.pictures.jpeg_xl import JpegXl, is_jpeg_xl
from faceapp.media.pictures.pages import Pages
from faceapp.media.streams import read_at
from faceapp.media.video.finding import open_video
from faceapp.records.footage import FrameKey, Shape
from faceapp.records.photos import PhotoFacts

if TYPE_CHECKING:
    from faceapp.media.video.decoding import Video


def open_media(file: BinaryIO, name: str, shape: Shape | None = None) -> Media:
    """`shape` is for a video whose user has chosen one."""
    start = read_at(file, 0, 1024)
    if is_pdf(start):
        return DrawnPages(file)
    if is_jpeg_xl(start):
        return JpegXl(file)
    if raw := open_raw(file, name):
        return raw
    try:
        pages = Pages(file, name)
    except UnreadableFile:
        if video := open_video(file, name, shape):
            return video
        raise
    # Only its name tells a stream of JPEGs from a photo with others joined on.
    is_stream = pages.format == "JPEG" and Path(name).suffix.lower() in (".mjpeg", ".mjpg")
    return (open_video(file, name, shape, "mjpeg") if is_stream else None) or pages


def as_video(media: Media) -> "Video | None":
    return cast("Video", media) if media.is_video else None


def frame_at(media: Media, place: int) -> Frame:
    """A page, or a video's frame at the time and in the channel of a `FrameKey`'s number."""
    return video.frame_at(*FrameKey.of(place)[:2]) if (video := as_video(media)) else media.frame(place)


def is_kept_whole(media: Media | PhotoFacts) -> bool:
    """Whether a probe from it is stored as the file. Of a video or a document, a case keeps only the frame."""
    return not media.is_video and media.format != DrawnPages.format
