"""What every reader of containers offers."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import BinaryIO, NamedTuple

from faceapp.core import heartbeat
from faceapp.core.errors import FaceAppError, UnreadableFile, reason_of
from faceapp.media.containers import limits

ENCRYPTED = "It is encrypted: open it with its password, and import what it holds"
_LONGEST_NAME = 2000


class Member(NamedTuple):
    name: str
    size: int
    """Unpacked, as far as the container states it."""
    content: Callable[[], BinaryIO | Iterable[bytes]]
    """A stream that can seek, where there is one for nothing. Otherwise blocks. See `unpacking.unpacked`."""


class Container(ABC):
    """It holds nothing open but the stream that it is given, and reads nothing before it is asked to."""

    is_solid = False
    """Whether it can only be read in order. A member's content must then be taken before the next member."""
    is_archive = False
    """Whether a long job may walk it in its own process. Other kinds are left to workers, which may crash."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file

    @staticmethod
    @abstractmethod
    def knows(start: bytes) -> bool:
        """Whether a file that starts so is of this kind."""

    @abstractmethod
    def _members(self) -> Iterator[Member]:
        """With the names that the file gives them. Any error is taken for damage."""

    def members(self) -> Generator[Member, None, None]:
        """Each under a name of its own. If some are out of reach, `UnreadableFile` is raised after the others."""
        seen: Counter[str] = Counter()
        with as_damage():
            for count, member in enumerate(self._members(), 1):
                heartbeat.beat()
                limits.require_few_enough(count)
                name = _written(member.name)
                seen[name] += 1
                yield member._replace(name=name if seen[name] == 1 else f"{name} %({seen[name]})")

    def member(self, name: str) -> Member | None:
        """Not for a solid container."""
        return self._by_name.get(name)

    @cached_property
    def _by_name(self) -> dict[str, Member]:
        found = {}
        with suppress(UnreadableFile):
            for member in self.members():
                found[member.name] = member
        return found


@contextmanager
def as_damage() -> Iterator[None]:
    try:
        yield
    except FaceAppError:
        raise
    except Exception as error:  # Libraries raise nearly every kind of error on damaged input.
        raise UnreadableFile(f"It is damaged or cut off: {reason_of(error)}") from error


def _written(name: str) -> str:
    """A relative path that is valid text, and cannot be taken for a way into another container."""
    parts = [part for part in re.split(r"[/\\]", name[:_LONGEST_NAME]) if part not in ("", ".")]
    path = "/".join(parts).encode("utf-8", "replace").decode() or "unnamed"
    special = r"[\0-\x1f]|!(?=/|$)|^@|%(?=\()|(?<![^/])\.(?=\.(/|$))"
    return re.sub(special, lambda found: f"%{ord(found[0]):02X}", path)
