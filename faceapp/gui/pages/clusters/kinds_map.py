"""Kinds of face as cards, each above the kinds that it divides into."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QWidget

from faceapp.case.training.kinds import Kind, Kinds
from faceapp.core.wording import counted
from faceapp.gui.look.images import paint_thumbnail
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.tile_grid import paint_line
from faceapp.gui.work.thumbnails import Thumbnails

GALLERY_COLOURS = ("#3d7fe6", "#e08a1e", "#2a9d78", "#c2519b", "#7a5fd0", "#8a93a3")
"""The last is for all further galleries."""
_MOST_CARDS_A_ROW = 9
_LINE = 18
_GAP = 3
_PORTRAIT = 42
_NOTCH = 120


class KindsMap(QWidget):
    chosen = Signal(int)
    person_chosen = Signal(int)
    """By their row in the census."""

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.setAccessibleName("Kinds of face")
        self.setToolTip("Click a kind to see its people. Scroll, double-click or press + and - to zoom.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(220)
        self._thumbnails = thumbnails
        self.kinds: Kinds | None = None
        self.current = 0
        self.top = 0
        """The kind that is zoomed to."""
        self.colour_of: dict[int, str] = {}
        """By gallery. Empty while cards are not coloured."""
        self._turned = 0
        thumbnails.arrived.connect(self._repaint)

    def _repaint(self) -> None:
        self.update()

    def show_kinds(self, kinds: Kinds | None) -> None:
        if not (kinds and self.kinds and len(kinds.kinds) == len(self.kinds.kinds)):
            self.current = self.top = 0
        self.kinds = kinds
        self.update()

    def choose(self, number: int) -> None:
        self.current = number
        if self.kinds and number not in self.cards():  # It is above, beside or far below what is shown.
            self.top = self.kinds.kinds[number].parent or 0
        self.update()
        self.chosen.emit(number)

    def zoom_to(self, number: int) -> None:
        self.top = number
        self.choose(number)

    def zoom_out(self) -> None:
        if self.kinds:
            self.zoom_to(self.kinds.kinds[self.top].parent or 0)

    def cards(self) -> dict[int, QRectF]:
        if not self.kinds:
            return {}
        every = self.kinds.kinds
        levels = [[self.top]]
        while below := [child for number in levels[-1] for child in every[number].children]:
            if len(below) > _MOST_CARDS_A_ROW and len(levels) > 1:
                break
            levels.append(below)
        shares = [0.55, *[1.0] * (len(levels) - 2), 2.05][-len(levels) :]
        unit = self.height() / sum(shares)
        return {
            number: QRectF(
                place * self.width() / len(level), sum(shares[:depth]) * unit, self.width() / len(level), share * unit
            ).adjusted(1, 1, -_GAP, -_GAP)
            for depth, (level, share) in enumerate(zip(levels, shares, strict=True))
            for place, number in enumerate(level)
        }

    def _parts(self, kind: Kind, card: QRectF) -> tuple[QRectF, QRectF]:
        """The room for its words, and for its portraits: beside each other in a flat card."""
        room = card.adjusted(7, 3, -4, -7 if self.colour_of else -4)
        if room.height() < 3 * _LINE + _PORTRAIT // 2 and room.width() > 220:
            width = 150 if room.width() < 400 else 230
            return QRectF(room.x(), room.y(), width, room.height()), room.adjusted(width, 1, 0, 0)
        height = _LINE * (2 + bool(kind.caption))
        return QRectF(room.x(), room.y(), room.width(), height), room.adjusted(-2, height + 2, 0, 0)

    def _portraits(self, kind: Kind, room: QRectF) -> Iterator[tuple[int, QRectF]]:
        lines = max(1, int(room.height() // max(_PORTRAIT, min(room.width() / 8, 80))))
        side = min(room.height() / lines, room.width() / 2)
        columns = int(room.width() // side) if side > 20 else 0
        for place, row in enumerate(kind.typical[: lines * columns].tolist()):
            line, at = divmod(place, columns)
            yield row, QRectF(room.x() + at * side, room.y() + line * side, side - 2, side - 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, card in self.cards().items():
                assert self.kinds is not None
                self._paint_card(painter, self.kinds, self.kinds.kinds[number], card)

    def _paint_card(self, painter: QPainter, kinds: Kinds, kind: Kind, card: QRectF) -> None:
        theme = colours()
        is_current = kind.number == self.current
        painter.setBrush(QColor(theme.tint if is_current else theme.panel))
        painter.setPen(QPen(QColor(theme.accent if is_current else theme.line), 1 + (is_current and self.hasFocus())))
        painter.drawRoundedRect(card, 6, 6)
        words, room = self._parts(kind, card)
        people = counted(len(kind.rows), "person", "people")
        lines = [(kind.title, theme.text), (people, theme.muted), (kind.caption, theme.accent)]
        if words.height() < _LINE * (2 + bool(kind.caption)):
            lines[:2] = [(f"{kind.title}: {people}", theme.text)]
        for place, (text, ink) in enumerate(lines[: max(int(words.height() // _LINE), 1)]):
            line = QRectF(words.x(), words.y() + place * _LINE, words.width() - 4, _LINE)
            paint_line(painter, line, text, ink, Qt.TextElideMode.ElideRight)
        for row, square in self._portraits(kind, room):
            if (tile := self._thumbnails.get(int(kinds.people.portraits[row]))) and tile.image:
                paint_thumbnail(painter, square, tile.image, 4)
        left = card.x() + 5
        for gallery_id, count in kind.by_gallery.items() if self.colour_of else ():
            width = (card.width() - 10) * count / sum(kind.by_gallery.values())
            painter.fillRect(
                QRectF(left, card.bottom() - 6, width, 4), QColor(self.colour_of.get(gallery_id, theme.line))
            )
            left += width

    def _at(self, point: QPointF) -> int | None:
        return next((number for number, card in self.cards().items() if card.contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.kinds and (number := self._at(event.position())) is not None:
            kind = self.kinds.kinds[number]
            self.choose(number)
            for row, square in self._portraits(kind, self._parts(kind, self.cards()[number])[1]):
                if square.contains(event.position()):
                    self.person_chosen.emit(row)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (number := self._at(event.position())) == self.top:
            self.zoom_out()
        elif number is not None:
            self.zoom_to(number)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._turned += event.angleDelta().y()  # A touchpad sends many small steps.
        if abs(self._turned) < _NOTCH or not self.kinds:
            return
        children = self.kinds.kinds[self.top].children
        if self._turned < 0:
            self.zoom_out()
        elif children:
            self.zoom_to(children[min(int(event.position().x() / self.width() * len(children)), len(children) - 1)])
        self._turned = 0

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if not self.kinds:
            return
        kind = self.kinds.kinds[self.current]
        steps = {
            Qt.Key.Key_Up: kind.parent or 0,
            Qt.Key.Key_Down: next(iter(kind.children), kind.number),
            Qt.Key.Key_Left: max(kind.number - 1, 0),
            Qt.Key.Key_Right: min(kind.number + 1, len(self.kinds.kinds) - 1),
        }
        if key in steps:
            self.choose(steps[key])
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Return):
            self.zoom_to(self.current)
        elif key in (Qt.Key.Key_Minus, Qt.Key.Key_Backspace):
            self.zoom_out()
        else:
            super().keyPressEvent(event)
