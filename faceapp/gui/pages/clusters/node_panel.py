"""One node of the tree: its faces, their scatter in its projection, and the regions that its metric weighs."""

from PySide6.QtWidgets import QTabWidget, QWidget

from faceapp.case.training import exploring
from faceapp.case.training.exploring import NodeDetails, NodeSummary
from faceapp.core.wording import counted
from faceapp.gui.look.images import Picture
from faceapp.gui.widgets.basics import Label, column, holder
from faceapp.gui.widgets.evidence_grid import EvidenceGrid
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.widgets.plots import FaceScatter
from faceapp.gui.work.workspace import Workspace


class NodePanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._queue = workspace.queue()
        self.heading = Label(role="heading")
        self.facts = Label(role="muted", wrap=True)
        self.faces = EvidenceGrid("The node's faces", workspace, tile_width=84, caption_lines=0)
        self.scatter = FaceScatter()
        self.picked = EvidenceGrid("The face that was clicked", workspace, tile_width=84)
        self.picked.setFixedHeight(120)
        self.scatter.picked.connect(lambda face_id: self.picked.show_ids([face_id]))
        self.regions = PhotoView(
            "Regions that the metric weighs", "Only a tree over LBP has regions.", interactive=False
        )
        scatter_note = Label("Colours are the branches. Click a point to see its face.", "muted", wrap=True)
        regions_note = Label("This node's metric gives the brighter regions more weight.", "muted", wrap=True)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.faces, "Faces")
        self.tabs.addTab(holder(column(self.scatter, scatter_note, self.picked, grow=self.scatter)), "Scatter")
        self.tabs.addTab(holder(column(self.regions, regions_note, grow=self.regions)), "Regions")
        self.setLayout(column(self.heading, self.facts, self.tabs, grow=self.tabs, spacing=4))

    def show_node(self, node: NodeSummary) -> None:
        self.heading.set(f"{f'Node {node.number}' if node.number else 'Root'}: {counted(node.size, 'face')}")
        origin = f"learned on {counted(node.pairs, 'same-person pair')}"
        if node.inherited:
            origin = "inherited from its parent, for lack of pairs" if node.number else "unsupervised"
        self.facts.set(f"{counted(node.dimension, 'dimension')}, {origin}.")
        self.faces.show_ids([])
        self.picked.show_ids([])
        self._queue.ask(lambda: exploring.node_details(self._workspace.case, node.number), self._show)

    def _show(self, details: NodeDetails) -> None:
        self.faces.show_ids(details.face_ids)
        self.scatter.show_faces(details.scattered_ids, details.positions, details.branches)
        self.regions.show_photo(None if details.regions is None else Picture.of(details.regions))
