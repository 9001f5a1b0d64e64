"""Hashing, flushing and showing files."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from faceapp.core.errors import FaceAppError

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
    """Put a file on the disk, for its owner alone, before anything is told that it exists."""
    with suppress(PermissionError):  # FAT and some shares have no owners.
        path.chmod(0o600)
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def absolute(path: Path) -> Path:
    # Links stay as they are: the folder that the user sees names the gallery and the person.
    return Path(os.path.abspath(path))  # noqa: PTH100


def require_paths(paths: Sequence[Path]) -> None:
    for path in paths:
        if not os.path.lexists(path):
            raise FaceAppError(f"There is no file or folder {path}.")
