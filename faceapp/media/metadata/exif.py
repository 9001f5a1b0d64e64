"""When, with what and where a picture was taken, as far as its EXIF data says."""

import math
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, TypeVar

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from faceapp.records.photos import Metadata

Value = TypeVar("Value")


def read_metadata(picture: Image.Image) -> Metadata:
    exif = _or_none(picture.getexif)
    if not exif:
        return Metadata()
    shot = _or_none(lambda: exif.get_ifd(IFD.Exif)) or {}
    gps = _or_none(lambda: exif.get_ifd(IFD.GPSInfo)) or {}
    return Metadata(
        taken_at=_or_none(lambda: _date(shot[Base.DateTimeOriginal])) or _or_none(lambda: _date(exif[Base.DateTime])),
        camera=_or_none(lambda: _camera(exif)),
        latitude=_or_none(lambda: _degrees(gps[GPS.GPSLatitude], gps[GPS.GPSLatitudeRef])),
        longitude=_or_none(lambda: _degrees(gps[GPS.GPSLongitude], gps[GPS.GPSLongitudeRef])),
    )


def _or_none(read: Callable[[], Value]) -> Value | None:
    try:
        return read()
    except Exception:  # Any tag can be missing or hold anything; the others still count.
        return None


def _date(text: str) -> datetime:
    return datetime.strptime(text[:19], "%Y:%m:%d %H:%M:%S")


def _camera(exif: Mapping[int, Any]) -> str | None:
    make, model = (exif.get(tag, "").split("\0")[0].strip() for tag in (Base.Make, Base.Model))
    named_twice = model.lower().startswith(make.lower().split(" ")[0])
    return (model if named_twice else f"{make} {model}".strip()) or None


def _degrees(parts: tuple[float, ...], hemisphere: str) -> float | None:
    value = sum(float(part) / 60**place for place, part in enumerate(parts))
    return (-value if hemisphere[0] in "SW" else value) if math.isfinite(value) else None
