"""Starting the window."""

import os
import signal
import sys
from pathlib import Path

from faceapp.core.errors import FaceAppError
from faceapp.core.resources import RESOURCES


def run_window(case: str | None) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise FaceAppError("There is no screen to open the window on. For the commands, see: faceapp --help")
    try:
        from PySide6.QtGui import QIcon
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise FaceAppError(f"Qt lacks a system library ({error}). The README lists those that it needs.") from error

    from faceapp.gui.look.theme import apply_theme
    from faceapp.gui.window import MainWindow

    app = QApplication(sys.argv[:1])
    app.setApplicationName("faceapp")
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    app.setDesktopFileName("faceapp")
    apply_theme(app)
    app.styleHints().colorSchemeChanged.connect(lambda: apply_theme(app))
    window = MainWindow()
    sys.excepthook = lambda _kind, error, _trace: window.show_error(error)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.shut_down())
    window.show()
    if case:
        window.open_case(Path(case))
    return app.exec()
