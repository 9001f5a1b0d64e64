"""Two phones and a wanted list, from the import to a reviewed lead, by clicks and keys."""

import pypdf
from PySide6.QtCore import Qt

from faceapp.gui.dialogs.importing import ImportDialog
from faceapp.gui.dialogs.naming import NameDialog
from faceapp.gui.pages.review.second_review import SecondReviewDialog
from tests.support.job import ABEL, FINN, write_photo
from tests.support.window import click, dialog, drop, files, save_report, settle


def test_from_import_to_a_reviewed_lead(qtbot, window, case, job_folder, tmp_path, monkeypatch):
    def bring(folder, named=False):
        drop(window, files(folder))
        asking = dialog(qtbot, window, ImportDialog)
        asking.folder_names.setChecked(named)
        click(qtbot, asking, "Import")
        return settle(qtbot, window)

    monkeypatch.setenv("FACEAPP_MODELS", "builtin")
    window.open_case(case.folder)
    settle(qtbot, window)
    for folder in ("Phone A", "Phone B", "Wanted"):
        view = bring(job_folder / folder, named=folder == "Wanted")
    overview = view.overview
    assert view.stack.currentWidget() is overview
    assert [row[:4] for row in overview.galleries.rows[:2]] == [
        ("Phone A", "5 photos", "8", "3"),
        ("Phone B", "2 photos", "3", "2"),
    ]
    assert [overview.shared.describe(place, False) for place in range(len(overview.shared.ids))] == [
        f"May be {ABEL}\n3 pictures\nPhone A, Wanted",
        "Unnamed\n2 pictures\nPhone A, Phone B",
    ]

    click(qtbot, overview, "Compare galleries…")
    compare = settle(qtbot, window).compare
    qtbot.keyClicks(compare.gallery, "W")
    click(qtbot, compare, "Compare")
    settle(qtbot, window)
    assert compare.headline.text().startswith("1 strong lead")
    assert [(lead.title, lead.pictures) for lead in compare.table.leads[:1]] == [(ABEL, 3)]
    assert len(compare.table.leads) == 3

    click(qtbot, compare, "Review the leads")
    review = settle(qtbot, window).review
    click(qtbot, review, "Name…")
    assert dialog(qtbot, window, NameDialog).name.text() == ABEL
    click(qtbot, dialog(qtbot, window, NameDialog), "Cancel")
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    qtbot.keyClick(review, Qt.Key.Key_5)
    settle(qtbot, window)
    click(qtbot, review, "Second review…")
    asking = dialog(qtbot, window, SecondReviewDialog)
    qtbot.keyClicks(asking.name, "Second")
    click(qtbot, asking, "Start")
    settle(qtbot, window)
    assert (view.sidebar.isEnabled(), review.comparison.probe.identity.isVisible()) == (False, False)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    for _ in review.queue:
        qtbot.keyClick(
            review,
            Qt.Key.Key_4
            if review.search.probes[0].face_id == compare.table.leads[0].subject.portrait
            else Qt.Key.Key_1,
        )
        settle(qtbot, window)
    click(qtbot, review, "Finish second review")
    settle(qtbot, window)
    view.show_page(compare)
    settle(qtbot, window)
    assert compare.table.leads[0].outcome == "agreed"

    click(qtbot, compare, "Report…")
    save_report(qtbot, window, tmp_path / "run.pdf")
    assert ABEL in "".join(page.extract_text() for page in pypdf.PdfReader(tmp_path / "run.pdf").pages)

    bring(write_photo(tmp_path / "Phone C" / "1.jpg", [FINN], 30).parent)
    assert overview.open_work.rows == [("Wanted in all other galleries", "New evidence: run it again")]
    click(qtbot, view.notice, "Compare again")
    settle(qtbot, window)
    compare.shown.setCurrentText("New since the run before")
    assert [lead.title for lead in compare.table.leads if lead.band == "strong"] == [FINN]
