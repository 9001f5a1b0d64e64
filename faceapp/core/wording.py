"""Numbers and file names as people read them."""

import os
import sys
from pathlib import Path


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def clock(milliseconds: int) -> str:
    minutes, rest = divmod(milliseconds, 60_000)
    return f"{minutes // 60}:{minutes % 60:02}:{rest / 1000:06.3f}"


def position_in_file(frame: int, frames: int | None, is_video: bool) -> str:
    """A video's frames are numbered by their time in milliseconds. A file of one page has no position."""
    if is_video:
        return f"at {clock(frame)}"
    if frames is None:
        return f"page {frame + 1}" if frame else ""
    return f"page {frame + 1} of {frames}" if frames > 1 else ""


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def printable(text: str | Path) -> str:
    """A file name as text that can be shown and stored, even where its bytes are no UTF-8."""
    return os.fspath(text).encode("utf-8", sys.getfilesystemencodeerrors()).decode("utf-8", "backslashreplace")
