from PySide6.QtCore import Qt

from faceapp.case import vocabulary
from tests.support import data
from tests.support.window import click, drop, files, settle


def test_the_idle_window_estimates_and_the_page_describes_and_overrides(qtbot, window, view):
    page = view.attributes
    view.show_page(page)
    settle(qtbot, window)
    qtbot.keyClicks(page.description, "female, glasses")
    qtbot.keyClick(page.description, Qt.Key.Key_Return)
    settle(qtbot, window)
    before = list(page.results.ids)
    assert len(before) == view.workspace.status.faces

    page.tabs.setCurrentIndex(1)
    page.weights.bars.choose(vocabulary.parse("male")[0].attribute)
    page.weights.weight.setValue(1)
    click(qtbot, page, "Override")
    settle(qtbot, window)
    assert page.weights.bars.order[0] == page.weights.bars.current
    assert not set(page.weights.most.ids) & set(page.weights.least.ids)
    assert list(page.results.ids) != before
    click(qtbot, page, "Reset all")
    assert list(settle(qtbot, window).attributes.results.ids) == before


def test_filters_are_off_until_chosen_and_then_say_what_they_hid(qtbot, window, view):
    drop(window, files(data.lfw("Tony_Blair", 9)))
    assert settle(qtbot, window).search.result.conditions.looks is None
    view.search.looks.toggle(vocabulary.parse("female")[0])
    assert "4 strong" in settle(qtbot, window).search.warnings.text()
