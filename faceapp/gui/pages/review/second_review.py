"""Choosing the candidates that go to a second reviewer, and handing them over."""

from PySide6.QtWidgets import QWidget

from faceapp.case.review import handing_over, outcomes, reviewing
from faceapp.gui.dialogs.form import FormDialog
from faceapp.gui.dialogs.tick_grid import TickGrid
from faceapp.gui.widgets.basics import STRETCH, Label, PrivateField, button, row
from faceapp.gui.work.thumbnails import Thumbnails
from faceapp.records.searches import Pair
from faceapp.records.verdicts import Outcome, Verdict

_HOW = (
    "Tick the candidates that need a second opinion. A few others are mixed in, so that the choice gives nothing away. "
    "All come shuffled, with no rank, score, name, mark or earlier verdict. Hand over once it has started: only the "
    "verdicts of one sitting count as blind. Each ticked one gets a plate in the report, unless it is excluded."
)


class SecondReviewDialog(FormDialog):
    def __init__(
        self, parent: QWidget, thumbnails: Thumbnails, pairs: list[Pair], given: list[Verdict], have_seen: list[str]
    ) -> None:
        super().__init__(parent, "Second review", "Start")
        self._have_seen = have_seen
        self._pairs = [pair for pair in pairs if pair.candidate.face]
        self.name = PrivateField("Second reviewer", placeholder="The second reviewer's name")
        self.grid = TickGrid("Candidates", thumbnails, 104)
        self.grid.setFixedSize(700, 290)
        self.grid.show_ids([pair.candidate.face_id for pair in self._pairs])
        self.grid.ticked = {pair.candidate.face_id for pair in handing_over.proposed(pairs, given)}
        self.grid.captions = [_state(pair, given) for pair in self._pairs]
        every = button("Tick all", self.grid.tick_all)
        note = Label(reviewing.NOT_AUTHENTICATED, "muted")
        self.fill(Label(_HOW, wrap=True), self.name, self.grid, row(note, STRETCH, every))

    def chosen(self) -> list[Pair]:
        return [pair for pair in self._pairs if pair.candidate.face_id in self.grid.ticked]

    def objection(self) -> str:
        objection = reviewing.objection_to_second_review(self._have_seen, self.name.text())
        return objection or "Tick at least one candidate." * (not self.chosen())


def _state(pair: Pair, given: list[Verdict]) -> str:
    judged = outcomes.by_face(reviewing.on_pair(given, *pair.key))
    return outcomes.WORDS[judged.get(pair.candidate.face_id, Outcome.TO_REVIEW)]
