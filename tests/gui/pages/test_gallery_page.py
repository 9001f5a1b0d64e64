from faceapp.records.geometry import Box
from tests.support.window import click, click_tile, drag_box, settle


def inspect_first(qtbot, window, view):
    view.show_page(view.gallery)
    settle(qtbot, window)
    click_tile(qtbot, view.gallery.grid, 0)
    settle(qtbot, window)
    return view.gallery.inspector


def test_the_inspector_shows_landmarks_and_the_aligned_form(qtbot, window, view):
    geometry = inspect_first(qtbot, window, view).geometry_view
    click(qtbot, geometry, "Landmarks and aligned form")
    settle(qtbot, window)
    assert len(geometry.landmarks.dots) == 68
    assert geometry.aligned.isVisible()
    assert geometry.aligned.picture.width == 136


def test_dismissing_restoring_and_adding_a_face(qtbot, window, view):
    inspector, page = inspect_first(qtbot, window, view), view.gallery
    count = len(page.grid.ids)
    click(qtbot, inspector, "Not a face")
    assert len(settle(qtbot, window).gallery.grid.ids) == count - 1
    page.items.setCurrentText("Dismissed faces")
    click(qtbot, inspect_first(qtbot, window, view), "Restore")
    page.items.setCurrentText("Photos")
    click(qtbot, inspect_first(qtbot, window, view), "Add a face")
    drag_box(qtbot, inspector.view, Box(5, 190, 50, 50))
    assert settle(qtbot, window).workspace.status.faces == count + 1
    assert inspector.face.drawn
