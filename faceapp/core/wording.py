"""Numbers and file names as people read them."""

import os
import re
import unicodedata
from pathlib import PurePath

# A Windows name can hold any. Those that are left out here stand for the bytes of a Linux name.
_HALF_A_PAIR = re.compile("[\ud800-\udc7f\udd00-\udfff]")


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def clock(milliseconds: int) -> str:
    minutes, rest = divmod(milliseconds, 60_000)
    return f"{minutes // 60}:{minutes % 60:02}:{rest / 1000:06.3f}"


def short_clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def time_span(since: int, until: int) -> str:
    """Both are milliseconds of a video."""
    return "–".join(dict.fromkeys(map(short_clock, (since, until))))


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def printable(text: str | PurePath) -> str:
    """A file name as text that can be shown and stored, even where its bytes are no UTF-8."""
    paired = _HALF_A_PAIR.sub(lambda half: ascii(half[0])[1:-1], os.fspath(text))
    return paired.encode("utf-8", "surrogateescape").decode("utf-8", "backslashreplace")


def folded_text(text: str) -> str:
    """For finding text whatever its case, its accents and the joints of its words."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("_", " ")
    return letters if letters.isascii() else "".join(each for each in letters if not unicodedata.combining(each))


def moment_in_words(moment: str) -> str:
    """Of the log, which keeps UTC."""
    return moment.replace("T", " ").replace("+00:00", " UTC")


def photos_and_videos(photos: int, videos: int) -> str:
    """Only the kinds that there are, and "0 photos" for neither."""
    return ", ".join(
        [counted(photos, "photo")] * bool(photos or not videos) + [counted(videos, "video")] * bool(videos)
    )
