import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from faceapp.case.looks import attributes, vocabulary
from faceapp.case.people import naming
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
    qtbot.keyClicks(page.description, "a woman with glasses")
    qtbot.keyClick(page.description, Qt.Key.Key_Return)
    settle(qtbot, window)
    assert (page.headline.text(), len(page.results.ids), page.fits.unscored) == ("Nobody seems to fit it all", 0, 0)
    assert [str(term) for term in page.chips.terms()] == ["female", "glasses"]
    page.near.setChecked(True)
    before = list(settle(qtbot, window).attributes.results.ids)

    firsts = set()
    for key_of_each in ((Qt.Key.Key_End, Qt.Key.Key_Home), (Qt.Key.Key_Home, Qt.Key.Key_End)):
        for slider, key in zip(page.sliders.sliders, key_of_each, strict=True):
            qtbot.keyClick(slider, key)
        firsts.add(settle(qtbot, window).attributes.results.ids[0])
    page.sliders.save()
    settle(qtbot, window)
    assert (len(firsts), attributes.weighting(cast_case).overrides["Male"]) == (2, 0)
    click(qtbot, page, "Use the case's own weights")
    assert list(settle(qtbot, window).attributes.results.ids) == before

    for expected in ("female, not glasses", "female"):
        click(qtbot, page, "glasses")
        assert settle(qtbot, window).attributes.description.text() == expected
    assert page.fits.people == 2

    page.tabs.setCurrentIndex(1)
    page.weights.bars.choose(vocabulary.parse("male")[0].attribute)
    page.weights.weight.setValue(1)
    click(qtbot, page, "Override")
    settle(qtbot, window)
    assert page.weights.bars.order[0] == page.weights.bars.current
    assert not set(page.weights.most.ids) & set(page.weights.least.ids)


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
    texts = [
        *(chip.text() for chip in page.chips.chips.values()),
        *(action.text() for action in view.search.looks.menu.findChildren(QAction)),
    ]
    for chart in (page.weights.bars, page.relations):
        texts += [label for _, label in chart.item.getAxis("left")._tickLevels[0]]
    for attribute in page.weights.bars.order:
        page.weights.bars.choose(int(attribute))
        texts += [page.weights.heading.text(), page.weights.facts.text()]
    assert {"not glasses", "Young adult (estimated)"} <= set(texts)
    assert not re.search("child|baby|youth", " ".join(texts), re.IGNORECASE)


def test_the_list_follows_what_happens_to_the_case(qtbot, window, view, cast_case):
    attributes.compute(cast_case, Progress())
    page = view.attributes
    view.show_page(page)
    settle(qtbot, window)
    page.description.setText("woman")
    page.search()
    first, second = settle(qtbot, window).attributes.results.ids.tolist()
    view.workspace.edit(lambda case: naming.name_people(case, [first, second], "One"))
    assert (len(settle(qtbot, window).attributes.results.ids), page.headline.text()) == (1, "1 person seems to fit")
