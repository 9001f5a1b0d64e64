"""A verdict on five levels, with a note and an optional checklist."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from faceapp.case.reviewing import COMPONENTS, FINDINGS, LEVELS
from faceapp.catalog.verdicts import Verdict
from faceapp.gui.widgets.basics import STRETCH, Label, PrivateField, button, choice, column, holder, scrolled


class VerdictForm(QWidget):
    given = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {
            level: button(f"{key}   {text}", partial(self.given.emit, level), tip=f"Press {key}")
            for key, (level, text) in enumerate(LEVELS.items(), 1)
        }
        for each in self.buttons.values():
            each.setCheckable(True)
            each.setStyleSheet("text-align: left")
        self.note = PrivateField("Note", placeholder="Note, saved with the verdict (N)")
        self.findings = {
            part: choice(part.capitalize(), {"–": None, **{seen: seen for seen in FINDINGS}}) for part in COMPONENTS
        }
        form = QFormLayout()
        form.setContentsMargins(0, 0, 8, 0)
        for part, box in self.findings.items():
            form.addRow(part.capitalize(), box)
        self._checklist = holder(form)
        self._checklist.hide()
        self.reveal = button("Checklist", lambda: None, "format-list-checks", "Compare part by part (L)")
        self.reveal.setCheckable(True)
        self.reveal.toggled.connect(self._checklist.setVisible)
        self.disagreement, self.earlier = Label(role="caution", wrap=True), Label(wrap=True, private=True)
        below = scrolled(column(self.disagreement, self.earlier, self._checklist, STRETCH))
        self.setLayout(column(*self.buttons.values(), self.note, self.reveal, below, grow=below, spacing=5))

    def checklist(self) -> dict[str, str]:
        return {part: box.currentData() for part, box in self.findings.items() if box.currentData()}

    def fill(self, note: str, checklist: dict[str, str]) -> None:
        self.note.setText(note)
        for part, box in self.findings.items():
            box.setCurrentIndex(max(box.findData(checklist.get(part)), 0))

    def show_verdicts(self, own: Verdict | None, earlier: str, disagreement: bool) -> None:
        for level, each in self.buttons.items():
            each.setChecked(own is not None and own.level == level)
        self.earlier.show_if_any(earlier)
        self.disagreement.show_if_any("The reviewers disagree." if disagreement else "")
