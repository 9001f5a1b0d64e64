"""Two faces side by side, eyes level and at one scale, with one zoom and pan for both."""

from dataclasses import dataclass

import cv2
import numpy as np
from PySide6.QtCore import QObject, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QImage, QMouseEvent, QPainter, QPaintEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

from faceapp.gui.look.images import to_qimage
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours
from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.faces import Detection

_FACE_SPAN = 150  # In the units of the five-point template: a head, with a little room around it.


@dataclass(frozen=True)
class LevelFace:
    """Original pixels around a face, and the turn and scale that put its eyes level about the origin."""

    pixels: np.ndarray
    image: QImage
    to_level: np.ndarray

    @classmethod
    def of(cls, photo: np.ndarray, face: Detection) -> "LevelFace":
        around = Box.around(*face.box.centre, 4 * face.box.size, 4 * face.box.size)
        x, y, width, height = around.intersect(Box(0, 0, photo.shape[1], photo.shape[0]))
        pixels = photo[y : y + height, x : x + width].copy()
        return cls(pixels, to_qimage(pixels), align.eyes_level(face.points - (x, y)))


class Viewpoint(QObject):
    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.reset()

    def reset(self) -> None:
        self.zoom = 1.0
        self.centre = QPointF(0, 10)
        self.moved.emit()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        zoom = min(max(self.zoom * factor, 0.4), 40)
        if about is not None:
            self.centre = about + (self.centre - about) * (self.zoom / zoom)
        self.zoom = zoom
        self.moved.emit()

    def pan(self, offset: QPointF) -> None:
        self.centre += offset
        self.moved.emit()


class LevelView(QWidget):
    opened = Signal()
    menu_asked = Signal(QPoint)

    def __init__(self, name: str, viewpoint: Viewpoint) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip("Scroll to zoom, drag to move. Both faces follow. A double click opens the source.")
        self.setMinimumSize(160, 160)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.face: LevelFace | None = None
        self.image = QImage()
        self._tone = (0, 0)
        self.mirrored = False
        self._viewpoint = viewpoint
        self._held = QPointF()
        viewpoint.moved.connect(self.update)

    def show_face(self, face: LevelFace | None) -> None:
        self.face = face
        self.adjust(*self._tone, self.mirrored)

    def adjust(self, brightness: int, contrast: int, mirrored: bool) -> None:
        """Brightness and contrast run from -10 to 10."""
        self._tone = (brightness, contrast)
        self.mirrored = mirrored
        if self.face and (brightness or contrast):
            levels = (np.linspace(0, 1, 256) ** (0.88**brightness) - 0.5) * 1.12**contrast + 0.5
            self.image = to_qimage(cv2.LUT(self.face.pixels, (255 * levels.clip(0, 1)).astype(np.uint8)))
        else:
            self.image = self.face.image if self.face else QImage()
        self.update()

    def _scale(self) -> float:
        return self._viewpoint.zoom * min(self.width(), self.height()) / _FACE_SPAN

    def to_screen(self) -> QTransform:
        """From the original's pixels to this widget's."""
        assert self.face is not None
        (a, b, x), (c, d, y) = self.face.to_level
        view = QTransform.fromTranslate(self.width() / 2, self.height() / 2).scale(self._scale(), self._scale())
        view.translate(-self._viewpoint.centre.x(), -self._viewpoint.centre.y()).scale(-1 if self.mirrored else 1, 1)
        return QTransform(a, c, b, d, x, y) * view

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().well))
            if self.face:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.setTransform(self.to_screen())
                painter.drawImage(QRectF(self.image.rect()), privacy.image(self.image, 8))

    def wheelEvent(self, event: QWheelEvent) -> None:
        under = self._viewpoint.centre + (event.position() - QRectF(self.rect()).center()) / self._scale()
        self._viewpoint.zoom_by(1.2 ** (event.angleDelta().y() / 120), under)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._viewpoint.pan((self._held - event.position()) / self._scale())
        self._held = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.opened.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_asked.emit(event.globalPos())
