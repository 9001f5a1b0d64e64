"""The whole photo behind a tile, what is known of it, and what can be done with its faces."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from faceapp.case import browsing
from faceapp.case.browsing import PhotoDetails
from faceapp.catalog.faces import Face
from faceapp.core.files import printable
from faceapp.gui.dialogs.naming import name_faces
from faceapp.gui.images import Picture
from faceapp.gui.widgets.basics import STRETCH, Label, button, column, row, scrolled
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.workspace import Workspace


class Inspector(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._lane = workspace, workspace.lane()
        self.details: PhotoDetails | None = None
        self.face: Face | None = None
        self.view = PhotoView("The whole photo", "Select a face or a photo to see it here")
        self.view.setFixedHeight(240)
        self.view.chosen.connect(self._choose)
        self.name, self.facts = Label(role="heading", private=True), Label(role="muted", wrap=True)
        self.places = Label(role="muted", wrap=True, private=True)
        self.problem = Label(role="caution", wrap=True)
        self.search = button("Search", self._search, "magnify", "Search with this face", primary=True)
        self.rename = button("Name this face…", self._name, "tag-outline")
        texts = scrolled(column(self.problem, self.facts, self.places, STRETCH))
        self.setLayout(column(self.view, self.name, row(self.search, self.rename), texts, grow=texts))
        self.clear()

    def clear(self) -> None:
        self._lane.drop_answers()
        self.details = None
        self.view.show_photo(None)
        for label in (self.problem, self.facts, self.places):
            label.show_if_any("")
        self._choose(None)

    def show_face(self, face_id: int) -> None:
        self._load(lambda: browsing.face_details(self._workspace.case, face_id), face_id)

    def show_photo(self, photo_id: int, frame: int = 0) -> None:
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

        self._lane.ask(work, lambda loaded: self._show(*loaded, face_id), lambda _gone: self.clear())

    def _show(self, details: PhotoDetails, picture: Picture | None, face_id: int | None) -> None:
        self.details = details
        ids = [face.id for face in details.faces]
        current = ids.index(face_id) if face_id in ids else 0 if ids else None
        self.view.show_photo(picture, [] if details.problem else [face.box for face in details.faces], current)
        self.view.faded = {index for index, face in enumerate(details.faces) if face.dismissed}
        stand_in = details.problem and f"{details.problem} This is the case's stored thumbnail."
        self.problem.show_if_any("\n".join(filter(None, [stand_in, details.photo.facts.damage])))
        self.facts.show_if_any(_facts(details))
        metadata = details.photo.facts.metadata
        places = [f"{place.gallery.name}: {printable(place.path)}" for place in details.photo.locations]
        if metadata.latitude is not None and metadata.longitude is not None:
            places.insert(0, f"GPS {metadata.latitude:.5f}, {metadata.longitude:.5f}")
        self.places.show_if_any("\n".join([*places, f"SHA-256 {details.photo.facts.sha256[:20]}…"]))
        self._choose(current)

    def _choose(self, index: int | None) -> None:
        self.face = self.details.faces[index] if self.details and index is not None else None
        self.name.set((self.face.person or "Unnamed") if self.face else "No face" if self.details else "")
        for action in (self.search, self.rename):
            action.setEnabled(self.face is not None)

    def _search(self) -> None:
        if self.face:
            self._workspace.wants_search.emit([self.face.id])

    def _name(self) -> None:
        if self.face:
            name_faces(self, self._workspace, [self.face.id], self.face.person or "", self.reload)


def _facts(details: PhotoDetails) -> str:
    facts = details.photo.facts
    lines = [f"{facts.format}, {facts.width} × {facts.height}, {facts.size / 1000:,.0f} kB"]
    if facts.frames > 1:
        lines.append(f"Page {details.frame + 1} of {facts.frames}")
    lines.append(f"Taken {facts.metadata.taken_at:%Y-%m-%d %H:%M}" if facts.metadata.taken_at else "No date recorded")
    return "\n".join([*lines, *filter(None, [facts.metadata.camera])])
