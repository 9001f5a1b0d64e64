"""The probe's face, enlarged from its own pixels: in footage it can be a dot."""

import math
from collections.abc import Sequence

import cv2
from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from faceapp.case.search.probes import Probe
from faceapp.gui.look.images import paint_thumbnail, to_qimage
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.tile_grid import paint_pill
from faceapp.vision.alignment import align

_SIDE = 400
_FACE_SHARE = 0.62


def enlarged(probe: Probe, side: int) -> QImage:
    matrix = align.upright(probe.face.box, probe.face.angle, _FACE_SHARE * side, side)
    return to_qimage(align.warp(probe.photo.frame.pixels, matrix, (side, side), cv2.INTER_CUBIC))


class ProbeFace(QWidget):
    """Of several, a click or a number's key leaves one out, or takes it in again."""

    opened = Signal()
    menu_asked = Signal(QPoint)
    toggled = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The probe's face")
        self.setMinimumHeight(110)
        self.images: list[QImage] = []
        self.left_out: set[int] = set()

    def show_faces(self, probes: Sequence[Probe]) -> None:
        self.images = [enlarged(probe, _SIDE if len(probes) < 5 else _SIDE // 3) for probe in probes]
        self.left_out = set()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if len(probes) > 1 else Qt.FocusPolicy.NoFocus)
        self.update()

    def rooms(self) -> list[QRectF]:
        count = len(self.images)
        sides = {at: min(self.width() / at, self.height() / math.ceil(count / at)) for at in range(1, count + 1)}
        across = max(sides, key=sides.__getitem__)
        side = sides[across]
        left = (self.width() - side * across) / 2
        top = (self.height() - side * math.ceil(count / across)) / 2
        return [
            QRectF(left + at % across * side + 1, top + at // across * side + 1, side - 2, side - 2)
            for at in range(count)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, room in enumerate(self.rooms() if len(self.images) > 1 else []):
            if room.contains(event.position()) and event.button() == Qt.MouseButton.LeftButton:
                self.toggled.emit(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() and 0 < int(event.text()) <= len(self.images):
            self.toggled.emit(int(event.text()) - 1)
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.opened.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_asked.emit(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.images:
                painter.setPen(QColor(colours().muted))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "The chosen face is enlarged here")
                return
            for place, (image, room) in enumerate(zip(self.images, self.rooms(), strict=True)):
                painter.setOpacity(0.25 if place in self.left_out else 1)
                paint_thumbnail(painter, room, image)
                if len(self.images) > 1:
                    paint_pill(painter, room.x() + 3, room.y() + 12, str(place + 1), QColor(0, 0, 0, 170), "white")
