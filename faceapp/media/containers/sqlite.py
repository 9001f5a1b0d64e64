"""Files that are values in an SQLite database, each named `table/column/row`."""

import io
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache, partial
from typing import Any, BinaryIO

from faceapp.core import heartbeat
from faceapp.core.errors import UnreadableFile, reason_of
from faceapp.media.containers.base import Container, Member
from faceapp.media.containers.values import SHORTEST_VALUE, may_show_a_face
from faceapp.media.streams import read_at, size_of

_streams: dict[str, BinaryIO] = {}


class Database(Container):
    @staticmethod
    def knows(start: bytes) -> bool:
        return start.startswith(b"SQLite format 3\0")

    def _members(self) -> Iterator[Member]:
        import apsw

        lost = []
        with _connected(self.file) as db:
            for (table,) in list(db.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0")):
                try:
                    yield from self._in_table(db, table)
                except apsw.Error as error:
                    lost.append(f"{table} ({reason_of(error)})")
        if lost:
            raise UnreadableFile(f"The database is damaged. Not every row was read of: {', '.join(lost[:5])}")

    def _in_table(self, db: Any, table: str) -> Iterator[Member]:
        columns = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
        keys = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,))]
        [(has_no_row_ids,)] = db.execute("SELECT wr FROM pragma_table_list(?)", (table,))
        key = ", ".join(map(_quoted, keys)) if has_no_row_ids else "_rowid_"
        are_long = [f"octet_length({_quoted(column)}) >= {SHORTEST_VALUE}" for column in columns]
        values = ", ".join(f"CAST({_quoted(column)} AS BLOB)" for column in columns)
        rows = db.execute(f"SELECT {values}, {key} FROM {_quoted(table)} NOT INDEXED WHERE {_any_of(are_long)}")
        for number, row in enumerate(rows, 1):
            found_by = row[len(columns) :]
            for column, value in zip(columns, row, strict=False):
                if value and len(value) >= SHORTEST_VALUE and may_show_a_face(value):
                    query = f"SELECT CAST({_quoted(column)} AS BLOB) FROM {_quoted(table)} WHERE ({key}) = "
                    content = partial(self._value, f"{query}({', '.join('?' * len(found_by))})", found_by)
                    yield Member(f"{table}/{column}/{number if has_no_row_ids else found_by[0]}", len(value), content)

    def _value(self, query: str, key: tuple[Any, ...]) -> BinaryIO:
        with _connected(self.file) as db:
            return io.BytesIO(db.execute(query, key).fetchall()[0][0])


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _any_of(conditions: list[str]) -> str:
    """A chain of ORs could be deeper than SQLite allows."""
    return f"1 IN ({', '.join(conditions)})"


@contextmanager
def _connected(file: BinaryIO) -> Iterator[Any]:
    """SQLite reads the stream, and so can neither lock the original nor write a journal beside it."""
    import apsw

    name = str(id(token := object()))
    _streams[name] = file
    try:
        flags = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI
        with closing(apsw.Connection(f"file:{name}?immutable=1", flags, _file_system().name)) as db:
            db.execute("PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY; PRAGMA cell_size_check = ON")
            db.execute("PRAGMA writable_schema = ON")  # Despite its name, it lets a file that is cut off be read.
            db.set_progress_handler(lambda: bool(heartbeat.beat()), 100_000)  # type: ignore[func-returns-value]
            yield db
    finally:
        del _streams[name], token


@cache
def _file_system() -> Any:
    import apsw

    class Streams(apsw.VFS):
        name = "faceapp-streams"

        def xFullPathname(self, name: str) -> str:
            return name

        def xOpen(self, name: Any, flags: Any) -> Any:
            return _Stream(_streams[name.filename()])

    return Streams(Streams.name, "")


class _Stream:
    """What SQLite asks of a file that never changes."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def xRead(self, amount: int, offset: int) -> bytes:
        return read_at(self._file, offset, amount)

    def xFileSize(self) -> int:
        return size_of(self._file)

    def xSectorSize(self) -> int:
        return 4096

    def xDeviceCharacteristics(self) -> int:
        return 0

    def xFileControl(self, _operation: int, _pointer: int) -> bool:
        return False

    def xClose(self) -> None:
        pass
