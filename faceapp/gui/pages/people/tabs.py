"""The four parts of a person's page: their pictures, and when, where and with whom they were seen."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from faceapp.case.people import gazetteer, identity, naming, rejecting
from faceapp.case.people.profile import Place, Profile
from faceapp.case.people.timeline import span_of, timeline_of
from faceapp.core.wording import counted
from faceapp.gui.dialogs.form import choose_target
from faceapp.gui.look.theme import colours
from faceapp.gui.pages.people.link_chart import LinkChart
from faceapp.gui.pages.people.timeline_view import TimelineView
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, holder, once_per_click, row
from faceapp.gui.widgets.evidence_grid import PortraitGrid, SourceGrid
from faceapp.gui.widgets.text_table import TextTable
from faceapp.gui.widgets.tile_grid import paint_pill
from faceapp.gui.work.thumbnails import Tile
from faceapp.gui.work.workspace import Workspace
from faceapp.reports import map_formats

_NEAR_KM = 15


class _Mixed(SourceGrid):
    """Confirmed and suggested faces together, with the suggested ones marked."""

    def __init__(self, name: str, workspace: Workspace) -> None:
        super().__init__(name, workspace)
        self._suggested = np.zeros(0, bool)

    def show_rows(self, profile: Profile, rows: np.ndarray) -> None:
        self._suggested = ~profile.appearances.is_confirmed[rows] & bool(profile.who.name)
        self.show_ids(profile.appearances.face[rows], keep_place=True)

    def paint_caption(self, painter: QPainter, square: QRectF, below: QRectF, position: int, tile: Tile | None) -> None:
        super().paint_caption(painter, square, below, position, tile)
        if self._suggested[position]:
            theme = colours()
            paint_pill(painter, square.x() + 4, square.y() + 13, "Suggested", QColor(theme.caution), theme.caution_text)


def _amount(profile: Profile, rows: np.ndarray) -> str:
    tracks = int(profile.appearances.is_track[rows].sum())
    stills = len(profile.appearances.face[rows]) - tracks
    return " and ".join(
        [counted(stills, "picture")] * bool(stills or not tracks) + [counted(tracks, "track")] * bool(tracks)
    )


class PicturesTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._profile: Profile | None = None
        self.confirmed = SourceGrid("Confirmed faces", workspace)
        self.suggested = SourceGrid("Suggested faces", workspace)
        self.about_confirmed = Label()
        self.about_suggested = Label()
        self.confirm = button("Confirm all", once_per_click(self._confirm), "check", "Give them this person's name")
        tip = "Take the selected faces out. They will not be suggested here again"
        self.take_out = {
            grid: button("Not this person", once_per_click(partial(self._take_out, grid)), "close", tip)
            for grid in (self.confirmed, self.suggested)
        }
        upper = row(self.about_confirmed, STRETCH, self.take_out[self.confirmed])
        lower = row(self.about_suggested, STRETCH, self.confirm, self.take_out[self.suggested])
        self._parts = [
            holder(column(heading, grid, grow=grid, spacing=2))
            for heading, grid in ((upper, self.confirmed), (lower, self.suggested))
        ]
        self._column = column(*self._parts, spacing=6)
        self.setLayout(self._column)
        for grid in self.take_out:
            grid.selectionModel().selectionChanged.connect(self._enable)
            grid.own_actions = lambda chosen: [("Not this person", partial(self._take_out_faces, chosen))]

    def show_profile(self, profile: Profile) -> None:
        self._profile = profile
        flags = profile.appearances.is_confirmed
        for grid, part, rows in zip(self.take_out, self._parts, (flags, ~flags), strict=True):
            grid.show_ids(profile.appearances.face[rows], keep_place=True)
            part.setVisible(bool(rows.any()))
            self._column.setStretchFactor(part, 1 if rows.sum() <= grid.tiles.columns else 2)
        self.about_confirmed.set(f"Confirmed by a name: {_amount(profile, flags)}")
        self.about_suggested.set(f"Only suggested: {_amount(profile, ~flags)}")
        self.confirm.setVisible(bool(profile.who.name))
        self._enable()

    def _enable(self) -> None:
        can_write = not self._workspace.case.read_only
        for grid, action in self.take_out.items():
            action.setEnabled(can_write and grid.selectionModel().hasSelection())
        self.confirm.setEnabled(can_write)
        self.confirm.setText("Confirm selected" if self.suggested.selectionModel().hasSelection() else "Confirm all")

    def _confirm(self) -> None:
        if self._profile and (name := self._profile.who.name):
            chosen = self.suggested.selected_ids() or self.suggested.ids.tolist()
            self._workspace.edit(lambda case: naming.name_faces(case, identity.whole_sightings(case, chosen), name))

    def _take_out(self, grid: SourceGrid) -> None:
        self._take_out_faces(grid.selected_ids())

    def _take_out_faces(self, chosen: list[int]) -> None:
        if chosen:
            self._workspace.edit(lambda case: rejecting.take_out(case, chosen))


class WhenTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._profile: Profile | None = None
        self._period_of = np.zeros(0, int)
        self.timeline = TimelineView()
        self.about = Label(role="muted", wrap=True)
        self.grid = _Mixed("Faces of that time", workspace)
        self.setLayout(column(self.timeline, self.about, self.grid, grow=self.grid, spacing=4))
        self.timeline.changed.connect(self._show_period)

    def show_profile(self, profile: Profile) -> None:
        self._profile = profile
        timeline = timeline_of(profile.appearances.moment)
        self._period_of = timeline.period_of
        self.timeline.show_timeline(timeline, profile.appearances.is_confirmed)
        self._show_period()

    def _show_period(self) -> None:
        assert self._profile is not None
        chosen = self.timeline.chosen
        rows = self._period_of >= 0 if chosen is None else self._period_of == chosen
        self.grid.show_rows(self._profile, rows)
        undated = int((self._period_of < 0).sum())
        if not self.timeline.periods:
            self.about.set("None of their pictures has a date.")
        elif chosen is None:
            rest = f" {undated:,} more {'has' if undated == 1 else 'have'} no date." if undated else ""
            self.about.set(f"{_amount(self._profile, rows)}, oldest first, by the dates that the files give.{rest}")
        else:
            self.about.set(f"{self.timeline.periods[chosen]}: {_amount(self._profile, rows)}")


class WhereTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._profile: Profile | None = None
        widths = {"Nearest town": 250, "Confirmed": 78, "Suggested": 78, "When": 0}
        self.table = TextTable("Places", widths, private=["Nearest town"])
        self.table.setFixedHeight(160)
        self.table.setToolTip(gazetteer.CREDIT)
        self.about = Label(role="muted", wrap=True)
        self.export = button("Export…", self._export, "map-marker-outline", "Save the positions as KML or GeoJSON")
        self.grid = _Mixed("Faces at that place", workspace)
        self.setLayout(
            column(self.table, row(self.about, self.export, grow=self.about), self.grid, grow=self.grid, spacing=4)
        )
        self.table.selectionModel().selectionChanged.connect(self._show_chosen)

    def show_profile(self, profile: Profile) -> None:
        self._profile = profile
        self.table.show_rows([_place_row(profile, place) for place in profile.places])
        self.table.setVisible(bool(profile.places))
        self.export.setVisible(bool(profile.places))
        placed = sum(len(place.positions) for place in profile.places)
        some = f"{placed:,} of {len(profile.appearances.face):,} have a position in their file. {gazetteer.CREDIT}"
        self.about.set(some if placed else "None of their pictures has a position.")
        self._show_chosen()

    def _show_chosen(self) -> None:
        if profile := self._profile:
            chosen = [index.row() for index in self.table.selectionModel().selectedRows()]
            places = [profile.places[place] for place in chosen if place < len(profile.places)] or profile.places
            self.grid.show_rows(profile, np.array(sorted(spot.row for each in places for spot in each.positions), int))

    def _export(self) -> None:
        workspace = self._workspace
        if profile := self._profile:
            write: Callable[..., None] = partial(map_formats.export_places, face_id=profile.who.portrait)
            choose_target(
                self,
                "Export the places",
                workspace.case.folder.parent / "places",
                map_formats.FORMATS,
                lambda path: workspace.edit(partial(write, path=path), lambda _: workspace.said.emit("Saved.")),
            )


def _place_row(profile: Profile, place: Place) -> tuple[str, ...]:
    rows = [spot.row for spot in place.positions]
    confirmed = int(profile.appearances.is_confirmed[rows].sum())
    furthest = max(spot.kilometres for spot in place.positions)
    town = f"Within {furthest:,.0f} km of {place.town}" if furthest > _NEAR_KM else place.town
    return town, f"{confirmed:,}", f"{len(rows) - confirmed:,}", span_of(profile.appearances.moment[rows]) or "No dates"


class CompanionsTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._profile: Profile | None = None
        self.chart = LinkChart(workspace)
        self.people = PortraitGrid("Companions", workspace, tile_width=100)
        self.people.setSelectionMode(self.people.SelectionMode.SingleSelection)
        self.about = Label(role="muted", wrap=True)
        self.visit = button("Show this person", self._visit, "account-outline")
        self.shared = SourceGrid("The pictures that they share", workspace)
        self._upper = holder(row(self.chart, self.people, grow=self.people))
        self._upper.setFixedHeight(self.chart.height())
        self._workspace = workspace
        self.setLayout(
            column(self._upper, row(self.about, self.visit, grow=self.about), self.shared, grow=self.shared, spacing=4)
        )
        self.chart.chosen.connect(lambda place: self.people.setCurrentIndex(self.people.index_of(place)))
        self.people.current_changed.connect(self._show_shared)

    def show_profile(self, profile: Profile) -> None:
        self._profile = profile
        self.chart.show_links(profile.who.portrait, profile.companions)
        self.people.show_people([each.who for each in profile.companions], keep_place=True)
        self._upper.setVisible(bool(profile.companions))
        self.visit.setVisible(bool(profile.companions))
        if profile.companions:
            place = self.people.current_position() or 0
            self.people.setCurrentIndex(self.people.index_of(place))
            self._show_shared(place)
        else:
            self.shared.show_ids([])
            self.about.set("Nobody else is in their pictures.")

    def _show_shared(self, place: int) -> None:
        assert self._profile is not None
        companion = self._profile.companions[place]
        self.chart.current = place
        self.chart.update()
        self.shared.show_ids(companion.faces, keep_place=True)
        state = f"{companion.confirmed:,} with both named" if companion.confirmed else "only suggested"
        listed = len(self._profile.companions)
        rest = f" The first {listed} of {self._profile.companion_count:,} companions are listed."
        rest *= self._profile.companion_count > listed
        self.about.set(f"{counted(companion.who.pictures, 'picture')} together, {state}.{rest}")

    def _visit(self) -> None:
        if (place := self.people.current_position()) is not None:
            self._workspace.wants_person.emit(int(self.people.ids[place]))
