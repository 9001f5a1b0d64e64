"""Filters by estimated attribute, for a photo search. All are off until the user turns one on."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from faceapp.case.looks import vocabulary
from faceapp.case.looks.vocabulary import Term
from faceapp.gui.widgets.basics import button, row


class AttributeFilter(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._wanted: dict[int, bool] = {}
        self.opener = button(
            "Appearance",
            lambda: None,
            "filter-outline",
            "Leave out faces by estimated hair, glasses and the like. This can hide the person.",
        )
        self.menu = QMenu(self.opener)
        self.menu.aboutToShow.connect(self._fill)
        self.opener.setMenu(self.menu)
        self.setLayout(row(self.opener))

    def value(self) -> tuple[Term, ...]:
        return tuple(Term(*both) for both in sorted(self._wanted.items()))

    def toggle(self, term: Term | None) -> None:
        if term is None:
            self._wanted.clear()
        elif self._wanted.pop(term.attribute, None) != term.present:
            self._wanted[term.attribute] = term.present
        self.opener.setText(f"Appearance ({len(self._wanted)})" if self._wanted else "Appearance")
        self.changed.emit()

    def _fill(self) -> None:
        self.menu.clear()
        self.menu.addAction("No filter", partial(self.toggle, None)).setEnabled(bool(self._wanted))
        for title, present in (("Seems to have or be", True), ("Seems not to", False)):
            part = self.menu.addMenu(title)
            for term in sorted((Term(attribute, present) for attribute in vocabulary.reliable()), key=str):
                action = part.addAction(str(term), partial(self.toggle, term))
                action.setCheckable(True)
                action.setChecked(term in self.value())
