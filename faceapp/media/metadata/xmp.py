"""XMP, in a picture or beside it: dates, a position, and the names that people or programs gave to faces."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from xml.etree.ElementTree import Element, fromstring

from faceapp.media.metadata.dates import parse_date
from faceapp.media.metadata.places import degrees_of, position_of
from faceapp.records.photos import DateSource, Metadata, NamedRegion

_EXIF = "{http://ns.adobe.com/exif/1.0/}"
_TIFF = "{http://ns.adobe.com/tiff/1.0/}"
_ITEM = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}li"
_REGIONS = "{http://www.metadataworkinggroup.com/schemas/regions/}"
_AREA = "{http://ns.adobe.com/xmp/sType/Area#}"
_WINDOWS_REGION = "{http://ns.microsoft.com/photo/1.2/t/Region#}"
_DATES = (
    f"{_EXIF}DateTimeOriginal",
    "{http://ns.adobe.com/photoshop/1.0/}DateCreated",
    f"{_EXIF}DateTimeDigitized",
    "{http://ns.adobe.com/xap/1.0/}CreateDate",
)
_PACKET = re.compile(rb"<(\w+:)(xmpmeta|RDF)\b.*</\1\2>", re.S)
_LONGEST_NAME = 200


def read_xmp(packet: object, orientation: int | None = None, source: DateSource = DateSource.XMP) -> Metadata | None:
    """None if it is no XMP. `orientation` is that of the picture's EXIF."""
    data = packet.encode() if isinstance(packet, str) else packet
    # Only the root is parsed, so that no entities can be declared.
    if not isinstance(data, bytes) or not (found := _PACKET.search(data)):
        return None
    root = fromstring(found[0].decode("utf-8", "replace"))
    dates = [parse_date(_value(root, name), source) for name in _DATES]
    taken = next(filter(None, dates), None)
    if taken and source == DateSource.XMP and not any(dates[:2]):
        taken = replace(taken, source=DateSource.DIGITIZED)
    stated = _value(root, f"{_TIFF}Orientation")
    turn = orientation or (int(stated) if stated.isdecimal() else 1)
    regions = tuple(_as_displayed(region, turn) for region in _regions(root))
    return Metadata(taken, None, _position(root), regions)


def _value(within: Element, name: str) -> str:
    """XMP may write a property as an attribute or as an element."""
    for element in within.iter():
        if value := element.get(name) or (element.text if element.tag == name else None):
            return value.strip()
    return ""


def _position(root: Element) -> tuple[float, float] | None:
    """Written as 33,54.5S."""
    texts = (_value(root, f"{_EXIF}{name}") for name in ("GPSLatitude", "GPSLongitude"))
    with suppress(ValueError):
        both = [degrees_of(list(map(float, text.rstrip("NSEW").split(","))), text[-1:]) for text in texts]
        return None if _value(root, f"{_EXIF}GPSStatus") == "V" else position_of(*both)
    return None


def _regions(root: Element) -> Iterator[NamedRegion]:
    """The Metadata Working Group's give their middle, and those of Windows their corner."""
    for item in root.iter(_ITEM):
        with suppress(ValueError):
            if (name := _value(item, f"{_REGIONS}Name")) and _value(item, f"{_REGIONS}Type") in ("Face", ""):
                x, y, width, height = (float(_value(item, f"{_AREA}{key}")) for key in "xywh")
                yield NamedRegion(name[:_LONGEST_NAME], x - width / 2, y - height / 2, width, height)
            elif name := _value(item, f"{_WINDOWS_REGION}PersonDisplayName"):
                left, top, width, height = map(float, _value(item, f"{_WINDOWS_REGION}Rectangle").split(","))
                yield NamedRegion(name[:_LONGEST_NAME], left, top, width, height)


def _as_displayed(region: NamedRegion, orientation: int) -> NamedRegion:
    """A region is written for the pixels as they are stored."""
    if orientation in (5, 6, 7, 8):
        region = NamedRegion(region.name, region.top, region.left, region.height, region.width)
    if orientation in (2, 3, 6, 7):
        region = replace(region, left=1 - region.left - region.width)
    if orientation in (3, 4, 7, 8):
        region = replace(region, top=1 - region.top - region.height)
    return region
