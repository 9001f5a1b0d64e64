"""Cameras' raw files, through LibRaw."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePath
from typing import Any, BinaryIO

import numpy as np
from PIL import ExifTags, Image

from faceapp.core.errors import UnreadableFile
from faceapp.media.frames import Frame
from faceapp.media.metadata.exif import metadata_of, read_metadata
from faceapp.media.pictures.decode import RAW_SUFFIXES, as_unreadable, oriented, require_few_pixels
from faceapp.media.streams import read_at, size_of
from faceapp.records.photos import Metadata

_OWN_SIGNATURES = re.compile(rb"IIR[OS]|MMOR|IIU\0|FUJIFILM|\0MRM|FOVb|....ftypcrx |II....HEAPCCDR|II\*\0....CR", re.S)
_TIFF = (b"II*\0", b"MM\0*")
_TAGS_OF_CAMERAS = {ExifTags.Base.Make, ExifTags.Base.DNGVersion, ExifTags.Base.SubIFDs}
_LARGEST_BYTES = 10**9
_FULL_SIZE = 0.9
"""A preview of this share of the sensor's width is the photo as the camera made it, and is used."""
_ORIENTATIONS = (1, 2, 4, 3, 5, 8, 6, 7)
"""EXIF's number for each of LibRaw's."""


def open_raw(file: BinaryIO, name: str) -> "CameraRaw | None":
    """None for a file of another kind. Most raw files are TIFFs, and only LibRaw can tell them from the rest."""
    start = read_at(file, 0, 16)
    exif = Image.Exif()
    if start.startswith(_TIFF):
        with suppress(Exception):  # The reader of TIFFs reports the damage.
            file.seek(0)
            exif.load_from_fp(file)
    is_named_so = start.startswith(_TIFF) and PurePath(name).suffix.lower() in RAW_SUFFIXES
    if not (_OWN_SIGNATURES.match(start) or is_named_so or _TAGS_OF_CAMERAS & set(exif)):
        return None
    import rawpy

    raw = rawpy.RawPy()
    with suppress(rawpy.LibRawError):
        if size_of(file) <= _LARGEST_BYTES:
            raw.open_buffer(io.BytesIO(read_at(file, 0, -1)))
            return CameraRaw(raw, metadata_of(exif, exif.get(ExifTags.Base.XMLPacket)))
    if _OWN_SIGNATURES.match(start):
        raise UnreadableFile("This camera's raw file is damaged, or of an unknown kind: convert it to TIFF or JPEG")
    return None


class CameraRaw:
    format = "Camera raw"
    length = 1
    is_video = is_moving = False

    def __init__(self, raw: Any, metadata: Metadata) -> None:
        self._raw = raw
        self.metadata = metadata
        self.damage: str | None = None

    def samples(self) -> Iterator[Frame]:
        yield self.frame(0)

    def frame(self, number: int) -> Frame:
        import rawpy

        with as_unreadable():
            sizes = self._raw.sizes
            require_few_pixels(sizes.width, sizes.height)
            preview = self._preview()
            if preview is None or max(preview.shape) < _FULL_SIZE * max(sizes.width, sizes.height):
                try:
                    pixels = self._raw.postprocess(use_camera_wb=True, demosaic_algorithm=rawpy.DemosaicAlgorithm.PPG)
                    return Frame(0, np.ascontiguousarray(np.broadcast_to(pixels, (*pixels.shape[:2], 3))))
                except rawpy.LibRawError:
                    if preview is None:
                        raise
                    self.damage = "Only the small preview of this raw file could be read"
            return Frame(0, oriented(preview, _ORIENTATIONS[sizes.flip & 7]), self.damage)

    def _preview(self) -> np.ndarray | None:
        with suppress(Exception):  # Without one, the sensor's data is developed.
            picture = Image.open(io.BytesIO(self._raw.extract_thumb().data), formats=["JPEG"])
            self.metadata = self.metadata.with_gaps_from(read_metadata(picture))
            require_few_pixels(*picture.size)
            return np.array(picture.convert("RGB"))
        return None
