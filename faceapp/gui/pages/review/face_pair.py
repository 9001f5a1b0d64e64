"""Two faces side by side, eyes level and at one scale, with one zoom and pan for both."""

from dataclasses import dataclass

import cv2
import numpy as np
from PySide6.QtCore import QLineF, QObject, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QMenu, QWidget

from faceapp.case.review.pointers import Point, label_places
from faceapp.gui.look.images import to_qimage
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours
from faceapp.gui.pages.review.marks import Marks, Pointer
from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.faces import Detection, crop_transform

_HEAD = (116, 144)
"""Its width and height, in the units of the five-point template."""
_LABEL_RADIUS = 10
_GRIP = 9
_OWN_COLOUR, _OTHERS_COLOUR = "#ffd60a", "#78dcff"


@dataclass(frozen=True)
class LevelFace:
    """Original pixels around a face, and the turn and scale that put its eyes level about the origin."""

    pixels: np.ndarray
    image: QImage
    to_level: np.ndarray
    from_crop: np.ndarray
    """From the pixels of the face's crop, which marks are in, to these."""

    @classmethod
    def of(cls, photo: np.ndarray, face: Detection) -> "LevelFace":
        around = Box.around(*face.box.centre, 4 * face.box.size, 4 * face.box.size)
        x, y, width, height = around.intersect(Box(0, 0, photo.shape[1], photo.shape[0]))
        pixels = photo[y : y + height, x : x + width].copy()
        from_crop = align.inverse(crop_transform(face.box, face.angle)) - [(0, 0, x), (0, 0, y)]
        return cls(pixels, to_qimage(pixels), align.eyes_level(face.points - (x, y)), from_crop)


def _transform(matrix: np.ndarray) -> QTransform:
    (a, b, x), (c, d, y) = matrix
    return QTransform(a, c, b, d, x, y)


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

    def __init__(self, name: str, viewpoint: Viewpoint, marks: Marks, side: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip("Scroll to zoom, drag to move. Both faces follow. A double click opens the source.")
        self.setMinimumSize(160, 160)
        self.face: LevelFace | None = None
        self.image = QImage()
        self._tone = (0, 0)
        self.mirrored = False
        self._viewpoint = viewpoint
        self._held = QPointF()
        self.is_raw = False
        self.shows_marks = True
        self._marks = marks
        self._side = side
        self._dragged: int | None = None
        self._pressed_at: QPointF | None = None
        self._has_marked = False
        viewpoint.moved.connect(self.update)
        marks.changed.connect(self._on_marks)
        self._on_marks()

    def _on_marks(self) -> None:
        self.setCursor(Qt.CursorShape.CrossCursor if self._marks.placing else Qt.CursorShape.OpenHandCursor)
        self.update()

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
        return self._viewpoint.zoom * min(self.width() / _HEAD[0], self.height() / _HEAD[1])

    def to_screen(self) -> QTransform:
        """From the original's pixels to this widget's."""
        assert self.face is not None
        view = QTransform.fromTranslate(self.width() / 2, self.height() / 2).scale(self._scale(), self._scale())
        view.translate(-self._viewpoint.centre.x(), -self._viewpoint.centre.y()).scale(-1 if self.mirrored else 1, 1)
        return _transform(self.face.to_level) * view

    def _crop_to_screen(self) -> QTransform:
        assert self.face is not None
        # A pixel's centre is at whole numbers in an array, and half a pixel further on where Qt draws it.
        return _transform(self.face.from_crop) * QTransform.fromTranslate(0.5, 0.5) * self.to_screen()

    def _in_crop(self, position: QPointF) -> Point:
        inside = QPointF(min(max(position.x(), 0), self.width()), min(max(position.y(), 0), self.height()))
        point = self._crop_to_screen().inverted()[0].map(inside)
        return point.x(), point.y()

    def placed_pointers(self) -> list[tuple[Pointer, QPointF, QPointF]]:
        """Those in view, each with its tip and its number's centre."""
        if not (self.face and self.shows_marks):
            return []
        tips = [(each, self._crop_to_screen().map(QPointF(*each.point))) for each in self._marks.pointers(self._side)]
        tips = [each for each in tips if QRectF(self.rect()).contains(each[1])]
        size = (self.width(), self.height())
        points = [(tip.x(), tip.y()) for _, tip in tips]
        labels = label_places(points, (size[0] / 2, size[1] / 2), 44, _LABEL_RADIUS, size)
        return [(*each, QPointF(*label)) for each, label in zip(tips, labels, strict=True)]

    def _own_mark_at(self, position: QPointF, or_its_number: bool = False) -> int | None:
        for pointer, tip, label in self.placed_pointers():
            spots = (tip, label) if or_its_number else (tip,)
            if pointer.own is not None and any(QLineF(position, spot).length() <= _GRIP for spot in spots):
                return pointer.own
        return None

    def _paint_pointers(self, painter: QPainter) -> None:
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        font = painter.font()
        font.setPixelSize(_LABEL_RADIUS + 1)
        font.setBold(True)
        painter.setFont(font)
        for pointer, tip, label in self.placed_pointers():
            colour = QColor(_OTHERS_COLOUR if pointer.own is None else _OWN_COLOUR)
            line = QLineF(label, tip)
            line.setLength(line.length() - 2)  # It stops short of the feature.
            for pen in (QPen(QColor("black"), 3), QPen(colour, 1.4)):
                painter.setPen(pen)
                painter.drawLine(line)
            painter.setPen(QColor("black"))
            painter.setBrush(colour)
            painter.drawEllipse(label, _LABEL_RADIUS, _LABEL_RADIUS)
            painter.drawText(
                QRectF(label.x() - 20, label.y() - 20, 40, 40), Qt.AlignmentFlag.AlignCenter, pointer.label
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().well))
            if self.face:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not self.is_raw)
                painter.setTransform(self.to_screen())
                painter.drawImage(QRectF(self.image.rect()), privacy.image(self.image, 8))
                self._paint_pointers(painter)

    def wheelEvent(self, event: QWheelEvent) -> None:
        under = self._viewpoint.centre + (event.position() - QRectF(self.rect()).center()) / self._scale()
        self._viewpoint.zoom_by(1.2 ** (event.angleDelta().y() / 120), under)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._held = event.position()
        self._pressed_at = event.position() if is_left else None
        self._has_marked = False
        self._dragged = self._own_mark_at(event.position()) if is_left and not self._marks.placing else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged is not None and self._dragged < len(self._marks.own) and self.face:
            self._marks.move(self._side, self._dragged, self._in_crop(event.position()))
        else:
            self._viewpoint.pan((self._held - event.position()) / self._scale())
        self._held = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = self._pressed_at is not None and QLineF(self._pressed_at, event.position()).length() < 4
        self._pressed_at = self._dragged = None
        if is_click and self.face and self.shows_marks and self._marks.placing:
            self._has_marked = True
            self._marks.place(self._side, self._in_crop(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._has_marked:
            self.opened.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (place := self._own_mark_at(QPointF(event.pos()), or_its_number=True)) is None:
            self.menu_asked.emit(event.globalPos())
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(f"Remove mark {place + 1}", lambda: self._marks.remove(place))
        menu.popup(event.globalPos())
