"""Naming a new case and choosing where it lives."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QWidget

from faceapp.case.case import Case
from faceapp.case.upkeep import describing
from faceapp.core import examiner
from faceapp.gui.dialogs.details import name_field
from faceapp.gui.dialogs.form import FormDialog, choose_folder
from faceapp.gui.widgets.basics import Label, PrivateField, button, row
from faceapp.records.details import Details


class NewCaseDialog(FormDialog):
    def __init__(self, parent: QWidget, location: Path) -> None:
        super().__init__(parent, "New case", "Create")
        self.name = PrivateField("Title", f"Case {date.today()}")
        self.reference = PrivateField("Reference", placeholder="It can be given later, under Case > Details")
        self.examiner = name_field()
        for field in (self.name, self.reference):
            field.setMaxLength(describing.MOST_IN_A_LINE)
        self.location = PrivateField("Location", str(location))
        self.name.selectAll()
        browse = button(
            "Browse…", lambda: choose_folder(self, "Location", lambda path: self.location.setText(str(path)))
        )
        note = "A case is one folder. It holds faces and names, so keep it on an encrypted drive that is not synced."
        asked = () if self.examiner.text() else (Label("Your name"), self.examiner)
        self.fill(
            *(Label("Title"), self.name, Label("Reference"), self.reference, *asked),
            *(Label("Location"), row(self.location, browse), Label(note, "muted", wrap=True)),
        )

    def folder(self) -> Path:
        return Path(self.location.text().strip()).expanduser() / describing.folder_name(self.name.text())

    def maker(self) -> Callable[[Path], Case]:
        """It works on another thread, once the dialog is gone."""
        details = Details(self.name.text(), self.reference.text())
        name = self.examiner.text().strip()

        def make(folder: Path) -> Case:
            if name:
                examiner.remember_name(name)
            case = Case.open_or_create(folder)
            describing.describe(case, details)
            return case

        return make

    def objection(self) -> str:
        if not self.name.text().strip():
            return "Give the case a title."
        if not self.folder().is_absolute():
            return "Choose a location."
        if self.folder().exists() and (not self.folder().is_dir() or any(self.folder().iterdir())):
            return "There is already something of that name here. Choose another title, or use File > Open case."
        return ""
