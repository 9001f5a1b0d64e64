"""How much each trait of the description counts."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QSlider, QWidget

from faceapp.case.case import Case
from faceapp.case.looks import attributes
from faceapp.case.looks.attributes import Weighting
from faceapp.case.looks.vocabulary import Term
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, holder, scrolled
from faceapp.gui.work.workspace import Workspace
from faceapp.vision.attributes.model import attribute_model

_STEPS = 100
_CURVE = 3
"""Entropy weights differ a hundredfold, so a slider's travel is not even."""


class Sliders(QWidget):
    moved = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._terms: list[Term] = []
        self._most = 1.0
        self._unsaved: dict[str, float] = {}
        self.weights = np.zeros(0)
        self.sliders: list[QSlider] = []
        self._about: list[Label] = []
        self._area = scrolled(column())
        self._saving = QTimer(self, singleShot=True, interval=700)
        self._saving.timeout.connect(self.save)
        workspace.closing.connect(self.save)
        self.reset = button("Use the case's own weights", self._reset)
        heading = Label("How much each counts", "heading")
        note = Label("The case keeps what you set, for the trait and for its absence.", "muted", wrap=True)
        self.setLayout(column(heading, note, self._area, self.reset, grow=self._area))

    def show_terms(self, terms: Sequence[Term], weighting: Weighting) -> None:
        if list(terms) != self._terms:
            self._terms = list(terms)
            self._build()
        names = attribute_model().names
        self._most = min(2 * float(max(weighting.fitted.weights_.max(), weighting.of_absence.max())), 1) or 1
        self.weights = np.array([self._unsaved.get(names[each.attribute], weighting.weight_of(each)) for each in terms])
        for term, slider, about, weight in zip(terms, self.sliders, self._about, self.weights, strict=True):
            with QSignalBlocker(slider):
                slider.setValue(round(_STEPS * (weight / self._most) ** (1 / _CURVE)))
            is_own = names[term.attribute] in weighting.overrides
            about.set(weighting.in_words(term) + ". You set this weight." * is_own)
        self.reset.setEnabled(bool(weighting.overrides or self._unsaved))

    def _build(self) -> None:
        self.sliders = [QSlider(Qt.Orientation.Horizontal) for _ in self._terms]
        self._about = [Label(role="muted", wrap=True) for _ in self._terms]
        parts: list[QWidget] = []
        for term, slider, about in zip(self._terms, self.sliders, self._about, strict=True):
            slider.setMaximum(_STEPS)
            slider.setSingleStep(5)
            slider.setAccessibleName(f"Weight of {term}")
            slider.valueChanged.connect(self._on_moved)
            parts.append(holder(column(Label(str(term).capitalize()), slider, about, spacing=1)))
        content = holder(column(*parts, STRETCH, spacing=12))
        content.setObjectName("scrolled")
        self._area.setWidget(content)

    def _on_moved(self, value: int) -> None:
        place = next(place for place, slider in enumerate(self.sliders) if slider is self.sender())
        self.weights = self.weights.copy()
        self.weights[place] = weight = self._most * (value / _STEPS) ** _CURVE
        self._unsaved[attribute_model().names[self._terms[place].attribute]] = weight
        self._saving.start()
        self.reset.setEnabled(True)
        self.moved.emit()

    def save(self) -> None:
        """Once the slider has come to rest, or the log would have every step."""
        chosen = dict(self._unsaved)

        def work(case: Case) -> None:
            for name, weight in chosen.items():
                attributes.override(case, name, weight)

        def forget(_: None) -> None:
            self._unsaved = {name: weight for name, weight in self._unsaved.items() if chosen.get(name) != weight}

        if chosen and not self._workspace.case.read_only:
            self._workspace.edit(work, forget)

    def _reset(self) -> None:
        self._unsaved = {}
        self._workspace.edit(lambda case: None if case.read_only else attributes.override(case, None, None))
