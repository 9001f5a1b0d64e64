"""The weights of a case's attributes, with the faces at each end of one and the user's overrides."""

import numpy as np
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from faceapp.case.looks import attributes, vocabulary
from faceapp.case.looks.attributes import Weighting
from faceapp.gui.pages.attributes.attribute_charts import WeightBars
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, panel, row
from faceapp.gui.widgets.evidence_grid import EvidenceGrid
from faceapp.gui.work.workspace import Workspace
from faceapp.vision.attributes.model import attribute_model


class WeightsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._queue = workspace.queue()
        self._weighting: Weighting | None = None
        self.bars = WeightBars()
        self.heading = Label(role="heading")
        self.facts = Label(role="muted", wrap=True)
        self.weight = QDoubleSpinBox(decimals=3, minimum=0, maximum=1, singleStep=0.01)
        self.weight.setAccessibleName("Weight")
        self.most, self.least = (
            EvidenceGrid(name, workspace, tile_width=78, caption_lines=0) for name in ("Most likely", "Least likely")
        )
        controls = row(
            self.weight,
            button(
                "Override",
                lambda: self._override(self.weight.value()),
                tip="The codewords method follows when it is next trained",
            ),
            button("Reset", lambda: self._override(None)),
            button("Reset all", lambda: workspace.edit(lambda case: attributes.override(case, None, None))),
            STRETCH,
        )
        ends = (Label("Most likely", "muted"), self.most, Label("Least likely", "muted"), self.least)
        note = Label(
            "Scroll for more. Beside each name: entropy E, and reliability as AUC. Orange bars are your overrides.",
            "muted",
            wrap=True,
        )
        left = panel(column(self.bars, note, grow=self.bars))
        self.setLayout(row(left, panel(column(self.heading, self.facts, controls, *ends), 440), grow=left, spacing=12))
        self.bars.chosen.connect(self._choose)

    def show_weighting(self, weighting: Weighting) -> None:
        self._weighting = weighting
        model = attribute_model()
        labels = {
            attribute: f"{words}   E {weighting.fitted.entropy_[attribute]:.2f}  AUC {model.auc[attribute]:.2f}"
            for attribute, words in vocabulary.offered().items()
        }
        self.bars.show_weights(labels, weighting.weights, np.isin(model.names, list(weighting.overrides)))

    def _choose(self, attribute: int) -> None:
        assert self._weighting is not None
        fitted = self._weighting.fitted
        names = attribute_model().names
        self.heading.set(f"{vocabulary.wording(names[attribute]).capitalize()} (estimated)")
        facts = [f"Its entropy weight is {fitted.weights_[attribute]:.3f}."]
        if fitted.identity_ is None:
            facts.append("Name two faces each of ten people, and the weights will also favour what stays the same.")
        else:
            facts.append(f"It tells {fitted.identity_[attribute]:.2f} bits about who a person is.")
        others = [other for other in attribute_model().offered if other != attribute]
        related = sorted(others, key=lambda other: -abs(fitted.relations_[attribute, other]))[:3]
        links = (f"{vocabulary.wording(names[other])} {fitted.relations_[attribute, other]:+.2f}" for other in related)
        facts.append(f"It correlates with: {', '.join(links)}.")
        facts.append(f"Its precision at 20 is {attribute_model().precision[attribute, 1]:.2f}.")
        if attribute not in vocabulary.reliable():
            facts.append("It is too unreliable to filter by.")
        self.facts.set(" ".join(facts))
        self.weight.setValue(self._weighting.weights[attribute])
        self._queue.ask(lambda: attributes.extremes(self._workspace.case, attribute, 10), self._show_ends)

    def _show_ends(self, ends: tuple[np.ndarray, np.ndarray]) -> None:
        self.most.show_ids(ends[0])
        self.least.show_ids(ends[1])

    def _override(self, weight: float | None) -> None:
        if self.bars.current is not None:
            name = attribute_model().names[self.bars.current]
            self._workspace.edit(lambda case: attributes.override(case, name, weight))
