"""Driving the window as a user does."""

import PySide6
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit

from faceapp.gui.dialogs.reporting import ReportDialog

LEFT = Qt.MouseButton.LeftButton


def files(*paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    return data


def drop(window, data, at=None):
    """Real drag events, sent to the native window so that Qt finds the widget. A move is proposed, as on one disk."""
    at = at or QPoint(300, 250)
    at = QPointF(at) if PySide6.__version_info__ >= (6, 12) else at
    rest = (Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
    for event in (QDragEnterEvent(at, *rest), QDragMoveEvent(at, *rest), QDropEvent(at, *rest)):
        QApplication.sendEvent(window.windowHandle(), event)
        if not event.isAccepted():
            break
    return event


def dialog(qtbot, window, kind=QDialog):
    def shown():
        return [found for found in window.findChildren(kind) if found.isVisible()]

    qtbot.waitUntil(lambda: bool(shown()), timeout=30_000)
    return shown()[-1]


def click(qtbot, parent, text):
    [found] = [each for each in parent.findChildren(QAbstractButton) if each.text() == text and each.isVisible()]
    assert found.isEnabled()
    qtbot.mouseClick(found, LEFT, pos=QPoint(10, found.height() // 2))


def click_tile(qtbot, grid, position, double=False):
    at = grid.visualRect(grid.index_of(position)).center()
    qtbot.mouseClick(grid.viewport(), LEFT, pos=at)
    if double:
        qtbot.mouseDClick(grid.viewport(), LEFT, pos=at)


def drag_box(qtbot, view, box):
    outline = view.on_screen(box).toRect()
    qtbot.mousePress(view, LEFT, pos=outline.topLeft())
    qtbot.mouseMove(view, outline.bottomRight())
    qtbot.mouseRelease(view, LEFT, pos=outline.bottomRight())


def settle(qtbot, window):
    """Wait until no background work is left, including what painting asks for."""
    for _ in range(2):
        qtbot.waitUntil(lambda: window.view is not None and window.view.workspace.settled, timeout=180_000)
        qtbot.wait(30)
    return window.view


def pick_file(qtbot, window, path):
    chooser = dialog(qtbot, window, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def menu_of(qtbot, grid, position):
    """The actions of a tile's right-click menu, by their texts. Choosing one is left to `trigger`."""
    at = grid.visualRect(grid.index_of(position)).center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, grid.viewport().mapToGlobal(at))
    QApplication.sendEvent(grid.viewport(), event)
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None)
    return {action.text(): action for action in QApplication.activePopupWidget().actions() if action.text()}


def choose_from_menu(qtbot, grid, position, text):
    action = menu_of(qtbot, grid, position)[text]
    assert action.isEnabled()
    menu = QApplication.activePopupWidget()
    qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())


def save_report(qtbot, window, path):
    """Once its button has been pressed."""
    asking = dialog(qtbot, window, ReportDialog)
    settle(qtbot, window)
    click(qtbot, asking, "Save…")
    pick_file(qtbot, window, path)
    settle(qtbot, window)
