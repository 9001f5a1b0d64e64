"""The Gallery page: every face or photo of the case, with an inspector."""

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from faceapp.case import browsing
from faceapp.core.wording import counted
from faceapp.gui.dialogs.naming import name_faces
from faceapp.gui.pages.page import Page
from faceapp.gui.widgets.basics import STRETCH, Label, button, choice, column, panel, row
from faceapp.gui.widgets.filter_bar import FilterBar
from faceapp.gui.widgets.inspector import Inspector
from faceapp.gui.widgets.tile_grid import TileGrid
from faceapp.gui.workspace import Workspace

FACES, PHOTOS, FACELESS = "Faces", "Photos", "Photos with no face"


class GalleryPage(Page):
    title = "Gallery"
    icon = "view-grid-outline"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._lane = workspace.lane()
        self._shown = FACES
        self.kind = choice("What to show", dict.fromkeys((FACES, PHOTOS, FACELESS)))
        self.filters = FilterBar(workspace)
        self.count = Label(role="muted")
        self.grid = TileGrid("Gallery", workspace.face_thumbnails)
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.inspector = Inspector(workspace)
        add = button("Import…", workspace.wants_import.emit, "folder-plus-outline", "Add a folder of photos (Ctrl+I)")
        left = column(row(self.kind, self.filters, self.count, STRETCH, add), self.grid, grow=self.grid)
        self.set_content(row(left, panel(column(self.inspector), 310), grow=left, spacing=12))

        self.kind.currentIndexChanged.connect(self._choose_again)
        self.filters.changed.connect(self._choose_again)
        self.grid.current_changed.connect(self._inspect)
        self.grid.opened.connect(self._search)
        self.grid.customContextMenuRequested.connect(self._show_menu)

    @property
    def shows_faces(self) -> bool:
        return self._shown not in (PHOTOS, FACELESS)

    def refresh(self, keep_place: bool = True) -> None:
        self.show_empty(self.workspace.status.photos == 0)
        case, kind, where = self.workspace.case, self.kind.currentText(), self.filters.value()

        def work() -> np.ndarray:
            return (
                browsing.face_ids(case, where) if kind == FACES else browsing.photo_ids(case, where, kind == FACELESS)
            )

        self._lane.ask(work, lambda ids: self._show(kind, ids, keep_place and kind == self._shown))

    def _choose_again(self) -> None:
        self.inspector.clear()
        self.refresh(keep_place=False)

    def _show(self, kind: str, ids: np.ndarray, keep_place: bool) -> None:
        self._shown = kind
        self.grid.use_thumbnails(
            self.workspace.face_thumbnails if self.shows_faces else self.workspace.photo_thumbnails
        )
        self.grid.setDragEnabled(self.shows_faces)
        self.grid.show_ids(ids, keep_place)
        self.count.set(counted(len(ids), "face" if self.shows_faces else "photo"))

    def _inspect(self, position: int) -> None:
        (self.inspector.show_face if self.shows_faces else self.inspector.show_photo)(int(self.grid.ids[position]))

    def _search(self, position: int) -> None:
        if self.shows_faces:
            self.workspace.wants_search.emit([int(self.grid.ids[position])])

    def _show_menu(self, point: QPoint) -> None:
        chosen = self.grid.selected_ids()
        if not chosen or not self.shows_faces:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Search with this", lambda: self.workspace.wants_search.emit(chosen))
        menu.addAction("Name…", lambda: name_faces(self, self.workspace, chosen, "", self.inspector.reload))
        menu.popup(self.grid.viewport().mapToGlobal(point))
