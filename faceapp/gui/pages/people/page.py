"""The People page: a wall of everyone, named or not, beside the page of whoever is chosen."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QItemSelectionModel
from PySide6.QtWidgets import QStackedWidget

from faceapp.case.case import Case
from faceapp.case.people import identity
from faceapp.case.people.census import Census, Whom, take_census
from faceapp.case.people.companions import files_with_all
from faceapp.case.people.grouping import OUT_OF_DATE
from faceapp.case.people.profile import Profile, profile_of
from faceapp.core.wording import counted
from faceapp.gui.dialogs.merging import merge
from faceapp.gui.pages.people.person_panel import PersonPanel
from faceapp.gui.widgets.basics import (
    STRETCH,
    EmptyState,
    Label,
    PrivateField,
    button,
    choice,
    column,
    holder,
    panel,
    row,
)
from faceapp.gui.widgets.evidence_grid import EvidenceGrid, PortraitGrid
from faceapp.gui.widgets.filter_bar import FilterBar
from faceapp.gui.widgets.page import Page
from faceapp.gui.work.requests import Actions
from faceapp.gui.work.workspace import Workspace

_WHOM = {
    "Everyone": Whom.EVERYONE,
    "Named": Whom.NAMED,
    "Unnamed": Whom.UNNAMED,
    "Like someone named": Whom.RESEMBLING,
    "In several galleries": Whom.SHARED,
}
_PANEL_WIDTH = 620
_MOST_COMPARED = 50


class PeoplePage(Page):
    title = "People"
    icon = "account-multiple-outline"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._queue = workspace.queue()
        self._detail_queue = workspace.queue()
        self.census: Census | None = None
        self._chosen: list[int] = []
        """A face of each. Their portraits can change with any edit."""
        self._is_listing = False

        self.finder = PrivateField("Find a name", placeholder="Find a name")
        self.whom = choice("Whom to show", dict(_WHOM))
        self.filters = FilterBar(workspace)
        self.count = Label(role="muted")
        self.caution = Label(role="caution", wrap=True)
        self.caution.hide()
        self.wall = PortraitGrid("People", workspace, tile_width=114)
        self.wall.own_actions = self._actions_for
        undo = button("Undo", workspace.undo, "undo", "Take back the last naming, merging or rejecting (Ctrl+Z)")

        self.person = PersonPanel(workspace)
        self.several = Label(role="title")
        self.together = Label(role="muted", wrap=True)
        self.shared = EvidenceGrid("The files that show them all", workspace, tile_width=140)
        self.shared.use_thumbnails(workspace.photo_thumbnails)
        self.shared.setDragEnabled(False)
        merging = button("Merge…", self._merge, "call-merge", "If they are one person", primary=True)
        self._several = holder(
            column(self.several, row(merging, STRETCH), self.together, self.shared, grow=self.shared)
        )
        text = (
            "Click a portrait to see when, where and with whom. "
            "Select several with Ctrl to merge them, or to see the pictures that they share."
        )
        self._nobody = EmptyState("account-outline", "Who is this?", text)
        self.details = QStackedWidget()
        for part in (self._nobody, self.person, self._several):
            self.details.addWidget(part)
        for action in (undo, merging):
            action.setEnabled(not workspace.case.read_only)

        controls = (row(self.finder, self.whom, undo, grow=self.finder), row(self.filters, STRETCH, self.count))
        left = column(*controls, self.wall, self.caution, grow=self.wall, spacing=6)
        self.set_content(row(left, panel(column(self.details), _PANEL_WIDTH), grow=left, spacing=10))

        for signal in (self.finder.textChanged, self.whom.currentIndexChanged, self.filters.changed):
            signal.connect(self._list_again)
        self.wall.selectionModel().selectionChanged.connect(self._on_selection)
        workspace.erased.connect(self._forget)

    def refresh(self) -> None:
        self.show_empty(self.workspace.status.photos == 0)
        self._show_chosen()
        self._list(keep_place=True)

    def show_person(self, face_id: int) -> None:
        self._chosen = [face_id]
        self.details.setCurrentWidget(self._nobody)
        self.person.tabs.setCurrentIndex(0)
        self._show_chosen()
        self._list(keep_place=True, reveal=True)

    def show_everyone(self, only_shared: bool) -> None:
        self.finder.clear()
        self.filters.reset()
        self.whom.setCurrentIndex(self.whom.findData(Whom.SHARED if only_shared else Whom.EVERYONE))

    def _forget(self) -> None:
        self._queue.drop_answers()
        self._chosen = []
        self.wall.show_people([])
        self._show_chosen()

    def _list_again(self) -> None:
        self._list(keep_place=False)

    def _list(self, keep_place: bool, reveal: bool = False) -> None:
        """People stay listed while they are selected, so that two can be found by name one after the other."""
        case = self.workspace.case
        asked = (self.filters.value(), self.whom.currentData(), self.finder.text())
        chosen = self._chosen

        def work() -> tuple[Census, np.ndarray]:
            with case.catalog.read() as db:
                owners = list(identity.owners_of(case, db, chosen).values())
            census = take_census(case, asked[0]).of(*asked[1:], also=owners if asked[2] else ())
            return census, np.flatnonzero(np.isin(census.owners, owners))

        self._queue.ask(work, lambda found: self._show(*found, keep_place, reveal, chosen))

    def _show(self, census: Census, selected: np.ndarray, keep_place: bool, reveal: bool, chosen: list[int]) -> None:
        self.census = census
        self.count.set(counted(len(census), "person", "people"))
        self.caution.show_if_any("" if census.is_up_to_date or self.workspace.jobs.queue else OUT_OF_DATE)
        self._is_listing = True
        self.wall.show_portraits(census.portraits, census.someone, keep_place)
        if chosen == self._chosen:
            self.wall.clearSelection()
            for index in map(self.wall.index_of, selected.tolist()):
                self.wall.selectionModel().select(index, QItemSelectionModel.SelectionFlag.Select)
                if reveal:
                    self.wall.scrollTo(index)
        self._is_listing = False

    def _on_selection(self) -> None:
        if not self._is_listing and not self.wall.is_resetting:
            self._chosen = self.wall.selected_ids()
            self.details.setEnabled(False)  # Until it shows these people, and not the last ones.
            self._show_chosen()

    def _show_chosen(self) -> None:
        case = self.workspace.case
        chosen = self._chosen

        def load(case: Case) -> Callable[[], None]:
            with case.catalog.read() as db:
                owners = set(identity.owners_of(case, db, chosen[:_MOST_COMPARED]).values())
            if len(owners) == 1:
                profile = profile_of(case, chosen[0])
                return lambda: self._show_profile(profile)
            if owners:
                files = files_with_all(case, sorted(owners))
                return lambda: self._show_several(len(chosen), *files)
            return lambda: self.details.setCurrentWidget(self._nobody)

        self._detail_queue.ask(lambda: load(case), self._show_details)

    def _show_details(self, show: Callable[[], None]) -> None:
        self.details.setEnabled(True)
        show()

    def _show_profile(self, profile: Profile) -> None:
        self.person.show_profile(profile)
        self.details.setCurrentWidget(self.person)

    def _show_several(self, count: int, together: np.ndarray, apart: np.ndarray) -> None:
        self.several.set(f"{count:,} people")
        text = f"They are together in {counted(len(together), 'picture')}."
        if len(apart):
            text += f" Listed last: {counted(len(apart), 'file')} with each of them, but not at once."
        self.together.set(text)
        self.shared.show_ids(np.concatenate([together, apart]), keep_place=True)
        self.details.setCurrentWidget(self._several)

    def _actions_for(self, chosen: list[int]) -> Actions:
        return [("Merge…", self._merge)] if len(chosen) > 1 else []

    def _merge(self) -> None:
        merge(self, self.workspace, self._chosen)
