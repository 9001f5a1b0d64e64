"""The Gallery page: every face or photo of the case, with an inspector."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.erasure.erasure_plan import Target
from faceapp.case.ingest import correcting
from faceapp.core.wording import counted
from faceapp.gui.dialogs.copies import unfold
from faceapp.gui.dialogs.erasing import confirm_erasure
from faceapp.gui.dialogs.naming import name_faces
from faceapp.gui.pages.gallery.gallery_dialogs import move_photos, rename_gallery
from faceapp.gui.pages.gallery.inspector import Inspector
from faceapp.gui.widgets.basics import STRETCH, Label, button, choice, column, panel, row
from faceapp.gui.widgets.filter_bar import FilterBar
from faceapp.gui.widgets.page import Page
from faceapp.gui.widgets.tile_grid import TileGrid
from faceapp.gui.work.workspace import Workspace
from faceapp.records.photos import PhotoFilter
from faceapp.records.quality import CLEAR, POOR

FACES = "Faces"
PHOTOS = "Photos"
FACELESS = "Photos with no face"
DISMISSED = "Dismissed faces"
_LISTS: dict[str, Callable[[Case, PhotoFilter], np.ndarray]] = {
    FACES: browsing.face_ids,
    PHOTOS: browsing.pictures,
    FACELESS: partial(browsing.pictures, faceless=True),
    DISMISSED: browsing.dismissed_ids,
}
_BY_QUALITY: dict[str, Callable[[Case, PhotoFilter], np.ndarray]] = {
    "As imported": browsing.face_ids,
    "Best first": browsing.faces_by_quality,
    "Clear only": partial(browsing.faces_by_quality, least=CLEAR),
    "Poor only": partial(browsing.faces_by_quality, least=POOR, below=CLEAR),
    "Very poor only": partial(browsing.faces_by_quality, below=POOR),
}


class GalleryPage(Page):
    title = "Gallery"
    icon = "view-grid-outline"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._shown = FACES
        self.kind = choice("What to show", dict.fromkeys(_LISTS))
        self.quality = choice("Order or filter the faces by quality", dict.fromkeys(_BY_QUALITY))
        self.filters = FilterBar(workspace)
        self.count = Label(role="muted")
        self.grid = TileGrid("Gallery", workspace.face_thumbnails)
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.inspector = Inspector(workspace)
        add = button("Import…", workspace.wants_import.emit, "folder-plus-outline", "Add a folder of photos (Ctrl+I)")
        self.erase_gallery = button("", self._erase_gallery, "delete-outline", "Erase this gallery from the case…")
        self.rename_gallery = button("", self._rename_gallery, "pencil-outline", "Rename this gallery…")
        self._for_gallery = (self.rename_gallery, self.erase_gallery)
        left = column(
            row(self.kind, self.quality, self.filters, *self._for_gallery, self.count, STRETCH, add),
            self.grid,
            grow=self.grid,
        )
        self.set_content(row(left, panel(column(self.inspector), 310), grow=left, spacing=12))

        self.kind.currentIndexChanged.connect(self._choose_again)
        self.quality.currentIndexChanged.connect(self._choose_again)
        self.filters.changed.connect(self._choose_again)
        self.grid.current_changed.connect(self._inspect)
        self.grid.opened.connect(self._search)
        self.grid.unfolding.connect(self._unfold)
        self.grid.customContextMenuRequested.connect(self._show_menu)
        workspace.erased.connect(self.inspector.clear)

    @property
    def shows_faces(self) -> bool:
        return self._shown in (FACES, DISMISSED)

    def refresh(self, keep_place: bool = True) -> None:
        self.show_empty(self.workspace.status.photos == 0)
        kind = self.kind.currentText()
        where = self.filters.value()
        self.quality.setEnabled(kind == FACES)
        listed = _BY_QUALITY[self.quality.currentText()] if kind == FACES else _LISTS[kind]
        for action in self._for_gallery:
            action.setVisible(bool(where.gallery_ids))
        self._queue.ask(
            lambda: listed(self.workspace.case, where),
            lambda ids: self._show(kind, ids, keep_place and kind == self._shown),
        )

    def _choose_again(self) -> None:
        self.inspector.clear()
        self.refresh(keep_place=False)

    def _show(self, kind: str, ids: np.ndarray, keep_place: bool) -> None:
        self._shown = kind
        self.grid.use_thumbnails(
            self.workspace.face_thumbnails if self.shows_faces else self.workspace.photo_thumbnails
        )
        self.grid.setDragEnabled(self.shows_faces)
        self.grid.folds = kind != DISMISSED
        self.grid.show_ids(ids, keep_place)
        self.count.set(counted(len(ids), "face" if self.shows_faces else "photo"))

    def _inspect(self, position: int) -> None:
        (self.inspector.show_face if self.shows_faces else self.inspector.show_photo)(int(self.grid.ids[position]))

    def _unfold(self, position: int) -> None:
        unfold(self, self.workspace, [int(self.grid.ids[position])], self.shows_faces)

    def _search(self, position: int) -> None:
        if self.shows_faces:
            self.workspace.wants_search.emit([int(self.grid.ids[position])])

    def _rename_gallery(self) -> None:
        rename_gallery(self, self.workspace, self.filters.value().gallery_ids[0])

    def _move(self, chosen: list[int]) -> None:
        source_id = next(iter(self.filters.value().gallery_ids), None)
        are_faces = self.shows_faces
        where = self.filters.value()
        self.workspace.edit(
            lambda case: browsing.with_copies(case, browsing.photos_of(case, chosen) if are_faces else chosen, where),
            lambda photo_ids: move_photos(self, self.workspace, photo_ids, source_id),
        )

    def _erase_gallery(self) -> None:
        confirm_erasure(self, self.workspace, "this gallery", Target(gallery_id=self.filters.value().gallery_ids[0]))

    def _show_menu(self, point: QPoint) -> None:
        if not (chosen := self.grid.selected_ids()):
            return
        menu = QMenu(self)
        workspace = self.workspace
        dismiss = self._shown == FACES
        where = self.filters.value()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self.shows_faces:
            menu.addAction(
                "Search with these together" if len(chosen) > 1 else "Search with this face",
                lambda: workspace.wants_search.emit(chosen),
            )
            menu.addAction("Name…", lambda: name_faces(self, workspace, chosen, self.inspector.reload))
            menu.addAction(
                "Dismiss: not a face" if dismiss else "Restore",
                lambda: workspace.edit(lambda case: correcting.dismiss(case, chosen, dismiss)),
            )
        else:
            menu.addAction(
                "Erase from the case…",
                lambda: workspace.edit(
                    lambda case: browsing.with_copies(case, chosen, where),
                    lambda every: confirm_erasure(self, workspace, counted(len(every), "photo"), Target(every)),
                ),
            )
        if (position := self.grid.current_position()) is not None and self.grid.copies_at(position):
            menu.addAction("Show the copies", lambda: self._unfold(position))
        menu.addAction("Move to another gallery…", lambda: self._move(chosen))
        menu.popup(self.grid.viewport().mapToGlobal(point))
