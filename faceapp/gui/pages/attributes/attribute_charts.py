"""Charts of a case's attributes: their weights, and how they relate."""

import numpy as np
import pyqtgraph
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from scipy.cluster import hierarchy

from faceapp.gui.widgets.plots import SERIES, Plot


def _heaviest_first(labels: dict[int, str], weights: np.ndarray) -> np.ndarray:
    """Only the attributes that have a label are charted."""
    return np.array(sorted(labels, key=lambda attribute: -weights[attribute]))


class WeightBars(Plot):
    """Sorted bars. The wheel scrolls; a click or the arrow keys choose an attribute."""

    chosen = Signal(int)
    _VISIBLE = 22

    def __init__(self) -> None:
        super().__init__("Attribute weights", "Weight")
        self.item.invertY(True)
        self.item.showGrid(x=True, y=False)
        self.item.setMouseEnabled(False, True)
        self.order = np.zeros(0, int)
        self.current: int | None = None
        self._weights = np.zeros(0)
        self._overridden = np.zeros(0, bool)
        self._bars = pyqtgraph.BarGraphItem(x0=0, y=[0], height=0.7, width=[0], pen=None)
        self.item.addItem(self._bars)
        self.item.setYRange(-0.5, self._VISIBLE - 0.5, padding=0)

    def show_weights(self, labels: dict[int, str], weights: np.ndarray, overridden: np.ndarray) -> None:
        self.order = _heaviest_first(labels, weights)
        self._weights = weights
        self._overridden = overridden
        self.item.getAxis("left").setTicks([[(place, labels[attribute]) for place, attribute in enumerate(self.order)]])
        self.item.setLimits(yMin=-0.5, yMax=len(labels) - 0.5, minYRange=self._VISIBLE, maxYRange=self._VISIBLE)
        self.item.setXRange(0, max(weights.max(), 0.01))
        self.choose(int(self.order[0]) if self.current is None else self.current)

    def choose(self, attribute: int) -> None:
        self.current = attribute
        brushes = [SERIES[1] if self._overridden[each] else SERIES[0] for each in self.order]
        brushes = [
            colour if each == attribute else colour + "88" for colour, each in zip(brushes, self.order, strict=True)
        ]
        self._bars.setOpts(y=np.arange(len(self.order)), width=self._weights[self.order], brushes=brushes)
        place = list(self.order).index(attribute)
        (top, bottom) = self.item.viewRange()[1]
        self.item.vb.translateBy(y=min(place - 0.5 - top, 0) + max(place + 0.5 - bottom, 0))
        self.chosen.emit(attribute)

    def wheelEvent(self, event: pyqtgraph.QtGui.QWheelEvent) -> None:
        self.item.vb.translateBy(y=-event.angleDelta().y() / 40)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = round(self.item.vb.mapSceneToView(QPointF(self.mapToScene(event.position().toPoint()))).y())
        if 0 <= place < len(self.order):
            self.choose(int(self.order[place]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key()))
        if step and self.current is not None:
            self.choose(int(self.order[(list(self.order).index(self.current) + step) % len(self.order)]))
        else:
            event.ignore()


class RelationMap(Plot):
    """Correlations between the attributes that weigh most, with related ones next to each other."""

    SHOWN = 24

    def __init__(self) -> None:
        super().__init__("How attributes relate")
        self.item.invertY(True)
        self.item.showGrid(x=False, y=False)
        self.image = pyqtgraph.ImageItem()
        self.image.setColorMap(pyqtgraph.ColorMap([0, 0.5, 1], [SERIES[1], "#f2f2f2", SERIES[0]]))
        self.item.addItem(self.image)

    def show_relations(self, labels: dict[int, str], relations: np.ndarray, weights: np.ndarray) -> None:
        shown = _heaviest_first(labels, weights)[: self.SHOWN]
        shown = shown[hierarchy.leaves_list(hierarchy.linkage(relations[np.ix_(shown, shown)], "average"))]
        self.image.setImage(relations[np.ix_(shown, shown)], levels=(-1, 1))
        self.item.getAxis("left").setTicks([[(n + 0.5, f"{labels[each]}  {n + 1}") for n, each in enumerate(shown)]])
        self.item.getAxis("bottom").setTicks([[(n + 0.5, str(n + 1)) for n in range(len(shown))]])
        self.item.setRange(xRange=(0, len(shown)), yRange=(0, len(shown)), padding=0)
