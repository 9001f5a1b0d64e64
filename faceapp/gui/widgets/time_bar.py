"""A video's slider. It goes where it is clicked, and can mark a stretch of time."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSlider, QStyle

from faceapp.gui.look.theme import colours

_HANDLE_PIXELS = 14


class TimeBar(QSlider):
    def __init__(self, milliseconds: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName("Time")
        self.setRange(0, min(milliseconds, 2**31) - 1)
        self.setPageStep(10_000)
        self.setMinimumHeight(28)
        self._marked: tuple[int, int] | None = None

    def mark(self, span: tuple[int, int] | None) -> None:
        self._marked = span
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        along = round(event.position().x()) - _HANDLE_PIXELS // 2
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), along, self.width() - _HANDLE_PIXELS))
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._marked:
            scale = (self.width() - _HANDLE_PIXELS) / max(self.maximum(), 1)
            left, right = (_HANDLE_PIXELS / 2 + scale * each for each in self._marked)
            with QPainter(self) as painter:
                painter.fillRect(QRectF(left, self.height() - 4, max(right - left, 3), 4), QColor(colours().accent))
