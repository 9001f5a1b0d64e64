"""A whole photo with its faces boxed. A box can be chosen, and a new one dragged out."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from faceapp.gui.look.images import Picture, fitted
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours, icon
from faceapp.records.geometry import Box


class PhotoView(QWidget):
    chosen = Signal(int)
    marked = Signal(object)
    opened = Signal()
    menu_asked = Signal(QPoint)

    def __init__(self, name: str, placeholder: str = "", interactive: bool = True) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumSize(120, 100)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if interactive else Qt.FocusPolicy.NoFocus)
        self.picture: Picture | None = None
        self.boxes: list[Box] = []
        self.current: int | None = None
        self.faded: set[int] = set()
        self.dots: list[QPointF] = []
        self.can_mark = False
        self._placeholder = placeholder
        self._interactive = interactive
        self._drag: tuple[QPointF, QPointF] | None = None

    def show_photo(self, picture: Picture | None, boxes: Sequence[Box] = (), current: int | None = None) -> None:
        self.picture = picture
        self.boxes = list(boxes)
        self.current = current
        self.faded = set()
        self.update()

    def allow_marking(self, allowed: bool) -> None:
        self.can_mark = allowed
        self.setCursor(Qt.CursorShape.CrossCursor if allowed else Qt.CursorShape.ArrowCursor)

    def choose(self, index: int) -> None:
        self.current = index
        self.update()
        self.chosen.emit(index)

    def on_screen(self, box: Box) -> QRectF:
        frame, scale = self._placement()
        return QRectF(frame.x() + box.x * scale, frame.y() + box.y * scale, box.width * scale, box.height * scale)

    def _placement(self) -> tuple[QRectF, float]:
        assert self.picture is not None
        frame = fitted(self.picture.width, self.picture.height, QRectF(self.rect()))
        return frame, frame.width() / self.picture.width

    def _image(self) -> QImage:
        assert self.picture is not None
        return self.picture.image

    def box_at(self, point: QPointF) -> int | None:
        """The smallest that holds it."""
        under = [at for at, box in enumerate(self.boxes) if self.on_screen(box).adjusted(-4, -4, 4, 4).contains(point)]
        return min(under, key=lambda index: self.boxes[index].area, default=None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setBrush(QColor(colours().well))
            style = Qt.PenStyle.DashLine if self._placeholder and not self.picture else Qt.PenStyle.NoPen
            painter.setPen(QPen(QColor(colours().accent if self.hasFocus() else colours().muted), 1, style))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            if self.picture:
                painter.drawImage(self._placement()[0], privacy.image(self._image(), 8))
                self._paint_boxes(painter)
                frame, scale = self._placement()
                painter.setPen(QPen(QColor("#5dffb0"), 2.5, c=Qt.PenCapStyle.RoundCap))
                painter.drawPoints([frame.topLeft() + dot * scale for dot in self.dots if not privacy.hidden])
            elif self._placeholder:
                middle = self.rect().center()
                icon("image-search-outline").paint(painter, middle.x() - 24, middle.y() - 52, 48, 48)
                below = QRectF(12, middle.y() + 4, self.width() - 24, 80)
                painter.drawText(below, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, self._placeholder)

    def _paint_boxes(self, painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        outlines = [
            (self.on_screen(box), index == self.current, index in self.faded) for index, box in enumerate(self.boxes)
        ]
        if self._drag:
            outlines.append((QRectF(*self._drag).normalized(), True, False))
        for rectangle, current, faded in outlines:
            painter.setPen(QPen(QColor(0, 0, 0, 110), 4.5 if current else 3))
            painter.drawRoundedRect(rectangle, 3, 3)
            style = Qt.PenStyle.DotLine if faded else Qt.PenStyle.SolidLine
            painter.setPen(QPen(QColor("#5b9bff" if current else "white"), 3 if current else 1.5, style))
            painter.drawRoundedRect(rectangle, 3, 3)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.picture and self._interactive and event.button() == Qt.MouseButton.LeftButton:
            self._drag = (event.position(), event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag and self.can_mark:
            self._drag = (self._drag[0], event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._drag or not self.picture:
            return
        frame, scale = self._placement()
        drawn = QRectF(self._drag[0], event.position()).normalized().intersected(frame)
        self._drag = None
        self.update()
        if self.can_mark and min(drawn.width(), drawn.height()) >= 6:
            centre = (drawn.center() - frame.topLeft()) / scale
            self.marked.emit(Box.around(centre.x(), centre.y(), drawn.width() / scale, drawn.height() / scale))
            return
        if (index := self.box_at(event.position())) is not None:
            self.choose(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.opened.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.picture:
            if self._interactive and (index := self.box_at(QPointF(event.pos()))) is not None:
                self.choose(index)
            self.menu_asked.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}.get(Qt.Key(event.key()))
        if step and self.boxes:
            self.choose(0 if self.current is None else (self.current + step) % len(self.boxes))
        elif event.key() == Qt.Key.Key_Space and self.can_mark and self.picture and not self.boxes:
            self.marked.emit(Box(0, 0, self.picture.width, self.picture.height))
        else:
            super().keyPressEvent(event)
