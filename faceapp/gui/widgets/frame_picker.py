"""Choosing a page of a document or a moment of a video."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from faceapp.core.wording import clock
from faceapp.gui.widgets.basics import Label, row
from faceapp.records.footage import FrameKey

_MOST = 2**31 - 1


class FramePicker(QWidget):
    picked = Signal(object)
    """A page, or the number of a `FrameKey`. That is too large for Qt's own whole numbers."""

    def __init__(self, noun: str = "Page") -> None:
        super().__init__()
        self._noun = noun
        self._is_video = False
        self._key = FrameKey(0)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.label = Label(role="muted")
        self.slider.setTracking(False)
        self.slider.setAccessibleName(f"{noun} or moment")
        self.slider.valueChanged.connect(self._pick)
        self.slider.sliderMoved.connect(self._describe)
        self.setLayout(row(self.slider, self.label))
        self.hide()

    def show_position(self, position: int, length: int, is_video: bool) -> None:
        """For a video, `position` is a frame's number and `length` is in milliseconds."""
        self._key = FrameKey.of(position)
        position = min(self._key.milliseconds, _MOST)
        self._is_video = is_video
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, min(length - 1, _MOST))
            self.slider.setSingleStep(100 if is_video else 1)
            self.slider.setPageStep(1000 if is_video else 1)
            self.slider.setValue(position)
        self._describe(position)
        self.setVisible(length > 1)

    def _pick(self, position: int) -> None:
        self.picked.emit(self._key._replace(milliseconds=position).number)

    def _describe(self, position: int) -> None:
        self.label.set(
            clock(position) if self._is_video else f"{self._noun} {position + 1} of {self.slider.maximum() + 1}"
        )
