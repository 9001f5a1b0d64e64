"""The tree in the paper's terms: its nodes and their metrics, and its training with all settings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QMenu, QTabWidget, QWidget

from faceapp.case.training import exploring
from faceapp.case.training.exploring import HIERARCHY, NodeSummary
from faceapp.gui.pages.clusters.exporting import export_picture
from faceapp.gui.pages.clusters.node_panel import NodePanel
from faceapp.gui.pages.clusters.training_panel import TrainingPanel
from faceapp.gui.pages.clusters.tree_view import TreeView
from faceapp.gui.widgets.basics import Label, button, column, holder, panel, row
from faceapp.gui.work.workspace import Workspace
from faceapp.records.searches import Search

_EXPORT_SCALE = 3


class Advanced(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._queue = workspace.queue()
        self._route_queue = workspace.queue()
        self._index: str | None = None
        self.tree = TreeView()
        self.node = NodePanel(self.workspace)
        self.training = TrainingPanel(self.workspace)
        self.legend = Label(role="muted", wrap=True)
        self.tree.chosen.connect(lambda number: self.node.show_node(self.tree.nodes[number]))
        left = column(self.tree, self.legend, grow=self.tree)
        self.tabs = QTabWidget()
        self.tabs.addTab(holder(row(left, panel(column(self.node), 300), grow=left, spacing=12)), "Tree")
        self.tabs.addTab(self.training, "Training")
        self.export = button("Export PNG", lambda: None, "export-variant")
        self.export.setMenu(QMenu(self.export))
        pictures: dict[str, Callable[[], QImage]] = {
            "Tree": self.tree.picture,
            "Faces": partial(self._grab_tab, 0, self.node.faces),
            "Scatter": partial(self._grab_tab, 1, self.node.scatter),
            "Regions": partial(self._grab_tab, 2, self.node.regions),
            "Loss": partial(self._grab_tab, None, self.training.loss),
            "Accuracy": partial(self._grab_tab, None, self.training.accuracy),
        }
        for name, draw in pictures.items():
            self.export.menu().addAction(f"{name}…", partial(export_picture, self, self.workspace, name.lower(), draw))
        self.tabs.setCornerWidget(self.export)
        self.setLayout(column(self.tabs))

    def _grab_tab(self, node_tab: int | None, widget: QWidget) -> QImage:
        """A widget has its size only once it has been shown."""
        self.tabs.setCurrentIndex(int(node_tab is None))
        if node_tab is not None:
            self.node.tabs.setCurrentIndex(node_tab)
        image = QImage(widget.size() * _EXPORT_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_EXPORT_SCALE)
        image.fill(self.palette().window().color())
        QWidget.render(widget, image)  # Plots have a `render` of their own, which takes a painter.
        return image

    def refresh(self, search: Search | None) -> None:
        """`search` is the last one, whose path is lit."""
        case = self.workspace.case
        record = self.workspace.status.indexes.get(HIERARCHY)
        self.tabs.setTabEnabled(0, record is not None)
        self.export.setEnabled(record is not None)
        if record is None:
            self._index = None
            self.tree.show_nodes([])
            self.training.show_report(None)
            return
        if record.folder != self._index:
            self._index = record.folder
            self.training.show_report(record.report)
            self.tree.light_up([], [])
        self.legend.set("Each node shows some of its faces, their mean face, its size and its dimension.")
        self._queue.ask(lambda: exploring.overview(case), self._show, lambda error: self.legend.set(str(error)))
        if search:
            self._route_queue.ask(lambda: exploring.route_of(case, search), self._light_up, lambda _untrained: None)

    def _show(self, nodes: list[NodeSummary]) -> None:
        self.tree.show_nodes(nodes)
        self.node.show_node(nodes[self.tree.current])

    def _light_up(self, route: tuple[list[int], list[int]]) -> None:
        self.tree.light_up(*route)
        visited = "Tinted leaves were visited." if route[1] else "That search did not use this tree."
        self.legend.set(f"The thick line is the path of the last search's probe. {visited}")
