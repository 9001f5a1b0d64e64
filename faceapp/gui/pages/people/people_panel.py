"""Named people: rename, merge, split, search, and the photos that several share."""

import numpy as np
from PySide6.QtWidgets import QWidget

from faceapp.case.erasure.erasure_plan import Target
from faceapp.case.labelling import tidy_name
from faceapp.case.people import naming
from faceapp.case.search.probes import MOST_PROBES
from faceapp.core.wording import counted
from faceapp.gui.dialogs.copies import unfold
from faceapp.gui.dialogs.erasing import confirm_erasure
from faceapp.gui.dialogs.naming import NameDialog, name_faces
from faceapp.gui.widgets.basics import STRETCH, Label, PrivateField, button, column, row
from faceapp.gui.widgets.text_table import TextTable
from faceapp.gui.widgets.tile_grid import TileGrid
from faceapp.gui.work.workspace import Workspace
from faceapp.records.faces import Person

_PROBES_BY_DEFAULT = 8


class PeoplePanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._queue = workspace.queue()
        self._everyone: list[Person] = []
        self.listed: list[Person] = []
        self._listing = False
        self._renamed = ""
        self.finder = PrivateField("Find a name", placeholder="Find a name")
        self.table = TextTable("People", {"Name": 190, "Faces": 0}, private=["Name"])
        self.heading = Label(role="heading", private=True)
        self.hint = Label(role="muted", wrap=True)
        self.grid = TileGrid("The person's faces", workspace.face_thumbnails, tile_width=120, caption_lines=0)
        self.grid.folds = True
        self.grid.unfolding.connect(self._unfold)
        self._for_one = (
            button(
                "Search",
                self._search,
                "magnify",
                "Search with the selected faces together, or with several",
                primary=True,
            ),
            button("Rename…", self._rename),
            button("Split…", self._split, tip="Give the selected faces another name"),
            button("Erase…", self._erase),
        )
        self._merge = button("Merge…", self._rename, tip="Select two or more people")
        left = column(self.finder, self.table, grow=self.table)
        for part in (self.finder, self.table):
            part.setFixedWidth(280)
        actions = row(*self._for_one[:2], self._merge, *self._for_one[2:], STRETCH)
        right = column(self.heading, actions, self.hint, self.grid, grow=self.grid)
        self.setLayout(row(left, right, grow=right, spacing=12))
        self.finder.textChanged.connect(self._list)
        self.table.selectionModel().selectionChanged.connect(self._show_chosen)

    def chosen(self) -> list[Person]:
        return [self.listed[index.row()] for index in self.table.selectionModel().selectedRows()]

    def show_people(self, everyone: list[Person]) -> None:
        if everyone != self._everyone or not everyone:
            self._everyone = everyone
            self._list()

    def _list(self) -> None:
        """People stay listed while they are selected, so that two can be found one after the other."""
        chosen = {person.id for person in self.chosen()}
        words = self.finder.text().casefold().replace("_", " ")
        if renamed := {person.id for person in self._everyone if person.name == self._renamed}:
            chosen = renamed
            self._renamed = ""
        self._listing = True
        self.table.clearSelection()
        self.listed = [
            person
            for person in self._everyone
            if words in person.name.casefold().replace("_", " ") or person.id in chosen
        ]
        self.table.show_rows([(person.name, f"{person.faces:,}") for person in self.listed])
        self.table.select_rows([place for place, person in enumerate(self.listed) if person.id in chosen])
        self._listing = False
        self._show_chosen()

    def _show_chosen(self) -> None:
        if self._listing:
            return
        chosen = self.chosen()
        case = self._workspace.case
        for action in self._for_one:
            action.setEnabled(False)  # Until the grid shows this person's faces, and not the last one's.
        self._merge.setEnabled(len(chosen) > 1)
        self.heading.set(", ".join(person.name for person in chosen[:6]))
        self._queue.drop_answers()
        if len(chosen) == 1:
            self._queue.ask(lambda: naming.faces_of(case, chosen[0].id), self._show_faces)
        elif chosen:
            ids = [person.id for person in chosen]
            self._queue.ask(
                lambda: (naming.photos_together(case, ids), naming.photos_apart(case, ids)),
                lambda found: self._show_shared(*found),
            )
        else:
            self.grid.show_ids([])
            nobody = "Nobody is named yet. Name a face in the Gallery, or confirm a suggested group."
            self.hint.set(
                "Select a person, or several to see the photos that they share." if self._everyone else nobody
            )

    def _show_faces(self, ids: np.ndarray) -> None:
        self._fill_grid(ids, photos=False)
        self.hint.set(counted(len(ids), "face"))

    def _show_shared(self, together: np.ndarray, apart: np.ndarray) -> None:
        self._fill_grid(np.concatenate([together, apart]), photos=True)
        text = f"They appear together in {counted(len(together), 'photo')}."
        if len(apart):
            text += (
                f" Listed last: {counted(len(apart), 'file')} with each of them, but in different frames or pages."
                " The case keeps only some frames of a video, so watch it to see whether they meet."
            )
        self.hint.set(text)

    def _fill_grid(self, ids: np.ndarray, photos: bool) -> None:
        self.grid.use_thumbnails(self._workspace.photo_thumbnails if photos else self._workspace.face_thumbnails)
        self.grid.setDragEnabled(not photos)
        for action in self._for_one:
            action.setEnabled(not photos and len(ids) > 0)
        self.grid.show_ids(ids, keep_place=True)

    def _unfold(self, position: int) -> None:
        are_faces = self.grid.thumbnails is self._workspace.face_thumbnails
        unfold(self, self._workspace, [int(self.grid.ids[position])], are_faces)

    def _search(self) -> None:
        spread = self.grid.ids[:: -(-len(self.grid.ids) // _PROBES_BY_DEFAULT) or 1].tolist()
        self._workspace.wants_search.emit((self.grid.selected_ids() or spread)[:MOST_PROBES])

    def _rename(self) -> None:
        chosen = self.chosen()
        title = "Rename" if len(chosen) == 1 else f"Merge {len(chosen)} people"
        dialog = NameDialog(
            self, self._workspace, title, "Whoever has this name already is merged in too.", chosen[0].name
        )

        def save() -> None:
            name = dialog.name.text()
            self._renamed = tidy_name(name)
            self._workspace.edit(lambda case: naming.rename(case, [person.id for person in chosen], name))

        dialog.accepted.connect(save)
        dialog.open()

    def _split(self) -> None:
        if face_ids := self.grid.selected_ids():
            name_faces(self, self._workspace, face_ids)
        else:
            self.hint.set("First select the faces that are someone else.")

    def _erase(self) -> None:
        confirm_erasure(self, self._workspace, "this person", Target(person_id=self.chosen()[0].id))
