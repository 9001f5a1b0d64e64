"""7z archives, through py7zr."""

from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, Queue
from threading import Event, Thread
from typing import Any

from faceapp.core import heartbeat
from faceapp.core.errors import Cancelled, UnreadableFile
from faceapp.media.containers import limits
from faceapp.media.containers.base import ENCRYPTED, Container, Member


class SevenZip(Container):
    is_archive = is_solid = True

    @staticmethod
    def knows(start: bytes) -> bool:
        return start.startswith(b"7z\xbc\xaf\x27\x1c")

    def _members(self) -> Iterator[Member]:
        import py7zr

        self.file.seek(0)
        try:
            archive = py7zr.SevenZipFile(self.file)
        except py7zr.PasswordRequired:
            raise UnreadableFile(ENCRYPTED) from None
        if archive.needs_password():
            raise UnreadableFile(ENCRYPTED)
        entries = [entry for entry in archive.files if not (entry.is_directory or entry.is_socket)]
        limits.require_few_enough(len(entries))
        # With several solid blocks the empty files come first, so they are left out of what comes in order.
        yield from (Member(entry.filename, 0, list) for entry in entries if entry.emptystream)
        filled = [entry for entry in entries if not entry.emptystream]
        pipe = _Pipe(archive)
        try:
            for entry in filled:
                blocks = pipe.blocks(entry.uncompressed)
                yield Member(entry.filename, entry.uncompressed, blocks.__iter__)
                for _ in blocks:
                    heartbeat.beat()
            pipe.finish()
        finally:
            pipe.stop()


class _Pipe:
    """py7zr pushes the files' bytes into writers. On a thread of its own it can be read from instead."""

    def __init__(self, archive: Any) -> None:
        self._queue: Queue[bytes | Exception | None] = Queue(2)
        self._stopped = Event()
        self._error: Exception | None = None
        self._thread = Thread(target=self._extract, args=(archive,), daemon=True)
        self._thread.start()

    def _extract(self, archive: Any) -> None:
        from py7zr import UnsupportedCompressionMethodError

        try:
            archive.extractall(factory=self)
            self._queue.put(None)
        except UnsupportedCompressionMethodError:
            self._queue.put(UnreadableFile("It is packed by a method that cannot be read: unpack it with 7-Zip"))
        except Exception as error:
            self._queue.put(error)

    def blocks(self, size: int) -> Iterator[bytes]:
        while size > 0:
            if (block := self._next()) is None:
                raise EOFError("its data ends early")
            size -= len(block)
            yield block

    def finish(self) -> None:
        """The last file's checksum is compared after its bytes."""
        self._next()

    def _next(self) -> bytes | None:
        taken = self._error or self._queue.get()
        if not isinstance(taken, bytes):
            self._error = taken or EOFError("its data ends early")
        if isinstance(taken, Exception):
            raise taken
        return taken

    def stop(self) -> None:
        self._stopped.set()
        while self._thread.is_alive():
            with suppress(Empty):
                self._queue.get(timeout=0.01)

    # What py7zr asks of a factory, and of its writers.

    def create(self, _name: str) -> "_Pipe":
        return self

    def write(self, block: bytes) -> int:
        if self._stopped.is_set():
            raise Cancelled
        self._queue.put(bytes(block))
        return len(block)

    def seek(self, _offset: int, _whence: int = 0) -> int:
        return 0

    def flush(self) -> None:
        pass

    def close(self) -> None:
        pass
