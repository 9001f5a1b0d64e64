"""JPEGs that decode without complaint and yet are not whole, as files carved from a disk often are."""

import io
from contextlib import suppress
from typing import BinaryIO

from PIL import Image

_END = b"\xff\xd9"
_SCAN = 0xDA


def unread_part(file: BinaryIO, picture: Image.Image) -> str | None:
    """What is wrong with a JPEG that has been loaded, if anything."""
    file.seek(0)
    data = file.read()
    place = 2
    while place + 4 <= len(data) and data[place] == 0xFF and data[place + 1] != _SCAN:  # Headers hold a thumbnail.
        place += 1 if data[place + 1] == 0xFF else 2 + int.from_bytes(data[place + 2 : place + 4])
    if (end := data.find(_END, place)) < 0:
        return "The picture has no end, so its lower part may be foreign data"
    if _is_filled_in(picture, data[:end]):
        return "The lower part of the picture is missing"
    return None


def _is_filled_in(picture: Image.Image, before_end: bytes) -> bool:
    """The decoder fills what is missing with grey. Unlike a picture that is grey, it would use more data."""
    width, height = picture.size
    if picture.crop((0, height - 1, width, height)).getextrema() in ((128, 128), ((128, 128),) * 3):
        with suppress(OSError):
            return Image.open(io.BytesIO(before_end + bytes(range(1, 200)) + _END)).tobytes() != picture.tobytes()
    return False
