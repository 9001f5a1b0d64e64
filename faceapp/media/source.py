"""What a worker is given to read: a location, and its bytes where reaching them again would take long."""

import io
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from faceapp.core.errors import Unreachable
from faceapp.media.containers import limits
from faceapp.media.containers.limits import Allowance
from faceapp.media.containers.unpacking import Spooled
from faceapp.media.location import Location
from faceapp.media.streams import read_at
from faceapp.records.footage import Shape

CHANGED_MEANWHILE = "It changed while it was being read"


@dataclass(frozen=True)
class Source:
    location: Location
    allowance: int = limits.MOST_BYTES
    """The bytes that it may unpack to."""
    parcel: bytes | Path | None = None
    """Its bytes, or the file in the case that has them."""
    shapes: Mapping[str, Shape] = field(default_factory=dict)
    """Those that a user has chosen for videos, by hash."""

    @contextmanager
    def open(self, allowance: Allowance | None = None) -> Iterator[BinaryIO]:
        """What is found must belong to the bytes that are hashed, so a file that changes meanwhile is refused."""
        if isinstance(self.parcel, bytes):
            yield io.BytesIO(self.parcel)
            return
        # A cluster's machine may not see the case.
        location = Location(str(self.parcel)) if self.parcel and self.parcel.is_file() else self.location
        before = location.stamp()
        with location.open(allowance) as file:
            yield file
        after = location.stamp()
        if (before.size, before.modified_ns) != (after.size, after.modified_ns):
            raise Unreachable(CHANGED_MEANWHILE)


def parcel_of(stream: BinaryIO) -> bytes | Path:
    """A path holds while the stream is open."""
    if isinstance(stream, Spooled):
        stream.flush()
        return stream.path
    return read_at(stream, 0, -1)
