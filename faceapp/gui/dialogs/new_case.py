"""Naming a new case and choosing where it lives."""

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QWidget

from faceapp.gui.dialogs.form import FormDialog, choose_folder
from faceapp.gui.widgets.basics import Label, PrivateField, button, row


class NewCaseDialog(FormDialog):
    def __init__(self, parent: QWidget, location: Path) -> None:
        super().__init__(parent, "New case", "Create")
        self.name = PrivateField("Case name", f"Case {date.today()}")
        self.location = PrivateField("Location", str(location))
        self.name.selectAll()
        browse = button(
            "Browse…", lambda: choose_folder(self, "Location", lambda path: self.location.setText(str(path)))
        )
        note = "A case is one folder. It holds faces and names, so keep it on an encrypted drive that is not synced."
        self.fill(
            Label("Name"), self.name, Label("Location"), row(self.location, browse), Label(note, "muted", wrap=True)
        )

    def folder(self) -> Path:
        return Path(self.location.text().strip()).expanduser() / self.name.text().strip()

    def objection(self) -> str:
        name = self.name.text().strip()
        if not name.strip(".") or set(name) & set('/\\:*?"<>|'):
            return 'Give the case a name without any of / \\ : * ? " < > |'
        if not self.folder().is_absolute():
            return "Choose a location."
        if self.folder().exists() and (not self.folder().is_dir() or any(self.folder().iterdir())):
            return "There is already something of that name here. Choose another name, or use File > Open case."
        return ""
