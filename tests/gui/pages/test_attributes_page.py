import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from faceapp.case.search import attributes, vocabulary
from faceapp.core.progress import Progress
from tests.support import cast
from tests.support.cases import add
from tests.support.window import click, drop, files, settle


def test_the_page_estimates_when_asked_and_describes_and_overrides(qtbot, window, view, cast_case):
    page = view.attributes
    view.show_page(page)
    settle(qtbot, window)
    assert not list(cast_case.faces_folder.glob("attributes-*"))
    click(qtbot, page, "Estimate them now")
    settle(qtbot, window)
    add(cast_case, cast.photo("Gus_Gorvane"))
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
    drop(window, files(cast.photo("Finn_Fyrel", 9)))
    assert settle(qtbot, window).search.result.conditions.looks is None
    view.search.looks.toggle(vocabulary.parse("female")[0])
    assert "4 strong" in settle(qtbot, window).search.warnings.text()


def test_children_are_named_nowhere(qtbot, window, view, cast_case):
    attributes.compute(cast_case, Progress())
    page = view.attributes
    view.show_page(page)
    settle(qtbot, window)
    view.search.looks.menu.aboutToShow.emit()
    texts = [page.outcome.text(), *(action.text() for action in view.search.looks.menu.findChildren(QAction))]
    for chart in (page.weights.bars, page.relations):
        texts += [label for _, label in chart.item.getAxis("left")._tickLevels[0]]
    for attribute in page.weights.bars.order:
        page.weights.bars.choose(int(attribute))
        texts += [page.weights.heading.text(), page.weights.facts.text()]
    assert {"not glasses", "Young adult (estimated)"} <= set(texts)
    assert not re.search("child|baby|youth", " ".join(texts), re.IGNORECASE)
