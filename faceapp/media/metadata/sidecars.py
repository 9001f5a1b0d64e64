"""Files that tell of a photo beside them: XMP sidecars, and the JSON of Google Takeout."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, BinaryIO
from xml.etree.ElementTree import ParseError

from faceapp.media.metadata.places import position_of
from faceapp.media.metadata.xmp import read_xmp
from faceapp.media.streams import read_at, size_of
from faceapp.records.photos import DateSource, Metadata, Taken

_LARGEST = 4 << 20
_TAKEOUT_STEM = 46
"""Takeout cuts a sidecar's name to so many letters, before its number and its extension."""
_PATH = re.compile(r"(?P<folder>.*[/\\])?(?P<stem>.*?)(?P<number>\(\d+\))?(?P<suffix>\.[^.]*)?", re.S)
_EDITED = re.compile(r"-(edited|bearbeitet|modifié|editado|modificato|bewerkt)$")


def read_sidecar(file: BinaryIO, name: str) -> Metadata | None:
    """None for any other file."""
    if not name.lower().endswith((".xmp", ".json")) or size_of(file) > _LARGEST:
        return None
    data = read_at(file, 0, -1)
    with suppress(ParseError, ValueError, LookupError, TypeError, OverflowError, OSError, RecursionError):
        return (
            read_xmp(data, source=DateSource.SIDECAR) if name.lower().endswith(".xmp") else _takeout(json.loads(data))
        )
    return None


def _takeout(facts: Any) -> Metadata:
    """Its `creationTime` is that of the upload."""
    seconds = int(facts["photoTakenTime"]["timestamp"])
    places = (facts[key] for key in ("geoDataExif", "geoData") if key in facts)
    taken = Taken(datetime.fromtimestamp(seconds, UTC), DateSource.TAKEOUT) if seconds > 0 else None
    return Metadata(taken, None, next(filter(None, map(_position, places)), None))


def _position(place: Any) -> tuple[float, float] | None:
    with suppress(ValueError, LookupError, TypeError):  # The date still holds.
        return position_of(float(place["latitude"]), float(place["longitude"]))
    return None


def sidecars_of(path: str) -> list[str]:
    """The paths that a photo's sidecars may have."""
    parts = _PATH.fullmatch(path)
    assert parts
    folder, stem, number, suffix = (part or "" for part in parts.groups())
    names = [f"{stem}{number}{end}.{xmp}" for end in (suffix, "") for xmp in ("xmp", "XMP")]
    # Takeout numbers a second 1.jpg as 1(1).jpg, and its sidecar as 1.jpg(1).json.
    for name, after in ((f"{stem}{number}{suffix}", ""), (_EDITED.sub("", stem) + suffix, number)):
        for whole in (f"{name}.supplemental-metadata", name):
            names += [f"{whole}{after}.json", f"{whole[:_TAKEOUT_STEM]}{after}.json"]
    return [folder + name for name in dict.fromkeys(names)]
