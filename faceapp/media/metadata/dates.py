"""Dates as files write them: in tags, and in their names."""

import re
from datetime import UTC, datetime, timedelta

from faceapp.records.photos import DateSource, Taken

_IN_A_TAG = re.compile(
    r"\s*(\d{4})[-:/.](\d\d)[-:/.](\d\d)(?:[T ]+(\d\d):(\d\d)(?::(\d\d))?[.\d]*\s*(Z|[-+]\d\d:?\d\d)?)?"
)
# What a clock that was never set, or a field of zeros, stands for.
_NEVER_SET = {datetime(year, 1, 1) for year in (1601, 1900, 1904, 1970, 1980)}
_FIRST_PHOTOGRAPH = 1826

_DAY = r"(?P<year>199\d|20\d\d)(?P<mark>[-_.]?)(?P<month>\d\d)(?P=mark)(?P<day>\d\d)"
_TIME = r"(?P<hour>\d\d|\d(?=[.:]))[-_.:h]?(?P<minute>\d\d)[-_.:m]?(?P<second>\d\d)(?:\d{3})?(?:\s?(?P<half>[AP]M))?"
_IN_A_NAME = re.compile(rf"(?<!\d){_DAY}(?:(?:[-_ T]|[-_ ]at[-_ ])?{_TIME}(?!\d)|(?!\d))", re.I)
# Digits in a hash or an identifier fall into the shape of a date by chance.
_IDENTIFIER = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=\d*[a-f])[0-9a-f]{20,}|^\d+_\d{10,}_", re.I)


def parse_date(text: object, source: DateSource) -> Taken | None:
    """As EXIF or ISO 8601 write it. None for anything that is no day."""
    if not (found := _IN_A_TAG.match(text) if isinstance(text, str) else None):
        return None
    year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
    try:
        at = datetime(year, month, day, hour, minute, second)
        zone = datetime.strptime(found[7], "%z").tzinfo if found[7] else None
    except ValueError:
        return None
    is_real = at not in _NEVER_SET and year >= _FIRST_PHOTOGRAPH
    return Taken(at.replace(tzinfo=zone), source, found[4] is None) if is_real else None


def date_in_name(path: str) -> Taken | None:
    """As cameras, screenshots and messengers write it, year first. A messenger's is the day of sending."""
    name = _IDENTIFIER.sub("", re.split(r"[/\\]", path)[-1])
    # A member that was found in a file or a database is named by a number.
    if name.startswith("@") or name.isdecimal() or not (found := _IN_A_NAME.search(name)):
        return None
    try:
        day = datetime(int(found["year"]), int(found["month"]), int(found["day"]))
    except ValueError:
        return None
    if day > datetime.now() + timedelta(days=2):
        return None
    if not found["hour"] or int(found["hour"]) > 23 or max(int(found["minute"]), int(found["second"])) > 59:
        return Taken(day, DateSource.FILE_NAME, is_day_only=True)
    hour = int(found["hour"]) % 12 + 12 * (found["half"].upper() == "PM") if found["half"] else int(found["hour"])
    zone = UTC if name.startswith("PXL_") else None  # Google's camera alone names its files in UTC.
    at = day.replace(hour=hour, minute=int(found["minute"]), second=int(found["second"]), tzinfo=zone)
    return Taken(at, DateSource.FILE_NAME)
