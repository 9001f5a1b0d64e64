"""Reading parts of a stream that can seek."""

import io
import os
import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, BinaryIO, cast

from faceapp.core import heartbeat

BLOCK = 1 << 20


class _Pieces(io.RawIOBase):
    def __init__(self, file: BinaryIO, starts: Sequence[int], sizes: Sequence[int], prefix: bytes) -> None:
        self._file = file
        self._starts = starts
        self._prefix = prefix
        self._edges = array("q", accumulate((size + len(prefix) for size in sizes), initial=0))
        self._place = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._place = max(0, offset + (0, self._place, self._edges[-1])[whence])
        return self._place

    def readinto(self, buffer: Any) -> int:
        if self._place >= self._edges[-1]:
            return 0
        piece = bisect_right(self._edges, self._place) - 1
        into = self._place - self._edges[piece]
        size = min(len(buffer), self._edges[piece + 1] - self._place)
        data = self._prefix[into:][:size] or read_at(self._file, self._starts[piece] + into - len(self._prefix), size)
        buffer[: len(data)] = data
        self._place += len(data)
        return len(data)


def joined(file: BinaryIO, starts: Sequence[int], sizes: Sequence[int], prefix: bytes = b"") -> BinaryIO:
    """Pieces of a file, each after `prefix`, as a file of their own and without a copy."""
    return cast(BinaryIO, io.BufferedReader(_Pieces(file, starts, sizes, prefix), 1 << 16))


def part_of(file: BinaryIO, start: int, size: int) -> BinaryIO:
    return joined(file, [start], [max(0, min(size, size_of(file) - start))])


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
