"""A field that suggests names keeps what was typed, unless the user picks a suggestion."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from faceapp.case import browsing
from faceapp.gui.dialogs.importing import ImportDialog
from faceapp.gui.dialogs.naming import NameDialog, name_faces
from tests.support import data
from tests.support.cases import add, caption
from tests.support.window import dialog, settle

ENTER, DOWN, TAB = Qt.Key.Key_Return, Qt.Key.Key_Down, Qt.Key.Key_Tab


def press(shown, keys):
    """Through the native window, so that Qt decides which widget or popup gets each key."""
    handle = shown.windowHandle()
    for each in keys:
        for key in each if isinstance(each, str) else [each]:
            QTest.keyClick(handle, key)
            QApplication.processEvents()


def activated(qtbot, shown):
    shown.activateWindow()
    qtbot.waitUntil(shown.isActiveWindow)
    return shown


@pytest.mark.parametrize(
    ("keys", "gallery"),
    [
        ([ENTER], "PhoneC"),
        ([TAB, ENTER], "PhoneC"),
        (["Phone", ENTER], "Phone"),
        (["Phone", TAB, ENTER], "Phone"),
        (["phonea", ENTER], "phonea"),
        (["PhoneA", ENTER], "PhoneA"),
        ([DOWN, ENTER], "PhoneA"),
    ],
)
def test_one_enter_imports_into_the_gallery_that_was_shown(qtbot, window, case, tmp_path, keys, gallery):
    add(case, data.save(data.no_face(), tmp_path / "PhoneA" / "sky.png").parent, models="builtin")
    (tmp_path / "PhoneC").mkdir()
    asking, chosen = ImportDialog(window, [tmp_path / "PhoneC"], browsing.status(case)), []
    asking.accepted.connect(lambda: chosen.append(asking.options().gallery))
    asking.open()
    press(activated(qtbot, asking), keys)
    assert chosen == [gallery]


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (["Finn", ENTER, ENTER], "Finn"),  # The first closes the list of suggestions.
        (["Fyrel", ENTER, ENTER], "Fyrel"),
        (["Finn_Fyrels", ENTER], "Finn_Fyrels"),
        (["Finn", TAB, ENTER], "Finn"),
        (["finn_fyrel", ENTER, ENTER], "finn_fyrel"),
        ([ENTER], "Abel_Arvix"),
        (["Fyrel", DOWN, ENTER, ENTER], "Finn_Fyrel"),
    ],
)
def test_enter_saves_the_name_that_was_shown(qtbot, window, view, cast_case, keys, name):
    name_faces(view, view.workspace, [1])
    asking, saved = dialog(qtbot, window, NameDialog), []
    asking.accepted.connect(lambda: saved.append(asking.name.text()))
    qtbot.waitUntil(lambda: asking.name.completer() is not None)
    press(activated(qtbot, asking), keys)
    settle(qtbot, window)
    assert saved == [caption(cast_case, 1)] == [name]
