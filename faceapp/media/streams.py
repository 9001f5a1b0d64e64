"""Reading parts of a stream that can seek."""

import io
import os
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, cast

from faceapp.core import heartbeat

BLOCK = 1 << 20


class _Window(io.RawIOBase):
    def __init__(self, file: BinaryIO, start: int, size: int) -> None:
        self._file = file
        self._start = start
        self._size = size
        self._place = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._place = max(0, offset + (0, self._place, self._size)[whence])
        return self._place

    def readinto(self, buffer: Any) -> int:
        data = read_at(self._file, self._start + self._place, max(0, min(len(buffer), self._size - self._place)))
        buffer[: len(data)] = data
        self._place += len(data)
        return len(data)


def part_of(file: BinaryIO, start: int, size: int) -> BinaryIO:
    """So many bytes of a file as a file of their own, without a copy."""
    return cast(BinaryIO, io.BufferedReader(_Window(file, start, max(0, min(size, size_of(file) - start))), 1 << 16))


def blocks_of(stream: Any) -> Iterator[bytes]:
    with stream:
        while block := stream.read(BLOCK):
            yield block


def size_of(file: BinaryIO) -> int:
    return file.seek(0, os.SEEK_END)


def read_at(file: BinaryIO, start: int, size: int) -> bytes:
    file.seek(start)
    return file.read(size)


def find(file: BinaryIO, pattern: re.Pattern[bytes], start: int, end: int) -> int:
    """Where a pattern of at most 16 bytes next starts, or else `end`."""
    size = 1 << 14
    while start < end and (block := read_at(file, start, size + 15)):
        if (found := pattern.search(block)) and found.start() < size:
            return min(start + found.start(), end)
        start += size
        size = min(2 * size, BLOCK)
        heartbeat.beat()
    return end
