"""Someone in the middle, with lines to those they were seen with most."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from faceapp.case.people.profile import Companion
from faceapp.gui.look.images import paint_thumbnail
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.tile_grid import paint_pill
from faceapp.gui.work.requests import Browse, Menu
from faceapp.gui.work.workspace import Workspace

MOST_LINKS = 7
_SIDE = 52


class LinkChart(QWidget):
    chosen = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setAccessibleName("Link chart")
        self.setToolTip("A number is pictures shared. A line is solid where both faces are named, and dashed if not.")
        self.setFixedSize(256, 236)
        self._workspace = workspace
        self._faces: list[int] = []
        self._companions: list[Companion] = []
        self.current: int | None = None
        workspace.face_thumbnails.arrived.connect(self.update)

    def show_links(self, portrait: int, companions: list[Companion]) -> None:
        self._companions = companions[:MOST_LINKS]
        self._faces = [*(each.who.portrait for each in self._companions), portrait]
        self.update()

    def node(self, place: int) -> QRectF:
        """The last is the middle."""
        square = QRectF(0, 0, _SIDE, _SIDE)
        turn = 2 * math.pi * place / max(len(self._companions), 1)
        reach = QPointF(math.sin(turn) * (self.width() - _SIDE - 8), -math.cos(turn) * (self.height() - _SIDE - 8)) / 2
        square.moveCenter(QRectF(self.rect()).center() + reach * (place < len(self._companions)))
        return square

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        middle = QRectF(self.rect()).center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, each in enumerate(self._companions):
                width = 1.2 + 3 * each.who.pictures / self._companions[0].who.pictures
                colour = QColor(theme.accent if each.confirmed else theme.muted)
                pen = QPen(colour, width, c=Qt.PenCapStyle.FlatCap)
                if not each.confirmed:
                    pen.setDashPattern([4 / width, 3 / width])
                painter.setPen(pen)
                painter.drawLine(middle, self.node(place).center())
            for place, face_id in enumerate(self._faces):
                node = self.node(place)
                painter.setPen(QPen(QColor(theme.accent if place == self.current else theme.line), 2))
                painter.setBrush(QColor(theme.well))
                painter.drawEllipse(node.adjusted(-2, -2, 2, 2))
                if (tile := self._workspace.face_thumbnails.get(face_id)) and tile.image:
                    paint_thumbnail(painter, node, tile.image, _SIDE / 2)
            for place, each in enumerate(self._companions):
                corner = self.node(place).bottomLeft()
                paint_pill(
                    painter, corner.x() - 2, corner.y() - 8, f"{each.who.pictures:,}", QColor(0, 0, 0, 190), "white"
                )

    def _at(self, point: QPointF) -> int | None:
        return next((place for place in range(len(self._faces)) if self.node(place).contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (place := self._at(event.position())) is not None and place < len(self._companions):
            self.chosen.emit(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (place := self._at(event.position())) is not None:
            self._workspace.wants_source.emit(Browse(self, self._faces, place))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (place := self._at(QPointF(event.pos()))) is not None:
            self._workspace.wants_menu.emit(
                Menu(Browse(self, self._faces, place), [self._faces[place]], event.globalPos())
            )
