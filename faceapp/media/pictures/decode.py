"""Picture files to upright RGB arrays. The content decides the format, never the extension."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from importlib import import_module
from pathlib import PurePath
from typing import BinaryIO

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image, UnidentifiedImageError

from faceapp.core.errors import FaceAppError, NotAPicture, UnreadableFile, reason_of
from faceapp.media.frames import Frame
from faceapp.media.pictures.apple_png import is_cgbi, open_cgbi
from faceapp.media.pictures.carved_jpeg import unread_part
from faceapp.media.pictures.damaged_pictures import failed_checksum, load_in_part
from faceapp.media.pictures.pixel_modes import refuse_if_misread, to_rgb

MAX_PIXELS = 250_000_000

# Naming the formats keeps out Pillow's plugins that start other programs or guess without a signature.
_PLUGINS = {
    "JPEG": "PIL.JpegImagePlugin",
    "PNG": "PIL.PngImagePlugin",
    "WEBP": "PIL.WebPImagePlugin",
    "AVIF": "PIL.AvifImagePlugin",
    "HEIF": "pillow_heif",
    "TIFF": "PIL.TiffImagePlugin",
    "BMP": "PIL.BmpImagePlugin",
    "GIF": "PIL.GifImagePlugin",
    "PPM": "PIL.PpmImagePlugin",
    "JPEG2000": "PIL.Jpeg2KImagePlugin",
}
FORMATS = tuple(_PLUGINS)
_UNSUPPORTED_SUFFIXES = {".psd", ".tga"}
RAW_SUFFIXES = {
    *(".3fr", ".arw", ".cr2", ".cr3", ".crw", ".dcr", ".dng", ".erf", ".iiq", ".kdc", ".mef", ".mos", ".mrw", ".nef"),
    *(".nrw", ".orf", ".pef", ".raf", ".rw2", ".rwl", ".sr2", ".srf", ".srw", ".x3f"),
}

pillow_heif.register_heif_opener()
for _plugin in _PLUGINS.values():
    import_module(_plugin)  # `Image.init` would load forty more.
Image.MAX_IMAGE_PIXELS = None  # MAX_PIXELS is checked here instead, with a clearer message.
warnings.filterwarnings("ignore", module=r"PIL\.")  # Damaged metadata is routine in evidence.

PICTURE_SUFFIXES = {suffix for suffix, name in Image.EXTENSION.items() if name in FORMATS}
PICTURE_SUFFIXES |= {".jxl", *RAW_SUFFIXES}


class TooHeavyToShare(FaceAppError):
    """A picture so large that it should be read while no other is."""


pixels_while_sharing = ContextVar("pixels_while_sharing", default=MAX_PIXELS)


def require_few_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise UnreadableFile(f"{width * height / 1e6:,.0f} megapixels is over the limit of {MAX_PIXELS // 10**6}")
    if width * height > pixels_while_sharing.get():
        raise TooHeavyToShare


def open_picture(file: BinaryIO, name: str) -> Image.Image:
    """Read the header only. `name` serves to tell a broken picture from a file of another kind."""
    file.seek(0)
    signature = file.read(32)
    with as_unreadable():
        try:
            return open_cgbi(file) if is_cgbi(signature) else _unless_raw(Image.open(file, formats=FORMATS))
        except UnidentifiedImageError:
            suffix = PurePath(name).suffix.lower()
            if any((accepts := Image.OPEN[kind][1]) and accepts(signature) for kind in FORMATS):
                raise UnreadableFile("The picture's header is damaged") from None
            if suffix in _UNSUPPORTED_SUFFIXES:
                raise UnreadableFile(f"{suffix} pictures cannot be read: convert it to TIFF or JPEG") from None
            if suffix in PICTURE_SUFFIXES:
                problem = "Named like a picture, but its content is none" if signature else "The file is empty"
                raise UnreadableFile(problem) from None
            raise NotAPicture("Not a picture") from None


def _unless_raw(picture: Image.Image) -> Image.Image:
    """Many raw formats are a TIFF of a thumbnail, with the photo itself where Pillow does not look."""
    tags = getattr(picture, "tag_v2", {})
    if tags.get(ExifTags.Base.NewSubfileType, 0) & 1 and ExifTags.Base.SubIFDs in tags:
        raise UnreadableFile("This camera's raw file is damaged, or of an unknown kind: convert it to TIFF or JPEG")
    return picture


def count_frames(picture: Image.Image) -> tuple[int, str | None]:
    """How many pages can be reached, and why no more if the file is cut off among them."""
    count = 1
    try:
        return int(getattr(picture, "n_frames", 1)), None
    except Exception:  # As in `as_unreadable`.
        with suppress(Exception):
            while True:
                picture.seek(count)
                count += 1
    return count, f"What follows page {count} is damaged"


def read_frame(file: BinaryIO, picture: Image.Image, number: int = 0) -> Frame:
    """Decode one page. A damaged one gives what can be read, and says so."""
    with as_unreadable():
        picture.seek(number)
        require_few_pixels(*picture.size)
        refuse_if_misread(picture)
        picture, damage = load_in_part(file, picture)
        place = file.tell()
        pixels = _displayed(file, picture)
        if damage and (pixels == pixels[0, 0]).all():
            raise UnreadableFile("The picture is cut off or damaged before its first row")
        frame = Frame(number, pixels, damage or _overlooked_damage(file, picture))
        file.seek(place)  # An animated PNG reads on from there.
        return frame


def _overlooked_damage(file: BinaryIO, picture: Image.Image) -> str | None:
    if picture.format in ("JPEG", "MPO") and picture.tell() == 0:
        return unread_part(file, picture)
    return failed_checksum(file) if picture.format == "PNG" and picture.tell() == 0 else None


@contextmanager
def as_unreadable() -> Iterator[None]:
    try:
        yield
    except FaceAppError:
        raise
    except Exception as error:  # Decoders raise nearly every kind of error on damaged input.
        raise UnreadableFile(f"The picture is damaged: {reason_of(error)}") from error


def _reopened(file: BinaryIO, number: int) -> Image.Image:
    picture = Image.open(file, formats=FORMATS)
    picture.seek(number)
    return picture


def _displayed(file: BinaryIO, picture: Image.Image) -> np.ndarray:
    # Read after loading: the TIFF and HEIF decoders turn the picture themselves, and then drop the tag.
    try:
        orientation = picture.getexif().get(ExifTags.Base.Orientation)
    except Exception:  # Broken metadata must not cost the picture.
        orientation = None
    pixels = to_rgb(picture, lambda: _reopened(file, picture.tell()), lambda page: load_in_part(file, page)[0])
    return oriented(pixels, orientation)


def oriented(pixels: np.ndarray, orientation: int | None) -> np.ndarray:
    """As displayed, by EXIF's number. `pixels` may be written over."""
    if orientation in (5, 6, 7, 8):
        pixels = cv2.transpose(pixels)
    flip = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}.get(orientation or 1)
    return pixels if flip is None else cv2.flip(pixels, flip, dst=pixels)
