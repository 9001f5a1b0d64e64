import threading

import numpy as np
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel
from sqlalchemy import Engine, event

from faceapp.gui.dialogs.naming import NameDialog
from faceapp.records.geometry import Box
from tests.support import cast, data
from tests.support.cases import add
from tests.support.window import LEFT, click, click_tile, dialog, drag_box, drop, files, pick_file, settle


def best(qtbot, window):
    candidates = settle(qtbot, window).search.cards.candidates
    return candidates[0].person if candidates else None


def test_image_data_paste_and_the_file_dialog(qtbot, qapp, window, view):
    dragged = QMimeData()
    dragged.setImageData(QImage(str(cast.photo("Finn_Fyrel", 9))))
    drop(window, dragged)
    assert best(qtbot, window) == "Finn_Fyrel"

    qapp.clipboard().setImage(QImage(str(cast.photo("Edda_Eskwin", 10))))
    click(qtbot, view.search, "Paste")
    assert best(qtbot, window) == "Edda_Eskwin"

    click(qtbot, view.search, "Open photo…")
    pick_file(qtbot, window, cast.photo("Abel_Arvix", 9))
    assert best(qtbot, window) == "Abel_Arvix"


def test_a_face_dragged_from_the_gallery(qtbot, window, view):
    view.show_page(view.gallery)
    settle(qtbot, window)
    dragged = view.gallery.grid.tiles.mimeData([view.gallery.grid.index_of(0)])
    assert not drop(window, dragged).isAccepted()
    drop(window, dragged, QPoint(60, 60))
    assert best(qtbot, window) == "Abel_Arvix"
    assert view.search.isVisible()


def test_of_several_faces_the_user_clicks_one(qtbot, window, view, tmp_path):
    both = np.hstack([cast.pixels(person, 9) for person in ("Finn_Fyrel", "Abel_Arvix")])
    drop(window, files(data.save(both, tmp_path / "both.png")))
    assert best(qtbot, window) is None
    assert "Click one" in view.search.probe.hint.text()
    photo = view.search.probe.view
    for x, person in ((375, "Abel_Arvix"), (125, "Finn_Fyrel")):
        qtbot.mouseClick(photo, LEFT, pos=photo.on_screen(Box(x, 125, 1, 1)).center().toPoint())
        assert best(qtbot, window) == person


def test_with_no_face_found_the_user_marks_one(qtbot, window, view, monkeypatch):
    drop(window, files(cast.photo("Abel_Arvix", 9)))
    assert best(qtbot, window) == "Abel_Arvix"
    monkeypatch.setattr("faceapp.case.search.probes.find_faces", lambda *_: [])
    drop(window, files(cast.photo("Finn_Fyrel", 9)))
    assert best(qtbot, window) is None
    assert "No face was found" in view.search.probe.problem.text()
    drag_box(qtbot, view.search.probe.view, Box(70, 60, 115, 135))
    assert best(qtbot, window) == "Finn_Fyrel"


def test_a_bad_probe_or_a_link_is_explained(qtbot, window, view, tmp_path):
    (tmp_path / "empty.jpg").touch()
    drop(window, files(tmp_path / "empty.jpg"))
    assert best(qtbot, window) is None
    assert "The file is empty" in view.search.probe.problem.text()
    link = QMimeData()
    link.setUrls([QUrl("http://127.0.0.1/face.jpg")])
    drop(window, link)
    assert "fetches nothing" in view.notice.label.text()


def test_the_gallery_filter_and_past_searches(qtbot, window, view, cast_case):
    add(cast_case, cast.album("Hal_Hexmoor"))
    view.workspace.refresh()
    drop(window, files(cast.photo("Finn_Fyrel", 9)))
    assert best(qtbot, window) == "Finn_Fyrel"
    view.search.filters.gallery.setCurrentText("Hal_Hexmoor")
    settle(qtbot, window)
    assert {candidate.filing.gallery.name for candidate in view.search.cards.candidates} == {"Hal_Hexmoor"}
    assert "filters left out" in view.search.coverage.text()
    assert view.search.headline.text() == "No strong candidate"
    assert view.search.coverage.text().startswith("10 of the 10 seem to be one person.")

    history = view.search.history
    qtbot.mouseClick(history.viewport(), LEFT, pos=history.visualRect(history.model().index(1)).center())
    assert best(qtbot, window) == "Finn_Fyrel"
    assert history.model().rowCount() == 2


def test_a_name_stays_text(qtbot, window, view):
    view.show_page(view.gallery)
    settle(qtbot, window)
    click_tile(qtbot, view.gallery.grid, 2)
    settle(qtbot, window)
    click(qtbot, view.gallery, "Name this face…")
    naming = dialog(qtbot, window, NameDialog)
    qtbot.keyClicks(naming.name, "<b>R&D</b>'; --")
    qtbot.keyClick(naming.name, Qt.Key.Key_Return)
    settle(qtbot, window)
    assert view.gallery.inspector.name.text() == view.gallery.grid.describe(2, False) == "<b>R&D</b>'; --"
    assert {label.textFormat() for label in view.findChildren(QLabel) if "R&D" in label.text()} == {
        Qt.TextFormat.PlainText
    }


def test_no_sql_runs_on_the_gui_thread(qtbot, window, view):
    threads = set()

    def note(*_):
        threads.add(threading.current_thread())

    event.listen(Engine, "before_cursor_execute", note)
    try:
        drop(window, files(cast.photo("Finn_Fyrel", 9)))
        settle(qtbot, window)
        click_tile(qtbot, view.search.cards, 0, double=True)
        for page in range(view.stack.count()):
            view.sidebar.setCurrentRow(page)
            settle(qtbot, window)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert threads
    assert threading.main_thread() not in threads


def test_a_photo_of_someone_else_can_be_left_out_and_a_bad_one_costs_nothing(qtbot, window, view, tmp_path):
    page = view.search
    drop(window, files(cast.photo("Finn_Fyrel", 9)))
    settle(qtbot, window)
    (tmp_path / "empty.jpg").touch()
    for path in (tmp_path / "empty.jpg", cast.photo("Gus_Gorvane", 8)):
        click(qtbot, page, "Add another photo of them…")
        pick_file(qtbot, window, path)
        settle(qtbot, window)
    assert page.probe.others.faces.count() == 1
    assert "different people" in page.warnings.text()
    click(qtbot, page.probe.others, "")
    assert len(settle(qtbot, window).search.result.probes) == 1
    assert page.headline.text() == "No strong candidate"
