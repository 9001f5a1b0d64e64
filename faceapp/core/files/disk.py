"""Reaching a file by its path, however long that is."""

import ctypes
import glob
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePath

from faceapp.core.errors import FaceAppError

# Without this prefix, Windows takes no path of 260 characters, and no name such as "aux.jpg" or "Jr.".
_VERBATIM = "\\\\?\\"
_VERBATIM_SHARE = "\\\\?\\UNC\\"
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.I)


def is_device_name(name: str) -> bool:
    """Windows keeps these for itself, with any extension."""
    return _DEVICES.fullmatch(name) is not None


def on_disk(path: str | PurePath) -> str:
    """What the system is given in place of a path that users see."""
    text = os.fspath(path)
    if sys.platform != "win32" or text.startswith((_VERBATIM, "\\\\.\\")):
        return text
    whole = _normal(text)
    return _VERBATIM_SHARE + whole[2:] if whole.startswith("\\\\") else _VERBATIM + whole


def plain(path: str) -> str:
    """The reverse of `on_disk`."""
    if path.startswith(_VERBATIM_SHARE):
        return "\\\\" + path.removeprefix(_VERBATIM_SHARE)
    return path.removeprefix(_VERBATIM) if re.match(r"[A-Za-z]:", path[len(_VERBATIM) :]) else path


def _normal(path: str) -> str:
    """Windows' own way to a whole path would cut the dots off a name's end."""
    is_whole = os.path.isabs(path) and os.path.splitdrive(path)[0]  # noqa: PTH117
    return os.path.normpath(path) if is_whole else os.path.abspath(path)  # noqa: PTH100


def as_usual(path: Path) -> Path:
    """For what faceapp makes. Windows cuts dots and spaces off a name's end, and Explorer cannot use one with them."""
    return Path(os.path.abspath(plain(str(path)))) if sys.platform == "win32" else path  # noqa: PTH100


def resolved(path: PurePath) -> Path:
    """With its links followed, where the drive can say: on Windows, some that programs mount cannot."""
    with suppress(OSError):
        return Path(plain(os.path.realpath(on_disk(path))))
    return Path(_normal(os.fspath(path)))


def absolute(path: PurePath) -> Path:
    """Links stay as they are: the folder that the user sees names the gallery and the person."""
    parts = list(Path(_normal(plain(os.fspath(path)))).parts)
    # Where letter case does not count, one file still gets one path: as the disk spells it.
    spelled = resolved(Path(*parts)).parts
    for place in range(-1, -min(len(parts), len(spelled)) - 1, -1):
        if os.path.normcase(parts[place]) == os.path.normcase(spelled[place]):
            parts[place] = spelled[place]
    return Path(*parts)


# Unlike those of `Path`, these never raise.
def is_file(path: str | PurePath) -> bool:
    return os.path.isfile(on_disk(path))  # noqa: PTH113


def is_folder(path: str | PurePath) -> bool:
    return os.path.isdir(on_disk(path))  # noqa: PTH112


def is_there(path: str | PurePath) -> bool:
    return os.path.lexists(on_disk(path))


def status_of(path: str | PurePath) -> os.stat_result:
    return os.stat(on_disk(path))  # noqa: PTH116 - a Path for each of a million files costs seconds


def changed_at(path: str, status: os.stat_result) -> int:
    """When a file was last written to, by the stamp that programs which keep its date leave alone."""
    if sys.platform != "win32":
        return status.st_ctime_ns
    import msvcrt

    # There, st_ctime is when the file was made. FILE_BASIC_INFO has four times, of which this is the last.
    basic = (ctypes.c_int64 * 5)()
    with Path(on_disk(path)).open("rb", buffering=0) as file:
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno()))
        ctypes.windll.kernel32.GetFileInformationByHandleEx(handle, 0, basic, ctypes.sizeof(basic))
    return basic[3]


def matching(pattern: str | PurePath) -> list[str]:
    """By * and ? alone, as Windows matches: also names that start with a dot."""
    found = glob.glob(on_disk(pattern).replace("[", "[[]"), include_hidden=True)  # noqa: PTH207 - a whole path
    return sorted(map(plain, found))


def require_paths(paths: Sequence[Path]) -> None:
    for path in paths:
        if not is_there(path):
            raise FaceAppError(f"There is no file or folder {path}.")
