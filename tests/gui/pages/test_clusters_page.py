from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from faceapp.case import browsing
from tests.support import cast
from tests.support.window import LEFT, click, drop, files, pick_file, settle


def test_train_explore_search_and_export(qtbot, window, crowd_case, tmp_path):
    window.open_case(crowd_case.folder)
    view = settle(qtbot, window)
    page = view.clusters
    view.show_page(page)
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
    view.show_page(page)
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
