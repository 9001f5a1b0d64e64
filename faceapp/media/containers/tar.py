"""tar archives, and files packed with gzip, bzip2, xz or Zstandard, which are most often a tar."""

import bz2
import gzip
import lzma
import re
import sys
import tarfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, BinaryIO, Self

from faceapp.core import heartbeat
from faceapp.core.errors import UnreadableFile
from faceapp.media.containers.base import Container, Member
from faceapp.media.streams import blocks_of, part_of, read_at

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_UNPACKERS: dict[bytes, Callable[[BinaryIO], Any]] = {
    rb"\x1f\x8b\x08": gzip.open,
    rb"BZh[1-9]": bz2.open,
    rb"\xfd7zXZ\0": lzma.open,
    rb"\x28\xb5\x2f\xfd": zstd.open,
}
_MOST_EMPTY_BLOCKS = 200_000


class Tar(Container):
    is_archive = True

    @staticmethod
    def knows(start: bytes) -> bool:
        try:
            return bool(tarfile.TarInfo.frombuf(start[: tarfile.BLOCKSIZE], "utf-8", "replace"))
        except (tarfile.HeaderError, ValueError):
            return False

    def _members(self) -> Iterator[Member]:
        self.file.seek(0)
        for archive, entry in _entries(self.file, "r:"):
            yield Member(entry.name, entry.size, partial(self._content, archive, entry))

    def _content(self, archive: tarfile.TarFile, entry: tarfile.TarInfo) -> BinaryIO | Iterable[bytes]:
        return _blocks(archive, entry) if entry.issparse() else part_of(self.file, entry.offset_data, entry.size)


class Compressed(Container):
    is_archive = is_solid = True

    @staticmethod
    def knows(start: bytes) -> bool:
        return any(re.match(signature, start) for signature in _UNPACKERS)

    def _unpacking(self) -> Any:
        start = read_at(self.file, 0, 8)
        self.file.seek(0)
        return next(unpack for signature, unpack in _UNPACKERS.items() if re.match(signature, start))(self.file)

    def _members(self) -> Iterator[Member]:
        if Tar.knows(self._unpacking().read(tarfile.BLOCKSIZE)):
            for archive, entry in _entries(self._unpacking(), "r|"):
                yield Member(entry.name, entry.size, partial(_blocks, archive, entry))
        else:
            yield Member("content", 0, lambda: blocks_of(self._unpacking()))


def _blocks(archive: tarfile.TarFile, entry: tarfile.TarInfo) -> Iterator[bytes]:
    return blocks_of(archive.extractfile(entry))


def _entries(stream: Any, mode: Any) -> Iterator[tuple[tarfile.TarFile, tarfile.TarInfo]]:
    """Its files. `tarfile` takes a damaged header, or none, for the archive's end, and says nothing."""
    damaged = empty = 0

    class Watched(tarfile.TarInfo):
        @classmethod
        def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
            nonlocal damaged, empty
            try:
                entry = super().fromtarfile(archive)
            except tarfile.HeaderError as error:
                heartbeat.beat()
                empty += isinstance(error, tarfile.EOFHeaderError)  # type: ignore[attr-defined]
                damaged += isinstance(error, tarfile.InvalidHeaderError)  # type: ignore[attr-defined]
                if empty > _MOST_EMPTY_BLOCKS:
                    raise UnreadableFile("The archive goes on after 100 MB of zeros, and was read up to them") from None
                raise
            empty = 0
            return entry

    archive = tarfile.open(fileobj=stream, mode=mode, tarinfo=Watched, ignore_zeros=True, encoding="utf-8")  # noqa: SIM115
    while entry := archive.next():
        archive.members.clear()  # type: ignore[attr-defined]  # It would keep every header.
        if entry.isfile():
            yield archive, entry
    if damaged or not empty:
        raise UnreadableFile("The archive is cut off or damaged. Only what could be found in it was read")
