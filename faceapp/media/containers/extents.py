"""Where a picture or a clip that starts in the middle of a file ends."""

import re
import struct
import zlib
from collections.abc import Callable
from typing import BinaryIO, NamedTuple

from faceapp.media.streams import find, read_at

SMALLEST_SIDE = 16
LONGEST_SIGNATURE = 16
_LARGEST_PICTURE = 200 * 10**6
_MOST_PIECES = 100_000
_SHORTEST_BASE64 = 300
_ZIP_64_END = 76
_LONGEST_ZIP_END = 22 + (1 << 16)

_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SEGMENTS = {*range(0xC0, 0xD0), *range(0xDA, 0xDE), *range(0xE0, 0xF0), 0xFE}
_JPEG_SCAN = 0xDA
_JPEG_END = 0xD9
# Lines are folded in mail and vCards, and escaped in JSON and XML.
_BASE64 = re.compile(
    rb"(?:[A-Za-z0-9+/]+|\\[/rn]|&#(?:1[03]|x[AD]);|\r?\n[ \t]*(?=[A-Za-z0-9+/=]++(?![:;.-])))*+={0,2}"
)


class Extent(NamedTuple):
    size: int
    can_show_a_face: bool = True


class Kind(NamedTuple):
    suffix: str
    signatures: tuple[bytes, ...]
    extent: Callable[[BinaryIO, int, int], Extent | None]
    """From a file, a start and the file's size. None if the signature was there by chance."""
    signature_at: int = 0
    is_base64: bool = False


def jpeg(file: BinaryIO, start: int, end: int) -> Extent | None:
    """One that is cut off or overwritten ends where it stops making sense."""
    end = min(end, start + _LARGEST_PICTURE)
    place = start + 2
    side = None
    has_data = False
    for _ in range(_MOST_PIECES):
        head = read_at(file, place, 9)
        if head[:2] == b"\xff\xff":
            place += 1
            continue
        if head[:2] == bytes([0xFF, _JPEG_END]):
            place += 2
            break
        if place >= end or len(head) < 4 or head[0] != 0xFF or head[1] not in _JPEG_SEGMENTS:
            break
        if head[1] in _JPEG_FRAMES:
            side = min(int.from_bytes(head[5:7]), int.from_bytes(head[7:9]))
        place += 2 + int.from_bytes(head[2:4])
        if head[1] == _JPEG_SCAN:
            has_data = True
            place = find(file, _JPEG_MARKER, place, end)
    return Extent(min(place, end) - start, side >= SMALLEST_SIDE) if has_data and side is not None else None


def png(file: BinaryIO, start: int, end: int) -> Extent | None:
    place = start + 8
    side = None
    for _ in range(_MOST_PIECES):
        head = read_at(file, place, 16)
        name = head[4:8]
        if not name.isalpha() or len(name) < 4 or int.from_bytes(head[:4]) > _LARGEST_PICTURE:
            break
        if name == b"IHDR":
            side = min(int.from_bytes(head[8:12]), int.from_bytes(head[12:16]))
        place += 12 + int.from_bytes(head[:4])
        if name == b"IEND":
            break
    return None if side is None else Extent(min(place, end) - start, side >= SMALLEST_SIDE)


def clip(file: BinaryIO, start: int, end: int) -> Extent | None:
    """An MP4 or its kin: a chain of boxes."""
    place = start
    names: set[bytes] = set()
    for _ in range(_MOST_PIECES):
        size, name, long_size = struct.unpack(">I4sQ", read_at(file, place, 16).ljust(16, b"\0"))
        size = {0: end - place, 1: long_size}.get(size, size)
        if size < 8 or not name.isalnum() or (name == b"ftyp" and names) or (name != b"mdat" and place + size > end):
            break
        names.add(name)
        place += size
    return Extent(min(place, end) - start) if b"mdat" in names else None


def base64(file: BinaryIO, start: int, end: int) -> Extent | None:
    size = 1 << 16
    while True:
        text = read_at(file, start, size)
        run = _BASE64.match(text)
        length = run.end() if run else 0
        if length < len(text) - 200 or start + size >= end or size > _LARGEST_PICTURE:
            return Extent(length) if length >= _SHORTEST_BASE64 else None
        size *= 4


def base64_webp(file: BinaryIO, start: int, end: int) -> Extent | None:
    """Its first letters are those of any RIFF file."""
    return base64(file, start, end) if read_at(file, start + 11, 8) == b"XRUJQVlA" else None


def webp(file: BinaryIO, start: int, end: int) -> Extent | None:
    head = read_at(file, start, 8)
    return Extent(min(8 + int.from_bytes(head[4:], "little"), end - start)) if head.startswith(b"RIFF") else None


def final_zip(file: BinaryIO, start: int, end: int) -> Extent | None:
    """A ZIP that the file ends with, as in a program that unpacks itself, or hidden behind a picture."""
    tail_start = max(start, end - _LONGEST_ZIP_END)
    tail = read_at(file, tail_start, end - tail_start)
    if (last := tail.rfind(b"PK\x05\x06")) < 0 or len(tail) < last + 20:
        return None
    size, stated = struct.unpack_from("<II", tail, last + 12)
    if last >= _ZIP_64_END and tail.startswith(b"PK\x06\x06", last - _ZIP_64_END):
        last -= _ZIP_64_END
        size, stated = struct.unpack_from("<QQ", tail, last + 40)
    directory = max(tail_start + last - size, 0)
    first_member = directory - stated + int.from_bytes(read_at(file, directory + 42, 4), "little")
    return Extent(end - start) if start in (first_member, directory - stated) else None


def seven_zip(file: BinaryIO, start: int, end: int) -> Extent | None:
    head = read_at(file, start, 32)
    if len(head) < 32 or zlib.crc32(head[12:]) != int.from_bytes(head[8:12], "little"):
        return None
    return Extent(min(32 + sum(struct.unpack_from("<QQ", head, 12)), end - start))


def rest(file: BinaryIO, start: int, end: int) -> Extent:
    """For a kind that cannot be opened, and so must at least be named."""
    return Extent(end - start)


JPEG = Kind("jpg", (b"\xff\xd8\xff",), jpeg)
CLIP = Kind("mp4", (b"ftyp",), clip, signature_at=4)
KINDS = (
    JPEG,
    Kind("png", (b"\x89PNG\r\n\x1a\n",), png),
    CLIP,
    Kind("zip", (b"PK\x03\x04",), final_zip),
    Kind("7z", (b"7z\xbc\xaf\x27\x1c",), seven_zip),
    Kind("rar", (b"Rar!\x1a\x07\x00", b"Rar!\x1a\x07\x01\x00"), rest),
    Kind("webp", (b"WEBPVP8",), webp, signature_at=8),
    Kind("base64.webp", (b"UklGR",), base64_webp, is_base64=True),
    Kind("base64.jpg", (b"/9j/4", b"/9j/2", b"\\/9j\\/4", b"\\/9j\\/2"), base64, is_base64=True),
    Kind("base64.png", (b"iVBORw0KGgo",), base64, is_base64=True),
)
