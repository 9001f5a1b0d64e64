"""Hashing, flushing and showing files."""

import hashlib
import os
from pathlib import Path


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def flush_folder(folder: Path) -> None:
    """Put a folder's files on the disk, before anything is told that they exist."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())


def printable(text: str | Path) -> str:
    """A file name as text that can be shown and stored, even where its bytes are no UTF-8."""
    return os.fsencode(text).decode("utf-8", "backslashreplace")
