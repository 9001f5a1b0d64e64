"""PDFium, as the readers of a PDF's pictures and of its pages share it."""

import io
import re
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from faceapp.core.errors import UnreadableFile

SMALLEST_SIDE = 16
_MOST_WHOLE_PICTURES = 2000
_SMALLEST_TILE = 64
_AS_STORED = {"DCTDecode": "jpg", "JPXDecode": "jp2"}
_TOUCHING_POINTS = 1.0
_lock = threading.RLock()  # PDFium serves one thread at a time, whatever the document.


class Placed(NamedTuple):
    picture: Any
    is_piece: bool
    """A strip or a tile, which may show a face only together with its neighbours."""

    @property
    def is_read_alone(self) -> bool:
        """A tile may also be a whole photo that adjoins another."""
        short, long = sorted(self.picture.get_px_size())
        return short >= SMALLEST_SIDE and (not self.is_piece or (short >= _SMALLEST_TILE and long < 3 * short))


def is_pdf(start: bytes) -> bool:
    """Readers allow some text before the header."""
    return re.match(rb"(?:\xef\xbb\xbf)?[\t\r\n -~]{0,1000}?%PDF-\d", start) is not None


def errors() -> type[Exception]:
    from pypdfium2 import PdfiumError

    return PdfiumError  # type: ignore[no-any-return]


@contextmanager
def opened(file: BinaryIO) -> Iterator[Any]:
    import pypdfium2

    with _lock:
        try:
            document = pypdfium2.PdfDocument(file.getvalue() if isinstance(file, io.BytesIO) else file)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise UnreadableFile("The PDF is encrypted: save it without its password, and import that") from None
            raise UnreadableFile("The PDF is damaged or cut off") from None
        with closing(document):
            yield document


def stored_as(picture: Any) -> str | None:
    """The suffix of a picture that is a file of its own inside the PDF."""
    filters = picture.get_filters(skip_simple=True)
    return _AS_STORED.get(filters[0]) if len(filters) == 1 else None


def each_picture(page: Any) -> Iterator[Any]:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    yield from page.get_objects([FPDF_PAGEOBJ_IMAGE])


def pictures_of(page: Any) -> list[Placed]:
    pictures = list(each_picture(page))
    if not 0 < len(pictures) <= _MOST_WHOLE_PICTURES:
        return [Placed(picture, True) for picture in pictures]
    bounds = np.array([_bounds_on_page(picture) for picture in pictures])
    is_thin = np.array([min(picture.get_px_size()) < SMALLEST_SIDE for picture in pictures])
    return list(map(Placed, pictures, (is_thin | _join_another(bounds)).tolist()))


def _bounds_on_page(picture: Any) -> tuple[float, float, float, float]:
    """Left, bottom, right and top, in points."""
    bounds = picture.get_bounds()
    while picture := picture.container:
        bounds = picture.get_matrix().on_rect(*bounds)
    return bounds  # type: ignore[no-any-return]


def _join_another(bounds: np.ndarray) -> np.ndarray:
    """For (n, 4) bounds, whether each shares a whole edge with another."""

    def meet(first: int, second: int) -> np.ndarray:
        return np.abs(bounds[:, None, first] - bounds[None, :, second]) <= _TOUCHING_POINTS

    joined = (meet(0, 0) & meet(2, 2) & meet(1, 3)) | (meet(1, 1) & meet(3, 3) & meet(0, 2))
    return np.asarray((joined | joined.T).any(axis=1))
