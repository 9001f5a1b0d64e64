from faceapp.case.people import naming
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.naming import NameDialog
from tests.support import cast
from tests.support.window import click, click_tile, dialog, drop, files, settle


def name_it(qtbot, window, name):
    asking = dialog(qtbot, window, NameDialog)
    asking.name.setText(name)
    click(qtbot, asking, "Save")
    settle(qtbot, window)


def test_merge_undo_split_search_and_erase(qtbot, window, view):
    drop(window, files(cast.photo("Abel_Arvix", 9)))
    settle(qtbot, window)
    view.show_page(view.people)
    people = settle(qtbot, window).people.named
    people.table.select_rows([0, 1])
    settle(qtbot, window)
    assert "together in 0 photos" in people.hint.text()
    click(qtbot, people, "Merge…")
    name_it(qtbot, window, "Both")
    assert people.table.rows[0] == ("Both", "8")
    click(qtbot, view.people, "Undo naming")
    settle(qtbot, window)

    people.table.select_rows([0])
    settle(qtbot, window)
    click_tile(qtbot, people.grid, 0)
    click(qtbot, people, "Split…")
    name_it(qtbot, window, "Zed")
    assert (people.table.rows[0], people.table.rows[-1]) == (("Abel_Arvix", "3"), ("Zed", "1"))
    click(qtbot, people, "Search")
    result = settle(qtbot, window).search.result
    assert (len(result.probes), result.candidates[0].person) == (3, "Zed")

    view.show_page(view.people)
    settle(qtbot, window)
    click(qtbot, people, "Erase…")
    click(qtbot, dialog(qtbot, window, FormDialog), "Erase")
    settle(qtbot, window)
    assert "Abel_Arvix" not in str(people.table.rows)
    view.search.reopen(1)
    assert "Erased" in settle(qtbot, window).search.cards.describe(1, False)


def test_confirm_and_reject_suggestions(qtbot, window, view, cast_case):
    naming.name_faces(cast_case, range(1, cast_case.snapshot().last_face + 1), "")
    view.show_page(view.people)
    view.people.tabs.setCurrentIndex(1)
    panel = view.people.suggested
    click(qtbot, panel, "Suggest groups")
    settle(qtbot, window)
    click_tile(qtbot, panel.grid, 0)
    click(qtbot, panel, "Leave out selected")
    click(qtbot, panel, "Confirm and name…")
    name_it(qtbot, window, "Confirmed")
    click(qtbot, panel, "Reject")
    click(qtbot, panel, "Suggest groups")
    settle(qtbot, window)
    assert (len(panel.groups), view.people.named.table.rows) == (4, [("Confirmed", "3")])
