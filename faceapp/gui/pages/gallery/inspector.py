"""The whole photo behind a tile, what is known of it, and what can be done with its faces."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from faceapp.case import browsing
from faceapp.case.browsing import PhotoDetails
from faceapp.case.ingest import correcting
from faceapp.case.review.comparing import dated
from faceapp.case.search.quality_words import quality_in_words
from faceapp.core.wording import counted, printable
from faceapp.gui.dialogs.naming import name_faces
from faceapp.gui.evidence.player import play
from faceapp.gui.look.images import Picture
from faceapp.gui.pages.gallery.geometry_view import GeometryView
from faceapp.gui.pages.gallery.shape_dialog import choose_shape
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, holder, row, scrolled
from faceapp.gui.widgets.frame_picker import FramePicker
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.requests import Browse, Menu
from faceapp.gui.work.workspace import Workspace
from faceapp.records.faces import Face
from faceapp.records.footage import FrameKey
from faceapp.records.geometry import Box


class Inspector(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._queue = workspace.queue()
        self.details: PhotoDetails | None = None
        self.face: Face | None = None
        self.view = PhotoView("The whole photo", "Select a face or a photo to see it here")
        self.view.setFixedHeight(240)
        self.view.chosen.connect(self._choose)
        self.name = Label(role="heading", private=True)
        self.facts = Label(role="muted", wrap=True)
        self.quality = Label(wrap=True)
        self.suggested = Label(wrap=True, private=True)
        self.places = Label(role="muted", wrap=True, private=True)
        self.problem = Label(role="caution", wrap=True)
        self.search = button("Search", self._search, "magnify", "Search with this face", primary=True)
        self.rename = button("Name this face…", self._name, "tag-outline")
        self.geometry_view = GeometryView(workspace)
        texts = scrolled(
            column(self.problem, self.suggested, self.quality, self.geometry_view, self.facts, self.places, STRETCH)
        )
        self.add = button("Add a face", lambda: None, "selection-drag", "Drag a box around a face that was missed")
        self.add.setCheckable(True)
        self.add.toggled.connect(self.view.allow_marking)
        self.view.marked.connect(self._add)
        self.dismiss = button("Not a face", self._dismiss, "cancel", "Leave it out of searches. It can be restored.")
        self.frames = FramePicker()
        self.frames.picked.connect(lambda frame: self.details and self.show_photo(self.details.photo.id, frame))
        self.next_face = button("Next face", self._show_next_face, tip="Go to the next face stored from this file")
        naming = row(self.name, self.next_face, grow=self.name)
        self.play = button("Play", self._play, "play", "Open the video at this face")
        shape = button("Shape…", self._choose_shape, "aspect-ratio", "If faces look too thin or too wide")
        shape.setEnabled(not workspace.case.read_only)
        self.for_videos = holder(row(self.play, shape))
        actions = (row(self.search, self.rename), row(self.add, self.dismiss), self.for_videos)
        self.setLayout(column(self.view, self.frames, naming, *actions, texts, grow=texts, spacing=6))
        workspace.changed.connect(self._reload_if_shown)
        self.view.opened.connect(partial(self._ask, None))
        self.view.menu_asked.connect(self._ask)
        self.clear()

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()  # Names may have changed on another page.

    def _reload_if_shown(self) -> None:
        if self.isVisible() and not self._queue.pending and not self._workspace.jobs.queue:
            self.reload()

    def _ask(self, menu_at: QPoint | None) -> None:
        """For its source, or its menu."""
        if self.details:
            one = self.face.id if self.face else self.details.photo.id
            browse = Browse(self, [one], are_faces=self.face is not None)
            if menu_at is None:
                self._workspace.wants_source.emit(browse)
            else:
                is_dismissed = bool(self.face and self.face.dismissed)
                self._workspace.wants_menu.emit(Menu(browse, [one], menu_at, are_dismissed=is_dismissed))

    def clear(self) -> None:
        self._queue.drop_answers()
        self.details = None
        self.view.show_photo(None)
        self.frames.hide()
        self.next_face.hide()
        self.for_videos.hide()
        self.add.setEnabled(False)
        for label in (self.problem, self.facts, self.places):
            label.show_if_any("")
        self._choose(None)

    def show_face(self, face_id: int) -> None:
        self._load(lambda: browsing.face_details(self._workspace.case, face_id), face_id)

    def show_photo(self, photo_id: int, frame: int | None = None) -> None:
        self._load(lambda: browsing.photo_details(self._workspace.case, photo_id, frame), None)

    def reload(self) -> None:
        if self.face:
            self.show_face(self.face.id)
        elif self.details:
            self.show_photo(self.details.photo.id, self.details.frame)

    def _load(self, read: Callable[[], PhotoDetails], face_id: int | None) -> None:
        def work() -> tuple[PhotoDetails, Picture | None]:
            details = read()
            return details, None if details.pixels is None else Picture.of(details.pixels, 900)

        self._queue.ask(work, lambda loaded: self._show(*loaded, face_id), lambda _gone: self.clear())

    def _show(self, details: PhotoDetails, picture: Picture | None, face_id: int | None) -> None:
        self.details = details
        ids = [face.id for face in details.faces]
        current = ids.index(face_id) if face_id in ids else 0 if ids else None
        self.view.show_photo(picture, [] if details.problem else [face.box for face in details.faces], current)
        self.frames.show_position(details.frame, details.photo.facts.frames, details.photo.facts.is_video)
        self.next_face.setVisible(len(details.all_faces) > len(details.faces))
        self.for_videos.setVisible(details.photo.facts.is_video)
        self.add.setChecked(False)
        self.add.setEnabled(not details.problem)
        self.view.faded = {index for index, face in enumerate(details.faces) if face.dismissed}
        stand_in = details.problem and f"{details.problem} This is the case's stored thumbnail."
        self.problem.show_if_any("\n".join(filter(None, [stand_in, details.photo.facts.damage])))
        self.facts.show_if_any(_facts(details))
        metadata = details.photo.facts.metadata
        places = [f"{place.gallery.name}: {printable(place.path)}" for place in details.photo.filings]
        if metadata.position:
            places.insert(0, "GPS {:.5f}, {:.5f}".format(*metadata.position))
        self.places.show_if_any("\n".join([*places, f"SHA-256 {details.photo.facts.sha256[:20]}…"]))
        self._choose(current)

    def _choose(self, index: int | None) -> None:
        self.face = self.details.faces[index] if self.details and index is not None else None
        self.name.set((self.face.person or "Unnamed") if self.face else _absence(self.details) if self.details else "")
        suggested = self.face and not self.face.person and self.face.suggested
        self.suggested.show_if_any(f"Its file calls this face {suggested}" if suggested else "")
        quality, fault = (self.face.quality, self.face.fault) if self.face else (None, None)
        self.quality.show_if_any("" if quality is None else f"Quality: {quality_in_words(quality, fault or 0)}")
        self.dismiss.setText("Restore" if self.face and self.face.dismissed else "Not a face")
        for action in (self.search, self.rename, self.dismiss):
            action.setEnabled(self.face is not None)
        self.geometry_view.show_face(self.face.id if self.face else None)

    def _show_next_face(self) -> None:
        if details := self.details:
            place = (details.frame, self.face.id if self.face else 0)
            later = [face for face in details.all_faces if (face.frame, face.id) > place]
            self.show_face((later or details.all_faces)[0].id)

    def _play(self) -> None:
        if self.details:
            play(
                self,
                self._workspace,
                self.details.photo.id,
                self.face.id if self.face else None,
                frame=self.details.frame,
            )

    def _choose_shape(self) -> None:
        if self.details:
            choose_shape(self, self._workspace, self.details.photo)

    def _search(self) -> None:
        if self.face:
            self._workspace.wants_search.emit([self.face.id])

    def _add(self, box: Box) -> None:
        if details := self.details:
            case = self._workspace.case
            self._workspace.jobs.start(
                Job.ADD_FACE,
                lambda _: correcting.add_face(case, details.photo.id, details.frame, box),
                self.show_face,
            )

    def _dismiss(self) -> None:
        if face := self.face:
            self._workspace.edit(
                lambda case: correcting.dismiss(case, [face.id], not face.dismissed), lambda _: self.reload()
            )

    def _name(self) -> None:
        if self.face:
            name_faces(self, self._workspace, [self.face.id])


def _absence(details: PhotoDetails) -> str:
    """A frame with no stored face may well show one, so nothing is said of the frame itself."""
    if not details.all_faces:
        return "No face found"
    where = "at other times" if details.photo.facts.is_video else "elsewhere in it"
    return f"{counted(len(details.all_faces), 'face')} {where}"


def _facts(details: PhotoDetails) -> str:
    facts = details.photo.facts
    lines = [f"{facts.format}, {facts.width} × {facts.height}, {facts.size / 1000:,.0f} kB"]
    lines.append(dated(facts.taken_at(details.frame, details.faces[0].setback if details.faces else 0)))
    if corrections := facts.footage.corrections(details.frame):
        lines.append(" and ".join(corrections).capitalize())
    if facts.footage.channels > 1:
        lines.append(f"Channel {FrameKey.of(details.frame).channel + 1} of {facts.footage.channels}")
    return "\n".join([*lines, *filter(None, [facts.metadata.camera])])
