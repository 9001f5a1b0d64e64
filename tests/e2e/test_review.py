"""From a search through both reviews to the PDF."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLabel

from faceapp.case import browsing
from faceapp.case.review import reviewing
from faceapp.gui.pages.review.second_review import SecondReviewDialog
from tests.support import cast
from tests.support.reports import text_of
from tests.support.window import click, dialog, drop, files, save_report, settle


def test_from_search_through_both_reviews_to_the_pdf(qtbot, qapp, window, view, cast_case, tmp_path):
    def press(key):
        window.activateWindow()
        qtbot.waitUntil(lambda: qapp.focusWidget() is not None and view.review.comparison.ready)
        qtbot.keyClick(qapp.focusWidget(), key)

    drop(window, files(cast.photo("Finn_Fyrel", 9)))
    settle(qtbot, window)
    assert view.search.probe.quality.readings[0][1].text().endswith("of 100, clear")
    click(qtbot, view.search, "Review")
    settle(qtbot, window)
    page, pair = view.review, view.review.comparison
    assert len(pair.others.ids) == 4

    before = pair.candidate.level.image.pixelColor(60, 60).lightness(), pair.probe.level.to_screen().m11()
    for key in "bbm+":
        press(key)
    assert pair.candidate.level.image.pixelColor(60, 60).lightness() > before[0]
    assert pair.probe.level.to_screen().m11() > before[1]
    assert pair.candidate.level.to_screen().m11() < 0
    press("n")
    qtbot.keyClicks(qapp.focusWidget(), "mole 5 mm below the eye")
    press(Qt.Key.Key_Escape)
    for rank in range(20):
        press("5" if rank < 4 else "1")
    settle(qtbot, window)
    first = reviewing.history(cast_case, [1])
    assert [verdict.level for verdict in first] == [2] * 4 + [-2] * 16
    assert (first[0].note, first[1].note) == ("mole 5 mm below the eye", "")
    [viewing] = [event for event in browsing.log_entries(cast_case) if event.action == "view adjusted"][:1]
    assert (viewing.details["face"], viewing.details["mirror"]) == (first[0].face_id, True)

    click(qtbot, page, "Second review…")
    handing = dialog(qtbot, window, SecondReviewDialog)
    click(qtbot, handing, "Tick all")
    for name in ("Examiner", "Second Reviewer"):
        assert handing.isVisible()
        handing.name.setText(name)
        click(qtbot, handing, "Start")
    settle(qtbot, window)
    assert [found.candidate.rank for found in page.queue] != list(range(1, 21))
    assert not view.sidebar.isEnabled()
    assert not drop(window, files(cast.photo("Finn_Fyrel", 9))).isAccepted()
    for _ in range(20):
        qtbot.waitUntil(lambda: pair.ready)
        shown = [label.text() for label in window.findChildren(QLabel) if label.isVisible()]
        shown += [box.itemText(n) for box in page.findChildren(QComboBox) for n in range(box.count())]
        assert not any(
            word in " ".join(shown) for word in ("Rank", "score", "Fyrel", "examiner", "mole", "disagree", "1.jpg")
        )
        press("4" if page.candidate.rank in (1, 2, 3) else "2")
    settle(qtbot, window)
    click(qtbot, page, "Finish second review")
    settle(qtbot, window)
    assert view.notice.label.text() == "The reviewers disagree on rank 4."

    click(qtbot, page, "Report…")
    save_report(qtbot, window, tmp_path / "report")
    text = text_of(tmp_path / "report.pdf")
    counts = [text.count(each) for each in ("Second Reviewer (blind): ", "examiner: ", "what each reviewer found")]
    assert (counts, text.count("REVIEWERS DISAGREE")) == ([20, 21, 4], 1), "One is of the adjusted view."
    assert "mole 5 mm" in text
