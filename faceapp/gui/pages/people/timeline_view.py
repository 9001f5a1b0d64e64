"""When someone was seen: a bar for each period, which can be chosen."""

import numpy as np
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from faceapp.case.people.timeline import Timeline
from faceapp.gui.look.theme import colours

_LABEL_HEIGHT = 22
_WIDEST_BAR = 44


class TimelineView(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Timeline")
        self.setToolTip("Click a bar, or use Left and Right. Solid bars are confirmed, and hollow ones suggested.")
        self.setFixedHeight(150)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.periods: list[str] = []
        self.chosen: int | None = None
        self._all = self._confirmed = np.zeros(0, int)

    def show_timeline(self, timeline: Timeline, is_confirmed: np.ndarray) -> None:
        is_dated = timeline.period_of >= 0
        self._all, self._confirmed = (
            np.bincount(timeline.period_of[flags], minlength=len(timeline.periods))
            for flags in (is_dated, is_dated & is_confirmed)
        )
        if timeline.periods != self.periods or self.chosen is None or not self._all[self.chosen]:
            self.chosen = None
        self.periods = timeline.periods
        self.setVisible(bool(self.periods))
        self.update()

    def slot(self, period: int) -> QRectF:
        width = self.width() / len(self.periods)
        return QRectF(period * width, _LABEL_HEIGHT, width, self.height() - 2 * _LABEL_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.periods:
            return
        theme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.chosen is not None:
                painter.fillRect(self.slot(self.chosen), QColor(theme.tint))
            for period in np.flatnonzero(self._all).tolist():
                slot = self.slot(period)
                width = max(min(slot.width() - 3, _WIDEST_BAR), 1)
                for counts, fill in ((self._all, theme.panel), (self._confirmed, theme.accent)):
                    if counts[period]:
                        height = max(slot.height() * counts[period] / self._all.max(), 3)
                        painter.setPen(QPen(QColor(theme.accent), 1.2))
                        painter.setBrush(QColor(fill))
                        painter.drawRect(QRectF(slot.center().x() - width / 2, slot.bottom() - height, width, height))
            base = self.height() - _LABEL_HEIGHT
            painter.setPen(QColor(theme.accent if self.hasFocus() else theme.line))
            painter.drawLine(0, base + 1, self.width(), base + 1)
            painter.setPen(QColor(theme.muted))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignTop, f"Tallest bar: {self._all.max():,}")
            ends = (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
            for text, side in zip((self.periods[0], self.periods[-1]), ends, strict=True):
                painter.drawText(self.rect(), side | Qt.AlignmentFlag.AlignBottom, text)

    def _choose(self, period: int | None) -> None:
        self.chosen = period
        self.update()
        self.changed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The nearest bar, since one can be thin. A second click shows all again."""
        filled = np.flatnonzero(self._all)
        nearest = int(filled[np.abs(filled + 0.5 - event.position().x() * len(self.periods) / self.width()).argmin()])
        self._choose(None if nearest == self.chosen else nearest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        stops = [None, *np.flatnonzero(self._all).tolist()]
        if step := {Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}.get(Qt.Key(event.key())):
            self._choose(stops[(stops.index(self.chosen) + step) % len(stops)])
        else:
            super().keyPressEvent(event)
