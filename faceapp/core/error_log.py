"""Recording errors that nobody foresaw."""

import logging
import traceback
from contextlib import suppress
from datetime import datetime

from faceapp.core.errors import FaceAppError, reason_of
from faceapp.core.files.disk import plain
from faceapp.core.home import home_folder
from faceapp.core.version import VERSION


def explain(error: BaseException) -> str:
    """What to tell the user. Of an unexpected error the log gets the place, not the text, which may hold names."""
    if isinstance(error, FaceAppError):
        return str(error)
    if isinstance(error, OSError):
        return f"{plain(str(error.filename))}: {reason_of(error)}" if error.filename else reason_of(error)
    path = home_folder() / "errors.log"
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} faceapp {VERSION}: {type(error).__name__}\n"
    entry += "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("faceapp").info("Unexpected error", exc_info=error)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(entry + "\n")
    return f"Something unexpected went wrong: {reason_of(error)}. What was saved is safe. Details are in {path}."
