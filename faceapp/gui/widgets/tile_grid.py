"""A grid of thumbnails that stays quick with millions: a table of fixed cells over an array of ids."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QMimeData,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from faceapp.case.evidence.thumbnails import Labels
from faceapp.case.search.caveats import copies_in_words
from faceapp.gui.look.images import paint_thumbnail
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours, icon
from faceapp.gui.widgets.basics import tooltip
from faceapp.gui.work.thumbnails import Thumbnails, Tile
from faceapp.records.bands import Band

FACE_MIME = "application/x-faceapp-faces"
AnyIndex = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class TileModel(QAbstractTableModel):
    def __init__(self, grid: "TileGrid") -> None:
        super().__init__(grid)
        self._grid = grid
        self.ids = np.zeros(0, np.int64)
        self.columns = 1

    def rowCount(self, parent: AnyIndex = ROOT) -> int:
        return -(-len(self.ids) // self.columns)

    def columnCount(self, parent: AnyIndex = ROOT) -> int:
        return self.columns

    def position(self, index: AnyIndex) -> int | None:
        position = index.row() * self.columns + index.column()
        return position if index.isValid() and position < len(self.ids) else None

    def flags(self, index: AnyIndex) -> Qt.ItemFlag:
        usable = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
        return Qt.ItemFlag.NoItemFlags if self.position(index) is None else usable

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            position = self.position(index)
            return None if position is None else self._grid.describe(position, role == Qt.ItemDataRole.ToolTipRole)
        return None

    def mimeTypes(self) -> list[str]:
        return [FACE_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        positions = [position for index in indexes if (position := self.position(index)) is not None]
        data = QMimeData()
        data.setData(FACE_MIME, " ".join(map(str, self.ids[positions])).encode())
        return data


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: "TileGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        position = self._grid.tiles.position(index)
        if position is None:
            return
        cell = QRectF(option.rect).adjusted(3.5, 3.5, -3.5, -3.5)
        selected, focused = (
            option.state & flag for flag in (QStyle.StateFlag.State_Selected, QStyle.StateFlag.State_HasFocus)
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(colours().tint if selected else colours().panel))
        painter.setPen(QPen(QColor(colours().accent if selected or focused else colours().line), 2 if focused else 1))
        painter.drawRoundedRect(cell, 8, 8)
        square = _square_in(option.rect)
        tile = self._grid.thumbnails.get(int(self._grid.tiles.ids[position]))
        if tile and tile.image:
            paint_thumbnail(painter, square, tile.image)
        else:
            painter.fillRect(square, QColor(colours().well))
        below = QRectF(square.x() + 2, square.bottom() + 3, square.width() - 4, cell.bottom() - square.bottom() - 6)
        self._grid.paint_caption(painter, square, below, position, tile)
        if text := self._grid.badge(position):
            paint_pill(painter, *_badge_place(square), text, QColor(0, 0, 0, 170), "white")
        if tile:
            _paint_marks(painter, square, tile.labels)
        painter.restore()


def _paint_marks(painter: QPainter, square: QRectF, labels: Labels) -> None:
    marks = ["flag"] * labels.is_flagged + ["note-text"] * bool(labels.note)
    for place, name in enumerate(marks):
        room = QRectF(square.right() - 26, square.y() + 4 + 24 * place, 22, 22)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 170))
        painter.drawEllipse(room)
        icon(name, "white").paint(painter, room.adjusted(3, 3, -3, -3).toRect())


def _square_in(tile: QRect) -> QRectF:
    return QRectF(tile.x() + 8.5, tile.y() + 8.5, tile.width() - 17, tile.width() - 17)


def _badge_place(square: QRectF) -> tuple[float, float]:
    """Its left edge and its middle."""
    return square.x() + 5, square.bottom() - 14


def lines_of(room: QRectF, count: int) -> list[QRectF]:
    height = room.height() / count
    return [QRectF(room.x(), room.y() + line * height, room.width(), height) for line in range(count)]


def paint_line(
    painter: QPainter, room: QRectF, text: str, colour: str, cut: Qt.TextElideMode = Qt.TextElideMode.ElideMiddle
) -> None:
    painter.setPen(QColor(colour))
    shortened = painter.fontMetrics().elidedText(text, cut, int(room.width()))
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shortened)


class TileGrid(QTableView):
    """Signals carry a position in `ids`."""

    current_changed = Signal(int)
    opened = Signal(int)
    unfolding = Signal(int)
    """The tile's copies are asked for, by a click on its badge or the + key."""

    def __init__(self, name: str, thumbnails: Thumbnails, tile_width: int = 132, caption_lines: int = 1) -> None:
        super().__init__()
        self.setObjectName("tiles")
        self.setAccessibleName(name)
        self._tile_width = tile_width
        self._caption_lines = caption_lines
        self.is_resetting = False
        self.folds = False
        """Whether a tile stands for its copies too."""
        self.tiles = TileModel(self)
        self.setModel(self.tiles)
        self.setItemDelegate(_Delegate(self))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setDragEnabled(True)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.doubleClicked.connect(self._open)
        self.use_thumbnails(thumbnails)

    def use_thumbnails(self, thumbnails: Thumbnails) -> None:
        self.thumbnails = thumbnails
        thumbnails.arrived.connect(self._repaint, Qt.ConnectionType.UniqueConnection)

    def _repaint(self) -> None:
        self.viewport().update()

    @property
    def ids(self) -> np.ndarray:
        return self.tiles.ids

    def show_ids(self, ids: Sequence[int] | np.ndarray, keep_place: bool = False) -> None:
        ids = np.asarray(ids, np.int64)
        if not (keep_place and np.array_equal(ids, self.ids)):
            self._reset(ids, self.tiles.columns, keep_place)

    def current_position(self) -> int | None:
        return self.tiles.position(self.currentIndex())

    def selected_ids(self) -> list[int]:
        columns = self.tiles.columns
        chosen = []
        for span in self.selectionModel().selection():  # type: ignore[attr-defined]
            rows = np.arange(span.top(), span.bottom() + 1)[:, None]
            chosen.append((rows * columns + np.arange(span.left(), span.right() + 1)).ravel())
        positions = np.unique(np.concatenate(chosen)) if chosen else np.zeros(0, int)
        return list(self.ids[positions[positions < len(self.ids)]].tolist())

    def index_of(self, position: int) -> QModelIndex:
        return self.tiles.index(*divmod(position, self.tiles.columns))

    def describe(self, position: int, as_tooltip: bool) -> str | None:
        tile = self.thumbnails.get(int(self.ids[position]))
        if tile is None:
            return None
        labels = tile.labels
        if not as_tooltip:
            return f"{privacy.text(labels.caption)} {self.badge(position)}{' flagged' * labels.is_flagged}".rstrip()
        private = [labels.caption * labels.named, labels.file, labels.gallery]
        lines = [*map(privacy.text, private), labels.taken, privacy.text(labels.note[:500])]
        return tooltip("\n".join(filter(None, lines)))

    def copies_at(self, position: int) -> int:
        tile = self.thumbnails.get(int(self.ids[position]))
        return tile.labels.copies if tile and self.folds else 0

    def badge(self, position: int) -> str:
        tile = self.thumbnails.get(int(self.ids[position]))
        video = tile.labels.video if tile and self.folds else ""
        return f"► {video}" if video else copies_in_words(self.copies_at(position))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        position = self.tiles.position(index)
        if position is not None and event.button() == Qt.MouseButton.LeftButton and (text := self.badge(position)):
            left, middle = _badge_place(_square_in(self.visualRect(index)))
            if QRectF(left, middle - 12, self.fontMetrics().horizontalAdvance(text) + 14, 24).contains(
                event.position()
            ):
                self.unfolding.emit(position)

    def paint_caption(self, painter: QPainter, square: QRectF, below: QRectF, position: int, tile: Tile | None) -> None:
        if tile and self._caption_lines:
            labels = tile.labels
            paint_line(
                painter, below, privacy.text(labels.caption), colours().text if labels.named else colours().muted
            )

    def _reset(self, ids: np.ndarray, columns: int, keep_place: bool) -> None:
        selected = self.selected_ids()[:500] if keep_place else []
        position = self.current_position() if keep_place else None
        current = None if position is None else self.ids[position]
        scrolled = self.verticalScrollBar().value() * self.tiles.columns // columns if keep_place else 0
        self.is_resetting = True
        self.tiles.beginResetModel()
        self.tiles.ids = ids
        self.tiles.columns = columns
        self.tiles.endResetModel()
        flags = QItemSelectionModel.SelectionFlag
        for place in np.flatnonzero(np.isin(ids, selected)) if selected else []:
            self.selectionModel().select(self.index_of(int(place)), flags.Select)
        for place in np.flatnonzero(ids == current) if current else []:
            self.selectionModel().setCurrentIndex(self.index_of(int(place)), flags.NoUpdate)
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        self.is_resetting = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Room for the scroll bar is always left, or its coming and going would resize the cells in a loop.
        width = max(self.width() - 14, self._tile_width)
        columns = width // self._tile_width
        if columns != self.tiles.columns:
            self._reset(self.ids, columns, keep_place=True)
        self.horizontalHeader().setDefaultSectionSize(width // columns)
        captions = self._caption_lines * (self.fontMetrics().height() + 4)
        self.verticalHeader().setDefaultSectionSize(width // columns + captions + (2 if captions else 0))
        super().resizeEvent(event)
        self.verticalScrollBar().setSingleStep(30)

    def currentChanged(self, current: AnyIndex, previous: AnyIndex) -> None:
        super().currentChanged(current, previous)
        if not self.is_resetting and (position := self.tiles.position(current)) is not None:
            self.current_changed.emit(position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        position = self.current_position()
        step = {Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}.get(Qt.Key(event.key()))
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.currentIndex())
        elif event.text() == "+" and position is not None and self.copies_at(position):
            self.unfolding.emit(position)
        elif step and position is not None and event.modifiers() == Qt.KeyboardModifier.NoModifier:
            self.setCurrentIndex(self.index_of(int(np.clip(position + step, 0, len(self.ids) - 1))))
        else:
            super().keyPressEvent(event)

    def _open(self, index: QModelIndex) -> None:
        if (position := self.tiles.position(index)) is not None:
            self.opened.emit(position)


def paint_pill(painter: QPainter, left: float, middle: float, text: str, fill: QColor, ink: str) -> QRectF:
    metrics = painter.fontMetrics()
    pill = QRectF(left, middle - metrics.height() / 2 - 1, metrics.horizontalAdvance(text) + 14, metrics.height() + 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
    painter.setPen(QColor(ink))
    painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, text)
    return pill


def paint_band(painter: QPainter, left: float, middle: float, band: Band, text: str) -> None:
    theme = colours()
    styles = {Band.STRONG: (theme.accent, "white"), Band.POSSIBLE: (theme.caution, theme.caution_text)}
    fill, ink = styles.get(band, (theme.well, theme.muted))
    paint_pill(painter, left, middle, text, QColor(fill), ink)
