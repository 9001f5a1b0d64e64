"""One row of portraits, as many as fit."""

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication

from faceapp.gui.widgets.evidence_grid import PortraitGrid
from faceapp.gui.work.workspace import Workspace
from faceapp.records.faces import Someone


class PortraitStrip(PortraitGrid):
    """A click or Enter shows the person. The click waits a moment, since a double click opens the source."""

    def __init__(self, name: str, workspace: Workspace, by_gallery: bool = False) -> None:
        super().__init__(name, workspace, tile_width=122, by_gallery=by_gallery)
        self._people: list[Someone] = []
        self._soon = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        self._soon.timeout.connect(self._show_person)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.clicked.connect(self._clicked)
        self.opened.connect(self._soon.stop)

    def show_all(self, people: list[Someone]) -> None:
        self._people = people
        self.show_people(people[: self.tiles.columns], keep_place=True)

    def _clicked(self, index: QModelIndex) -> None:
        self._soon.start()

    def _show_person(self) -> None:
        if (position := self.current_position()) is not None:
            self.workspace.wants_person.emit(int(self.ids[position]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._show_person()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setFixedHeight(self.verticalHeader().defaultSectionSize() + 2)
        self.show_all(self._people)
