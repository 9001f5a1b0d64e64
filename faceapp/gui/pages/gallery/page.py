"""The Gallery page: every face or photo of the case, with an inspector."""

from functools import partial

import numpy as np

from faceapp.case.erasure.erasure_plan import Target
from faceapp.case.evidence import listing
from faceapp.case.evidence.listing import Grade, Items, Kind, Listing, Marked, Order
from faceapp.core.wording import counted
from faceapp.gui.dialogs.erasing import confirm_erasure
from faceapp.gui.dialogs.reporting import report_on
from faceapp.gui.evidence.moving import rename_gallery
from faceapp.gui.pages.gallery.folder_filter import FolderFilter
from faceapp.gui.pages.gallery.inspector import Inspector
from faceapp.gui.widgets.basics import STRETCH, Label, PrivateField, button, choice, column, panel, row
from faceapp.gui.widgets.evidence_grid import EvidenceGrid
from faceapp.gui.widgets.filter_bar import FilterBar
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.workspace import Workspace
from faceapp.reports.report import Kind as ReportKind

_ITEMS = {
    "Faces": Items.FACES,
    "Photos": Items.PHOTOS,
    "Photos with no face": Items.FACELESS,
    "Dismissed faces": Items.DISMISSED,
}
_ORDERS = {
    "As imported": Order.IMPORTED,
    "Newest first": Order.NEWEST,
    "Oldest first": Order.OLDEST,
    "By file name": Order.NAME,
    "Clearest first": Order.QUALITY,
}
_KINDS = {"Any kind": None, "Stills": Kind.STILLS, "Videos": Kind.VIDEOS, "In other files": Kind.INSIDE}
_GRADES = {"Any quality": None, "Clear": Grade.CLEAR, "Poor": Grade.POOR, "Very poor": Grade.VERY_POOR}
_MARKS = {"Any mark": None, "Flagged": Marked.FLAGGED, "With a note": Marked.NOTED}


class GalleryPage(Page):
    title = "Gallery"
    icon = "view-grid-outline"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._shown = Listing()
        self.items = choice("What to show", dict(_ITEMS))
        self.order = choice("Order", dict(_ORDERS))
        self.finder = PrivateField("Find a file name", placeholder="Find a file name")
        self.filters = FilterBar(workspace)
        self.folder = FolderFilter(workspace, lambda: self.filters.value().gallery_ids)
        self.kind = choice("Kind of file. Other files are archives, documents and files of several pages", dict(_KINDS))
        self.quality = choice("Quality of the face", dict(_GRADES))
        self.marked = choice("Flags and notes", dict(_MARKS))
        self.count = Label(role="muted")
        self.grid = EvidenceGrid("Gallery", workspace)
        self.inspector = Inspector(workspace)
        add = button("Import…", workspace.wants_import.emit, "folder-plus-outline", "Add a folder of photos (Ctrl+I)")
        self.erase_gallery = button("", self._erase_gallery, "delete-outline", "Erase this gallery from the case…")
        self.rename_gallery = button("", self._rename_gallery, "pencil-outline", "Rename this gallery…")
        self.report = button("", self._report, "file-document-outline", "Report on this gallery…")
        self._for_gallery = (self.report, self.rename_gallery, self.erase_gallery)

        upper = row(
            self.items, self.order, self.finder, self.count, *self._for_gallery, add, grow=self.finder, spacing=6
        )
        filters = (self.filters, self.folder, self.kind, self.quality, self.marked)
        left = column(upper, row(*filters, STRETCH, spacing=6), self.grid, grow=self.grid, spacing=6)
        self.set_content(row(left, panel(column(self.inspector), 310), grow=left, spacing=12))
        for box in (self.items, self.order, self.kind, self.quality, self.marked):
            box.currentIndexChanged.connect(self._choose_again)
        for signal in (self.finder.textChanged, self.filters.changed, self.folder.changed):
            signal.connect(self._choose_again)
        self.grid.current_changed.connect(self._inspect)
        workspace.erased.connect(self.inspector.clear)

    def refresh(self) -> None:
        self.show_empty(self.workspace.status.photos == 0)
        asked = Listing(
            self.items.currentData(),
            self.filters.value(),
            self.order.currentData(),
            self.finder.text(),
            self.folder.value,
            self.kind.currentData(),
            self.quality.currentData() if self.items.currentData() in (Items.FACES, Items.PHOTOS) else None,
            self.marked.currentData(),
        )
        self.quality.setEnabled(asked.items in (Items.FACES, Items.PHOTOS))
        for action in self._for_gallery:
            action.setVisible(bool(asked.where.gallery_ids))
        self._queue.ask(partial(listing.listed, self.workspace.case, asked), partial(self._show, asked))

    def _choose_again(self) -> None:
        self.inspector.clear()
        self.invalidate()

    def _show(self, asked: Listing, ids: np.ndarray) -> None:
        are_faces = asked.items.are_faces
        self.grid.use_thumbnails(self.workspace.face_thumbnails if are_faces else self.workspace.photo_thumbnails)
        self.grid.setDragEnabled(are_faces)
        self.grid.where = asked.where
        self.grid.shows_dismissed = asked.items == Items.DISMISSED
        self.grid.folds = not self.grid.shows_dismissed
        self.grid.show_ids(ids, keep_place=asked == self._shown)
        self._shown = asked
        self.count.set(counted(len(ids), "face" if are_faces else "photo"))

    def _inspect(self, position: int) -> None:
        (self.inspector.show_face if self.grid.shows_faces else self.inspector.show_photo)(int(self.grid.ids[position]))

    def _report(self) -> None:
        report_on(self, self.workspace, ReportKind.GALLERY, self.filters.value().gallery_ids[0])

    def _rename_gallery(self) -> None:
        rename_gallery(self, self.workspace, self.filters.value().gallery_ids[0])

    def _erase_gallery(self) -> None:
        confirm_erasure(self, self.workspace, "this gallery", Target(gallery_id=self.filters.value().gallery_ids[0]))
