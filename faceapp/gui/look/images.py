"""Between arrays and Qt's images. All of it is safe off the GUI thread.

Qt's own readers and writers are not. They wait for Qt's locks while they hold the interpreter's, and the GUI thread
takes the two in the other order, so that the window freezes for good.
"""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from faceapp.core.encoding import from_jpeg
from faceapp.gui.look.privacy import privacy
from faceapp.vision.alignment import align


@dataclass(frozen=True)
class Picture:
    """An image small enough to paint quickly, with the size of the photo that it stands for."""

    image: QImage
    width: int
    height: int

    @classmethod
    def of(cls, pixels: np.ndarray, longest_side: int = 1600) -> "Picture":
        return cls(to_qimage(align.shrunk(pixels, longest_side)), pixels.shape[1], pixels.shape[0])


def to_qimage(pixels: np.ndarray) -> QImage:
    pixels = np.ascontiguousarray(pixels)
    view = QImage(pixels.data, pixels.shape[1], pixels.shape[0], pixels.strides[0], QImage.Format.Format_RGB888)
    return view.convertToFormat(QImage.Format.Format_RGB32)


def image_of_jpeg(jpeg: bytes | None) -> QImage:
    """A null image for one that is missing or damaged."""
    try:
        return to_qimage(from_jpeg(jpeg)) if jpeg else QImage()
    except ValueError:
        return QImage()


def to_pixels(image: QImage) -> np.ndarray:
    opaque = QImage(image.size(), QImage.Format.Format_RGB888)
    opaque.fill(Qt.GlobalColor.white)
    with QPainter(opaque) as painter:
        painter.drawImage(opaque.rect(), image)
    rows = np.frombuffer(opaque.constBits(), np.uint8).reshape(opaque.height(), opaque.bytesPerLine())
    return rows[:, : 3 * opaque.width()].reshape(opaque.height(), opaque.width(), 3).copy()


def fitted(width: float, height: float, room: QRectF) -> QRectF:
    scale = min(room.width() / width, room.height() / height)
    target = QRectF(0, 0, width * scale, height * scale)
    target.moveCenter(room.center())
    return target


def paint_thumbnail(painter: QPainter, room: QRectF, image: QImage, radius: float = 6) -> None:
    target = fitted(image.width(), image.height(), room)
    outline = QPainterPath()
    outline.addRoundedRect(target, radius, radius)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.drawImage(target, privacy.image(image))
    painter.restore()
