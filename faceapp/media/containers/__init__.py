"""Files that hold other files. A kind of container is a module here, and an entry in READERS."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import BinaryIO, Protocol


class Container(Protocol):
    """Its streams can seek. Damage is raised as `UnreadableFile`."""

    def members(self) -> Iterator[tuple[str, BinaryIO]]:
        """Each name with its content, in one pass. A stream holds only until the next is asked for."""

    def open(self, name: str) -> AbstractContextManager[BinaryIO] | None:
        """None if it has no such member."""


READERS: list[Callable[[BinaryIO], Container | None]] = []
"""Each is given a stream at its start, and answers None for a file of another kind."""


def open_container(file: BinaryIO) -> Container | None:
    for reader in READERS:
        file.seek(0)
        if container := reader(file):
            return container
    return None
