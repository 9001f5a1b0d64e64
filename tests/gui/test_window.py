from importlib import metadata

import numpy as np
import onnxruntime
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QLabel, QMessageBox, QPlainTextEdit, QTabBar

from faceapp.case.upkeep.checking import check
from faceapp.core.progress import Progress
from faceapp.gui import help
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.importing import ImportDialog
from faceapp.gui.look.images import to_pixels
from faceapp.gui.look.tab_order import tab_stops
from faceapp.gui.preferences import Preferences
from faceapp.vision.packs import load_pack
from tests.support import cast
from tests.support.window import LEFT, click, dialog, drop, files, settle


def start_import(qtbot, window, folder):
    drop(window, files(folder))
    click(qtbot, dialog(qtbot, window, ImportDialog), "Import")


def test_a_recent_case_opens_from_the_welcome_screen(qtbot, window, view, cast_case):
    window.close_case()
    recent = window.centralWidget().recent
    qtbot.mouseClick(recent.viewport(), LEFT, pos=recent.visualItemRect(recent.item(0)).center())
    assert settle(qtbot, window).workspace.case.folder == cast_case.folder


def test_a_folder_that_is_no_case_is_explained(qtbot, window, pictures):
    window.open_case(pictures)
    assert "is not a case" in dialog(qtbot, window, QMessageBox).text()


def test_failed_files_are_listed_on_the_activity_page(qtbot, window, view, pictures):
    (pictures / "empty.jpg").touch()
    start_import(qtbot, window, pictures)
    view.show_page(view.activity)
    settle(qtbot, window)
    assert view.activity.unseen.rows == [(str(pictures / "empty.jpg"), "pictures", "The file is empty")]
    assert view.activity.log.table.rows[0][4].startswith("Finished the import")


def test_cancel_and_closing_in_mid_job(qtbot, window, view, cast_case, tmp_path):
    (tmp_path / "many").mkdir()
    for number in range(1200):  # What follows the picture makes each file a photo of its own.
        (tmp_path / "many" / f"{number}.jpg").write_bytes(cast.photo("Gus_Gorvane").read_bytes() + b"%d" % number)
    start_import(qtbot, window, tmp_path / "many")
    qtbot.waitUntil(lambda: view.workspace.status.photos > 24, timeout=60_000)
    qtbot.waitUntil(lambda: "of 1,200" in window.job_bar.label.text())
    click(qtbot, window, "Cancel")
    settle(qtbot, window)
    assert "cancelled" in view.notice.label.text()

    start_import(qtbot, window, tmp_path / "many")
    assert not window.close()
    click(qtbot, dialog(qtbot, window, FormDialog), "Stop it")
    assert not window.isVisible()
    assert check(cast_case, Progress()).problems == []


def every_page(qtbot, window):
    drop(window, files(cast.photo("Finn_Fyrel", 9)))
    view = settle(qtbot, window)
    click(qtbot, view.search, "Review")
    for number in range(view.stack.count()):
        view.sidebar.setCurrentRow(number)
        settle(qtbot, window)
        yield view.stack.currentWidget()


def test_every_control_has_a_name_and_every_page_fits_1280_by_720(qtbot, window, view):
    for page in every_page(qtbot, window):
        stops = [stop for stop in tab_stops(page) if not isinstance(stop, QTabBar)]
        assert [stop for stop in stops if not (stop.accessibleName() or getattr(stop, "text", str)())] == []
        assert window.minimumSizeHint().width() <= 1280
        assert window.minimumSizeHint().height() <= 720


def test_hide_faces_masks_every_name_and_is_remembered(qtbot, window, view):
    def texts(page):
        tables = [table.model() for table in page.findChildren(QAbstractItemView)]
        cells = [
            model.data(model.index(0, 0), role) for model in tables if model.rowCount() for role in Qt.ItemDataRole
        ]
        labels = [(label.text(), label.toolTip()) for label in page.findChildren(QLabel)]
        return str([labels, cells, window.windowTitle()])

    pages = list(every_page(qtbot, window))
    view.show_page(view.search)
    assert sum("Fyrel" in texts(page) or "Arvix" in texts(page) for page in pages) >= 4
    sharp = np.abs(np.diff(to_pixels(view.search.probe.view.grab().toImage()).astype(int), axis=1)).mean()
    window.menus.hide_faces.trigger()
    assert not any(word in texts(page) for page in pages for word in ("Fyrel", "Arvix", "cast_case"))
    assert np.abs(np.diff(to_pixels(view.search.probe.view.grab().toImage()).astype(int), axis=1)).mean() < sharp / 2
    assert Preferences().value("hide_faces", False, bool)


def test_about_and_the_shortcut_list(qtbot, window, view):
    embedder = load_pack("builtin").info.hashes["builtin"]
    actions = {action.text(): action for action in window.findChildren(QAction)}
    for title, expected in (("&About faceapp", embedder), ("&Keyboard shortcuts", "Ctrl+Shift+H")):
        actions[title].trigger()
        shown = dialog(qtbot, window)
        assert expected in shown.findChild(QPlainTextEdit).toPlainText()
        shown.accept()


def test_about_names_a_library_whichever_package_brought_it(monkeypatch):
    monkeypatch.setattr(metadata.Distribution, "discover", lambda **_: iter(()))  # As with onnxruntime-gpu.
    assert f"onnxruntime {onnxruntime.__version__}" in help.about(None)


def test_an_unexpected_error_gives_a_readable_dialog(qtbot, window, view, caplog):
    view.workspace.edit(lambda _: 1 / 0)
    assert "errors.log" in dialog(qtbot, window, QMessageBox).text()
    caplog.clear()
