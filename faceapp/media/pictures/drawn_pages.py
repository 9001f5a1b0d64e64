"""The pages of a PDF that show more than text and whole pictures: scans in strips or layers, drawings, stamps."""

import io
import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO

import numpy as np
from PIL import Image

from faceapp.core import heartbeat
from faceapp.core.errors import HoldsNoPicture, UnreadableFile
from faceapp.media import pdfium
from faceapp.media.frames import Frame
from faceapp.media.pictures.decode import require_few_pixels
from faceapp.records.photos import Metadata

# Scales are pixels for each point, of which an inch has 72.
_LEAST_SCALE = 150 / 72
_MOST_SCALE = 600 / 72
_MOST_PIXELS = 16_000_000
_GLANCE_SCALE = 1.0
_GLANCE_PIXELS = 2_000_000
_CELL = 12
_TONES_OF_A_PICTURE = 6
"""A cell of the glance that has so many of 32 grey levels is no rule, box or plain fill."""
_MOST_STRETCH = 1.15
_LOOK_PIXELS = 32
_LEAST_CORRELATION = 0.7


class DrawnPages:
    format = "PDF"
    is_video = is_moving = False

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.metadata = Metadata()
        self.damage: str | None = None
        with pdfium.opened(file) as document:
            self.length = len(document)

    def samples(self) -> Iterator[Frame]:
        numbers = []
        with pdfium.opened(self._file) as document:
            document.init_forms()
            for number in range(self.length):
                with suppress(pdfium.errors()):  # The reader of its pictures reports the page.
                    numbers += [number] * _must_be_drawn(document[number])
                heartbeat.beat()
        if not numbers:
            raise HoldsNoPicture("No page needs drawing")
        yield from map(self.frame, numbers)

    def frame(self, number: int) -> Frame:
        with pdfium.opened(self._file) as document:
            document.init_forms()
            try:
                page = document[min(number, self.length - 1)]
                finest = max((max(_scales_of(each.picture)) for each in pdfium.pictures_of(page)), default=0)
                return Frame(number, _drawn(page, min(max(finest, _LEAST_SCALE), _MOST_SCALE), _MOST_PIXELS))
            except pdfium.errors():
                raise UnreadableFile(f"Page {number + 1} of the PDF is damaged") from None


def _drawn(page: Any, scale: float, most_pixels: int, **options: bool) -> np.ndarray:
    scale = min(scale, math.sqrt(most_pixels / max(math.prod(page.get_size()), 1)))
    return np.array(page.render(scale, **options).to_pil().convert("RGB"))


def _scales_of(picture: Any) -> tuple[float, float]:
    """Along its rows and along its columns."""
    matrix = picture.get_matrix()
    width, height = picture.get_px_size()
    while picture := picture.container:
        matrix = matrix.multiply(picture.get_matrix())
    return width / max(math.hypot(matrix.a, matrix.b), 1e-3), height / max(math.hypot(matrix.c, matrix.d), 1e-3)


def _must_be_drawn(page: Any) -> bool:
    """Whether anything like a picture is left once the text and the pictures that are read by themselves are hidden."""
    from pypdfium2 import raw

    for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        raw.FPDFPageObj_SetIsActive(each, False)
    for picture, is_piece in pdfium.pictures_of(page):
        scales = _scales_of(picture)
        if (
            not is_piece
            and max(scales) <= _MOST_STRETCH * min(scales)
            and not _is_layer(picture)
            and _looks_as_stored(picture)
        ):
            raw.FPDFPageObj_SetIsActive(picture, False)
    grey = _drawn(page, _GLANCE_SCALE, _GLANCE_PIXELS, no_smoothpath=True)[:, :, 1] // 8
    page.close()
    rows, columns = (side // _CELL for side in grey.shape)
    cells = grey[: rows * _CELL, : columns * _CELL].reshape(rows, _CELL, columns, _CELL).swapaxes(1, 2)
    tones = 1 + np.count_nonzero(np.diff(np.sort(cells.reshape(rows, columns, _CELL**2))), axis=2)
    rich = tones >= _TONES_OF_A_PICTURE
    return bool((rich[1:, 1:] & rich[1:, :-1] & rich[:-1, 1:] & rich[:-1, :-1]).any())


def _is_layer(picture: Any) -> bool:
    """Scanners lay a sharp mask of one bit over a soft background, and a face is in neither alone."""
    return bool(picture.get_metadata().bits_per_pixel == 1)


def _looks_as_stored(picture: Any) -> bool:
    """Whether the page shows its own pixels. A PDF can invert a picture, recolour it, or carry it in its mask."""
    from pypdfium2 import PdfMatrix

    size = (_LOOK_PIXELS, _LOOK_PIXELS)
    placed = picture.get_matrix()
    picture.set_matrix(PdfMatrix(_LOOK_PIXELS, 0, 0, _LOOK_PIXELS))
    try:
        require_few_pixels(*picture.get_px_size())
        shown = picture.get_bitmap(render=True, scale_to_original=False).to_pil().convert("RGBA").resize(size)
        if pdfium.stored_as(picture):
            stored = Image.open(io.BytesIO(bytes(picture.get_data(decode_simple=True))), formats=["JPEG", "JPEG2000"])
            stored.draft(None, size)
        else:
            stored = picture.get_bitmap().to_pil()
        views = (Image.alpha_composite(Image.new("RGBA", size, "white"), shown), stored)
        first, second = (
            np.asarray(view.convert("L").resize(size, Image.Resampling.BOX), float).ravel() for view in views
        )
    except (OSError, ValueError, UnreadableFile, pdfium.errors()):  # Reading it by itself reports that.
        return True
    finally:
        picture.set_matrix(placed)
    return bool(first.std() < 1 or (second.std() >= 1 and np.corrcoef(first, second)[0, 1] >= _LEAST_CORRELATION))
