"""Choosing one folder of the evidence, or one archive, with all that lies under it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from faceapp.case.evidence import listing
from faceapp.core.wording import printable
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import Label, button, row, tooltip
from faceapp.gui.work.workspace import Workspace

_ANY = "Any folder"
_PATH = Qt.ItemDataRole.UserRole


class FolderDialog(FormDialog):
    def __init__(self, parent: QWidget, folders: list[str], current: str) -> None:
        super().__init__(parent, "Show one folder", "Show")
        self._folders = ["", *folders]
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setAccessibleName("Folders")
        self.tree.setFixedSize(560, 360)
        above: list[tuple[str, QTreeWidgetItem]] = []
        for place, folder in enumerate(self._folders):
            while above and not folder.startswith(above[-1][0]):
                above.pop()
            name = printable(folder.removeprefix(above[-1][0] if above else "")).rstrip("!/\\") or folder
            item = QTreeWidgetItem(above[-1][1] if above else self.tree, [privacy.text(name) or _ANY])
            item.setData(0, _PATH, place)
            item.setExpanded(len(above) < 3 or current.startswith(folder))
            if folder == current:
                self.tree.setCurrentItem(item)
            above.append((folder, item))
        self.tree.itemDoubleClicked.connect(self.accept)
        cut = f"Only the {listing.MOST_FOLDERS:,} outermost are listed. Choose a gallery to see more."
        self.fill(self.tree, *[Label(cut, "muted")] * (len(folders) == listing.MOST_FOLDERS))

    def folder(self) -> str:
        item = self.tree.currentItem()
        return str(self._folders[item.data(0, _PATH)]) if item else ""


class FolderFilter(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace, gallery_ids: Callable[[], tuple[int, ...]]) -> None:
        super().__init__()
        self._workspace = workspace
        self._gallery_ids = gallery_ids
        self.value = ""
        self.opener = button(_ANY, self._list, "folder-outline")
        self.setLayout(row(self.opener))
        privacy.toggled.connect(self._name)
        workspace.erased.connect(lambda: self.choose(""))  # Its path may hold an erased name.

    def choose(self, folder: str) -> None:
        if folder != self.value:
            self.value = folder
            self._name()
            self.changed.emit()

    def _name(self) -> None:
        self.opener.setText("One folder" if self.value else _ANY)
        self.opener.setToolTip(tooltip(privacy.text(printable(self.value))))

    def _list(self) -> None:
        def ask(folders: list[str]) -> None:
            dialog = FolderDialog(self, folders, self.value)
            dialog.accepted.connect(lambda: self.choose(dialog.folder()))
            dialog.open()

        gallery_ids = self._gallery_ids()
        self._workspace.look_up(lambda case: listing.folders(case, gallery_ids), ask)
