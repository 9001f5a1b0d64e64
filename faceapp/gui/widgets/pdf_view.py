"""The pages of a PDF, one at a time."""

import io
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from faceapp.gui.look.images import to_qimage
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, row, scrolled
from faceapp.gui.work.background import WorkQueue
from faceapp.media import pdfium

_PIXELS_A_POINT = 2.5


class _Sheet(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()

    def fit(self) -> None:
        if not self.image.isNull():
            self.setFixedHeight(self.width() * self.image.height() // self.image.width())
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.image.isNull():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(QRectF(self.rect()), privacy.image(self.image, 16))


class PdfView(QWidget):
    def __init__(self, queue: WorkQueue) -> None:
        super().__init__()
        self._queue = queue
        self.pdf = b""
        self._page = 0
        self.sheet = _Sheet()
        self.sheet.setAccessibleName("Preview")
        self._area = scrolled(column(self.sheet, STRETCH))
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.place = Label()
        back = button("", partial(self.turn, -1), "chevron-left", "Previous page (Page Up)")
        on = button("", partial(self.turn, 1), "chevron-right", "Next page (Page Down)")
        self.setLayout(column(row(STRETCH, back, self.place, on, STRETCH), self._area, grow=self._area))

    def show_pdf(self, pdf: bytes) -> None:
        self.pdf = pdf
        self.turn(0)

    def turn(self, step: int) -> None:
        if self.pdf:
            self._page = max(self._page + step, 0)
            self._queue.ask(partial(_drawn, self.pdf, self._page), partial(self._show, bool(step)))

    def _show(self, is_turned: bool, drawn: tuple[QImage, int, int]) -> None:
        self.sheet.image, self._page, count = drawn
        self.place.set(f"Page {self._page + 1} of {count}")
        self.sheet.fit()
        if is_turned:
            self._area.verticalScrollBar().setValue(0)


def _drawn(pdf: bytes, number: int) -> tuple[QImage, int, int]:
    """That page or else the last, with its number and how many there are."""
    with pdfium.opened(io.BytesIO(pdf)) as document:
        number = min(number, len(document) - 1)
        bitmap = document[number].render(_PIXELS_A_POINT, rev_byteorder=True)
        image = to_qimage(bitmap.to_numpy()[..., :3])
        bitmap.close()
        return image, number, len(document)
