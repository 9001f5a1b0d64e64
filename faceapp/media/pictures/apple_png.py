"""Apple's CgBI variant of PNG, as in iOS apps: no zlib header, and blue first, multiplied by the alpha."""

import io
import struct
import zlib
from typing import BinaryIO

from PIL import Image

from faceapp.media.streams import read_at

_ZLIB_HEADER = b"IDAT\x78\x9c"
_LAYOUTS = {"RGBA": "BGRa", "RGB": "BGR"}


def is_cgbi(start: bytes) -> bool:
    return start.startswith(b"\x89PNG") and start[12:16] == b"CgBI"


def open_cgbi(file: BinaryIO) -> Image.Image:
    data = read_at(file, 0, -1)
    header = place = 20 + int.from_bytes(data[8:12])
    while place < len(data) and data[place + 4 : place + 8] != b"IDAT":
        place += 12 + int.from_bytes(data[place : place + 4])
    missing = struct.pack(">I6sI", 2, _ZLIB_HEADER, zlib.crc32(_ZLIB_HEADER))
    picture = Image.open(io.BytesIO(data[:8] + data[header:place] + missing + data[place:]), formats=["PNG"])
    picture.tile = [tile._replace(args=_LAYOUTS.get(str(tile.args), tile.args)) for tile in picture.tile]
    return picture
