"""Grids whose tiles behave alike on every page: a double click opens the source, and a right click gives one menu."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QPainter

from faceapp.core.wording import counted
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.basics import tooltip
from faceapp.gui.widgets.tile_grid import TileGrid, lines_of, paint_line
from faceapp.gui.work.requests import Actions, Browse, Menu
from faceapp.gui.work.thumbnails import Tile
from faceapp.gui.work.workspace import Workspace
from faceapp.records.faces import Someone
from faceapp.records.photos import PhotoFilter


class EvidenceGrid(TileGrid):
    def __init__(self, name: str, workspace: Workspace, tile_width: int = 132, caption_lines: int = 1) -> None:
        super().__init__(name, workspace.face_thumbnails, tile_width, caption_lines)
        self.workspace = workspace
        self.own_actions: Callable[[list[int]], Actions] = lambda _chosen: ()
        self.where = PhotoFilter()
        self.shows_dismissed = False
        self.opened.connect(self._open_source)
        self.unfolding.connect(self._unfold)

    @property
    def shows_faces(self) -> bool:
        return self.thumbnails is self.workspace.face_thumbnails

    def browse(self, position: int) -> Browse:
        return Browse(self, self.ids, position, self.shows_faces)

    def _open_source(self, position: int) -> None:
        self.workspace.wants_source.emit(self.browse(position))

    def _unfold(self, position: int) -> None:
        """A video's badge plays it."""
        if self.copies_at(position):
            self.workspace.wants_copies.emit(self.browse(position))
        else:
            self._open_source(position)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        position = self.tiles.position(self.indexAt(event.pos()) if by_mouse else self.currentIndex())
        if position is None:
            return
        chosen = self.selected_ids()
        chosen = chosen if self.ids[position] in chosen else [int(self.ids[position])]
        at = (
            event.globalPos()
            if by_mouse
            else self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).center())
        )
        self.workspace.wants_menu.emit(
            Menu(self.browse(position), chosen, at, self.own_actions(chosen), self.where, self.shows_dismissed)
        )


class SourceGrid(EvidenceGrid):
    """Faces of one person, told apart by their files and dates."""

    def __init__(self, name: str, workspace: Workspace) -> None:
        super().__init__(name, workspace, tile_width=116, caption_lines=2)
        self.folds = True

    def paint_caption(self, painter: QPainter, square: QRectF, below: QRectF, position: int, tile: Tile | None) -> None:
        if tile:
            first, second = lines_of(below, 2)
            paint_line(painter, first, privacy.text(tile.labels.file), colours().text)
            about = tile.labels.taken[:10] or privacy.text(tile.labels.gallery)
            paint_line(painter, second, about, colours().muted)


def title_of(who: Someone) -> str:
    if who.name:
        return privacy.text(who.name)
    return f"May be {privacy.text(who.resembles)}" if who.resembles else "Unnamed"


class PortraitGrid(EvidenceGrid):
    """People and groups. Under each name comes how many pictures they have or, with `by_gallery`, where they are."""

    def __init__(self, name: str, workspace: Workspace, tile_width: int = 124, by_gallery: bool = False) -> None:
        super().__init__(name, workspace, tile_width, caption_lines=2)
        self._by_gallery = by_gallery
        self.someone: Callable[[int], Someone] = [].__getitem__

    def show_people(self, people: Sequence[Someone], keep_place: bool = False) -> None:
        self.show_portraits(np.array([who.portrait for who in people], np.int64), people.__getitem__, keep_place)

    def show_portraits(self, portraits: np.ndarray, someone: Callable[[int], Someone], keep_place: bool) -> None:
        self.someone = someone
        self.show_ids(portraits, keep_place)
        self.viewport().update()

    def badge(self, position: int) -> str:
        count = len(self.someone(position).gallery_ids)
        return f"{count:,} galleries" if count > 1 and not self._by_gallery else ""

    def _galleries(self, who: Someone) -> str:
        galleries = self.workspace.status.galleries
        return ", ".join(privacy.text(gallery.name) for gallery in galleries if gallery.id in who.gallery_ids)

    def describe(self, position: int, as_tooltip: bool) -> str:
        who = self.someone(position)
        text = "\n".join(filter(None, [title_of(who), counted(who.pictures, "picture"), self._galleries(who)]))
        return tooltip(text) if as_tooltip else text

    def paint_caption(self, painter: QPainter, square: QRectF, below: QRectF, position: int, tile: Tile | None) -> None:
        who = self.someone(position)
        theme = colours()
        first, second = lines_of(below, 2)
        colour = theme.text if who.name else theme.caution_text if who.resembles else theme.muted
        paint_line(painter, first, title_of(who), colour, Qt.TextElideMode.ElideRight)
        about = self._galleries(who) if self._by_gallery else counted(who.pictures, "picture")
        paint_line(painter, second, about, theme.muted)
