"""Who is using the application. The name is given once, and holds for every case on this account."""

import getpass
import os
from contextlib import suppress

from faceapp.core.errors import FaceAppError, reason_of
from faceapp.core.home import home_folder

_FILE = "examiner.txt"


def given_name() -> str:
    """Empty until there is one."""
    stored = ""
    with suppress(OSError):
        stored = (home_folder() / _FILE).read_text(encoding="utf-8-sig", errors="replace")
    return os.environ.get("FACEAPP_USER") or " ".join(stored.split())


def remember_name(name: str) -> None:
    try:
        home_folder().mkdir(parents=True, exist_ok=True)
        (home_folder() / _FILE).write_text(name, encoding="utf-8")
    except OSError as error:
        raise FaceAppError(f"Cannot keep your name in {home_folder()}: {reason_of(error)}.") from error


def current_user() -> str:
    try:
        return given_name() or getpass.getuser()
    except (KeyError, OSError):  # An account with no name, as in some containers.
        return "unknown"
