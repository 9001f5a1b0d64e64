"""A real window for benchmarks and screenshots, set up as the application sets it up."""

import os
import time

import numpy as np
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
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


def stalls(grid, during):
    """The gaps between ticks of a 2 ms timer, while the grid scrolls if one is given."""
    ticks, timer = [], QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.timeout.connect(
        lambda: (
            grid is None or len(ticks) % 8 or grid.verticalScrollBar().setValue(grid.verticalScrollBar().value() + 40)
        )
    )
    timer.start()
    during()
    timer.stop()
    gaps = np.diff(ticks)
    return f"worst {1000 * gaps.max():.0f} ms; {np.count_nonzero(gaps > 0.05)} of {len(gaps):,} gaps over 50 ms"
