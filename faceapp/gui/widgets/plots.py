"""Plots in the window's colours. pyqtgraph loads slowly, so pages import this when they are first shown."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyqtgraph
from PySide6.QtCore import QEvent, Signal

from faceapp.gui.look.theme import colours

SERIES = ("#3d7fe6", "#e08a1e", "#2a9d78", "#c2519b", "#8a93a3")


class Plot(pyqtgraph.PlotWidget):
    def __init__(self, name: str, bottom: str = "", left: str = "") -> None:
        super().__init__(enableMenu=False)
        self.setAccessibleName(name)
        self.setAntialiasing(True)
        self.item = self.getPlotItem()
        self.item.setLabels(bottom=bottom, left=left)
        self.item.showGrid(x=True, y=True, alpha=0.12)
        self.item.hideButtons()
        self.item.setMouseEnabled(False, False)
        for side in ("bottom", "left"):
            self.item.getAxis(side).enableAutoSIPrefix(False)
        self._recolour()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and "item" in vars(self):
            self._recolour()
        super().changeEvent(event)

    def _recolour(self) -> None:
        self.setBackground(colours().panel)
        for side in ("bottom", "left"):
            self.item.getAxis(side).setTextPen(colours().muted)
            self.item.getAxis(side).setPen(colours().muted)
        if self.item.legend:
            self.item.legend.setLabelTextColor(colours().muted)
            for _, label in self.item.legend.items:
                label.setText(label.text)  # A label takes its colour only when its text is set.


class LossPlot(Plot):
    """One stretch of line for each node, in the order in which they learn."""

    def __init__(self) -> None:
        super().__init__("Training loss", "Steps, node after node", "PCCA loss")
        self.losses: list[tuple[int, float]] = []
        self.item.setRange(xRange=(0, 100), yRange=(0, 1))
        self._line = self.item.plot(pen=pyqtgraph.mkPen(SERIES[0], width=2))

    def show_losses(self, losses: list[tuple[int, float]]) -> None:
        self.losses = losses
        nodes, values = np.array(losses).reshape(-1, 2).T
        self._line.setData(values, connect=np.diff(nodes, append=-1) == 0)
        self.item.enableAutoRange()


class CallPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Accuracy on held-out people", "n", "1-call@n (%)")
        self.item.addLegend(offset=(-8, -8), labelTextColor=colours().muted)
        self.item.setRange(xRange=(0, 2), yRange=(0, 100))

    def show_curves(self, ranks: Sequence[int], curves: Mapping[str, Sequence[float]]) -> None:
        self.item.clear()
        self.item.getAxis("bottom").setTicks([[(np.log10(rank), str(rank)) for rank in ranks]])
        for colour, (name, values) in zip(SERIES, curves.items(), strict=False):
            self.item.plot(np.log10(ranks), list(values), name=name, pen=pyqtgraph.mkPen(colour, width=2))


class FaceScatter(Plot):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__("The node's faces in its own projection")
        self.item.setMouseEnabled(True, True)
        self.item.setAspectLocked(True)
        self.points = pyqtgraph.ScatterPlotItem(size=7, pen=None, hoverable=True, hoverSize=12, tip=None)
        self.points.sigClicked.connect(self._pick)
        self.item.addItem(self.points)

    def show_faces(self, face_ids: np.ndarray, positions: np.ndarray, groups: np.ndarray) -> None:
        brushes = [pyqtgraph.mkBrush(colour + "b0") for colour in SERIES]
        self.points.setData(pos=positions, data=face_ids, brush=[brushes[group % len(brushes)] for group in groups])
        self.item.autoRange()

    def _pick(self, _item: object, points: Any, _event: object) -> None:
        self.picked.emit(int(points[0].data()))
