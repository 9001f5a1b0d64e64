import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFileDialog, QLabel

from faceapp.case.compare.running import compare
from faceapp.core.progress import Progress
from faceapp.gui.evidence.notes import NoteDialog
from faceapp.gui.evidence.viewer import Viewer
from faceapp.gui.look.privacy import privacy
from faceapp.gui.pages.search.captions import telling_names
from faceapp.gui.work.requests import Browse
from tests.support import cast
from tests.support.cases import second_review
from tests.support.job import ABEL, DOV, EDDA, write_photo
from tests.support.window import LEFT, choose_from_menu, click, click_tile, dialog, drop, files, menu_of, settle


def grids(qtbot, window):
    """One of each page that shows faces."""
    view = window.view
    drop(window, files(cast.photo(ABEL, 30)))
    yield settle(qtbot, window).search.cards
    for page, grid in (
        (view.overview, view.overview.most_seen),
        (view.gallery, view.gallery.grid),
        (view.people, view.people.wall),
    ):
        view.show_page(page)
        settle(qtbot, window)
        yield grid
    yield view.people.person.pictures.suggested


def test_on_every_page_a_double_click_opens_the_source_and_a_right_click_gives_one_menu(qtbot, window, job_view):
    menus = []
    for grid in grids(qtbot, window):
        click_tile(qtbot, grid, 0, double=True)
        viewer = dialog(qtbot, window, Viewer)
        settle(qtbot, window)
        assert viewer.face.id == grid.ids[0]
        viewer.reject()
        texts = list(menu_of(qtbot, grid, 0))
        QApplication.activePopupWidget().close()
        menus.append(texts[texts.index("Open the source") :])
    assert menus == [menus[0]] * 5
    assert {"Name…", "Flag", "Show this person"} < set(menus[0])


def test_the_viewer_zooms_steps_and_flags(qtbot, window, job_view):
    job_view.show_page(job_view.gallery)
    grid = settle(qtbot, window).gallery.grid
    click_tile(qtbot, grid, 3, double=True)
    viewer = dialog(qtbot, window, Viewer)
    viewer.activateWindow()
    qtbot.waitUntil(viewer.isActiveWindow)
    qtbot.keyClick(viewer.view, Qt.Key.Key_Right)
    settle(qtbot, window)
    assert (viewer.count.text(), viewer.name.text().strip(), len(viewer.view.boxes)) == ("5 of 14", "IMG_2.jpg", 2)
    whole = viewer.view.scale
    qtbot.keyClick(viewer.view, Qt.Key.Key_Z)
    outline = viewer.view.on_screen(viewer.face.box)
    assert viewer.view.scale > 1.1 * whole
    assert viewer.view.rect().contains(outline.toRect())
    qtbot.keyClick(viewer.view, Qt.Key.Key_F)
    settle(qtbot, window)
    viewer.reject()
    job_view.gallery.marked.setCurrentText("Flagged")
    settle(qtbot, window)
    assert (grid.ids.tolist(), grid.describe(0, False)) == ([5], "IMG_2.jpg  flagged")


def test_a_note_and_an_export_from_the_menu(qtbot, window, job_view, tmp_path):
    job_view.show_page(job_view.gallery)
    grid = settle(qtbot, window).gallery.grid
    choose_from_menu(qtbot, grid, 0, "Note…")
    asking = dialog(qtbot, window, NoteDialog)
    asking.note.setText("<b>two</b>\nlines")
    click(qtbot, asking, "Save")
    settle(qtbot, window)
    assert "&lt;b&gt;two" in grid.describe(0, True)
    choose_from_menu(qtbot, grid, 0, "Export verified copies…")
    dialog(qtbot, window, QFileDialog).filesSelected.emit([str(tmp_path)])
    settle(qtbot, window)
    assert "<b>two</b>\nlines" in (tmp_path / "Export 1" / "manifest.csv").read_text(encoding="utf-8-sig")


def test_no_source_opens_during_a_blind_review(qtbot, window, job_view):
    drop(window, files(cast.photo(ABEL, 30)))
    workspace = settle(qtbot, window).workspace
    second_review(workspace.case, 1, "Second")
    workspace.wants_source.emit(Browse(job_view, [1]))
    settle(qtbot, window)
    assert not window.findChildren(Viewer)


def test_hide_faces_leaves_no_name_file_or_town_on_the_new_pages(qtbot, window, job, job_view):
    compare(job, 1, None, Progress())
    drop(window, files(cast.photo(ABEL, 30)))
    settle(qtbot, window).workspace.wants_person.emit(1)
    for page in (job_view.overview, job_view.compare, job_view.search):
        settle(qtbot, window).show_page(page)
    settle(qtbot, window)

    def texts():
        found = [label.text() for label in job_view.findChildren(QLabel)]
        for model in (view.model() for view in job_view.findChildren(QAbstractItemView)):
            if model.metaObject().className() not in ("QtPrivate::QCalendarModel",):
                cells = (model.index(row, column) for row in range(model.rowCount()) for column in range(8))
                roles = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
                found += [str(cell.data(role)) for cell in cells if cell.isValid() for role in roles]
        return " ".join(found)

    secrets = (ABEL, "Phone A", "IMG_", "Leeds", "custody")
    assert all(secret in texts() for secret in secrets)
    privacy.set_hidden(True)
    assert [secret for secret in secrets if secret in texts()] == []


def test_several_faces_verdicts_on_cards_and_named_searches(qtbot, window, job_view, tmp_path):
    drop(window, files(write_photo(tmp_path / "three.jpg", [ABEL, EDDA, DOV], 40)))
    page = settle(qtbot, window).search
    top = page.cards.mapTo(window, QPoint()).y()
    click(qtbot, page, "Any of them")
    settle(qtbot, window)
    assert page.headline.text() == "Strong candidates for 3 of the 3 faces"
    click(qtbot, page, "All together")
    settle(qtbot, window)
    qtbot.mouseClick(page.probe.face, LEFT, pos=page.probe.face.rooms()[1].center().toPoint())
    settle(qtbot, window)
    assert page.headline.text() == "2 pictures with all 2 strong"
    assert sorted(page.cards.describe(place, False)[:6] for place in (0, 1)) == ["Face 1", "Face 3"]
    job_view.add_notice("A message of\ntwo lines")
    assert (page.warnings.isVisible(), page.cards.mapTo(window, QPoint()).y()) == (True, top)
    click(qtbot, page, "Review")
    click(qtbot, settle(qtbot, window).review, "5   Strong support for the same person")
    settle(qtbot, window).show_page(page)
    settle(qtbot, window)
    assert [page.cards.outcome_at(place) for place in (0, 1)] == ["supported", None]
    assert any(page.history.model().index(row).data().endswith("three.jpg\nSupported") for row in range(2))


@pytest.mark.parametrize(
    ("paths", "shown"),
    [
        (["/a/Jo/1.jpg", "/a/Al/1.jpg", "/a/Al/2.jpg"], ["Jo › 1.jpg", "Al › 1.jpg", "2.jpg"]),
        (["/A/DCIM/1.jpg", "/B.zip!/DCIM/1.jpg"], ["A › 1.jpg", "B.zip › 1.jpg"]),
        (
            ["/Screenshot_2024-03-01_WhatsApp.jpg", "/Screenshot_2024-03-09_WhatsApp.jpg"],
            ["…03-01_WhatsApp.jpg", "…03-09_WhatsApp.jpg"],
        ),
    ],
)
def test_captions_tell_files_apart(paths, shown):
    assert telling_names(paths) == shown
