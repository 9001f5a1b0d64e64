"""The people in a video that was dropped, as portraits to choose from. They appear while it is being read."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from faceapp.case.search import video_probes
from faceapp.case.search.probes import log_fruitless
from faceapp.case.search.video_probes import PersonInVideo
from faceapp.core.progress import Progress
from faceapp.core.wording import counted, time_span
from faceapp.gui.look.images import image_of_jpeg
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.basics import Label, button, column, row
from faceapp.gui.work.workspace import Workspace

_PORTRAIT = 84


class VideoPeople(QWidget):
    chosen = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._case = workspace.case
        self._queue = workspace.queue()
        self._progress = Progress()
        self._latest: list[list[PersonInVideo]] = [[]]
        """Where the reading thread puts what it has so far."""
        self.people: list[PersonInVideo] = []
        self._is_left_to_us = False
        self.state = Label(role="heading")
        self.stop = button("Stop", self._stop, tip="Keep those who have been found so far")
        self.portraits = QListWidget()
        self.portraits.setObjectName("tiles")
        self.portraits.setAccessibleName("The people in the video")
        self.portraits.setViewMode(QListWidget.ViewMode.IconMode)
        self.portraits.setMovement(QListWidget.Movement.Static)
        self.portraits.setWrapping(False)
        self.portraits.setIconSize(QSize(_PORTRAIT, _PORTRAIT))
        self.portraits.setSpacing(3)
        self.portraits.setFixedHeight(_PORTRAIT + self.fontMetrics().height() + 30)
        self.portraits.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.portraits.itemSelectionChanged.connect(self._choose)
        self.setLayout(column(row(self.state, self.stop, grow=self.state), self.portraits, spacing=4))
        self._ticks = QTimer(self, interval=200)
        self._ticks.timeout.connect(self._show_progress)
        privacy.toggled.connect(self._draw)
        workspace.closing.connect(self.clear)
        self.hide()

    def clear(self) -> None:
        self._halt()
        self._latest = [[]]
        self.people = []
        with QSignalBlocker(self.portraits):
            self.portraits.clear()
        self.hide()

    def read(self, path: str) -> None:
        self.clear()
        progress = self._progress = Progress()
        latest = self._latest
        self._is_left_to_us = True

        def work() -> None:
            for people in video_probes.people_at(self._case, path, progress):
                latest[0] = people
            if not latest[0]:
                log_fruitless(self._case)

        self.state.set("Finding the people in it…")
        self.stop.show()
        self.show()
        self._ticks.start()
        self._queue.ask(work, lambda _: self._finish(), lambda error: self._end(f"{error}. Read so far:"))

    def choose_nobody(self) -> None:
        """The user has picked a face by hand."""
        self._is_left_to_us = False
        with QSignalBlocker(self.portraits):
            self.portraits.clearSelection()

    def _halt(self) -> None:
        self._progress.cancel()
        self._queue.drop_answers()
        self._ticks.stop()
        self.stop.hide()

    def _show_progress(self) -> None:
        if self._progress.step.is_footage:
            self.state.set(f"Finding the people in it… {self._progress.step.amount()}")
        if self.people is not self._latest[0]:
            self.people = self._latest[0]
            self._draw()

    def _stop(self) -> None:
        self._end(f"Stopped after {self._progress.step.amount()}, with")

    def _end(self, opening: str) -> None:
        self._halt()
        self._show_progress()
        self.state.set(f"{opening} {counted(len(self.people), 'person', 'people')}.")

    def _finish(self) -> None:
        self._end("The video shows")
        if not self.people:
            self.state.set("No face was found in the video. Move its slider, and drag a box around one.")
        elif len(self.people) > 1:
            self.state.set(f"The video shows {len(self.people):,} people. Choose the one to search for.")
        elif self._is_left_to_us:
            self.portraits.setCurrentRow(0)

    def _draw(self) -> None:
        """Nobody changes place: those who appear later are added at the end."""
        for place, person in enumerate(self.people):
            item = self.portraits.item(place) or QListWidgetItem(self.portraits)
            item.setIcon(_portrait(person))
            item.setText(time_span(*person.span))

    def _choose(self) -> None:
        for item in self.portraits.selectedItems():
            self.chosen.emit(self.people[self.portraits.row(item)])


def _portrait(person: PersonInVideo) -> QIcon:
    """The chosen one gets a frame, where Qt would tint the face."""
    image = privacy.image(image_of_jpeg(person.faces[0].crop.jpeg))
    picture = QPixmap.fromImage(image.scaled(_PORTRAIT, _PORTRAIT, mode=Qt.TransformationMode.SmoothTransformation))
    portrait = QIcon(picture)
    framed = picture.copy()
    with QPainter(framed) as painter:
        painter.setPen(QPen(QColor(colours().accent), 8))
        painter.drawRect(framed.rect())
    portrait.addPixmap(framed, QIcon.Mode.Selected)
    return portrait
