"""Noting something about a face or a photo."""

from PySide6.QtWidgets import QWidget

from faceapp.case.evidence import remarking
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.widgets.basics import Label, PrivateText
from faceapp.gui.work.workspace import Workspace
from faceapp.records.photos import Remark


class NoteDialog(FormDialog):
    def __init__(self, parent: QWidget, remark: Remark) -> None:
        super().__init__(parent, f"Note on this {'face' if remark.face_id else 'photo'}", "Save")
        self.note = PrivateText("Note", remark.note)
        self.note.setFixedHeight(140)
        self.fill(self.note, Label("It stays in the case, and goes with an exported copy's manifest.", "muted"))

    def objection(self) -> str:
        is_long = len(self.note.text()) > remarking.MOST_LETTERS
        return f"A note has at most {remarking.MOST_LETTERS:,} letters." if is_long else ""


def edit_note(parent: QWidget, workspace: Workspace, one: int, is_face: bool) -> None:
    def ask(found: list[Remark]) -> None:
        for remark in found:
            dialog = NoteDialog(parent, remark)
            dialog.accepted.connect(lambda shown=dialog: save(shown.note.text()))
            dialog.open()

    def save(text: str) -> None:
        workspace.edit(lambda case: remarking.note(case, one, is_face, text))

    workspace.look_up(lambda case: remarking.remarks_on(case, [one], is_face), ask)
