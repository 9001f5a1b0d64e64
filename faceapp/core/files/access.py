"""What is made inside a folder is open to those who may use that folder, and to nobody else.

Windows does so by itself, unless a folder is made with the mode 0o700: that shuts out a second reviewer.
"""

import secrets
import stat
from contextlib import suppress
from pathlib import Path

import filelock

_OWNER = 0o700
_NOT_RUN = 0o666


def _mode_of(folder: Path) -> int:
    with suppress(OSError):
        return stat.S_IMODE(folder.stat().st_mode) | _OWNER
    return _OWNER


def _set_mode(path: Path, mode: int) -> None:
    with suppress(PermissionError):  # FAT and some shares have no owners.
        path.chmod(mode)


def keep_to_owner(folder: Path) -> None:
    """On Windows, it stays as open as the folder that it is in."""
    _set_mode(folder, _OWNER)


def inherit(path: Path) -> None:
    _set_mode(path, _mode_of(path.parent) & (~0 if path.is_dir() else _NOT_RUN))


def make_folder(folder: Path) -> None:
    """Unless it is there."""
    with suppress(FileExistsError):
        folder.mkdir()
        inherit(folder)


def make_file(path: Path) -> None:
    path.touch(_OWNER & _NOT_RUN)
    inherit(path)


def temporary_file(folder: Path, suffix: str = "") -> Path:
    """An empty one, for its owner alone. Where Windows refuses that, `tempfile` tries again two billion times."""
    path = folder / f"tmp{secrets.token_hex(8)}{suffix}"
    path.touch(_OWNER & _NOT_RUN, exist_ok=False)
    return path


def lock_at(path: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(path, mode=_mode_of(path.parent) & _NOT_RUN)
