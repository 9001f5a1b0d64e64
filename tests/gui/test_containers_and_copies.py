from pathlib import Path

import cv2
from PySide6.QtCore import QPoint, Qt

from faceapp.gui.dialogs.naming import NameDialog
from faceapp.gui.evidence.copies import CopiesDialog
from tests.support import cast, data
from tests.support.cases import add, tamper
from tests.support.packing import encoded, written, zipped
from tests.support.window import LEFT, click, click_tile, dialog, drop, files, settle
from tests.support.xmp import packet, region

ABEL, BRAM = cast.PEOPLE[:2]


def test_a_tile_stands_for_its_copies_and_unfolds(qtbot, window, cast_case, tmp_path):
    add(cast_case, data.save(cv2.resize(cast.pixels(ABEL), (160, 160)), tmp_path / "chat" / "sent.jpg"))
    window.open_case(cast_case.folder)
    view = settle(qtbot, window)
    view.show_page(view.gallery)
    grid = settle(qtbot, window).gallery.grid
    assert (view.gallery.count.text(), grid.badge(0), grid.badge(1)) == ("24 faces", "+1 copy", "")
    tile = grid.visualRect(grid.index_of(0))
    qtbot.mouseClick(grid.viewport(), LEFT, pos=tile.topLeft() + QPoint(25, tile.width() - 22))
    unfolded = dialog(qtbot, window, CopiesDialog)
    assert [Path(row[2]).name for row in unfolded.places.rows] == ["1.jpg", "sent.jpg"]
    click(qtbot, unfolded, "Close")

    view.show_page(view.search)
    drop(window, files(tmp_path / "chat" / "sent.jpg"))
    cards = settle(qtbot, window).search.cards
    assert (cards.badge(0), "own picture" in cards.describe(0, False)) == ("+1 copy", True)
    view.search.headline.set(view.search.headline.text() * 3)
    assert settle(qtbot, window).window().minimumSizeHint().width() <= 1280
    click_tile(qtbot, cards, 0)
    qtbot.keyClick(cards, Qt.Key.Key_Plus)
    assert len(dialog(qtbot, window, CopiesDialog).grid.ids) == 2


def test_a_document_as_a_probe(qtbot, window, view, tmp_path):
    pictures = [encoded(data.no_face()), *(cast.photo(who, 9).read_bytes() for who in (ABEL, BRAM))]
    letter = zipped({f"word/media/{number}.jpeg": each for number, each in enumerate(pictures)})
    drop(window, files(written(tmp_path / "letter.docx", letter)))
    probe = settle(qtbot, window).search.probe
    assert (view.search.cards.candidates[0].person, probe.pictures.label.text()) == (ABEL, "Picture 1 of 2")
    qtbot.keyClick(probe.pictures.slider, Qt.Key.Key_Right)
    assert settle(qtbot, window).search.cards.candidates[0].person == BRAM
    drop(window, files(cast.photo(ABEL, 9)))
    assert not settle(qtbot, window).search.probe.pictures.isVisible()


def test_a_name_from_the_file_is_offered_and_not_given(qtbot, window, case, tmp_path):
    xmp = packet(inside=region("Abel", 0.5, 0.5, 0.4, 0.5))
    add(case, data.save(cast.pixels(ABEL), tmp_path / "in" / "1.jpg", xmp=xmp), models="builtin")
    window.open_case(case.folder)
    view = settle(qtbot, window)
    view.show_page(view.gallery)
    click_tile(qtbot, settle(qtbot, window).gallery.grid, 0)
    inspector = settle(qtbot, window).gallery.inspector
    assert (inspector.name.text(), inspector.suggested.text()) == ("Unnamed", "Its file calls this face Abel")
    click(qtbot, inspector, "Name this face…")
    click(qtbot, dialog(qtbot, window, NameDialog), "Save")
    assert settle(qtbot, window).gallery.inspector.name.text() == "Abel"


def test_one_button_reads_an_old_cases_files_again(qtbot, window, cast_case):
    tamper(cast_case.catalog, "UPDATE photos SET reader = 1 WHERE id < 3")
    window.open_case(cast_case.folder)
    view = settle(qtbot, window)
    assert "An earlier version read 2 files" in view.outdated.label.text()
    click(qtbot, view, "Read them again")
    qtbot.waitUntil(lambda: "2 read again" in view.notice.label.text(), timeout=60_000)
    assert (settle(qtbot, window).outdated.isVisible(), view.workspace.status.faces) == (False, 24)
