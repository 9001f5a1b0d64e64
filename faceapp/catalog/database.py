"""A SQLite file, with short transactions that any thread or process can take."""

import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from sqlalchemy import Connection, QueuePool, Select, SelectBase, create_engine, func, select
from sqlalchemy.exc import DBAPIError

from faceapp.core.errors import CaseBusy, DamagedData, FaceAppError, ReadOnlyCase
from faceapp.core.files.disk import plain

__all__ = ["Connection", "Database", "chunks", "integer_columns", "integers"]


class Database:
    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path = path
        self.read_only = read_only
        self._address = str(path)
        self._copy: sqlite3.Connection | None = None
        self._engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=QueuePool, max_overflow=-1, hide_parameters=True
        )

    def _connect(self) -> sqlite3.Connection:
        # SQLite's default rollback journal stays: unlike WAL, it is safe on network drives and leaves no stale pages.
        connection = sqlite3.connect(
            self._address, timeout=60, isolation_level=None, check_same_thread=False, uri=self._copy is not None
        )
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA trusted_schema = OFF")
        connection.execute("PRAGMA temp_store = MEMORY")  # Case data stays out of the system's temporary folder.
        return connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            file = plain(str(self.path))
            if code == sqlite3.SQLITE_BUSY:
                raise CaseBusy(f"Another program has been holding {file} for a minute.") from error
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise DamagedData(f"{file} is damaged: {error.orig}.") from error
            if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
                raise FaceAppError(f"Cannot use {file}: {error.orig}. Check the drive and its space.") from error
            raise

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._transaction("BEGIN") as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        if self.read_only:
            raise ReadOnlyCase
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    @contextmanager
    def write_in_memory(self) -> Iterator[Connection]:
        """Change a copy of a read-only file. All later reading is of that copy."""
        address = f"file:/{secrets.token_hex(8)}?vfs=memdb"
        self._copy = sqlite3.connect(address, check_same_thread=False, uri=True)  # It lives while this is open.
        if self.path.is_file():
            with closing(sqlite3.connect(self.path, timeout=60)) as source:
                source.backup(self._copy)
        self._address = address
        self._engine.dispose()
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield connection

    def problems(self) -> list[str]:
        with self.read() as db:
            found = [row[0] for row in db.exec_driver_sql("PRAGMA integrity_check") if row[0] != "ok"]
            orphans = db.exec_driver_sql("PRAGMA foreign_key_check")
            found += sorted({f"rows of {row[0]} refer to missing rows of {row[2]}" for row in orphans})
        return [f"{self.path.name}: {problem}" for problem in found]

    def compact(self) -> None:
        """Deleting zeroes rows and free pages. This also clears the gaps in pages, for a file that fits in memory."""
        if self.path.stat().st_size < 1 << 30:
            with self._transaction("VACUUM"):
                pass

    def close(self) -> None:
        self._engine.dispose()
        if self._copy:
            self._copy.close()


def chunks(values: Sequence[Any] | np.ndarray, size: int = 10_000) -> Iterator[list[Any]]:
    """Lists short enough for SQLite's limit on parameters."""
    for start in range(0, len(values), size):
        part = values[start : start + size]
        yield part.tolist() if isinstance(part, np.ndarray) else list(part)


def integer_columns(db: Connection, query: SelectBase) -> list[np.ndarray]:
    """Columns of whole numbers, with no nulls. Joining them in SQLite spares a million Python objects."""
    joined = db.execute(select(*map(func.group_concat, query.subquery().c))).one()
    return [np.fromstring(column or "", np.int64, sep=",") for column in joined]


def integers(db: Connection, query: Select[Any]) -> np.ndarray:
    """One such column, ascending."""
    return np.sort(integer_columns(db, query)[0])
