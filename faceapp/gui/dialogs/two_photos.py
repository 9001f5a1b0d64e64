"""Putting two faces side by side in Review, with no search."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from faceapp.case import two_photos
from faceapp.case.browsing import file_name
from faceapp.case.search import probes
from faceapp.case.search.probes import Probe, ProbePhoto
from faceapp.core.error_log import explain
from faceapp.core.progress import Progress
from faceapp.gui.dialogs.attachments import take_attachments
from faceapp.gui.dialogs.form import FormDialog, choose_file
from faceapp.gui.drops import has_attachments, local_paths
from faceapp.gui.look.images import Picture
from faceapp.gui.widgets.basics import Label, button, column, row
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.work.jobs import Job
from faceapp.gui.work.workspace import Workspace
from faceapp.records.geometry import Box
from faceapp.records.searches import FrozenProbe, Search

_KEPT = (
    "There is no search and no score. The case keeps a copy of the first photo. The second, unless the case has it, "
    f"is imported into the gallery “{two_photos.GALLERY}”."
)


class _Slot(QWidget):
    """One photo, and the face that is meant."""

    def __init__(self, name: str, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._case = workspace.case
        self._photo: ProbePhoto | None = None
        self._faces: list[Probe] = []
        self.view = PhotoView(name, "Drop a photo here")
        self.view.setFixedSize(340, 300)
        self.view.allow_marking(True)
        self.view.marked.connect(self._mark)
        self.about = Label(private=True)
        self.browse = button(f"{name}…", lambda: choose_file(self, name, self.load), "folder-open-outline")
        self.setLayout(column(self.view, self.about, self.browse))
        self.setAcceptDrops(True)

    @property
    def face(self) -> Probe | None:
        return None if self.view.current is None else self._faces[self.view.current]

    def load(self, path: Path) -> None:
        def read() -> tuple[ProbePhoto, list[Probe]]:
            photo = probes.read_probe_frame(str(path), case=self._case)
            return photo, probes.find_faces(self._case, photo)

        self._read(read)

    def _mark(self, box: Box) -> None:
        if photo := self._photo:
            self._read(lambda: (photo, [probes.mark_face(self._case, photo, box)]))

    def _read(self, read: Callable[[], tuple[ProbePhoto, list[Probe]]]) -> None:
        def work() -> tuple[ProbePhoto, list[Probe], Picture]:
            photo, faces = read()
            return photo, faces, Picture.of(photo.frame.pixels, 900)

        self.view.show_photo(None)
        self.about.set("Reading…")
        self._workspace.viewing.run(work, self._show, lambda error: self.about.set(explain(error)))

    def _show(self, found: tuple[ProbePhoto, list[Probe], Picture]) -> None:
        self._photo, self._faces, picture = found
        count = len(self._faces)
        self.view.show_photo(picture, [each.face.box for each in self._faces], 0 if count == 1 else None)
        asked = "" if count == 1 else "Click a face. " if count else "No face found: drag a box around it. "
        self.about.set(asked + file_name(self._photo.name))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_paths(event.mimeData()) or has_attachments(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if paths := local_paths(event.mimeData()):
            self.load(paths[0])
        else:
            take_attachments(self, event.mimeData(), lambda saved: self.load(saved[0]))


class TwoPhotosDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, "Compare two photos", "Compare")
        self.slots = (_Slot("First photo", workspace), _Slot("Second photo", workspace))
        self.fill(row(*self.slots, spacing=12), Label(_KEPT, "muted", wrap=True))
        self.finished.connect(workspace.viewing.drop_answers)

    def objection(self) -> str:
        return "" if all(slot.face for slot in self.slots) else "Open both photos, and choose a face in each."


def compare_two(parent: QWidget, workspace: Workspace) -> None:
    dialog = TwoPhotosDialog(parent, workspace)

    def start() -> None:
        first, second = (slot.face for slot in dialog.slots)
        assert first and second
        _review(workspace, lambda progress: (first, two_photos.face_in_case(workspace.case, second, progress)))

    dialog.accepted.connect(start)
    dialog.open()


def compare_faces(workspace: Workspace, first: int, second: int) -> None:
    _review(workspace, lambda _: (probes.probes_of_faces(workspace.case, [first])[0], second))


def review_beside(workspace: Workspace, probe: FrozenProbe, face_id: int) -> None:
    _review(workspace, lambda _: (probes.reopen_probe(workspace.case, probe), face_id))


def _review(workspace: Workspace, both: Callable[[Progress], tuple[Probe, int]]) -> None:
    def show(search: Search) -> None:
        workspace.searched.emit(search.pairs)
        workspace.wants_review.emit(search.pairs, 0)

    workspace.jobs.start(
        Job.COMPARE, lambda progress: two_photos.compare_directly(workspace.case, *both(progress)), show
    )
