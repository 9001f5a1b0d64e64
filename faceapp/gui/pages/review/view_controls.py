"""Brightness, contrast, mirror and raw pixels. They change what is shown, never what is stored or scored."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider, QWidget

from faceapp.gui.widgets.basics import Label, button, choice, row


def _slider(name: str, keys: str) -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(-10, 10)
    slider.setPageStep(2)
    slider.setAccessibleName(name)
    slider.setToolTip(f"{name}, for viewing only ({keys})")
    slider.setFixedWidth(64)
    return slider


class ViewControls(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.brightness = _slider("Brightness", "B, Shift+B")
        self.contrast = _slider("Contrast", "C, Shift+C")
        self.sides = choice("Which face to brighten", {"Both": (0, 1), "Probe": (0,), "Candidate": (1,)})
        self.mirror = QCheckBox("Mirror")
        self.mirror.setToolTip("Mirror the candidate, for viewing only (M)")
        self.raw = QCheckBox("Raw pixels")
        self.raw.setToolTip("Each pixel of the original as a square, with no smoothing (P)")
        self.enlarge = button("", lambda: None, "fullscreen", "Give the whole window to the faces, and back (F)")
        self.enlarge.setCheckable(True)
        reset = button("Reset", self.reset, tip="Undo zoom and adjustments (0)")
        sliders = (Label("Brightness", "muted"), self.brightness, Label("Contrast", "muted"), self.contrast)
        self.setLayout(row(*sliders, self.sides, self.mirror, self.raw, None, reset, self.enlarge, spacing=5))
        for signal in (
            self.brightness.valueChanged,
            self.contrast.valueChanged,
            self.mirror.toggled,
            self.raw.toggled,
            self.sides.activated,
        ):
            signal.connect(lambda: self.changed.emit())
        self.reset_button = reset

    def values(self) -> dict[str, float]:
        """Empty while nothing is adjusted."""
        found = {
            "brightness": self.brightness.value(),
            "contrast": self.contrast.value(),
            "mirror": self.mirror.isChecked(),
            "raw": self.raw.isChecked(),
        }
        return {**found, "sides": self.sides.currentIndex()} if any(found.values()) else {}

    def tone(self, side: int) -> tuple[int, int]:
        return (self.brightness.value(), self.contrast.value()) if side in self.sides.currentData() else (0, 0)

    def reset(self) -> None:
        self.brightness.setValue(0)
        self.contrast.setValue(0)
        self.mirror.setChecked(False)
        self.raw.setChecked(False)
