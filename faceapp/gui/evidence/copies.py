"""The copies that one tile stands for, unfolded."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from faceapp.case import browsing
from faceapp.core.wording import counted, printable
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, row
from faceapp.gui.widgets.evidence_grid import EvidenceGrid
from faceapp.gui.widgets.text_table import TextTable
from faceapp.gui.work.workspace import Workspace
from faceapp.records.photos import Photo


class CopiesDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, copies: Sequence[Photo]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"{counted(len(copies), 'copy', 'copies')} of one picture")
        self.resize(860, 460)
        self.grid = EvidenceGrid("The copies", workspace, tile_width=160)
        self.grid.use_thumbnails(workspace.photo_thumbnails)
        self.grid.setDragEnabled(False)
        self.grid.show_ids([photo.id for photo in copies])
        self.places = TextTable("Where they are", {"Size": 170, "Gallery": 130, "File": 0}, ["Gallery", "File"])
        self.places.show_rows(
            [
                (
                    f"{facts.width} × {facts.height}, {facts.size / 1000:,.0f} kB",
                    place.gallery.name,
                    printable(place.path),
                )
                for facts, places in ((photo.facts, photo.filings) for photo in copies)
                for place in places
            ]
        )
        note = Label("The best is first. They count as one sighting.", "muted")
        layout = column(self.grid, self.places, row(note, STRETCH, button("Close", self.accept)), grow=self.grid)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        workspace.erased.connect(self.reject)


def unfold(
    parent: QWidget, workspace: Workspace, ids: Sequence[int], are_faces: bool, whole_stack: bool = True
) -> None:
    """`ids` are of faces or of photos. A past search shows only the copies that it had."""
    workspace.look_up(
        lambda case: browsing.copies_of(case, browsing.photos_of(case, ids) if are_faces else ids, whole_stack),
        lambda copies: CopiesDialog(parent, workspace, copies).open(),
    )
