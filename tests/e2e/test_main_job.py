"""From an empty window to a checked candidate, with real drop events."""

import pytest
from PySide6.QtCore import Qt

from faceapp.gui.dialogs.importing import ImportDialog
from faceapp.gui.dialogs.new_case import NewCaseDialog
from faceapp.gui.evidence.viewer import Viewer
from tests.support import cast, data
from tests.support.window import click, click_tile, dialog, drop, files, settle


def start_case(qtbot, window, folder, location):
    dropped = drop(window, files(folder))
    assert dropped.isAccepted()
    assert dropped.dropAction() == Qt.DropAction.CopyAction
    new_case = dialog(qtbot, window, NewCaseDialog)
    new_case.location.setText(str(location))
    click(qtbot, new_case, "Create")
    importing = dialog(qtbot, window, ImportDialog)
    click(qtbot, importing, importing.folder_names.text())
    return importing


@pytest.mark.processes
def test_on_real_photos(qtbot, window, people_folder, models, tmp_path):
    importing = start_case(qtbot, window, people_folder, tmp_path)
    importing.chooser.folder.setText(models)
    import_search_and_compare(qtbot, window, importing, data.lfw("Serena_Williams", 10))


def test_on_synthetic_photos(qtbot, window, cast_folder, tmp_path):
    importing = start_case(qtbot, window, cast_folder, tmp_path)
    click(qtbot, importing, "Built-in models")
    import_search_and_compare(qtbot, window, importing, cast.photo("Edda_Eskwin", 10))


def import_search_and_compare(qtbot, window, importing, probe):
    """The probe's folder is named after its person."""
    click(qtbot, importing, "Import")
    assert window.job_bar.cancel.isVisible()
    view = settle(qtbot, window)
    assert "24 photos" in window.summary.text()
    assert not view.provisional.isVisible()

    drop(window, files(probe))
    settle(qtbot, window)
    cards = view.search.cards
    assert cards.isVisible()
    assert [candidate.person for candidate in cards.candidates[:4]] == [probe.parent.name] * 4
    assert cards.thumbnails.get(cards.candidates[0].face_id).image.width() > 100

    click_tile(qtbot, cards, 1, double=True)
    click(qtbot, dialog(qtbot, window, Viewer), "Review")
    settle(qtbot, window)
    assert view.review.isVisible()
    assert view.review.comparison.candidate.whole.boxes == [cards.candidates[1].face.box]
    assert (
        view.review.comparison.probe.whole.picture.width == view.review.comparison.candidate.whole.picture.width == 250
    )


def test_with_no_network_and_no_shared_data(qtbot, window, pictures, probe_file, tmp_path):
    click(qtbot, start_case(qtbot, window, pictures, tmp_path), "Download and import")
    view = settle(qtbot, window)
    assert view.provisional.isVisible()

    drop(window, files(data.save(data.portrait()[5:, 5:], tmp_path / "head.jpg")))
    settle(qtbot, window)
    assert view.search.cards.candidates[0].person == "Eileen"
    assert "miss many more faces" in view.search.warnings.text()

    drop(window, files(pictures))
    offer = dialog(qtbot, window, ImportDialog)
    assert offer.chooser.standard.isChecked()
    click(qtbot, offer, "Built-in models")
    click(qtbot, offer, "Import")
    assert settle(qtbot, window).provisional.isVisible()
