from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage

from faceapp.case import browsing
from faceapp.case.people import naming
from faceapp.gui.dialogs.naming import NameDialog
from tests.support import cast
from tests.support.window import LEFT, click, dialog, drop, files, pick_file, settle


def test_train_explore_search_and_export(qtbot, window, crowd_case, tmp_path):
    window.open_case(crowd_case.folder)
    view = settle(qtbot, window)
    view.show_page(view.clusters)
    page = view.clusters.advanced
    view.clusters.tabs.setCurrentWidget(page)
    page.training.descriptor.setCurrentIndex(1)
    page.training.preset.setCurrentIndex(1)
    click(qtbot, page, "Train")
    settle(qtbot, window)
    qtbot.waitUntil(lambda: len(page.training.loss.losses) > 10)
    assert len(page.training.accuracy.item.listDataItems()) == 5

    page.tabs.setCurrentIndex(0)
    assert [node.dimension for node in page.tree.nodes] == [74, 64, 64, 32, 32, 32, 32]  # 75 faces span 74 of 128.
    qtbot.mouseClick(page.tree, LEFT, pos=page.tree.on_screen(2).center().toPoint())
    settle(qtbot, window)
    assert len(page.node.faces.ids) == len(page.node.scatter.points.data) == page.tree.nodes[2].size
    assert page.node.regions.picture.height > page.node.regions.picture.width
    width = page.tree.on_screen(0).width()
    qtbot.keyClick(page.tree, Qt.Key.Key_Plus)
    assert page.tree.on_screen(0).width() > width

    view.search.method.box.setCurrentText("Tree learned from this case")
    view.search.quick.setChecked(True)
    drop(window, files(cast.photo("extra7", 10)))
    settle(qtbot, window)
    view.show_page(view.clusters)
    settle(qtbot, window)
    assert page.tree.visited == view.search.result.conditions.leaves
    assert (len(page.tree.path), page.tree.path[-1]) == (3, page.tree.visited[0])

    for number, action in enumerate(page.export.menu().actions()):
        action.trigger()
        pick_file(qtbot, window, tmp_path / f"{number}.png")
        settle(qtbot, window)
        assert QImage(str(tmp_path / f"{number}.png")).width() > 200
    assert browsing.log_entries(crowd_case)[0].action == "export"


def test_the_search_page_offers_to_train_a_method_that_is_not_ready(qtbot, window, view):
    drop(window, files(cast.photo("Finn_Fyrel", 9)))
    settle(qtbot, window)
    view.search.method.box.setCurrentText("Tree learned from this case")
    assert view.search.cards.candidates == []
    assert "Not trained" in view.search.method.words.text()
    click(qtbot, view.search, "Train it now")
    assert settle(qtbot, window).search.result.conditions.method == "hierarchy"
    assert "times in 100" not in view.search.method.words.text()


def test_one_button_sorts_a_case_with_no_names_down_to_people_and_their_pictures(qtbot, window, crowd_case):
    naming.name_faces(crowd_case, range(1, 76), "")
    window.open_case(crowd_case.folder)
    view = settle(qtbot, window)
    page = view.clusters
    view.show_page(page)
    settle(qtbot, window)
    assert "spoiled copies of 75 faces" in page.offer.text.text()
    click(qtbot, page, "Sort the faces")
    report = settle(qtbot, window).workspace.status.indexes["hierarchy"].report
    assert (report.descriptor, any(report.inherited[:3])) == ("embedding", False)

    browser = page.browser
    kinds = browser.map.kinds.kinds
    assert sum(len(kind.rows) for kind in kinds if not kind.children) == len(browser.people.ids)
    qtbot.mouseDClick(browser.map, LEFT, pos=browser.map.cards()[2].topLeft().toPoint() + QPoint(9, 9))
    settle(qtbot, window)
    assert (browser.map.top, 1 in browser.map.cards(), len(browser.people.ids)) == (2, False, len(kinds[2].rows))
    pictures = browser.pictures.ids.tolist()
    assert len(pictures) == browser.people.someone(0).pictures
    click(qtbot, browser, "Name…")
    asking = dialog(qtbot, window, NameDialog)
    asking.name.setText("Ann")
    qtbot.keyClick(asking.name, Qt.Key.Key_Return)
    assert naming.shared_name(settle(qtbot, window).workspace.case, pictures) == "Ann"

    click(qtbot, browser, "Search within…")
    outside = int(browser.map.kinds.people.portraits[kinds[1].rows[0]])
    view.search.probe.load_faces([outside])
    settle(qtbot, window)
    inside = browser.map.kinds.within(2).flags
    assert {bool(inside[each.face_id]) for each in view.search.cards.candidates} == {True}
    assert "Only kind 2 is listed" in view.search.warnings.text()
    page.again.click()
    assert settle(qtbot, window).search.options().within is None, "Kind 2 is now other people."
