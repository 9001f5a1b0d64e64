"""Hashing and flushing files."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from faceapp.core.files.access import inherit

_BLOCK_BYTES = 1 << 20


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return sha256_of_stream(file)


def sha256_of_stream(file: Any, after_each_block: Callable[[], object] = lambda: None) -> str:
    file.seek(0)
    digest = hashlib.sha256()
    while block := file.read(_BLOCK_BYTES):
        digest.update(block)
        after_each_block()
    return digest.hexdigest()


def flush(path: Path) -> None:
    """Put a file on the disk, no more open than its folder, before anything is told that it exists."""
    inherit(path)
    with path.open("r+b") as file:
        os.fsync(file.fileno())
