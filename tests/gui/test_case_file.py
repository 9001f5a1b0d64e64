"""Details, reports and the log, in the window."""

import csv

from faceapp.case import browsing
from faceapp.gui.dialogs.details import DetailsDialog
from faceapp.gui.dialogs.new_case import NewCaseDialog
from faceapp.gui.dialogs.reporting import ReportDialog
from tests.support.reports import text_of
from tests.support.window import click, dialog, pick_file, save_report, settle


def test_a_title_may_be_any_text_and_the_examiner_is_named_once(qtbot, window, tmp_path, monkeypatch):
    monkeypatch.delenv("FACEAPP_USER")
    window.new_case()
    asking = dialog(qtbot, window, NewCaseDialog)
    for field, text in ((asking.name, "Op Heron 24/117"), (asking.examiner, "Ann"), (asking.location, str(tmp_path))):
        field.setText(text)
    click(qtbot, asking, "Create")
    view = settle(qtbot, window)
    assert (window.windowTitle(), view.workspace.case.folder.name) == ("Op Heron 24/117 – faceapp", "Op Heron 24-117")
    assert (view.review.reviewer.text(), view.nameless.isVisible()) == ("Ann", False)
    window.new_case()
    assert not dialog(qtbot, window, NewCaseDialog).examiner.isVisible()


def test_details_reach_a_previewed_report_and_a_passed_date_reminds(qtbot, window, job_view, tmp_path):
    view = job_view
    view.commands.edit_details()
    asking = dialog(qtbot, window, DetailsDialog)
    asking.lines["reference"].setText("CR 88")
    asking.exhibits[2][0].setText("AW/2")
    asking.has_date.setChecked(True)
    asking.day.setDate(asking.day.date().addDays(-366))
    click(qtbot, asking, "Save")
    assert settle(qtbot, window).overdue.isVisible()

    view.workspace.wants_gallery.emit(2)
    settle(qtbot, window).gallery.report.click()
    making = dialog(qtbot, window, ReportDialog)
    settle(qtbot, window)
    assert making.preview.place.text().startswith("Page 1 of ")
    assert all(each.action != "export" for each in browsing.log_entries(view.workspace.case))
    making.conclusion.setText("My own words.")
    making.reject()
    view.gallery.report.click()
    save_report(qtbot, window, tmp_path / "gallery.pdf")
    assert all(each in text_of(tmp_path / "gallery.pdf") for each in ("CR 88", "AW/2", "My own words."))
    assert window.minimumSizeHint().width() <= 1280


def test_the_log_is_filtered_and_exported_as_it_is_shown(qtbot, window, job_view, tmp_path):
    job_view.show_page(job_view.activity)
    log = settle(qtbot, window).activity.log
    qtbot.keyClicks(log.words, "phone a began")
    settle(qtbot, window)
    assert [row[-1] for row in log.table.rows] == ["Began an import into the galleries “Phone A”, “Phone B”."]
    click(qtbot, log, "Export…")
    pick_file(qtbot, window, tmp_path / "log.csv")
    settle(qtbot, window)
    with (tmp_path / "log.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["sentence"] for row in csv.DictReader(file)] == [log.table.rows[0][-1]]
