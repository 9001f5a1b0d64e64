"""What can be saved of a damaged picture, and damage that its decoder overlooks.

Pillow's `LOAD_TRUNCATED_IMAGES` is never set: it would also hide the damage of what other threads are reading.
"""

import io
from contextlib import suppress
from typing import BinaryIO

from PIL import Image, ImageFile
from PIL.TiffImagePlugin import TiffImageFile

from faceapp.core.errors import reason_of

_DECODING_ERRORS = (OSError, SyntaxError)  # The second is how Pillow reports a broken PNG chunk.


def load_in_part(file: BinaryIO, picture: Image.Image) -> tuple[Image.Image, str | None]:
    """The page as far as it can be decoded, blank beyond that, and what stopped the decoder."""
    if isinstance(picture, TiffImageFile) and picture.tile:
        picture.im = None  # type: ignore[assignment]  # Or the page before would show where this one ends.
    try:
        picture.load()
        return picture, None
    except _DECODING_ERRORS as error:
        damage = f"Only part of the picture could be read: {reason_of(error)}"
    if picture.format in ("JPEG", "MPO"):  # A progressive one gives nothing before its end marker.
        file.seek(0)
        number = picture.tell()
        picture = Image.open(io.BytesIO(file.read() + b"\xff\xd9"), formats=["JPEG"])
        picture.seek(number)
        with suppress(*_DECODING_ERRORS):
            picture.load()
    if isinstance(picture, ImageFile.ImageFile) and picture.tile:  # The data ran out, and Pillow stopped short.
        picture.tile = []
        with suppress(*_DECODING_ERRORS):
            picture.load_end()
    return picture, damage


def failed_checksum(file: BinaryIO) -> str | None:
    """Pillow decodes a PNG without checking it, and overwritten data can still decode."""
    try:
        Image.open(file, formats=["PNG"]).verify()
    except _DECODING_ERRORS:
        return "The picture fails its own checksum, so part of it may be wrong"
    return None
