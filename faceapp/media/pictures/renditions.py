"""Frames of a picture file that are no page of their own: previews, gain maps, depth maps and masks."""

import re
from typing import Any, BinaryIO

from PIL import ExifTags, Image

from faceapp.media.streams import read_at

_ENTRIES = 0xB002
_HELPER = re.compile(rb"hdrgm:GainMap|HDRGainMap|AuxiliaryImageType|depthData|urn:iso:std:iso:ts:21496", re.I)
_MOST_HEADER_BYTES = 16 << 20
_REDUCED_OR_MASK = 0b101


def is_rendition(picture: Image.Image, number: int) -> bool:
    if number == 0 or picture.format not in ("MPO", "TIFF"):
        return False
    try:
        return _is_helper_jpeg(picture, number) if picture.format == "MPO" else _is_reduced_tiff(picture, number)
    except Exception:  # A damaged page is reported when it is read.
        return False


def _is_helper_jpeg(picture: Any, number: int) -> bool:
    kind = picture.mpinfo[_ENTRIES][number]["Attribute"]["MPType"]
    if kind.startswith(("Multi-Frame", "Large Thumbnail")):
        return bool(kind.startswith("Large Thumbnail"))
    picture.seek(number)
    return any(_HELPER.search(content) for _, content in picture.applist)


def _is_reduced_tiff(picture: Any, number: int) -> bool:
    picture.seek(number)
    return bool(picture.tag_v2.get(ExifTags.Base.NewSubfileType, 0) & _REDUCED_OR_MASK)


def starts_of_listed_pictures(file: BinaryIO) -> set[int]:
    """Where the further JPEGs start that a JPEG's own index lists. It counts from its own first byte."""
    try:
        picture: Any = Image.open(file, formats=["JPEG"])
        headers = read_at(file, 0, _MOST_HEADER_BYTES)
        index = headers.index(picture.info["mp"])
        return {index + entry["DataOffset"] for entry in picture._getmp()[_ENTRIES][1:]}
    except Exception:  # Most have no index.
        return set()
