"""The pictures and attachments of a PDF. Pages that must be drawn to be seen are in `pictures.drawn_pages`."""

import io
import zlib
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, BinaryIO

from faceapp.core import heartbeat
from faceapp.core.errors import UnreadableFile
from faceapp.media import pdfium
from faceapp.media.containers import extents
from faceapp.media.containers.base import Container, Member
from faceapp.media.containers.embedded import Embedded
from faceapp.media.pictures.decode import require_few_pixels
from faceapp.media.streams import read_at

_TELLING_BYTES = 4096


class Pdf(Container):
    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file)
        self._starts_of_placed: set[int] = set()

    def unplaced(self) -> Embedded:
        """Once its members are listed: the JPEGs in it that no page shows, such as those that an edit took out."""
        return Embedded(
            self.file,
            1,
            [extents.JPEG],
            lambda start: self._start_of(read_at(self.file, start, _TELLING_BYTES)) in self._starts_of_placed,
        )

    @staticmethod
    def _start_of(jpeg: bytes) -> int:
        return zlib.crc32(jpeg[:_TELLING_BYTES].partition(b"\xff\xd9")[0])

    @staticmethod
    def knows(start: bytes) -> bool:
        return pdfium.is_pdf(start)

    def _members(self) -> Iterator[Member]:
        found = []
        lost = []
        with pdfium.opened(self.file) as document:  # Not held while the caller works.
            for number in range(len(document)):
                try:
                    found += self._pictures(document[number], number)
                except pdfium.errors():
                    lost.append(number + 1)
                heartbeat.beat()
            for number in range(document.count_attachments()):
                found.append(Member(document.get_attachment(number).get_name(), 0, partial(self._attachment, number)))
        yield from found
        if lost:
            raise UnreadableFile(f"The PDF is damaged: {len(lost):,} of its pages cannot be read, from page {lost[0]}")

    def _pictures(self, page: Any, number: int) -> list[Member]:
        found = []
        for place, placed in enumerate(pdfium.pictures_of(page)):
            if suffix := pdfium.stored_as(placed.picture):
                self._starts_of_placed.add(self._start_of(bytes(placed.picture.get_data())))
            if placed.is_read_alone:
                name = f"page {number + 1}/picture {place + 1}.{suffix or 'pnm'}"
                found.append(Member(name, 0, partial(self._picture, number, place)))
        for place, attached in enumerate(_clipped_to(page)):
            found.append(Member(f"page {number + 1}/{attached.get_name()}", 0, partial(self._clipped, number, place)))
        page.close()
        return found

    def _clipped(self, number: int, place: int) -> BinaryIO:
        with pdfium.opened(self.file) as document:
            return io.BytesIO(bytes(_clipped_to(document[number])[place].get_data()))

    def _picture(self, number: int, place: int) -> BinaryIO:
        """A JPEG as it is stored. Other pixels go into a format that has one spelling, so that their hash holds."""
        with pdfium.opened(self.file) as document:
            page = document[number]
            picture = next(islice(pdfium.each_picture(page), place, None))
            if pdfium.stored_as(picture):
                return io.BytesIO(bytes(picture.get_data(decode_simple=True)))
            require_few_pixels(*picture.get_px_size())
            pixels = picture.get_bitmap().to_pil()
            pixels = pixels if pixels.mode == "L" else pixels.convert("RGB")
            header = f"{'P5' if pixels.mode == 'L' else 'P6'}\n{pixels.width} {pixels.height}\n255\n"
            return io.BytesIO(header.encode() + pixels.tobytes())

    def _attachment(self, number: int) -> BinaryIO:
        with pdfium.opened(self.file) as document:
            return io.BytesIO(bytes(document.get_attachment(number).get_data()))


def _clipped_to(page: Any) -> list[Any]:
    """The files that are attached to a page as notes."""
    from pypdfium2 import PdfAttachment, raw

    found = []
    for number in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, number)
        if attached := raw.FPDFAnnot_GetFileAttachment(note):
            found.append(PdfAttachment(attached, page.pdf))
        raw.FPDFPage_CloseAnnot(note)
    return found
