from PySide6.QtWidgets import QMessageBox

from faceapp.case.checking import check
from faceapp.core.progress import Progress
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.importing import ImportDialog
from tests.support import data
from tests.support.window import LEFT, click, dialog, drop, files, settle


def start_import(qtbot, window, folder):
    drop(window, files(folder))
    click(qtbot, dialog(qtbot, window, ImportDialog), "Import")


def test_a_recent_case_opens_from_the_welcome_screen(qtbot, window, view, people_case):
    window.close_case()
    recent = window.centralWidget().recent
    qtbot.mouseClick(recent.viewport(), LEFT, pos=recent.visualItemRect(recent.item(0)).center())
    assert settle(qtbot, window).workspace.case.folder == people_case.folder


def test_a_folder_that_is_no_case_is_explained(qtbot, window, pictures):
    window.open_case(pictures)
    assert "is not a case" in dialog(qtbot, window, QMessageBox).text()


def test_failed_files_are_listed_on_the_activity_page(qtbot, window, view, pictures):
    (pictures / "empty.jpg").touch()
    start_import(qtbot, window, pictures)
    view.show_page(view.activity)
    settle(qtbot, window)
    assert view.activity.failed.rows == [(str(pictures / "empty.jpg"), "The file is empty")]
    assert view.activity.log.rows[0][3] == "Import finished"


def test_cancel_and_closing_in_mid_job(qtbot, window, view, people_case):
    start_import(qtbot, window, data.shared("lfw/images"))
    qtbot.waitUntil(lambda: view.workspace.status.photos > 24, timeout=60_000)
    qtbot.waitUntil(lambda: "of 13,233" in window.job_bar.label.text())
    click(qtbot, window, "Cancel")
    settle(qtbot, window)
    assert "cancelled" in view.notice.label.text()

    start_import(qtbot, window, data.shared("lfw/images"))
    assert not window.close()
    click(qtbot, dialog(qtbot, window, FormDialog), "Stop it")
    assert not window.isVisible()
    assert check(people_case, Progress()).problems == []
