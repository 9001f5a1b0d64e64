"""From the kinds of face down to people, and on to their pictures."""

import numpy as np
from PySide6.QtGui import QColor, QIcon, QPixmap
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from faceapp.case.people.profile import Profile, profile_of
from faceapp.case.training.kinds import Kinds, kinds_of
from faceapp.core.wording import counted
from faceapp.gui.dialogs.merging import name_someone
from faceapp.gui.look.privacy import privacy
from faceapp.gui.pages.clusters.kinds_map import GALLERY_COLOURS, KindsMap
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, panel, row
from faceapp.gui.widgets.evidence_grid import EvidenceGrid, PortraitGrid, title_of
from faceapp.gui.widgets.filter_bar import FilterBar
from faceapp.gui.work.workspace import Workspace


class Browser(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._queue = workspace.queue()
        self._person_queue = workspace.queue()
        self._profile: Profile | None = None
        self._listed: int | None = None
        self.filters = FilterBar(workspace)
        self.coloured = QCheckBox("Colour by gallery")
        self.legend = QListWidget()
        self.legend.setFlow(QListWidget.Flow.LeftToRight)
        self.legend.setObjectName("tiles")
        self.legend.setAccessibleName("Colours of the galleries")
        self.legend.setFixedHeight(26)
        self.legend.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.legend.horizontalScrollBar().setFixedHeight(0)
        self.map = KindsMap(workspace.face_thumbnails)
        self.out = button("Zoom out", self.map.zoom_out, "magnify-minus-outline")
        self.heading = Label(role="heading")
        self.caption = Label(role="muted")
        self.caption.setMinimumWidth(1)
        self.search = button("Search within…", self._search, "magnify", "Look for a photo among these people only")
        self.people = PortraitGrid("The people of this kind", workspace, tile_width=100)
        self.who = Label(role="heading")
        self.name = button("Name…", self._name, "tag-outline")
        self.visit = button("Their page", self._visit, "account-outline")
        self.pictures = EvidenceGrid("Their pictures", workspace, tile_width=82, caption_lines=0)
        above = row(self.filters, self.coloured, self.legend, self.out, grow=self.legend)
        wall = column(row(self.heading, self.caption, STRETCH, self.search), self.people, grow=self.people, spacing=4)
        person = column(
            row(self.who, self.name, self.visit, grow=self.who), self.pictures, grow=self.pictures, spacing=4
        )
        self.who.setMinimumWidth(60)
        layout = column(above, self.map, row(wall, panel(person, 400), grow=wall, spacing=12), spacing=6)
        layout.setStretch(1, 11)
        layout.setStretch(2, 10)
        self.setLayout(layout)
        self.filters.changed.connect(self.refresh)
        self.coloured.toggled.connect(self._colour)
        self.map.chosen.connect(self._list_people)
        self.map.person_chosen.connect(self._choose_person)
        self.people.current_changed.connect(lambda position: self._load_person(int(self.people.ids[position])))
        privacy.toggled.connect(self._colour)
        privacy.toggled.connect(self._title)
        workspace.erased.connect(self.forget)

    def refresh(self) -> None:
        where = self.filters.value()
        self._queue.ask(lambda: kinds_of(self._workspace.case, where), self._show, self._fail)

    def forget(self) -> None:
        self._queue.drop_answers()
        self.map.show_kinds(None)
        self.people.show_ids([])
        self._show_person(None)

    def _fail(self, error: Exception) -> None:
        self.forget()
        self.heading.set(str(error))

    def _show(self, kinds: Kinds) -> None:
        self.map.show_kinds(kinds)
        self._colour()
        self._list_people(self.map.current)

    def _colour(self) -> None:
        galleries = self._workspace.status.galleries if self.coloured.isChecked() else []
        last = len(GALLERY_COLOURS) - 1
        self.map.colour_of = {each.id: GALLERY_COLOURS[min(place, last)] for place, each in enumerate(galleries)}
        self.map.update()
        self.legend.clear()
        for place, gallery in enumerate(galleries[: last + 1]):
            swatch = QPixmap(12, 12)
            swatch.fill(QColor(GALLERY_COLOURS[place]))
            is_rest = place == last and len(galleries) > last + 1
            QListWidgetItem(QIcon(swatch), "Others" if is_rest else privacy.text(gallery.name), self.legend)

    def _list_people(self, number: int) -> None:
        if not (kinds := self.map.kinds):
            return
        kind = kinds.kinds[number]
        people = kinds.people[kind.rows]
        waiting = f" ({kinds.unplaced:,} more are not sorted yet)" * bool(kinds.unplaced)
        self.heading.set(f"{kind.title}: {counted(len(people), 'person', 'people')}{waiting}")
        self.caption.set(kind.caption)
        self.out.setEnabled(self.map.top > 0)
        self.search.setEnabled(not self._workspace.case.read_only)
        is_same = number == self._listed
        self._listed = number
        self.people.show_portraits(people.portraits, people.someone, keep_place=is_same)
        if self._profile and is_same and self._profile.who.portrait in people.portraits:
            self._load_person(self._profile.who.portrait)
        elif len(people):
            self._load_person(int(people.portraits[0]))
        else:
            self._show_person(None)

    def _choose_person(self, row_in_census: int) -> None:
        if kinds := self.map.kinds:
            position = int(np.searchsorted(kinds.kinds[self.map.current].rows, row_in_census))
            self.people.setCurrentIndex(self.people.index_of(position))

    def _load_person(self, face_id: int) -> None:
        self._person_queue.ask(
            lambda: profile_of(self._workspace.case, face_id), self._show_person, lambda _gone: self._show_person(None)
        )

    def _show_person(self, profile: Profile | None) -> None:
        self._person_queue.drop_answers()
        self._profile = profile
        seen = profile.appearances if profile else None
        # What is only suggested for a named person stays on their page, where it is marked so.
        self.pictures.show_ids(seen.face[seen.is_confirmed == bool(profile.who.name)] if profile and seen else [])
        self.name.setEnabled(profile is not None and not self._workspace.case.read_only)
        self.visit.setEnabled(profile is not None)
        self._title()

    def _title(self) -> None:
        self.who.set(title_of(self._profile.who) if self._profile else "")

    def _name(self) -> None:
        if self._profile:
            name_someone(self, self._workspace, self._profile)

    def _visit(self) -> None:
        if self._profile:
            self._workspace.wants_person.emit(self._profile.who.portrait)

    def _search(self) -> None:
        if self.map.kinds:
            self._workspace.wants_search_within.emit(
                self.map.kinds.within(self.map.current) if self.map.current else None
            )
