import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent

from faceapp.case.review import reviewing
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.pages.review.second_review import SecondReviewDialog
from tests.support import cast
from tests.support.window import LEFT, click, dialog, drop, files, settle


@pytest.fixture
def page(qtbot, window, view):
    drop(window, files(cast.photo("Finn_Fyrel", 9)))
    click(qtbot, settle(qtbot, window).search, "Review")
    return settle(qtbot, window).review


def saved(qtbot, window):
    case = settle(qtbot, window).workspace.case
    return [(verdict.reviewer, verdict.level, verdict.note, verdict.blind) for verdict in reviewing.history(case, [1])]


def test_a_double_click_judges_one_candidate(qtbot, qapp, window, page):
    qapp.setDoubleClickInterval(60_000)
    for _ in range(2):
        qtbot.mouseClick(page.form.buttons[2], LEFT)
        settle(qtbot, window)
    qapp.setDoubleClickInterval(400)
    assert len(saved(qtbot, window)) == 1
    assert not page.form.buttons[2].isChecked()


def test_a_later_note_amends_and_stays_its_writers(qtbot, window, page):
    page.form.given.emit(1)
    page.go(-1)
    settle(qtbot, window)
    page.form.note.setText("scar")
    page.reviewer.setText("Bob")
    page.form.given.emit(-1)
    assert saved(qtbot, window) == [("examiner", 1, "", False), ("examiner", 1, "scar", False), ("Bob", -1, "", False)]


def test_scrolling_the_checklist_records_nothing(qapp, page):
    page.form.reveal.setChecked(True)
    turn = (
        QPoint(),
        QPoint(0, -120),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
    )
    qapp.sendEvent(page.form.findings["skin"], QWheelEvent(QPointF(5, 5), QPointF(5, 5), *turn, False))
    assert page.form.checklist() == {}


def test_after_finishing_no_verdict_is_blind(qtbot, window, page):
    for _ in range(2):
        click(qtbot, page, "Second review…")
        handing = dialog(qtbot, window, SecondReviewDialog)
        handing.name.setText("Bob")
        click(qtbot, handing, "Start")
        settle(qtbot, window).review.form.given.emit(0)
        settle(qtbot, window)
        click(qtbot, page, "Finish second review")
        click(qtbot, dialog(qtbot, window, FormDialog), "Finish")
        settle(qtbot, window).review.form.given.emit(2)
    assert saved(qtbot, window) == [("Bob", 0, "", True), ("Bob", 0, "", False)]


def test_a_second_sitting_is_not_blind_though_the_first_was_never_finished(qtbot, window, page):
    for _ in range(2):
        click(qtbot, window.view.review, "Second review…")
        handing = dialog(qtbot, window, SecondReviewDialog)
        handing.name.setText("Bob")
        click(qtbot, handing, "Start")
        settle(qtbot, window).review.form.given.emit(0)
        folder = settle(qtbot, window).workspace.case.folder
        window.close_case()
        window.open_case(folder)
        settle(qtbot, window).search.reopen(1)
        view = settle(qtbot, window)
        view.show_page(view.review)
        settle(qtbot, window)
    assert [blind for *_, blind in saved(qtbot, window)] == [True, False]


def test_a_note_that_comes_before_the_reviewers_name_is_kept_until_it_is_erased(qtbot, window, page):
    page.reviewer.setText("")
    page.reviewer.editingFinished.emit()
    page.form.note.setText("scar")
    page.form.given.emit(1)
    page.reviewer.setText("Bob")
    page.form.given.emit(1)
    assert saved(qtbot, window) == [("Bob", 1, "scar", False)]
    page.go(-1)
    window.view.workspace.erased.emit()
    assert page.form.note.text() == ""


def test_a_warning_under_one_face_keeps_both_level_and_at_one_scale(qtbot, window, page):
    probe, candidate = page.comparison.probe, page.comparison.candidate
    probe.problem.show_if_any("The probe's face is very small, so the person may be missed. " * 3)
    settle(qtbot, window)
    assert (probe.level.y(), probe.level.height()) == (candidate.level.y(), candidate.level.height())
    assert probe.level.width() == pytest.approx(candidate.level.width(), abs=1)
