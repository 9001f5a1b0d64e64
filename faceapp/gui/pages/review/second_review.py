"""Handing a search to a second reviewer."""

from PySide6.QtWidgets import QWidget

from faceapp.case.review import reviewing
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.widgets.basics import Label, PrivateField


class SecondReviewDialog(FormDialog):
    def __init__(self, parent: QWidget, have_seen: list[str]) -> None:
        super().__init__(parent, "Second review", "Start")
        self._have_seen = have_seen
        self.name = PrivateField("Second reviewer", placeholder="The second reviewer's name")
        how = (
            "The candidates come shuffled, with no rank, score, name or earlier verdict. Hand over once it has started."
            " Only the verdicts of one sitting count as blind."
        )
        self.fill(Label(how, wrap=True), self.name, Label(reviewing.NOT_AUTHENTICATED, "muted"))

    def objection(self) -> str:
        return reviewing.objection_to_second_review(self._have_seen, self.name.text())
