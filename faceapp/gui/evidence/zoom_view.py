"""A photo at its full size, with zoom and pan, and its faces boxed and named."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QWheelEvent

from faceapp.gui.look.images import Picture, fitted
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.widgets.tile_grid import paint_pill

_MOST_SCALE = 32
"""Pixels of the screen for one of the photo."""


class ZoomView(PhotoView):
    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__("The source")
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.names: list[str] = []
        self.full: Picture | None = None
        self.shows_boxes = True
        self._zoom = 1.0
        self._centre = QPointF(0.5, 0.5)
        """As shares of the photo's sides."""
        self._held = QPointF()

    @property
    def scale(self) -> float:
        return self._placement()[1] if self.picture else 1

    def fit(self) -> None:
        self._look_at(1, QPointF(0.5, 0.5))

    def zoom_to_face(self) -> None:
        if self.picture and self.current is not None:
            box = self.boxes[self.current]
            centre = QPointF(box.centre[0] / self.picture.width, box.centre[1] / self.picture.height)
            self._look_at(self._zoom * min(self.width(), self.height()) / (2 * box.size) / self.scale, centre)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        if self.picture:
            factor = min(max(factor, 1 / self._zoom), max(_MOST_SCALE / self.scale, 1))
            fixed = self._share(about) if about else self._centre
            self._look_at(self._zoom * factor, fixed + (self._centre - fixed) / factor)

    def pan(self, by: QPointF) -> None:
        if self.picture:
            self._look_at(self._zoom, self._share(QRectF(self.rect()).center() + by))

    def _share(self, point: QPointF) -> QPointF:
        frame = self._placement()[0]
        return QPointF((point.x() - frame.x()) / frame.width(), (point.y() - frame.y()) / frame.height())

    def _look_at(self, zoom: float, centre: QPointF) -> None:
        self._zoom = max(zoom, 1)
        self._centre = centre
        if self.picture:
            frame = self._placement()[0]
            across, down = (
                min(shown / whole, 1) / 2
                for shown, whole in ((self.width(), frame.width()), (self.height(), frame.height()))
            )
            self._centre = QPointF(min(max(centre.x(), across), 1 - across), min(max(centre.y(), down), 1 - down))
        self.update()
        self.zoomed.emit()

    def _placement(self) -> tuple[QRectF, float]:
        assert self.picture is not None
        size = fitted(self.picture.width, self.picture.height, QRectF(self.rect())).size() * self._zoom
        corner = QPointF(self._centre.x() * size.width(), self._centre.y() * size.height())
        return QRectF(QRectF(self.rect()).center() - corner, size), size.width() / self.picture.width

    def _image(self) -> QImage:
        """The small one is quicker and has no jagged edges, until it would be enlarged."""
        assert self.picture is not None
        is_enlarged = self._placement()[0].width() * self.devicePixelRatioF() > self.picture.image.width()
        return (self.full if self.full and is_enlarged and not privacy.hidden else self.picture).image

    def _paint_boxes(self, painter: QPainter) -> None:
        if self.shows_boxes:
            super()._paint_boxes(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for box, name in zip(self.boxes, self.names, strict=False) if self.shows_boxes else ():
                if name:
                    below = self.on_screen(box).bottomLeft()
                    paint_pill(painter, below.x(), below.y() + 14, privacy.text(name), QColor(0, 0, 0, 170), "white")

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.25 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()
        if self.picture and (index := self.box_at(event.position())) is not None:
            self.choose(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pan(self._held - event.position())
        self._held = event.position()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._zoom > 1:
            self.fit()
        elif self.picture and self.box_at(event.position()) is not None:
            self.zoom_to_face()
        else:
            self.zoom_by(3, event.position())
