"""What reports say of the case: its title and reference, each gallery's exhibit, and the examiner's name."""

from datetime import date, timedelta
from typing import cast

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCheckBox, QDateEdit, QFormLayout, QGridLayout, QWidget

from faceapp.case.case import Case
from faceapp.case.upkeep import describing
from faceapp.core import examiner
from faceapp.core.errors import FaceAppError
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.widgets.basics import STRETCH, Label, PrivateField, PrivateText, column, row, scrolled
from faceapp.gui.work.workspace import Workspace
from faceapp.records.details import Details, Exhibit
from faceapp.records.photos import Gallery


def name_field() -> PrivateField:
    field = PrivateField("Your name", examiner.given_name(), "For the log and reports, in every case")
    field.setMaxLength(describing.MOST_IN_A_LINE)
    return field


class DetailsDialog(FormDialog):
    def __init__(self, parent: QWidget, details: Details, exhibits: dict[Gallery, Exhibit]) -> None:
        super().__init__(parent, "Case details", "Save")
        self.lines = {
            key: PrivateField(key.capitalize(), getattr(details, key)) for key in ("title", "reference", "agency")
        }
        self.purpose = PrivateText("Purpose", details.purpose, "Why these faces are searched, and on what authority")
        self.purpose.setFixedHeight(64)
        self.has_date = QCheckBox("Remind me after")
        self.has_date.setChecked(details.delete_by is not None)
        day = details.delete_by or date.today() + timedelta(days=365)
        self.day = QDateEdit(QDate(day.year, day.month, day.day))
        self.day.setCalendarPopup(True)
        self.day.setDisplayFormat("yyyy-MM-dd")
        self.day.setAccessibleName("Delete by")
        self.day.setEnabled(self.has_date.isChecked())
        self.has_date.toggled.connect(self.day.setEnabled)
        self.examiner = name_field()
        form = QFormLayout()
        for key, field in self.lines.items():
            form.addRow(key.capitalize(), field)
        form.addRow("Purpose", self.purpose)
        form.addRow("Delete by", row(self.has_date, self.day, STRETCH))
        form.addRow("Your name", self.examiner)
        grid = QGridLayout()
        self.exhibits: dict[int, tuple[PrivateField, PrivateField]] = {}
        for place, (gallery, exhibit) in enumerate(exhibits.items()):
            name = Label(gallery.name, private=True)
            name.setFixedWidth(130)
            number = PrivateField("Exhibit number", exhibit.number, "Exhibit number")
            source = PrivateField("Source", exhibit.source, "Where it came from, and from whom")
            number.setFixedWidth(130)
            source.setCursorPosition(0)
            self.exhibits[gallery.id] = (number, source)
            for at, part in enumerate((name, number, source)):
                grid.addWidget(part, place, at)
        grid.setColumnMinimumWidth(0, 130)
        galleries = scrolled(column(grid, STRETCH))
        galleries.setFixedSize(680, min(38 * len(exhibits), 200))
        self.fill(form, Label("Galleries" * bool(exhibits), "heading"), galleries)

    def details(self) -> Details:
        day = cast(date, self.day.date().toPython()) if self.has_date.isChecked() else None
        lines = {key: field.text() for key, field in self.lines.items()}
        return Details(**lines, purpose=self.purpose.text(), delete_by=day)

    def given_exhibits(self) -> dict[int, Exhibit]:
        return {key: Exhibit(number.text(), source.text()) for key, (number, source) in self.exhibits.items()}

    def objection(self) -> str:
        try:
            describing.tidied(self.details())
            for each in self.given_exhibits().values():
                describing.tidied_exhibit(each)
        except FaceAppError as error:
            return str(error)
        return ""


def edit_details(parent: QWidget, workspace: Workspace) -> None:
    def ask(found: tuple[Details, dict[int, Exhibit]]) -> None:
        exhibits = {gallery: found[1].get(gallery.id, Exhibit()) for gallery in workspace.status.galleries}
        dialog = DetailsDialog(parent, found[0], exhibits)
        dialog.confirm.setEnabled(not workspace.case.read_only)
        dialog.accepted.connect(lambda: save(dialog.examiner.text(), dialog.details(), dialog.given_exhibits()))
        dialog.open()

    def save(name: str, details: Details, exhibits: dict[int, Exhibit]) -> None:
        def work(case: Case) -> None:
            if name.strip():
                describing.name_examiner(case, name)
            describing.describe(case, details, exhibits)

        workspace.edit(work)

    workspace.look_up(describing.details_of, ask)
