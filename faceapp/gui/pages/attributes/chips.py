"""A description as chips: each trait is wanted, unwanted or ignored."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from faceapp.case.looks import traits
from faceapp.case.looks.vocabulary import Term
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.basics import STRETCH, Label, column, scrolled
from faceapp.gui.widgets.tile_grid import paint_line
from faceapp.vision.attributes.model import attribute_model

_STATES = {None: "ignored", True: "wanted", False: "unwanted"}


class Chip(QAbstractButton):
    def __init__(self, attribute: int) -> None:
        super().__init__()
        # Nobody asks for "not no beard".
        self._plain = Term(attribute, not attribute_model().names[attribute].startswith(("No_", "Teeth_Not")))
        self.wanted: bool | None = None
        self.setText("male / female" if str(self._plain) == "male" else str(self._plain))
        self.setToolTip(f"{self.text().capitalize()}. {traits.reliability(attribute)}")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.show_term(None)

    @property
    def term(self) -> Term | None:
        return None if self.wanted is None else Term(self._plain.attribute, self.wanted == self._plain.present)

    def show_term(self, term: Term | None) -> None:
        self._set(None if term is None else term == self._plain)

    def nextCheckState(self) -> None:
        self._set({None: True, True: False, False: None}[self.wanted])

    def _set(self, wanted: bool | None) -> None:
        self.wanted = wanted
        self.setAccessibleName(f"{self._plain}, {_STATES[wanted]}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(110, self.fontMetrics().height() + 11)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        term = self.term
        if term is None:
            fill, ink, text = theme.panel, theme.text, self.text()
        elif self.wanted or (term.has_own_word and not term.present and self._plain.present):
            fill, ink, text = theme.accent, "white", f"✓ {term}"
        else:
            fill, ink, text = theme.caution, theme.caution_text, f"✕ {term}"
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.text if self.hasFocus() else theme.line), 1))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(room, room.height() / 2, room.height() / 2)
            paint_line(painter, room.adjusted(9, 0, -24, 0), text, ink, Qt.TextElideMode.ElideRight)
            painter.setPen(Qt.PenStyle.NoPen)
            for step in range(3):
                bar = QColor(theme.muted if self.wanted is None else ink)
                bar.setAlphaF(1 if step < traits.grade(self._plain.attribute) else 0.22)
                painter.fillRect(
                    QRectF(room.right() - 21 + 4 * step, room.center().y() + 1 - 3 * step, 3, 4 + 3 * step), bar
                )


class Chips(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chips: dict[int, Chip] = {}
        parts: list[QWidget | QGridLayout] = []
        for title in traits.GROUPS:
            grid = QGridLayout()
            grid.setSpacing(3)
            for place, attribute in enumerate(traits.columns_of(title)):
                self.chips[attribute] = chip = Chip(attribute)
                chip.clicked.connect(self.changed)
                grid.addWidget(chip, *divmod(place, 2))
            parts += [Label(title, "muted"), grid]
        self.setLayout(column(scrolled(column(*parts, STRETCH, spacing=4))))

    def terms(self) -> list[Term]:
        return [term for chip in self.chips.values() if (term := chip.term)]

    def show_terms(self, terms: Sequence[Term]) -> None:
        for attribute, chip in self.chips.items():
            chip.show_term(next((term for term in terms if term.attribute == attribute), None))
