"""When, with what and where a picture was taken, as far as its EXIF and XMP data say."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from faceapp.media.metadata.dates import parse_date
from faceapp.media.metadata.places import degrees_of, position_of
from faceapp.media.metadata.xmp import read_xmp
from faceapp.records.photos import DateSource, Metadata, Taken

Value = TypeVar("Value")

# Base.DateTime is the last edit's, and says nothing of the shot.
_DATES = (
    (Base.DateTimeOriginal, Base.OffsetTimeOriginal, DateSource.EXIF),
    (Base.DateTimeDigitized, Base.OffsetTimeDigitized, DateSource.DIGITIZED),
)


def read_metadata(picture: Image.Image, orientation: int | None = None) -> Metadata:
    exif = _or_none(picture.getexif) or Image.Exif()
    return metadata_of(exif, picture.info.get("xmp"), orientation or picture.info.get("original_orientation"))


def metadata_of(exif: Image.Exif, xmp: object, orientation: int | None = None) -> Metadata:
    shot = {**(_or_none(lambda: dict(exif)) or {}), **(_or_none(lambda: exif.get_ifd(IFD.Exif)) or {})}
    gps = _or_none(lambda: exif.get_ifd(IFD.GPSInfo)) or {}
    own = Metadata(_taken(shot), _or_none(lambda: _camera(shot)), _or_none(lambda: _position(gps)))
    from_xmp = _or_none(lambda: read_xmp(xmp, orientation or shot.get(Base.Orientation))) if xmp else None
    return own.with_gaps_from(from_xmp or Metadata())


def _or_none(read: Callable[[], Value]) -> Value | None:
    try:
        return read()
    except Exception:  # Any tag can be missing or hold anything; the others still count.
        return None


def _taken(shot: Mapping[int, Any]) -> Taken | None:
    for moment, offset, source in _DATES:
        text = str(shot.get(moment, "")).strip("\0 ")
        if taken := parse_date(f"{text}{shot.get(offset, '')}", source) or parse_date(text, source):
            return taken
    return None


def _camera(exif: Mapping[int, Any]) -> str | None:
    make, model = (exif.get(tag, "").split("\0")[0].strip() for tag in (Base.Make, Base.Model))
    named_twice = model.lower().startswith(make.lower().split(" ")[0])
    return (model if named_twice else f"{make} {model}".strip()) or None


def _position(gps: Mapping[int, Any]) -> tuple[float, float] | None:
    if str(gps.get(GPS.GPSStatus, "")).startswith("V"):
        return None
    return position_of(
        degrees_of(list(map(float, gps[GPS.GPSLatitude])), gps[GPS.GPSLatitudeRef]),
        degrees_of(list(map(float, gps[GPS.GPSLongitude])), gps[GPS.GPSLongitudeRef]),
    )
