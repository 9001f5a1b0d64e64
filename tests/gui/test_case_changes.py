"""Resuming, moving, erasing and cancelling, with real clicks."""

import re
import time

import filelock
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QPlainTextEdit

from faceapp.case import browsing
from faceapp.case.people import naming
from faceapp.case.search import probe_files, searching
from faceapp.case.training import training
from faceapp.core.errors import Cancelled
from faceapp.core.progress import Progress
from faceapp.gui.dialogs.erasing import ErasureDialog
from faceapp.gui.evidence.moving import GalleryNameDialog, MoveDialog
from faceapp.gui.work.jobs import Job
from faceapp.records.training import TrainingOptions
from tests.support import cast
from tests.support.cases import Listening, add, find, person
from tests.support.read_only import read_only
from tests.support.video import walking, write_video
from tests.support.window import (
    LEFT,
    choose_from_menu,
    click,
    click_tile,
    dialog,
    drop,
    files,
    save_report,
    settle,
)


def opened(qtbot, window, case):
    window.open_case(case.folder)
    return settle(qtbot, window)


def test_an_unfinished_import_is_shown_listed_and_resumed(qtbot, window, cast_case):
    with pytest.raises(Cancelled):
        add(cast_case, cast.album("Hal_Hexmoor"), progress=Listening(("Importing", 2)))
    view = opened(qtbot, window, cast_case)
    drop(window, files(cast.album("Hal_Hexmoor") / "9.jpg"))
    settle(qtbot, window)
    assert "files not read yet" in view.search.warnings.text()
    click(qtbot, view.search, "Files not seen")
    settle(qtbot, window)
    assert view.activity.unseen.isVisible()
    assert view.activity.unseen.rows[-1] == (str(cast.album("Hal_Hexmoor") / "9.jpg"), "Hal_Hexmoor", "Not read yet")
    click(qtbot, view.unfinished, "Resume")
    settle(qtbot, window)
    assert "into the gallery Hal_Hexmoor" in view.notice.label.text()
    assert (view.workspace.status.photos, view.unfinished.isVisible(), window.unseen.isVisible()) == (34, False, False)


def test_an_import_that_is_given_up_leaves_its_files_listed(qtbot, window, cast_case):
    with pytest.raises(Cancelled):
        add(cast_case, cast.album("Hal_Hexmoor"), progress=Listening(("Importing", 2)))
    view = opened(qtbot, window, cast_case)
    left = view.workspace.status.unseen.waiting
    click(qtbot, view.unfinished, "Give up…")
    click(qtbot, dialog(qtbot, window), "Give up")
    settle(qtbot, window)
    unseen = view.workspace.status.unseen
    assert (unseen.failed, unseen.waiting, view.unfinished.isVisible(), window.unseen.isVisible()) == (
        left,
        0,
        False,
        True,
    )


def test_moving_a_folder_and_renaming_its_gallery(qtbot, window, view, cast_case):
    view.show_page(view.gallery)
    settle(qtbot, window)
    click_tile(qtbot, view.gallery.grid, 0)
    choose_from_menu(qtbot, view.gallery.grid, 0, "Move to another gallery…")
    moving = dialog(qtbot, window, MoveDialog)
    qtbot.keyClick(moving.what, Qt.Key.Key_Down)
    qtbot.keyClicks(moving.name, "PhoneC")
    click(qtbot, moving, "Move")
    settle(qtbot, window)
    assert view.notice.label.text() == "Moved 4 photos to the gallery PhoneC."
    view.gallery.filters.gallery.setCurrentText("PhoneC")
    settle(qtbot, window)
    qtbot.mouseClick(view.gallery.rename_gallery, LEFT)
    renaming = dialog(qtbot, window, GalleryNameDialog)
    qtbot.keyClicks(renaming.name, "Exhibit 3")
    qtbot.keyClick(renaming.name, Qt.Key.Key_Return)
    settle(qtbot, window)
    assert view.gallery.filters.gallery.currentText() == "Exhibit 3"


def test_the_erasure_that_is_shown_is_the_one_carried_out(qtbot, window, cast_case):
    unnamed, *named = naming.faces_of(cast_case, person(cast_case, "Abel_Arvix")).tolist()
    naming.name_faces(cast_case, [unnamed], "")
    find(cast_case, cast.photo("Abel_Arvix", 9))
    view = opened(qtbot, window, cast_case)
    view.show_page(view.people)
    view.workspace.wants_person.emit(named[0])
    settle(qtbot, window)
    click(qtbot, view.people, "Erase…")
    asking = dialog(qtbot, window, ErasureDialog)
    assert (list(asking.faces.grid.ids), asking.likely_faces.ids[0]) == (named, unnamed)
    assert "1 stored probe that may be the person" in asking.summary.text()
    click_tile(qtbot, asking.likely_faces, 0)
    click_tile(qtbot, asking.likely_probes, 0)
    qtbot.waitUntil(asking.confirm.isEnabled)
    assert list(asking.faces.grid.ids) == [unnamed, *named]
    click(qtbot, asking, "Erase")
    settle(qtbot, window)
    assert not cast_case.snapshot().kept[[unnamed, *named]].any()
    assert searching.reopen(cast_case, 1).probes == ()


def test_a_long_log_entry_counts_its_faces_and_opens_whole(qtbot, window, cast_case):
    naming.name_faces(cast_case, range(1, 25), "Everyone")
    view = opened(qtbot, window, cast_case)
    view.show_page(view.activity)
    log = settle(qtbot, window).activity.log.table
    assert re.search(r"Everyone.* 24 faces", log.rows[0][4])
    log.setCurrentIndex(log.model().index(0, 0))
    qtbot.keyClick(log, Qt.Key.Key_Return)
    assert "22, 23, 24" in dialog(qtbot, window, QDialog).findChild(QPlainTextEdit).toPlainText()


def test_a_read_only_case_is_reviewed_and_reported(qtbot, window, cast_case, tmp_path):
    video = write_video(tmp_path / "clip.mp4", walking(cast.pixels("Finn_Fyrel", 9), 20))
    used = list(probe_files.probes_in_file(cast_case, str(video), at=1500))[:1]
    searching.search(cast_case, used, searching.SearchOptions())
    with read_only(cast_case.folder):
        view = opened(qtbot, window, cast_case)
        assert "read-only" in view.read_only.label.text()
        view.workspace.wants_past_search.emit(1)
        settle(qtbot, window)
        click(qtbot, view.search, "Review")
        settle(qtbot, window)
        assert view.review.comparison.probe.identity.text() == "clip.mp4 at 0:00:01.500"
        click(qtbot, view.review, "Report…")
        save_report(qtbot, window, tmp_path / "report")
        for page in range(view.stack.count()):
            view.sidebar.setCurrentRow(page)
            settle(qtbot, window)
        assert ((tmp_path / "report.pdf").exists(), window.findChildren(QMessageBox)) == (True, [])
        window.close_case()


def test_a_search_that_waits_for_its_index_can_be_cancelled(qtbot, window, crowd_case):
    training.train(crowd_case, "hierarchy", TrainingOptions("embedding", "16-d2"), Progress())
    view = opened(qtbot, window, crowd_case)
    add(crowd_case, cast.photo("Finn_Fyrel", 1))
    view.search.method.box.setCurrentIndex(view.search.method.box.findData("hierarchy"))
    with filelock.FileLock(next(crowd_case.indexes_folder.glob("hierarchy-*")) / "adding.lock"):
        drop(window, files(cast.photo("Finn_Fyrel", 9)))
        qtbot.waitUntil(view.search.cancel.isVisible, timeout=30_000)
        click(qtbot, view.search, "Cancel")
        settle(qtbot, window)
    assert view.search.headline.text() == "The search was cancelled"
    assert "search" not in [event.action for event in browsing.log_entries(crowd_case)]


def test_a_job_sees_the_edits_that_came_before_it(qtbot, window, view):
    done, seen = [], []
    view.workspace.edit(lambda _: (time.sleep(0.3), done.append("edit")))
    view.workspace.jobs.start(Job.TRAIN, lambda _: list(done), seen.extend)
    settle(qtbot, window)
    assert seen == ["edit"]
