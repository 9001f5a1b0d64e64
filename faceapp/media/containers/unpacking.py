"""A member's bytes as a stream that can seek: where they lie, in memory, or in a file inside the case."""

import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, cast

from faceapp.core import heartbeat
from faceapp.core.errors import UnreadableFile, reason_of
from faceapp.core.files.access import make_folder, temporary_file
from faceapp.media.containers import limits
from faceapp.media.containers.base import Member, as_damage
from faceapp.media.containers.limits import Allowance
from faceapp.media.streams import blocks_of, size_of

IN_MEMORY = 32 << 20
"""A larger member is unpacked into the case."""


class Spooled(io.BufferedRandom):
    """A file in the case's scratch folder, which goes when it is closed."""

    def __init__(self, folder: Path) -> None:
        make_folder(folder)
        self.path = temporary_file(folder)
        super().__init__(io.FileIO(self.path, "r+"))

    def close(self) -> None:
        try:
            super().close()
        finally:
            with suppress(OSError):  # Windows keeps what another process has open. The next job removes it.
                self.path.unlink()


def unpacked(member: Member, scratch: Path | None, allowance: Allowance | None = None) -> BinaryIO:
    """The caller closes it. `scratch` is the only folder that may be written to."""
    allowance = allowance or Allowance(limits.MOST_BYTES)
    stated = limits.cost_of(member.size)
    allowance.spend(stated)
    with as_damage():
        content = member.content()
    if isinstance(content, io.IOBase):
        return cast(BinaryIO, content)
    stream: BinaryIO = io.BytesIO()
    try:
        for block in _checked(content):
            size = stream.tell() + len(block)
            allowance.spend(max(size - stated, 0))
            stated = max(stated, size)
            if stated > IN_MEMORY and isinstance(stream, io.BytesIO) and (spooled := _spooled(scratch)):
                spooled.write(stream.getvalue())
                stream = spooled
            elif stated > limits.MEMORY_BYTES and isinstance(stream, io.BytesIO):
                raise UnreadableFile("It is too large to unpack in memory, and the case's folder cannot be written to")
            stream.write(block)
        stream.seek(0)
    except BaseException as error:
        with suppress(OSError):
            stream.close()
        if isinstance(error, OSError):
            raise UnreadableFile(f"It could not be unpacked into the case: {reason_of(error)}") from error
        raise
    return stream


def copy_of(stream: BinaryIO, scratch: Path | None) -> BinaryIO:
    """For a member that lies inside a file that is about to go, or that workers cannot open."""
    size = size_of(stream)
    stream.seek(0)
    return unpacked(Member("", size, partial(blocks_of, stream)), scratch)


def _checked(blocks: Iterable[bytes]) -> Iterator[bytes]:
    with as_damage():
        for block in blocks:
            heartbeat.beat()
            yield block


def _spooled(scratch: Path | None) -> BinaryIO | None:
    with suppress(OSError):  # The case is read-only, or this is a cluster's machine that does not have it.
        return cast(BinaryIO, Spooled(scratch)) if scratch else None
    return None
