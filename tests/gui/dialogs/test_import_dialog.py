from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from faceapp.case import browsing
from faceapp.gui.dialogs.importing import ImportDialog
from tests.support.window import dialog


def test_browsing_for_a_name_list_offers_text_and_workbooks(qtbot, window, case, tmp_path):
    asking = ImportDialog(window, [tmp_path], browsing.status(case))
    asking.open()
    [browse] = [each for each in asking.findChildren(type(asking.confirm)) if each.text() == "Browse…"][:1]
    qtbot.mouseClick(browse, Qt.MouseButton.LeftButton)
    assert dialog(qtbot, asking, QFileDialog).nameFilters() == [
        "Name lists (*.csv *.tsv *.txt *.xlsx *.xlsm)",
        "All files (*)",
    ]
