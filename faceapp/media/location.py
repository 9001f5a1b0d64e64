"""Where the bytes of a piece of evidence lie. Nothing else opens or hashes an original."""

import io
import os
import stat
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, cast

from faceapp.core import heartbeat
from faceapp.core.errors import Unreachable, UnreadableFile, reason_of
from faceapp.core.files.contents import sha256_of_stream
from faceapp.core.files.disk import changed_at, is_file, on_disk, status_of
from faceapp.core.files.paths import SEPARATOR, splits
from faceapp.core.mentions import ERASED, files_like
from faceapp.media.containers import open_container
from faceapp.media.containers.base import Container, Member
from faceapp.media.containers.embedded import Embedded
from faceapp.media.containers.limits import Allowance
from faceapp.media.containers.unpacking import Spooled, unpacked
from faceapp.media.streams import size_of


class Stamp(NamedTuple):
    """Any write to a file changes this."""

    size: int
    modified_ns: int
    changed: int
    inode: int


@dataclass(frozen=True)
class Location:
    """A file, and the members that lead into it. It is written `phone.zip!/DCIM/1.jpg`."""

    file: str
    members: tuple[str, ...] = ()
    scratch: Path | None = field(default=None, compare=False)
    """The case's folder for members that are too large for memory."""

    @classmethod
    def parse(cls, written: str, scratch: Path | None = None) -> "Location":
        """A folder's name may end in "!" too, so the members start after the first part that is a file."""
        for file, members in splits(written):
            if any(map(is_file, [file, *(files_like(file) if ERASED in file else [])])):
                return cls(file, members, scratch)
        return cls(written, (), scratch)

    def __str__(self) -> str:
        return SEPARATOR.join((self.file, *self.members))

    def inside(self, member: str) -> "Location":
        return replace(self, members=(*self.members, member))

    @contextmanager
    def open(self, allowance: Allowance | None = None) -> Iterator[BinaryIO]:
        """A stream that can seek. Any failure of the disk, now or while reading, is raised as `Unreachable`."""
        stamp = self.stamp()
        with _as_unreachable(), ExitStack() as held:
            if not self.members:
                yield held.enter_context(Path(on_disk(self.file)).open("rb"))
                return
            key = (self.file, self.members[:-1], Embedded.names(self.members[-1]), stamp)
            way = _recent_ways.pop(key, None) or _Way(self, held)
            held.callback(way.rest, key)
            yield held.enter_context(_unpacked_from(way.container, self.members[-1], self.scratch, held, allowance))

    def stamp(self) -> Stamp:
        """Of the file on the disk, also for a member."""
        with _as_unreachable():
            status = status_of(self.file)
            if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
                raise Unreachable("It is a folder or a device, not a file")
            return Stamp(status.st_size, status.st_mtime_ns, changed_at(self.file, status), status.st_ino)

    def read(self) -> bytes:
        with self.open() as stream:
            return stream.read()

    def sha256(self) -> str:
        with self.open() as stream:
            return sha256_of_stream(stream, heartbeat.beat)

    def recent_sha256(self, opened: BinaryIO) -> str:
        """Remembered while the file's stamp stays: hashing gigabytes for each frame that is shown would be slow."""
        remembered = _remembered_sha256(self, self.stamp())
        if not remembered:
            remembered.append(sha256_of_stream(opened, heartbeat.beat))
        return remembered[0]


@lru_cache(256)
def _remembered_sha256(_location: Location, _stamp: Stamp) -> list[str]:
    return []


def container_for(stream: BinaryIO, member: str) -> Container:
    container = Embedded(stream) if Embedded.names(member) else open_container(stream)
    if container is None:
        raise Unreachable("What held it is no longer a container")
    return container


def _unpacked_from(
    container: Container, name: str, scratch: Path | None, held: ExitStack, allowance: Allowance | None = None
) -> BinaryIO:
    member: Member | None
    try:
        if container.is_solid:
            member = next(
                (each for each in held.enter_context(closing(container.members())) if each.name == name), None
            )
        else:
            member = container.member(name)
        if member:
            return unpacked(member, scratch, allowance)
    except UnreadableFile as error:
        raise Unreachable(str(error)) from error
    raise Unreachable(f"Its container holds no {name}")


class _Way:
    """The container that holds a member, opened. Reading a large archive's directory for each member would be slow."""

    def __init__(self, location: Location, held: ExitStack) -> None:
        self._file = _Resting(location.file)
        held.callback(self._file.rest)
        self._can_be_kept = True
        stream = cast(BinaryIO, io.BufferedReader(self._file))
        for name in location.members[:-1]:
            container = container_for(stream, name)
            stream = _unpacked_from(container, name, location.scratch, held)
            if isinstance(stream, Spooled) or (isinstance(stream, io.BytesIO) and size_of(stream) > _MOST_KEPT_BYTES):
                self._can_be_kept = False
                held.enter_context(stream)
        self.container = container_for(stream, location.members[-1])

    def rest(self, key: tuple[Any, ...]) -> None:
        self._file.rest()
        if self._can_be_kept:
            _recent_ways[key] = self
            with suppress(KeyError):
                while len(_recent_ways) > _MOST_KEPT_WAYS:
                    _recent_ways.popitem(last=False)


_MOST_KEPT_WAYS = 3
_MOST_KEPT_BYTES = 64 << 20
_recent_ways: OrderedDict[tuple[Any, ...], _Way] = OrderedDict()
"""Whoever uses one takes it out, so that no two threads share it."""


class _Resting(io.RawIOBase):
    """A file that is open only while it is being read, so that its drive can be ejected in between."""

    def __init__(self, path: str) -> None:
        self._path = on_disk(path)
        self._file: io.FileIO | None = None
        self._place = 0

    def _opened(self) -> io.FileIO:
        if self._file is None:
            self._file = io.FileIO(self._path)
            self._file.seek(self._place)
        return self._file

    def rest(self) -> None:
        if self._file:
            self._place = self._file.tell()
            self._file.close()
            self._file = None

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._opened().seek(offset, whence)

    def readinto(self, buffer: Any) -> int | None:
        return self._opened().readinto(buffer)


@contextmanager
def _as_unreachable() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unreachable(reason_of(error)) from error
