"""SQLite's write-ahead log, the `-wal` file beside a database, which holds a phone's newest rows.

SQLite reads it only together with its database. Here its pages are read by themselves, after the format's description,
and so earlier states of a page are seen too. Each row that holds a picture is a member.
"""

import hashlib
import io
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import BinaryIO

from faceapp.core import heartbeat
from faceapp.core.errors import UnreadableFile
from faceapp.media.containers.base import Container, Member
from faceapp.media.containers.values import SHORTEST_VALUE, may_show_a_face
from faceapp.media.streams import read_at, size_of

_HEADER = 32
_FRAME_HEADER = 24
_TABLE_LEAF = 13
_INDEX_LEAF = 10
_USUAL_RESERVES = [0, 4, 8, 12, 16, 24, 32]
_FIXED_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0)


class DatabaseLog(Container):
    @staticmethod
    def knows(start: bytes) -> bool:
        return start.startswith((b"\x37\x7f\x06\x82", b"\x37\x7f\x06\x83"))

    def _members(self) -> Iterator[Member]:
        log = _Log(self.file)
        seen = set()
        for frame in range(log.frames):
            heartbeat.beat()
            for cell, values in log.rows(frame).items():
                for column, value in enumerate(values):
                    is_wanted = len(value) >= SHORTEST_VALUE and (digest := hashlib.sha256(value).digest()) not in seen
                    if is_wanted and may_show_a_face(value):
                        seen.add(digest)
                        content = partial(log.value, frame, cell, column)
                        yield Member(f"frame {frame + 1}/cell {cell + 1}/column {column + 1}", len(value), content)


class _Log:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._page_size = int.from_bytes(read_at(file, 8, 4))
        if not 512 <= self._page_size <= 65536:
            raise UnreadableFile("The header of this database's log is damaged")
        self.frames = (size_of(file) - _HEADER) // (_FRAME_HEADER + self._page_size)
        # A log is written over from its start. Each such round has a salt of its own.
        self._salts = []
        self._frames_of: defaultdict[tuple[bytes, int], list[int]] = defaultdict(list)
        self._commits = []
        for frame in range(self.frames):
            header = read_at(file, self._start(frame), _FRAME_HEADER)
            self._salts.append(header[8:16])
            self._frames_of[header[8:16], int.from_bytes(header[:4])].append(frame)
            if any(header[4:8]):
                self._commits.append(frame)
        self._commits.append(self.frames)
        # Some systems keep bytes of their own at the end of each page. Only the first page says how many.
        firsts = (frames[0] for (_, page), frames in self._frames_of.items() if page == 1)
        self._reserves = [self._page(frame)[20] for frame in islice(firsts, 1)] or _USUAL_RESERVES

    def _start(self, frame: int) -> int:
        return _HEADER + frame * (_FRAME_HEADER + self._page_size)

    def _page(self, frame: int) -> bytes:
        return read_at(self._file, self._start(frame) + _FRAME_HEADER, self._page_size)

    def value(self, frame: int, cell: int, column: int) -> BinaryIO:
        return io.BytesIO(self.rows(frame)[cell][column])

    def rows(self, frame: int) -> dict[int, list[bytes]]:
        """The values in each cell of a leaf page. A row that goes on in a page of the database itself is left out."""
        page = self._page(frame)
        if page[0] not in (_TABLE_LEAF, _INDEX_LEAF):
            return {}
        cells = range(min(int.from_bytes(page[3:5]), len(page) // 6))
        found = {}
        for cell in cells:
            place = int.from_bytes(page[8 + 2 * cell : 10 + 2 * cell])
            records = (self._record(frame, page, place, len(page) - reserve) for reserve in self._reserves)
            if record := next(filter(None, records), None):
                found[cell] = _values(record)
        return found

    def _record(self, frame: int, page: bytes, place: int, usable: int) -> bytes | None:
        size, place = _varint(page, place)
        if page[0] == _TABLE_LEAF:
            place = _varint(page, place)[1]
        most = usable - 35 if page[0] == _TABLE_LEAF else (usable - 12) * 64 // 255 - 23
        least = (usable - 12) * 32 // 255 - 23
        here = size if size <= most else least + (size - least) % (usable - 4)
        here = here if here <= most else least
        record = bytearray(page[place : place + here])
        following = page[place + here : place + here + 4]
        commit = self._commits[bisect_left(self._commits, frame)]
        visited = set()
        while len(record) < size:
            frames = self._frames_of.get((self._salts[frame], int.from_bytes(following)), [])
            if not (count := bisect_right(frames, commit)) or following in visited:
                return None
            visited.add(following)
            overflow = self._page(frames[count - 1])
            following = overflow[:4]
            record += overflow[4:usable]
        return bytes(record[:size])


def _values(record: bytes) -> list[bytes]:
    start, place = _varint(record, 0)
    header_end = min(start, len(record))
    values = []
    while place < header_end:
        kind, place = _varint(record, place)
        size = _FIXED_SIZES[kind] if kind < len(_FIXED_SIZES) else (kind - 12) // 2
        values.append(record[start : start + size])
        start += size
    return values


def _varint(data: bytes, place: int) -> tuple[int, int]:
    """The number, and the place after it."""
    number = 0
    for length, byte in enumerate(data[place : place + 8], 1):
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            return number, place + length
    return number << 8 | int.from_bytes(data[place + 8 : place + 9]), place + 9
