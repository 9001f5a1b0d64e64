"""A grid of pictures that can each be ticked, with a click or the space bar."""

from PySide6.QtCore import QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen

from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.tile_grid import TileGrid, paint_line
from faceapp.gui.work.thumbnails import Thumbnails, Tile


class TickGrid(TileGrid):
    ticks_changed = Signal()

    def __init__(self, name: str, thumbnails: Thumbnails, tile_width: int) -> None:
        super().__init__(name, thumbnails, tile_width)
        self.ticked: set[int] = set()
        self.captions: list[str] = []
        """In place of the faces' names."""
        self.setSelectionMode(TileGrid.SelectionMode.NoSelection)
        self.clicked.connect(self._toggle)

    def tick_all(self) -> None:
        self.ticked = set(map(int, self.ids))
        self.viewport().update()
        self.ticks_changed.emit()

    def _toggle(self, index: QModelIndex) -> None:
        if (position := self.tiles.position(index)) is not None:
            self.ticked ^= {int(self.ids[position])}
            self.viewport().update()
            self.ticks_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def describe(self, position: int, as_tooltip: bool) -> str | None:
        caption = super().describe(position, as_tooltip)
        return caption and f"{caption}, {'ticked' if self.ids[position] in self.ticked else 'not ticked'}"

    def paint_caption(self, painter: QPainter, square: QRectF, below: QRectF, position: int, tile: Tile | None) -> None:
        if self.captions:
            paint_line(painter, below, self.captions[position], colours().text)
        else:
            super().paint_caption(painter, square, below, position, tile)
        is_ticked = self.ids[position] in self.ticked
        box = QRectF(square.x() + 4, square.y() + 4, 20, 20)
        painter.setBrush(QColor(colours().accent if is_ticked else colours().panel))
        painter.setPen(QPen(QColor(colours().accent), 2))
        painter.drawRoundedRect(box, 4, 4)
        if is_ticked:
            painter.setPen(QColor("white"))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, "✓")
