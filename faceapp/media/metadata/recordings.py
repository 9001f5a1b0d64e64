"""When and where a video was recorded, from its tags or from the recorder's own clock."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta, timezone

from faceapp.media.metadata.dates import date_in_name, parse_date
from faceapp.media.metadata.places import degrees_of, position_of
from faceapp.records.photos import DateSource, Metadata, Taken

_APPLE = "com.apple.quicktime."
_ISO_6709 = re.compile(r"([-+])(\d\d)(\d\d)?(\d\d)?(\.\d*)?([-+])(\d{3})(\d\d)?(\d\d)?(\.\d*)?(?:[-+/C]|$)")
_LOOSE_POSITION = re.compile(r"([-+]\d{1,2}\.\d+)([-+]\d{1,3}\.\d+)")
_ZONES_APART = timedelta(minutes=15)
_FURTHEST_ZONE = timedelta(hours=14)
_NAMING_DELAY = timedelta(seconds=10)

# Hikvision's descriptor, in the map of a program stream: the year from 2000, then 26 bits from the month to the second.
_HIKVISION = re.compile(rb"\0\0\x01\xbc.{6}\x40\x0eHK..(.)(....)", re.S)
# An AVCHD camera's tags 0x18 and 0x19: a zone, then digits from the year to the second.
_AVCHD = re.compile(rb"MDPM.(?:[\0-\x17]....)*\x18.(...)\x19(....)", re.S)
# DV's packs 0x62 and 0x63: day, month and year, then second, minute and hour, as digits under some flags.
_DV = re.compile(rb"\x62.(...)\x63.(...)", re.S)
_DV_HEADER_BYTES = 6 * 80


def video_metadata(tags: Mapping[str, str], start: bytes, dahua_stamp: int | None, name: str, length: int) -> Metadata:
    """`start` is the file's first bytes. `length`, and the first stamp of a Dahua file, are in milliseconds."""
    tags = {key.lower(): value for key, value in tags.items()}
    clocks = (parse_date(text, DateSource.RECORDER) for text in _clocks(start, dahua_stamp))
    taken = next(filter(None, clocks), None) or _tagged_date(tags, name, timedelta(milliseconds=length))
    makers = [[tags.get(prefix + key, "").strip() for key in ("make", "model")] for prefix in (_APPLE, "")]
    makers.append([tags.get(f"com.android.{key}", "").strip() for key in ("manufacturer", "model")])
    camera = next(filter(None, (" ".join(filter(None, parts)) for parts in makers)), None)
    return Metadata(taken, camera, _position(tags.get(f"{_APPLE}location.iso6709") or tags.get("location", "")))


def _clocks(start: bytes, dahua_stamp: int | None) -> Iterator[str]:
    """Recorders keep the local time, and no zone."""
    with suppress(OverflowError):
        yield (datetime(1970, 1, 1) + timedelta(milliseconds=dahua_stamp)).isoformat() if dahua_stamp else ""
    if found := _HIKVISION.search(start):
        bits = int.from_bytes(found[2])
        fields = [bits >> low & (1 << size) - 1 for low, size in ((28, 4), (23, 5), (18, 5), (12, 6), (6, 6))]
        yield "{}-{:02}-{:02} {:02}:{:02}:{:02}".format(2000 + found[1][0], *fields)
    if found := _AVCHD.search(start.replace(b"\0\0\x03", b"\0\0")):
        yield "{}{}-{}-{} {}:{}:{}".format(*(found[1] + found[2]).hex(" ").split())
    if start.startswith(b"\x1f\x07\0") and (found := _DV.search(start, 0, _DV_HEADER_BYTES)):
        digits = bytes(byte & mask for byte, mask in zip(found[1] + found[2], b"\x3f\x1f\xff\x7f\x7f\x3f", strict=True))
        day, month, year, second, minute, hour = digits.hex(" ").split()
        yield f"{'19' if year >= '70' else '20'}{year}-{month}-{day} {hour}:{minute}:{second}"


def _tagged_date(tags: Mapping[str, str], name: str, length: timedelta) -> Taken | None:
    dates = (parse_date(tags.get(key), DateSource.VIDEO_LOCAL) for key in (f"{_APPLE}creationdate", "date"))
    if local := next((each for each in dates if each and each.at.utcoffset() is not None), None):
        return local
    created = parse_date(tags.get("creation_time"), DateSource.VIDEO)
    if created is None or created.at.tzinfo is None:
        return created
    with suppress(ValueError):
        zone = datetime.strptime(tags.get("com.samsung.android.utc_offset", ""), "%z").tzinfo
        return Taken(created.at.astimezone(zone), DateSource.VIDEO_LOCAL)
    return _by_its_name(created.at, name, length) or created


def _by_its_name(universal: datetime, name: str, length: timedelta) -> Taken | None:
    """Phones name a file by the local time at its start, and tag it in UTC with its start or its end."""
    named = date_in_name(name)
    if named is None or named.is_day_only or named.at.tzinfo:
        return None
    for start in (universal, universal - length):
        ahead = named.at - start.replace(tzinfo=None)
        offset = round(ahead / _ZONES_APART) * _ZONES_APART
        if abs(ahead - offset) <= _NAMING_DELAY and abs(offset) <= _FURTHEST_ZONE:
            return Taken(start.replace(microsecond=0).astimezone(timezone(offset)), DateSource.VIDEO_LOCAL)
    return None


def _position(text: str) -> tuple[float, float] | None:
    """As ISO 6709 writes it: in degrees, or with minutes and seconds. Some phones leave out the leading zeros."""
    if found := _ISO_6709.match(text):
        angles = []
        for sign, *units, fraction in (found.groups()[:5], found.groups()[5:]):
            parts = [float(unit) for unit in units if unit]
            parts[-1] += float(f"0{fraction or ''}")
            angles.append(degrees_of(parts, "S" if sign == "-" else "N"))
        return position_of(*angles)
    return position_of(float(found[1]), float(found[2])) if (found := _LOOSE_POSITION.match(text)) else None
