"""Where the bytes of a piece of evidence lie. Nothing else opens or hashes an original."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from faceapp.core import heartbeat
from faceapp.core.errors import Unreachable, reason_of
from faceapp.core.files import sha256_of_stream
from faceapp.media.containers import open_container

SEPARATOR = "!/"


class Stamp(NamedTuple):
    """Any write to a file changes this."""

    size: int
    modified_ns: int
    changed_ns: int
    inode: int


@dataclass(frozen=True)
class Location:
    """A file, and the members that lead into it. It is written `phone.zip!/DCIM/1.jpg`."""

    file: str
    members: tuple[str, ...] = ()

    @classmethod
    def parse(cls, written: str) -> "Location":
        """A folder's name may end in "!" too, so the members start after the first part that is a file."""
        parts = written.split(SEPARATOR)
        for count in range(1, len(parts)):
            if os.path.isfile(file := SEPARATOR.join(parts[:count])):  # noqa: PTH113 - this one never raises
                return cls(file, tuple(parts[count:]))
        return cls(written)

    def __str__(self) -> str:
        return SEPARATOR.join((self.file, *self.members))

    def inside(self, member: str) -> "Location":
        return Location(self.file, (*self.members, member))

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """A stream that can seek. Any failure of the disk, now or while reading, is raised as `Unreachable`."""
        self.stamp()
        with _as_unreachable(), ExitStack() as streams:
            stream: BinaryIO = streams.enter_context(Path(self.file).open("rb"))
            name: list[str] = []
            for part in self.members:
                name.append(part)  # As on the disk, a folder's "!" may have been taken for a separator.
                container = open_container(stream)
                if container and (member := container.open(SEPARATOR.join(name))):
                    stream = streams.enter_context(member)
                    name = []
            if name:
                raise Unreachable(f"Its container holds no {SEPARATOR.join(name)}")
            yield stream

    def stamp(self) -> Stamp:
        """Of the file on the disk, also for a member."""
        with _as_unreachable():
            status = Path(self.file).stat()
        if not stat.S_ISREG(status.st_mode):  # Opening a pipe would wait for ever.
            raise Unreachable("It is a folder or a device, not a file")
        return Stamp(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)

    def size(self) -> int:
        with self.open() as stream:
            return stream.seek(0, os.SEEK_END)

    def read(self) -> bytes:
        with self.open() as stream:
            return stream.read()

    def sha256(self) -> str:
        with self.open() as stream:
            return sha256_of_stream(stream, heartbeat.beat)

    def recent_sha256(self) -> str:
        """Remembered while the file's stamp stays: hashing gigabytes for each frame that is shown would be slow."""
        return _remembered_sha256(self, self.stamp())


@lru_cache(256)
def _remembered_sha256(location: Location, _stamp: Stamp) -> str:
    return location.sha256()


@contextmanager
def _as_unreachable() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unreachable(reason_of(error)) from error
