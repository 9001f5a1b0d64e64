"""Getting at the H.264 or HEVC in a file that FFmpeg cannot open, as a bare stream."""

import re
from array import array
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO, NamedTuple

from faceapp.core import heartbeat
from faceapp.media.streams import find, joined, part_of, read_at, size_of
from faceapp.media.video.remembering import remembered
from faceapp.media.video.signatures import starts_like_mp4

_START_CODE = b"\0\0\0\x01"
_SEARCHED_BYTES = 16 << 20
_HEADER_BYTES = 1 << 16
"""A recorder's own header is no larger."""
_LEAST_ROOM = 1 << 16
_NO_INDEX = "The video has lost its index. What could be recovered was read, and its times are estimates"


class _Codec(NamedTuple):
    """Patterns for the first bytes of a unit of the stream."""

    kind: str
    description: bytes
    """The unit that gives the frames' size, without which none can be decoded."""
    any_unit: bytes
    frame_start: bytes


_CODECS = (
    _Codec(
        "h264",
        rb"[\x27\x47\x67][\x42\x4d\x58\x64\x6e\x7a\xf4].[\x09-\x3e]",
        rb"[\x01\x21\x41\x61\x25\x45\x65\x06\x27\x47\x67\x28\x48\x68\x09\x0c]",
        rb"(?:[\x01\x21\x41\x61\x25\x45\x65][\x80-\xff]|\x06[\0-\x06]|\x09[\x10\x30\x50\xf0]|[\x27\x47\x67][\x42\x4d\x64])",
    ),
    _Codec(
        "hevc",
        rb"\x40\x01\x0c",
        rb"[\0-\x12\x20-\x2a\x40-\x50\x7c][\x01-\x07]",
        rb"(?:[\0\x02\x04\x06\x10\x12\x26\x28\x2a][\x01-\x03][\x80-\xff]|[\x40\x46\x4e]\x01)",
    ),
)
_NEVER_IN_A_UNIT = re.compile(rb"\0\0[\0-\x02]")


class Salvaged(NamedTuple):
    stream: BinaryIO
    kind: str
    damage: str | None


def salvaged(file: BinaryIO) -> Iterator[Salvaged]:
    """Each way in which the file might be read. Only decoding tells whether one is right."""
    start = read_at(file, 0, _SEARCHED_BYTES)
    for codec in _CODECS:
        if starts_like_mp4(start) and (found := re.search(rb"\0\0\0[\x08-\xff]" + codec.description, start, re.S)):
            units = remembered(file, codec.kind, partial(_units, file, found.start(), codec))
            yield Salvaged(joined(file, *units, _START_CODE), codec.kind, _NO_INDEX)
        # A decoder passes over whatever a recorder has put between the frames.
        if found := re.search(rb"\0\0\x01" + codec.description, start, re.S):
            at = found.start()
            damage = f"Its first {at:,} bytes could not be read as video" if at > _HEADER_BYTES else None
            yield Salvaged(part_of(file, at, size_of(file)), codec.kind, damage)


def _units(file: BinaryIO, place: int, codec: _Codec) -> tuple["array[int]", "array[int]"]:
    """The starts and sizes of the units in an MP4's data. Each follows its length, and sound lies between some."""
    follows = re.compile(rb"\0..." + codec.any_unit, re.S)
    resumes = re.compile(rb"\0..." + codec.frame_start, re.S)
    starts = array("q")
    sizes = array("q")
    end = size_of(file)
    largest = _LEAST_ROOM
    is_in_step = True
    while place + 6 < end:
        head = read_at(file, place, 8)
        size = int.from_bytes(head[:4])
        # Sound looks like the start of a frame now and then, but seldom like one of a likely size, throughout.
        is_unit = size > 1 and follows.match(head) and (is_in_step or size < 2 * largest)
        if is_unit and not _NEVER_IN_A_UNIT.search(read_at(file, place + 4, size).rstrip(b"\0")):
            starts.append(place + 4)
            sizes.append(min(size, end - place - 4))
            largest = max(largest, size)
            place += 4 + size
            is_in_step = True
        else:
            place = find(file, resumes, place + 1, end)
            is_in_step = False
        heartbeat.beat()
    return starts, sizes
