"""Hide faces: blurs pictures and masks names, for sharing the screen. Everything that shows either asks here."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

MASK = "••••••"
HIDE_FACES = "hide faces"
"""The name of the window's action."""


class Privacy(QObject):
    toggled = Signal()
    hidden = False

    def set_hidden(self, hidden: bool) -> None:
        self.hidden = hidden
        self.toggled.emit()
        for widget in QApplication.allWidgets():
            QWidget.update(widget)  # In PySide6 6.8 an item view hides this with its own `update(index)`.

    def text(self, text: str) -> str:
        """For names, and for file names, which often hold one."""
        return MASK if self.hidden and text else text

    def image(self, image: QImage, cells: int = 6) -> QImage:
        if not self.hidden:
            return image
        keep = Qt.AspectRatioMode.KeepAspectRatio
        smooth = Qt.TransformationMode.SmoothTransformation
        return image.scaled(cells, cells, keep, smooth).scaled(4 * cells, 4 * cells, keep, smooth)


privacy = Privacy()
