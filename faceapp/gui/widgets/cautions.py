"""Warnings under a list. However many there are, they leave the list most of the room."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea

from faceapp.gui.widgets.basics import Label

_MOST_LINES = 5.5


class Cautions(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Warnings")
        self._label = Label(role="caution", wrap=True)
        self.setWidget(self._label)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def text(self) -> str:
        return self._label.text()

    def show_if_any(self, text: str) -> None:
        self._label.set(text)
        self.setVisible(bool(text))
        self._fit()

    def _fit(self) -> None:
        most = round(_MOST_LINES * self.fontMetrics().lineSpacing()) + 6
        self.setFixedHeight(min(max(self._label.heightForWidth(self.width()), 0), most))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)
