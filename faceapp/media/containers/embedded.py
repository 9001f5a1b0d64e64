"""Pictures that lie somewhere in a file of any kind: a thumbnail cache, a web page, the tail of a motion photo.

Each is named after its first byte, as `@4096.jpg`, so that it is found again without a search.
"""

import binascii
import io
import re
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from typing import BinaryIO

from faceapp.core import heartbeat
from faceapp.media.containers import extents, limits
from faceapp.media.containers.base import Container, Member
from faceapp.media.containers.extents import KINDS, Kind
from faceapp.media.plain_text import is_plain_text
from faceapp.media.streams import BLOCK, part_of, read_at, size_of

_NAME = re.compile(r"@(\d+)\.(.+)")
_HEADERS_BYTES = 4096


class Embedded(Container):
    def __init__(
        self,
        file: BinaryIO,
        start: int = 0,
        kinds: Sequence[Kind] = KINDS,
        is_known: Callable[[int], bool] = lambda _: False,
    ) -> None:
        """`is_known` says of a first byte that what starts there is read in another way."""
        super().__init__(file)
        self._start = start
        self._kinds = kinds
        self._is_known = is_known
        self._found: list[tuple[int, int]] = []

    @staticmethod
    def knows(start: bytes) -> bool:
        return True

    @staticmethod
    def names(name: str) -> bool:
        """Whether a member's name is one of ours. No other container's is."""
        return name.startswith("@")

    def members(self) -> Generator[Member, None, None]:
        for count, member in enumerate(self._members(), 1):
            limits.require_few_enough(count)
            yield member

    def _members(self) -> Iterator[Member]:
        self._found = []
        end = size_of(self.file)
        place = self._start
        while place < end:
            block = read_at(self.file, place, BLOCK + extents.LONGEST_SIGNATURE)
            taken = place
            for start, kind in sorted(_starts(block, self._kinds), key=lambda found: found[0]):
                if place + start >= taken and (extent := kind.extent(self.file, place + start, end)):
                    taken = place + start + extent.size
                    self._found.append((place + start, taken))
                    if extent.can_show_a_face and not self._is_known(place + start):
                        yield self._member(place + start, extent.size, kind)
            place = max(place + BLOCK, taken)
            heartbeat.beat()

    def member(self, name: str) -> Member | None:
        named = _NAME.fullmatch(name)
        kind = next((kind for kind in KINDS if named and kind.suffix == named[2]), None)
        extent = named and kind and kind.extent(self.file, int(named[1]), size_of(self.file))
        return self._member(int(named[1]), extent.size, kind) if named and kind and extent else None

    def _member(self, start: int, size: int, kind: Kind) -> Member:
        content = partial(self._decoded, start, size) if kind.is_base64 else partial(part_of, self.file, start, size)
        return Member(f"@{start}.{kind.suffix}", size, content)

    def _decoded(self, start: int, size: int) -> BinaryIO:
        letters = re.sub(rb"\\[rn]|&#\w+;|[^A-Za-z0-9+/]", b"", read_at(self.file, start, size))
        return io.BytesIO(binascii.a2b_base64(letters[: len(letters) - (len(letters) % 4 == 1)] + b"=="))

    def explain_the_file(self) -> bool:
        """Once its members are listed: whether little else is in the file but zeros and plain text."""
        found = sum(end - start for start, end in self._found)
        left = found // 4 + _HEADERS_BYTES if found else 0
        edges = [self._start, *(edge for extent in self._found for edge in extent), size_of(self.file)]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            for place in range(start, end, BLOCK):
                block = read_at(self.file, place, min(BLOCK, end - place))
                left -= 0 if is_plain_text(io.BytesIO(block)) else len(block) - block.count(0)
                if left < 0:
                    return False
        return True


def _starts(block: bytes, kinds: Sequence[Kind]) -> Iterator[tuple[int, Kind]]:
    for kind in kinds:
        for signature in kind.signatures:
            at = block.find(signature, kind.signature_at)
            while 0 <= at < BLOCK + kind.signature_at:
                yield at - kind.signature_at, kind
                at = block.find(signature, at + 1)
