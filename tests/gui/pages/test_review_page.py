import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QLabel

from faceapp.case import browsing
from faceapp.case.review import reviewing
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.two_photos import TwoPhotosDialog
from faceapp.gui.look.images import to_pixels
from faceapp.gui.look.privacy import privacy
from faceapp.gui.pages.review.second_review import SecondReviewDialog
from tests.support import cast
from tests.support.window import LEFT, choose_from_menu, click, click_tile, dialog, drop, files, settle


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
        click(qtbot, handing, "Tick all")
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
        click(qtbot, handing, "Tick all")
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


def press(qtbot, window, *keys):
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    for key in keys:
        qtbot.keyClick(window.focusWidget() or window, key)
        settle(qtbot, window)


def test_marks_are_saved_with_the_verdict_and_hidden_from_a_blind_reviewer(qtbot, window, page):
    probe, candidate = page.comparison.probe.level, page.comparison.candidate.level
    press(qtbot, window, Qt.Key.Key_L, Qt.Key.Key_M)
    qtbot.mouseClick(page.form.pins["skin"], LEFT)
    for level in (probe, candidate):
        qtbot.mouseClick(level, LEFT, pos=level.rect().center() + QPoint(40, 0))
    assert (page.form.pins["skin"].text(), page.form.marks.placing) == ("1", None)
    assert (candidate.placed_pointers()[0][1] - QPointF(candidate.rect().center())).toPoint() == QPoint(40, 0)
    page.form.note.setText("one\ntwo")
    page.form.given.emit(2)
    [verdict] = reviewing.history(settle(qtbot, window).workspace.case, [1])
    [mark] = verdict.marks
    assert (mark.component, verdict.note) == ("skin", "one\ntwo")
    assert mark.on_candidate[0] < 88 < mark.on_probe[0], "The candidate was mirrored, and its mark is not."

    click(qtbot, page, "Second review…")
    handing = dialog(qtbot, window, SecondReviewDialog)
    assert [pair.candidate.rank for pair in handing.chosen()] == [1]
    handing.name.setText("Bob")
    click(qtbot, handing, "Start")
    ranks = [pair.candidate.rank for pair in settle(qtbot, window).review.queue]
    assert 4 <= len(ranks) <= 6
    page.go(ranks.index(1))
    settle(qtbot, window)
    assert (probe.placed_pointers(), candidate.placed_pointers(), page.form.note.text()) == ([], [], "")
    click(qtbot, page, "Finish second review")
    click(qtbot, dialog(qtbot, window, FormDialog), "Finish")
    settle(qtbot, window)
    assert [pointer.label for pointer, *_ in probe.placed_pointers()] == ["A1"]


@pytest.mark.parametrize("is_hidden", [False, True])
def test_a_digit_typed_in_the_note_is_no_verdict(qtbot, window, page, is_hidden):
    privacy.set_hidden(is_hidden)
    press(qtbot, window, Qt.Key.Key_N, Qt.Key.Key_5, Qt.Key.Key_Return, Qt.Key.Key_1)
    assert (saved(qtbot, window), page.form.note.text()) == ([], "" if is_hidden else "5\n1")


def test_the_faces_can_fill_the_window_and_show_their_raw_pixels(qtbot, window, page):
    level = page.comparison.candidate.level
    width = level.width()
    press(qtbot, window, Qt.Key.Key_F)
    assert level.width() > max(1.4 * width, 0.45 * window.width())
    page.comparison.viewpoint.zoom_by(20)

    def shades():
        return len(np.unique(to_pixels(level.grab().toImage()).reshape(-1, 3), axis=0))

    smooth = shades()
    press(qtbot, window, Qt.Key.Key_P, Qt.Key.Key_Escape)
    page.comparison.controls.enlarge.setChecked(True)
    settle(qtbot, window)
    assert shades() < smooth / 3
    page.save_what_is_pending()
    assert browsing.log_entries(settle(qtbot, window).workspace.case)[0].details["raw"]


def test_another_photo_of_the_candidate_takes_no_verdict_until_it_is_reviewed_itself(qtbot, window, page):
    others = page.comparison.others
    other = int(others.ids[1])
    click_tile(qtbot, others, 1)
    settle(qtbot, window).review.form.given.emit(2)
    assert saved(qtbot, window) == []
    choose_from_menu(qtbot, others, 1, "Review it beside the probe")
    settle(qtbot, window)
    assert (page.headline.text(), page.candidate.face_id, page.comparison.ready) == ("Two photos", other, True)


def test_two_photos_from_outside_are_compared_with_no_score(qtbot, window, view):
    view.commands.compare_two()
    asking = dialog(qtbot, window, TwoPhotosDialog)
    click(qtbot, asking, "Compare")
    assert "Open both" in asking.complaint.text()
    for slot, number in zip(asking.slots, (8, 9), strict=True):
        slot.load(cast.photo("Finn_Fyrel", number))
    settle(qtbot, window)
    click(qtbot, asking, "Compare")
    settle(qtbot, window).review.form.given.emit(1)
    assert (saved(qtbot, window), view.review.headline.text()) == ([("examiner", 1, "", False)], "Two photos")
    view.workspace.wants_past_search.emit(1)
    assert (settle(qtbot, window).stack.currentWidget(), view.search.cards.pairs) == (view.review, [])


def test_closing_asks_before_a_note_with_no_verdict_is_lost(qtbot, window, page):
    page.form.note.setText("scar")
    window.close()
    assert "no verdict yet" in " ".join(each.text() for each in dialog(qtbot, window, FormDialog).findChildren(QLabel))
    assert window.view is not None
