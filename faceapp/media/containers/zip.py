"""ZIP archives, and so Office and OpenDocument files, Android's apps and Cellebrite's UFDR."""

import re
import struct
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import BinaryIO

from faceapp.core.errors import UnreadableFile
from faceapp.media.containers.base import ENCRYPTED, Container, Member
from faceapp.media.containers.unpacking import IN_MEMORY
from faceapp.media.streams import blocks_of, find, part_of, read_at, size_of

if sys.version_info >= (3, 14):
    import zipfile
else:
    from backports.zstd import zipfile

LOCAL_HEADER = b"PK\x03\x04"
_HEADER = struct.Struct("<6xHH4xIIIHH")
"""Flags, method, checksum, packed size, size, and the lengths of the name and of the extra fields."""
_IS_ENCRYPTED = 1
_SIZES_FOLLOW = 8
_NAME_IS_UTF8 = 0x800
_DEFLATE_64 = 9
_LONGEST_MARK = 4
_UNSTATED = 0xFFFFFFFF
_PACKED_BLOCK = 4096  # Deflate64 can make 120 MB of this.


class Zip(Container):
    is_archive = True

    @staticmethod
    def knows(start: bytes) -> bool:
        return start.startswith((LOCAL_HEADER, b"PK\x05\x06", b"PK\x07\x08PK", b"PK00PK"))

    def _members(self) -> Iterator[Member]:
        try:
            archive = zipfile.ZipFile(self.file)
            first = min((entry.header_offset for entry in archive.infolist()), default=0)
            if first > _LONGEST_MARK or (not archive.infolist() and read_at(self.file, 0, 4) == LOCAL_HEADER):
                raise zipfile.BadZipFile  # The directory is that of another archive, which lies inside this one.
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            yield from self._without_directory()
            raise UnreadableFile(
                "The archive is cut off, damaged, or one part of several. Only what could be found in it was read"
            ) from None
        for entry in archive.infolist():
            if entry.file_size or not entry.is_dir():
                name = entry.filename if entry.flag_bits & _NAME_IS_UTF8 else _text(entry.filename)
                yield Member(name, entry.file_size, partial(self._content, archive, entry))

    def _content(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> BinaryIO | Iterable[bytes]:
        if entry.flag_bits & _IS_ENCRYPTED:
            raise UnreadableFile(ENCRYPTED)
        lies_open = entry.compress_type == zipfile.ZIP_STORED and entry.file_size > IN_MEMORY
        if lies_open or entry.compress_type == _DEFLATE_64:
            lengths = _HEADER.unpack(read_at(self.file, entry.header_offset, _HEADER.size))[-2:]
            packed = part_of(self.file, entry.header_offset + _HEADER.size + sum(lengths), entry.compress_size)
            return packed if lies_open else _inflated_64(packed, entry.CRC)
        try:
            return blocks_of(archive.open(entry))
        except NotImplementedError:
            raise UnreadableFile(f"It is packed by a method that cannot be read ({entry.compress_type})") from None

    def _without_directory(self) -> Iterator[Member]:
        """The directory is at the end, and so is the first thing lost. Each member has a header of its own too."""
        end = size_of(self.file)
        header = re.compile(LOCAL_HEADER)
        place = find(self.file, header, 0, end)
        while place + _HEADER.size < end:
            flags, method, _, packed, size, named, extra = _HEADER.unpack(read_at(self.file, place, _HEADER.size))
            name = _text(self.file.read(named).decode("cp437"))
            start = place + _HEADER.size + named + extra
            is_stated = not flags & _SIZES_FOLLOW and packed != _UNSTATED
            place = find(self.file, header, start + packed * is_stated, end)
            if not name.endswith("/"):
                content = partial(self._salvaged, flags, method, start, packed if is_stated else place - start)
                yield Member(name, size if is_stated else 0, content)

    def _salvaged(self, flags: int, method: int, start: int, size: int) -> BinaryIO | Iterable[bytes]:
        if flags & _IS_ENCRYPTED:
            raise UnreadableFile(ENCRYPTED)
        packed = part_of(self.file, start, size)
        return packed if method == zipfile.ZIP_STORED else _inflated(packed)


def _text(name: str) -> str:
    """macOS and many Linux tools write UTF-8 without setting the flag that says so."""
    with suppress(UnicodeError):
        return name.encode("cp437").decode()
    return name


def _inflated(packed: BinaryIO) -> Iterator[bytes]:
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    while not inflater.eof and (block := packed.read(_PACKED_BLOCK)):
        yield inflater.decompress(block)


def _inflated_64(packed: BinaryIO, checksum: int) -> Iterator[bytes]:
    """Windows packs large folders so, and `zipfile` does not know the method."""
    from inflate64 import Inflater

    inflater = Inflater()
    found = 0
    while block := packed.read(_PACKED_BLOCK):
        yield (block := inflater.inflate(block))
        found = zlib.crc32(block, found)
    if found != checksum:
        raise UnreadableFile("It is damaged: it fails its checksum")
