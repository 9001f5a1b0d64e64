"""The probe: where it is dropped, and where one of its faces is chosen or marked."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from faceapp.case import probes
from faceapp.case.browsing import file_name
from faceapp.case.probes import Probe, ProbePhoto
from faceapp.catalog.searches import FrozenProbe
from faceapp.core.errors import UnreadableFile
from faceapp.core.geometry import Box
from faceapp.gui.dialogs.form import choose_file
from faceapp.gui.images import Picture, to_pixels
from faceapp.gui.widgets.basics import Label, button, column, row
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.workspace import Workspace

Loaded = tuple[ProbePhoto, list[Probe]]


class ProbePanel(QWidget):
    cleared = Signal()
    chosen = Signal()
    wants_paste = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._case, self._lane = workspace, workspace.case, workspace.lane()
        self._photo: ProbePhoto | None = None
        self._faces: list[Probe] = []
        self.probe: Probe | None = None
        self.view = PhotoView("Probe photo", "Drop a photo of a face here,\nor paste one")
        self.view.chosen.connect(self._choose)
        self.view.marked.connect(self._mark)
        self.name, self.hint = Label(role="muted", private=True), Label(wrap=True)
        self.problem = Label(role="caution", wrap=True)
        self.problem.hide()
        self.hint.hide()
        browse = button(
            "Open photo…", self.browse, "image-outline", "Choose a photo to search with (Ctrl+F)", primary=True
        )
        paste = button("Paste", self.wants_paste.emit, "content-paste", "Search with the picture on the clipboard")
        self.setLayout(column(self.view, self.name, self.hint, self.problem, row(browse, paste), grow=self.view))

    def browse(self) -> None:
        choose_file(self, "Search with a photo", self.load_file)

    def load_file(self, path: Path) -> None:
        self._load(lambda: self._detected(next(probes.read_probe_file(str(path)))), file_name(str(path)))

    def load_bytes(self, data: bytes) -> None:
        self._load(lambda: self._detected(next(probes.read_probe_bytes("Pasted picture", data))), "Pasted picture")

    def load_image(self, image: QImage) -> None:
        self._load(lambda: self._detected(probes.probe_of_pixels("Pasted picture", to_pixels(image))), "Pasted picture")

    def load_face(self, face_id: int) -> None:
        self._load(lambda: _alone(probes.probe_of_face(self._case, face_id)), "")

    def load_frozen(self, frozen: FrozenProbe) -> None:
        """Show a past search's probe, without searching again."""
        self._load(lambda: _alone(probes.thaw(self._case, frozen)), "", announce=False)

    def _detected(self, photo: ProbePhoto) -> Loaded:
        return photo, probes.find_faces(self._case, photo)

    def _load(self, read: Callable[[], Loaded], name: str, announce: bool = True) -> None:
        def work() -> tuple[ProbePhoto, list[Probe], Picture]:
            photo, faces = read()
            return photo, faces, Picture.of(photo.frame.pixels, 1000)

        self.clear()
        self.name.set(name)
        self.hint.show_if_any("Looking for faces…")
        if announce:
            self.cleared.emit()
        self._lane.ask(work, lambda loaded: self._show(*loaded, announce), self._fail)

    def clear(self) -> None:
        self._lane.drop_answers()
        self._photo, self._faces, self.probe = None, [], None
        self.view.show_photo(None)
        self.view.allow_marking(False)
        self.name.set("")
        self.hint.show_if_any("")
        self.problem.show_if_any("")

    def _fail(self, error: Exception) -> None:
        self.hint.show_if_any("")
        if isinstance(error, UnreadableFile):
            self.problem.show_if_any(f"This file cannot be searched with. {error}.")
        else:
            self._workspace.failed.emit(error)

    def _show(self, photo: ProbePhoto, faces: list[Probe], picture: Picture, announce: bool) -> None:
        self._photo, self._faces = photo, faces
        self.name.set(file_name(photo.name))
        self.view.show_photo(picture, [probe.face.box for probe in faces], 0 if len(faces) == 1 else None)
        self.view.allow_marking(True)
        none = "No face was found. Drag a box around one to search with it."
        self.problem.show_if_any(photo.frame.damage or "" if faces else none)
        self.hint.show_if_any(f"{len(faces)} faces: click the one to search for." if len(faces) > 1 else "")
        if len(faces) == 1:
            self.probe = faces[0]
            if announce:
                self.chosen.emit()

    def _choose(self, index: int) -> None:
        if self.probe is not self._faces[index]:
            self.probe = self._faces[index]
            self.chosen.emit()

    def _mark(self, box: Box) -> None:
        def add(probe: Probe) -> None:
            self._faces.append(probe)
            self.view.boxes.append(box)
            unsure = "No eyes or mouth were found in your box, so the search may well miss the person."
            self.problem.show_if_any("" if probe.face.confidence else unsure)
            self.view.choose(len(self._faces) - 1)

        if photo := self._photo:
            self._lane.ask(lambda: probes.mark_face(self._case, photo, box), add)


def _alone(probe: Probe) -> Loaded:
    return probe.photo, [probe]
