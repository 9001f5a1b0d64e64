"""The learned tree, drawn from left to right, with zoom and pan. Only what is in view is painted."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from faceapp.case.training.exploring import NodeSummary
from faceapp.gui.look.images import to_qimage
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.tile_grid import paint_line

_WIDTH = 250
_HEIGHT = 70
_STEP_X = 274
_STEP_Y = 92


class TreeView(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The tree")
        self.setToolTip("Scroll or press + and - to zoom, drag to move, double-click to fit. Arrows walk the tree.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.nodes: list[NodeSummary] = []
        self.current = 0
        self.path: list[int] = []
        self.visited: list[int] = []
        self._images: list[tuple[QImage, QImage]] = []
        self._places: list[QRectF] = []
        self.view = QTransform()
        self._pressed = self._held = QPointF()

    def show_nodes(self, nodes: list[NodeSummary]) -> None:
        reshaped = len(nodes) != len(self.nodes)
        self.nodes = nodes
        self._images = [(to_qimage(node.mosaic), to_qimage(node.mean_face)) for node in nodes]
        in_level = Counter(node.level for node in nodes)
        placed = Counter[int]()
        self._places = []
        for node in nodes:
            middle = (placed[node.level] + 0.5) / in_level[node.level] * max(in_level.values()) * _STEP_Y
            self._places.append(QRectF(node.level * _STEP_X, middle - _HEIGHT / 2, _WIDTH, _HEIGHT))
            placed[node.level] += 1
        if reshaped:
            self.current = 0
            self.fit()
        self.update()

    def light_up(self, path: list[int], visited: list[int]) -> None:
        self.path = path
        self.visited = visited
        self.update()

    def choose(self, number: int) -> None:
        self.current = number
        place = self.on_screen(number)
        if not QRectF(self.rect()).contains(place):
            self._pan(QRectF(self.rect()).center() - place.center())
        self.update()
        self.chosen.emit(number)

    def on_screen(self, number: int) -> QRectF:
        return self.view.mapRect(self._places[number])

    def _bounds(self) -> QRectF:
        whole = QRectF(0, 0, 1, 1)
        for place in self._places:
            whole = whole.united(place)
        return whole.adjusted(-12, -8, 12, 12)

    def fit(self) -> None:
        whole = self._bounds()
        scale = min(self.width() / whole.width(), self.height() / whole.height(), 1.5)
        self.view = QTransform.fromScale(scale, scale)
        self._pan(QRectF(self.rect()).center() - self.view.map(whole.center()))

    def picture(self) -> QImage:
        """The whole tree, whatever the zoom."""
        whole = self._bounds()
        scale = min(2.0, 16_000 / whole.height())
        image = QImage((whole.size() * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill(QColor(colours().window))
        with QPainter(image) as painter:
            painter.setFont(self.font())
            painter.scale(scale, scale)
            painter.translate(-whole.topLeft())
            self._paint(painter, whole)
        return image

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setTransform(self.view)
            self._paint(painter, self.view.inverted()[0].mapRect(QRectF(self.rect())))

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        for node, place in zip(self.nodes, self._places, strict=True):
            if node.parent is not None:
                parent = self._places[node.parent]
                start = QPointF(parent.right(), parent.center().y())
                end = QPointF(place.left(), place.center().y())
                edge = QPainterPath(start)
                lit = node.number in self.path
                edge.cubicTo(QPointF(end.x(), start.y()), QPointF(start.x(), end.y()), end)
                painter.strokePath(edge, QPen(QColor(colours().accent if lit else colours().line), 4 if lit else 2))
            if place.intersects(area):
                self._paint_node(painter, node, place)

    def _paint_node(self, painter: QPainter, node: NodeSummary, place: QRectF) -> None:
        theme = colours()
        on_path = node.number in self.path
        current = node.number == self.current
        painter.setBrush(QColor(theme.tint if on_path or node.number in self.visited else theme.panel))
        lit = on_path or node.number in self.visited
        painter.setPen(
            QPen(
                QColor(theme.text if current else theme.accent if lit else theme.line), 3 if on_path or current else 1.5
            )
        )
        painter.drawRoundedRect(place, 6, 6)
        tiles, mean = self._images[node.number]
        painter.drawImage(QRectF(place.x() + 5, place.y() + 5, 90, 60), privacy.image(tiles, 9))
        painter.drawImage(QRectF(place.x() + 99, place.y() + 5, 42, 42), privacy.image(mean))
        lines = (
            (f"{node.size:,} faces", theme.text),
            (f"{node.dimension}-d" + (", inherited" if node.inherited and node.number else ""), theme.muted),
        )
        for line, (text, colour) in enumerate(lines):
            paint_line(painter, QRectF(place.x() + 147, place.y() + 7 + 19 * line, 100, 18), text, colour)

    def _pan(self, offset: QPointF) -> None:
        self.view = self.view * QTransform.fromTranslate(offset.x(), offset.y())
        self.update()

    def _zoom(self, factor: float, about: QPointF) -> None:
        if 0.02 < self.view.m11() * factor < 8:
            self._pan(-about)
            self.view = self.view * QTransform.fromScale(factor, factor)
            self._pan(about)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom(1.2 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pan(event.position() - self._held)
        self._held = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        under = [node.number for node in self.nodes if self.on_screen(node.number).contains(event.position())]
        if under and (event.position() - self._pressed).manhattanLength() < 5:
            self.choose(under[0])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if factor := {Qt.Key.Key_Plus: 1.25, Qt.Key.Key_Equal: 1.25, Qt.Key.Key_Minus: 0.8}.get(key):
            self._zoom(factor, QRectF(self.rect()).center())
        elif self.nodes and key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down):
            child = next((node.number for node in self.nodes if node.parent == self.current), self.current)
            steps = {Qt.Key.Key_Left: self.nodes[self.current].parent or 0, Qt.Key.Key_Right: child}
            self.choose(steps.get(key, (self.current + (1 if key == Qt.Key.Key_Down else -1)) % len(self.nodes)))
        else:
            super().keyPressEvent(event)
