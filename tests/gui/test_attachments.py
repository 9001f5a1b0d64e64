"""Drops from Outlook. They are built from Windows' description of the format, not taken from Outlook itself."""

import struct

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QMessageBox

from faceapp.case.ingest.attachments import Attachment, save_attachments
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.importing import ImportDialog
from faceapp.gui.dialogs.new_case import NewCaseDialog
from tests.support import cast
from tests.support.window import click, dialog, drop, pick_file, settle


def attached(files, sizes=None):
    """A content of None is a folder. Outlook states no sizes, and Explorer does."""
    data = QMimeData()
    listed = struct.pack("<I", len(files))
    for place, (name, content) in enumerate(files.items()):
        entry = bytearray(592)
        struct.pack_into("<I", entry, 0, 0x04 | (0x40 if sizes else 0))
        struct.pack_into("<I", entry, 36, 0x10 if content is None else 0x80)
        struct.pack_into("<II", entry, 64, *divmod(sizes[place] if sizes else 0, 1 << 32))
        letters = name.encode("utf-16-le") + b"\0\0left over"
        entry[72 : 72 + len(letters)] = letters
        listed += entry
        if content:
            data.setData(f'application/x-qt-windows-mime;value="FileContents";index={place}', content)
    data.setData('application/x-qt-windows-mime;value="FileGroupDescriptorW"', listed)
    return data


def choose_folder(qtbot, window, folder):
    folder.mkdir()
    click(qtbot, dialog(qtbot, window, FormDialog), "Choose a folder…")
    pick_file(qtbot, window, folder)


def test_one_picture_is_searched_with_and_saved_nowhere(qtbot, window, view):
    assert drop(window, attached({"Фото.JPG": cast.photo("Edda_Eskwin", 10).read_bytes()})).isAccepted()
    settle(qtbot, window)
    assert view.search.probe.probe.photo.name == "Attachment Фото.JPG"
    assert view.search.cards.candidates[0].person == "Edda_Eskwin"


def test_several_are_saved_where_the_user_says_and_imported(qtbot, window, view, tmp_path):
    first, second = (cast.photo("Edda_Eskwin", number).read_bytes() for number in (10, 11))
    files = {"DCIM": None, "DCIM\\1.jpg": first + bytes(9), "2.jpg": second}
    drop(window, attached(files, [0, len(first), len(second)]))
    choose_folder(qtbot, window, tmp_path / "Mail")
    click(qtbot, dialog(qtbot, window, ImportDialog), "Import")
    assert settle(qtbot, window).workspace.status.photos == 26
    assert (tmp_path / "Mail" / "DCIM" / "1.jpg").read_bytes() == first


def test_with_no_case_they_start_one(qtbot, window, tmp_path):
    drop(window, attached({"1.jpg": cast.photo("Edda_Eskwin").read_bytes()}))
    choose_folder(qtbot, window, tmp_path / "Mail")
    dialog(qtbot, window, NewCaseDialog).reject()
    assert [path.name for path in (tmp_path / "Mail").iterdir()] == ["1.jpg"]


@pytest.mark.parametrize(
    ("files", "sizes", "why"),
    [
        ({"1.jpg": b"x", "Fwd.msg": b""}, None, "did not hand over Fwd.msg"),
        ({"1.jpg": b"x"}, [2], "did not hand over 1.jpg"),
        ({"clip.mp4": b"x"}, [5 << 32], "over 500 MB"),
    ],
)
def test_what_cannot_be_had_whole_is_refused_whole(qtbot, window, view, files, sizes, why):
    drop(window, attached(files, sizes))
    assert why in dialog(qtbot, window, QMessageBox).text()


def test_a_browsers_link_is_still_a_link(qtbot, window, view):
    data = attached({"A page.url": b"[InternetShortcut]"})
    data.setUrls([QUrl("https://example.invalid/")])
    drop(window, data)
    assert not window.findChildren(FormDialog)
    assert "That is a link" in view.notice.label.text()


def test_no_name_leads_out_of_the_folder_or_onto_a_file(tmp_path):
    names = ["..\\..\\a.jpg", "C:\\a.jpg", "/a.jpg", "a.jpg", "nul.jpg", "b.jpg:s", "..", "x" * 300 + ".png"]
    saved = save_attachments([Attachment(name, name.encode()) for name in names], tmp_path)
    assert [path.relative_to(tmp_path).as_posix() for path in saved] == [
        *("a.jpg", "C_/a.jpg", "a (2).jpg", "a (3).jpg", "_nul.jpg", "b.jpg_s", "attachment", "x" * 60 + ".png")
    ]
    assert [path.read_text() for path in saved] == names
