from PySide6.QtCore import Qt

from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.merging import MergeDialog
from faceapp.gui.dialogs.naming import NameDialog
from tests.support.job import ABEL, BRAM
from tests.support.window import LEFT, click, click_tile, dialog, pick_file, settle


def wall(page):
    return [page.wall.describe(place, False).split("\n")[:2] for place in range(len(page.wall.ids))]


def choose(qtbot, window, place):
    page = window.view.people
    window.view.show_page(page)
    settle(qtbot, window)
    click_tile(qtbot, page.wall, place)
    settle(qtbot, window)
    return page


def press(qtbot, window, parent, text):
    click(qtbot, parent, text)
    settle(qtbot, window)


def test_the_wall_is_sorted_and_filtered_and_a_portrait_opens_its_page(qtbot, window, job_view, tmp_path):
    page = choose(qtbot, window, 0)
    assert wall(page)[:2] == [["Unnamed", "4 pictures"], [f"May be {ABEL}", "3 pictures"]]
    person = page.person
    assert person.facts.text() == "4 pictures · Phone A · 2024-03-01 to 2024-06-01"
    person.tabs.setCurrentWidget(person.when)
    qtbot.mouseClick(person.when.timeline, LEFT, pos=person.when.timeline.slot(0).center().toPoint())
    assert (person.when.about.text(), len(person.when.grid.ids)) == ("2024-03: 2 pictures", 2)
    person.tabs.setCurrentWidget(person.where)
    person.where.table.select_rows([1])
    assert (person.where.table.rows[1], len(person.where.grid.ids)) == (("Paris, France", "0", "1", "2024-05-09"), 1)
    click(qtbot, person, "Export…")
    pick_file(qtbot, window, tmp_path / "places.kml")
    settle(qtbot, window)
    assert b"Leeds" in (tmp_path / "places.kml").read_bytes()
    person.tabs.setCurrentWidget(person.companions)
    qtbot.mouseClick(person.companions.chart, LEFT, pos=person.companions.chart.node(1).center().toPoint())
    assert person.companions.about.text() == "1 picture together, only suggested."
    press(qtbot, window, person, "Show this person")
    assert person.profile.who.gallery_ids == (2, 3)
    page.filters.gallery.setCurrentText("Phone B")
    settle(qtbot, window)
    assert wall(page) == [["Unnamed", "2 pictures"], ["Unnamed", "1 picture"]]


def test_merging_shows_both_sides_keeps_the_name_and_can_be_undone(qtbot, window, job_view):
    page = choose(qtbot, window, 1)
    before = wall(page)
    click(qtbot, page, "See both…")
    asking = dialog(qtbot, window, MergeDialog)
    assert ([len(grid.ids) for grid in asking.grids], asking.name.text()) == ([3, 1], ABEL)
    press(qtbot, window, asking, "Merge")
    assert (wall(page)[0], page.person.name.text()) == ([ABEL, "4 pictures"], ABEL)
    press(qtbot, window, page, "Undo")
    assert wall(page) == before


def test_a_name_that_someone_has_merges_nobody_unseen(qtbot, window, job_view):
    page = choose(qtbot, window, 0)
    click(qtbot, page, "Name…")
    asking = dialog(qtbot, window, NameDialog)
    asking.name.setText(BRAM)
    click(qtbot, asking, "Save")
    merging = dialog(qtbot, window, MergeDialog)
    assert [len(grid.ids) for grid in merging.grids] == [4, 1]
    press(qtbot, window, merging, "Cancel")
    assert wall(page)[0] == ["Unnamed", "4 pictures"]


def test_several_show_their_shared_pictures_and_merge_under_a_stand_in(qtbot, window, job_view):
    page = choose(qtbot, window, 0)
    at = page.wall.visualRect(page.wall.index_of(1)).center()
    qtbot.mouseClick(page.wall.viewport(), LEFT, Qt.KeyboardModifier.ControlModifier, at)
    settle(qtbot, window)
    assert (page.together.text(), len(page.shared.ids)) == ("They are together in 2 pictures.", 2)
    click(qtbot, page, "Merge…")
    press(qtbot, window, dialog(qtbot, window, MergeDialog), "Merge")
    assert wall(page)[0] == ["Unknown 1", "5 pictures"]


def test_rejecting_taking_out_and_confirming_can_each_be_undone(qtbot, window, job_view):
    page = choose(qtbot, window, 0)
    before = wall(page)
    press(qtbot, window, page, "Not one person")
    assert len(wall(page)) == len(before) + 3
    press(qtbot, window, page, "Undo")
    assert wall(page) == before
    choose(qtbot, window, [name for name, _ in before].index(ABEL))
    pictures = page.person.pictures
    assert (len(pictures.confirmed.ids), len(pictures.suggested.ids)) == (1, 3)
    click_tile(qtbot, pictures.suggested, 0)
    qtbot.mouseClick(pictures.take_out[pictures.suggested], LEFT)
    settle(qtbot, window)
    press(qtbot, window, pictures, "Confirm all")
    assert (len(pictures.confirmed.ids), len(pictures.suggested.ids)) == (3, 0)
    for _ in range(2):
        press(qtbot, window, page, "Undo")
    assert wall(page) == before


def test_searching_with_a_person_and_erasing_a_group(qtbot, window, job_view):
    page = choose(qtbot, window, 1)
    press(qtbot, window, page, "Search")
    result = job_view.search.result
    assert (len(result.probes), result.candidates[0].person) == (3, ABEL)
    choose(qtbot, window, 1)
    click(qtbot, page, "Erase…")
    press(qtbot, window, dialog(qtbot, window, FormDialog), "Erase")
    assert (len(wall(page)), page.person.isVisible()) == (6, False)
