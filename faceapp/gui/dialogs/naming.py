"""Giving faces a name."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QWidget

from faceapp.case.people import naming
from faceapp.core.wording import counted
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.look.privacy import privacy
from faceapp.gui.widgets.basics import Label, PrivateField
from faceapp.gui.work.background import WorkQueue
from faceapp.gui.work.workspace import Workspace
from faceapp.records.faces import Person


class NameDialog(FormDialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, title: str, note: str, current: str, may_be_empty: bool = False
    ) -> None:
        super().__init__(parent, title, "Save")
        self._may_be_empty = may_be_empty
        self.name = PrivateField("Name", current)
        self.name.selectAll()
        self.fill(self.name, Label(note, "muted", wrap=True))
        if not privacy.hidden:
            queue = WorkQueue(self)
            self.finished.connect(queue.stop)
            queue.ask(lambda: naming.everyone(workspace.case), self._suggest)

    def objection(self) -> str:
        return "" if self._may_be_empty or self.name.text().strip() else "Type a name."

    def _suggest(self, people: list[Person]) -> None:
        completer = QCompleter([person.name for person in people], self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.name.setCompleter(completer)


def name_faces(parent: QWidget, workspace: Workspace, face_ids: Sequence[int], of_probe: str = "") -> None:
    """The dialog starts with the name that the faces share now. Only emptying that takes a name away.

    `of_probe` is offered for a candidate that has no name.
    """
    title = "Name this face" if len(face_ids) == 1 else f"Name {counted(len(face_ids), 'face')}"

    def ask(names: tuple[str, str]) -> None:
        current, suggested = names
        note = "Faces with the same name are one person." + (" Empty it to take the name away." if current else "")
        if suggested and not (current or of_probe or privacy.hidden):
            note += " This name is the one that the file gives, and nobody has checked it."
        offered = current or ("" if privacy.hidden else of_probe or suggested)
        dialog = NameDialog(parent, workspace, title, note, offered, may_be_empty=bool(current))

        def save() -> None:
            name = dialog.name.text()
            workspace.edit(lambda case: naming.name_faces(case, face_ids, name))

        dialog.accepted.connect(save)
        dialog.open()

    workspace.look_up(lambda case: (naming.shared_name(case, face_ids), naming.suggested_name(case, face_ids)), ask)
