"""JPEG XL, through libjxl."""

from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

import numpy as np
from PIL import Image

from faceapp.media.frames import Frame
from faceapp.media.metadata.exif import metadata_of
from faceapp.media.pictures.decode import as_unreadable, require_few_pixels
from faceapp.media.pictures.pixel_modes import scaled, to_rgb
from faceapp.media.streams import read_at

_BARE = b"\xff\x0a"
_BOXED = b"\0\0\0\x0cJXL \r\n\x87\n"
_SIDE_BITS = (9, 13, 18, 30)
_RATIOS = (1, 12 / 10, 4 / 3, 3 / 2, 16 / 9, 5 / 4, 2)


def is_jpeg_xl(start: bytes) -> bool:
    return start.startswith((_BARE, _BOXED))


class JpegXl:
    format = "JPEG XL"
    is_video = False

    def __init__(self, file: BinaryIO) -> None:
        from imagecodecs import jpegxl_decode

        data = read_at(file, 0, -1)
        with as_unreadable():
            boxes = {b"jxlc": data} if data.startswith(_BARE) else _boxes(data)
            require_few_pixels(*_size(boxes.get(b"jxlc") or boxes[b"jxlp"][4:]))
            pixels = jpegxl_decode(data, numthreads=1)
        is_one = pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] <= 4)
        self._frames = pixels[None] if is_one else pixels
        self.length = len(self._frames)
        self.is_moving = self.length > 1
        self.damage: str | None = None
        exif = Image.Exif()
        with suppress(Exception):  # Broken metadata must not cost the picture.
            exif.load(boxes[b"Exif"][4 + int.from_bytes(boxes[b"Exif"][:4]) :])
        self.metadata = metadata_of(exif, boxes.get(b"xml "))

    def samples(self) -> Iterator[Frame]:
        return map(self.frame, range(self.length))

    def frame(self, number: int) -> Frame:
        pixels = self._frames[min(number, self.length - 1)]
        picture = Image.fromarray(pixels if pixels.dtype == np.uint8 else scaled(pixels))
        return Frame(number, to_rgb(picture, lambda: picture, lambda same: same))


def _boxes(data: bytes) -> dict[bytes, bytes]:
    """The first of each kind. Metadata may be packed with Brotli."""
    from brotli import Decompressor, error

    found: dict[bytes, bytes] = {}
    place = 0
    while place + 8 <= len(data):
        size = int.from_bytes(data[place : place + 4])
        header = 16 if size == 1 else 8
        size = {0: len(data) - place, 1: int.from_bytes(data[place + 8 : place + 16])}.get(size, size)
        name = data[place + 4 : place + 8]
        content = data[place + header : place + min(size, 1 << 20)]
        if name == b"brob":
            with suppress(error):
                name, content = content[:4], Decompressor().process(content[4:], output_buffer_limit=1 << 22)
        found.setdefault(name, content)
        place += max(size, 8)
    return found


def _size(stream: bytes) -> tuple[int, int]:
    """Width and height from a codestream's first bits. The decoder would allocate the picture before telling."""
    bits = int.from_bytes(stream[2:16], "little")

    def take(count: int) -> int:
        nonlocal bits
        bits, value = divmod(bits, 1 << count)
        return value

    def side() -> int:
        return 8 * (take(5) + 1) if is_small else take(_SIDE_BITS[take(2)]) + 1

    is_small = take(1)
    height = side()
    ratio = take(3)
    return int(height * _RATIOS[ratio - 1]) if ratio else side(), height
