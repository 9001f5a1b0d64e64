"""Handing a search to a second reviewer."""

from PySide6.QtWidgets import QWidget

from faceapp.case import reviewing
from faceapp.catalog.searches import Search
from faceapp.catalog.verdicts import Verdict
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.widgets.basics import Label, PrivateField


class SecondReviewDialog(FormDialog):
    def __init__(self, parent: QWidget, search: Search, given: list[Verdict]) -> None:
        super().__init__(parent, "Second review", "Start")
        self._search, self._given = search, given
        self.name = PrivateField("Second reviewer", placeholder="The second reviewer's name")
        how = (
            "The candidates come shuffled, with no rank, score, name or earlier verdict. Hand over once it has started."
            " Only the verdicts of one sitting count as blind."
        )
        self.fill(Label(how, wrap=True), self.name, Label(reviewing.NOT_AUTHENTICATED, "muted"))

    def objection(self) -> str:
        return reviewing.objection_to_second_review(self._search, self._given, self.name.text())
