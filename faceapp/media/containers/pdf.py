"""The pictures and attachments of a PDF. Pages that must be drawn to be seen are in `pictures.drawn_pages`."""

import io
from collections.abc import Iterator
from functools import partial
from typing import Any, BinaryIO

from faceapp.core import heartbeat
from faceapp.core.errors import UnreadableFile
from faceapp.media import pdfium
from faceapp.media.containers.base import Container, Member
from faceapp.media.pictures.decode import require_few_pixels

_AS_STORED = {"DCTDecode": "jpg", "JPXDecode": "jp2"}


class Pdf(Container):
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
        for place, (picture, is_piece) in enumerate(pdfium.pictures_of(page)):
            if not is_piece:
                suffix = _stored_as(picture) or "pnm"
                content = partial(self._picture, number, place)
                found.append(Member(f"page {number + 1}/picture {place + 1}.{suffix}", 0, content))
        page.close()
        return found

    def _picture(self, number: int, place: int) -> BinaryIO:
        """A JPEG as it is stored. Other pixels go into a format that has one spelling, so that their hash holds."""
        with pdfium.opened(self.file) as document:
            page = document[number]
            picture = pdfium.pictures_of(page)[place].picture
            if _stored_as(picture):
                return io.BytesIO(bytes(picture.get_data(decode_simple=True)))
            require_few_pixels(*picture.get_px_size())
            pixels = picture.get_bitmap().to_pil()
            pixels = pixels if pixels.mode == "L" else pixels.convert("RGB")
            header = f"{'P5' if pixels.mode == 'L' else 'P6'}\n{pixels.width} {pixels.height}\n255\n"
            return io.BytesIO(header.encode() + pixels.tobytes())

    def _attachment(self, number: int) -> BinaryIO:
        with pdfium.opened(self.file) as document:
            return io.BytesIO(bytes(document.get_attachment(number).get_data()))


def _stored_as(picture: Any) -> str | None:
    filters = picture.get_filters(skip_simple=True)
    return _AS_STORED.get(filters[0]) if len(filters) == 1 else None
