"""A real window for benchmarks and screenshots, set up as the application sets it up."""

import os
import time

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from faceapp.gui.look.theme import apply_theme
from faceapp.gui.window import MainWindow


def open_window():
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication.instance() or QApplication([])
    apply_theme(app)
    window = MainWindow()
    window.resize(1280, 720)
    window.show()
    return window


def until(condition, seconds=600):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        QApplication.processEvents()
        time.sleep(0.0005)


def pause(seconds):
    end = time.monotonic() + seconds
    until(lambda: time.monotonic() > end)


def settle(window):
    for _ in range(3):
        until(lambda: window.view and window.view.workspace.settled)
        pause(0.05)
    return window.view


class Painted(QObject):
    """True once a grid has been painted while `ready` held."""

    def __init__(self, grid, ready):
        super().__init__()
        self.seen, self._ready = False, ready
        grid.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        self.seen |= event.type() == QEvent.Type.Paint and bool(self._ready())
        return False
