"""Suggested groups of unnamed faces, to confirm with a name or to reject."""

import numpy as np
from PySide6.QtWidgets import QWidget

from faceapp.case.people import suggestions
from faceapp.core.wording import counted
from faceapp.gui.dialogs.naming import name_faces
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, once_per_click, row
from faceapp.gui.widgets.text_table import TextTable
from faceapp.gui.widgets.tile_grid import TileGrid
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace


class GroupsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.groups: list[np.ndarray] = []
        self.table = TextTable("Suggested groups", {"Suggested groups": 0})
        self.table.setSelectionMode(self.table.SelectionMode.SingleSelection)
        self.table.setFixedWidth(280)
        self.grid = TileGrid("The group's faces", workspace.face_thumbnails, tile_width=120, caption_lines=0)
        self.hint = Label("Groups are unnamed faces that look like one person.", "muted", wrap=True)
        self._actions = (
            button("Confirm and name…", self._confirm, "check"),
            button("Leave out selected", self._leave_out, tip="Take the selected faces out of this group"),
            button("Reject", once_per_click(self._reject), "close", "These faces will not be suggested together again"),
        )
        left = column(
            button("Suggest groups", self._suggest, "account-search-outline", primary=True), self.table, grow=self.table
        )
        right = column(row(*self._actions, STRETCH), self.hint, self.grid, grow=self.grid)
        self.setLayout(row(left, right, grow=right, spacing=12))
        self.table.selectionModel().selectionChanged.connect(self._show_current)
        self._queue = workspace.queue()
        workspace.changed.connect(self._leave_out_named)
        self._show_current()

    def _leave_out_named(self) -> None:
        def show(remaining: list[np.ndarray]) -> None:
            if groups is self.groups and sum(map(len, remaining)) != sum(map(len, groups)):
                self._list(remaining, self._current() or 0)

        if groups := self.groups:
            self._queue.ask(lambda: suggestions.still_open(self._workspace.case, groups), show)

    def _current(self) -> int | None:
        return next((index.row() for index in self.table.selectionModel().selectedRows()), None)

    def _suggest(self) -> None:
        def found(groups: list[np.ndarray]) -> None:
            self._list(groups, 0)
            check = "Check every face before you confirm: a suggestion can hold a stranger."
            self.hint.set(check if groups else "No unnamed faces look like one person.")

        self._workspace.jobs.start(
            Job.GROUP, lambda progress: suggestions.suggest_groups(self._workspace.case, progress), found
        )

    def _list(self, groups: list[np.ndarray], place: int) -> None:
        self.table.clearSelection()
        self.groups = [group for group in groups if len(group) > 1]
        self.table.show_rows([(counted(len(group), "face"),) for group in self.groups])
        self.table.select_rows([min(place, len(self.groups) - 1)] if self.groups else [])
        self._show_current()

    def _show_current(self) -> None:
        place = self._current()
        self.grid.show_ids([] if place is None else self.groups[place])
        for action in self._actions:
            action.setEnabled(place is not None)

    def _drop(self, face_ids: list[int]) -> None:
        place = self._current() or 0
        self._list(
            [np.setdiff1d(group, face_ids) if at == place else group for at, group in enumerate(self.groups)], place
        )

    def _leave_out(self) -> None:
        self._drop(self.grid.selected_ids())

    def _confirm(self) -> None:
        face_ids = self.grid.ids.tolist()
        name_faces(self, self._workspace, face_ids)

    def _reject(self) -> None:
        face_ids = self.grid.ids.tolist()
        self._workspace.edit(lambda case: suggestions.reject(case, face_ids))
        self._drop(face_ids)
