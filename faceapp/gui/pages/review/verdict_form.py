"""A verdict on five levels, with a note, and an optional checklist with marks."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from faceapp.case.review.reviewing import COMPONENTS, FINDINGS, LEVELS
from faceapp.gui.pages.review.marks import Marks
from faceapp.gui.widgets.basics import (
    STRETCH,
    Label,
    PrivateText,
    button,
    choice,
    column,
    holder,
    once_per_click,
    row,
    scrolled,
)
from faceapp.records.verdicts import Mark, Verdict


class Subject(NamedTuple):
    search_id: int
    face_id: int
    reviewer: str
    blind: bool


class Entry(NamedTuple):
    level: int | None
    note: str
    checklist: dict[str, str]
    marks: tuple[Mark, ...] = ()


_EMPTY = Entry(None, "", {})


class VerdictForm(QWidget):
    given = Signal(int)
    """A level was clicked."""
    concluded = Signal(object, object)
    """A subject, and the entry to save for it."""

    def __init__(self) -> None:
        super().__init__()
        self.marks = Marks(self)
        self._subject: Subject | None = None
        self._shown = _EMPTY
        self._entries: dict[Subject, Entry] = {}
        give = once_per_click(self.given.emit)
        self.buttons = {
            level: button(f"{key}   {text}", partial(give, level), tip=f"Press {key}")
            for key, (level, text) in enumerate(LEVELS.items(), 1)
        }
        for each in self.buttons.values():
            each.setCheckable(True)
            each.clicked.connect(self._mark_level)
            each.setStyleSheet("text-align: left")
        self.note = PrivateText("Note", placeholder="Note, saved with the verdict (N). Esc leaves it.")
        self.note.setFixedHeight(74)
        self.note.installEventFilter(self)
        self.pins = {
            part: button(
                "", partial(self.marks.begin, part), "map-marker-plus-outline", f"Mark the {part} on both faces"
            )
            for part in COMPONENTS
        }
        self.marks.changed.connect(self._number_pins)
        self.findings = {
            part: choice(part.capitalize(), {"–": None, **{seen: seen for seen in FINDINGS}}) for part in COMPONENTS
        }
        form = QFormLayout()
        form.setContentsMargins(0, 0, 8, 0)
        for part, box in self.findings.items():
            form.addRow(part.capitalize(), row(box, self.pins[part], grow=box, spacing=3))
            self.pins[part].setFixedWidth(52)
            self.pins[part].setStyleSheet("padding: 4px 2px")
            box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            box.installEventFilter(self)
        self._checklist = holder(form)
        self._checklist.hide()
        self.reveal = button("Checklist and marks", lambda: None, "format-list-checks", "Compare part by part (L)")
        self.reveal.setCheckable(True)
        self.reveal.toggled.connect(self._checklist.setVisible)
        self.disagreement = Label(role="caution", wrap=True)
        self.earlier = Label(wrap=True, private=True)
        below = scrolled(column(self.disagreement, self.earlier, self._checklist, STRETCH))
        self.setLayout(column(*self.buttons.values(), self.note, self.reveal, below, grow=below, spacing=5))

    def _number_pins(self) -> None:
        for part, pin in self.pins.items():
            numbers = self.marks.numbers_of(part)
            pin.setText(f"{numbers[0]}{'+' * (len(numbers) > 1)}" if numbers else "")

    def checklist(self) -> dict[str, str]:
        return {part: box.currentData() for part, box in self.findings.items() if box.currentData()}

    def turn_to(self, subject: Subject, own: Verdict | None) -> None:
        """What was typed without a verdict is still there when the reviewer comes back."""
        if subject == self._subject:
            return
        self.amend_if_changed()
        typed = self._entry(self._shown.level)
        former = self._subject
        entry = self._entries.get(subject) or (Entry(own.level, own.note, own.checklist, own.marks) if own else _EMPTY)
        renamed = former is not None and former._replace(reviewer=subject.reviewer) == subject and not subject.blind
        if renamed and typed.level is None and entry == _EMPTY:  # The note came before the reviewer's name.
            entry = typed
            typed = _EMPTY
        if former:
            self._entries[former] = typed
        self._subject = subject
        self._show(entry)

    def has_unsaved(self, subject: Subject) -> bool:
        entry = self._entries.get(subject, _EMPTY)
        return entry.level is None and entry != _EMPTY

    @property
    def has_any_unsaved(self) -> bool:
        left = [entry for subject, entry in self._entries.items() if subject != self._subject]
        return any(entry.level is None and entry != _EMPTY for entry in (*left, self._entry(self._shown.level)))

    def forget(self) -> None:
        self._subject = None
        self._entries = {}
        self._show(_EMPTY)

    def _show(self, entry: Entry) -> None:
        self._shown = entry
        self.note.setText(entry.note)
        self.marks.show_own(entry.marks)
        for part, box in self.findings.items():
            box.setCurrentIndex(max(box.findData(self._shown.checklist.get(part)), 0))

    def conclude(self, level: int) -> None:
        self._shown = self._entry(level)
        self.concluded.emit(self._subject, self._shown)

    def amend_if_changed(self) -> None:
        """A note, a finding or a mark added after the verdict amends it."""
        if self._shown.level is not None and self._entry(self._shown.level) != self._shown:
            self.conclude(self._shown.level)

    def _entry(self, level: int | None) -> Entry:
        return Entry(level, self.note.text().strip(), self.checklist(), tuple(self.marks.own))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Scrolling the checklist must not turn the boxes that pass under the pointer."""
        if watched is self.note:
            is_typing = isinstance(event, QKeyEvent) and event.text().isprintable() and bool(event.text())
            if is_typing and event.type() == QEvent.Type.ShortcutOverride:
                event.accept()  # Even while it is masked and takes no text, a digit typed here is no verdict.
                return True
            return False
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.text() == "n":
            event.accept()  # Here N means "not visible", and is no jump to the note.
        return event.type() == QEvent.Type.Wheel

    def _mark_level(self) -> None:
        for level, each in self.buttons.items():
            each.setChecked(self._shown.level == level)

    def show_verdicts(self, earlier: str, disagreement: bool) -> None:
        self._mark_level()
        self.earlier.show_if_any(earlier)
        self.disagreement.show_if_any("The reviewers disagree." if disagreement else "")
