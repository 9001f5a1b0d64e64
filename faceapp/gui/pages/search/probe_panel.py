"""The probe: where it is dropped, and where one of its faces is chosen or marked."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from faceapp.case.browsing import file_name
from faceapp.case.search import probe_files, probes, video_probes
from faceapp.case.search.probes import Probe, ProbePhoto, log_fruitless
from faceapp.case.search.video_probes import PersonInVideo
from faceapp.core.errors import UnreadableFile
from faceapp.core.wording import counted
from faceapp.gui.dialogs.form import choose_file
from faceapp.gui.look.images import Picture, to_pixels
from faceapp.gui.pages.search.other_probes import OtherProbes
from faceapp.gui.pages.search.probe_face import ProbeFace
from faceapp.gui.pages.search.quality_view import QualityView
from faceapp.gui.pages.search.video_people import VideoPeople
from faceapp.gui.widgets.basics import Label, button, column, holder, row
from faceapp.gui.widgets.frame_picker import FramePicker
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.work.requests import Browse, Menu
from faceapp.gui.work.workspace import Workspace
from faceapp.records.geometry import Box
from faceapp.records.searches import FrozenProbe

# The photo to show, its faces, and faces from other photos of the same person.
Loaded = tuple[ProbePhoto, list[Probe], list[Probe]]
PASTED = "Pasted picture"


class ProbePanel(QWidget):
    cleared = Signal()
    chosen = Signal()
    wants_paste = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._case = workspace.case
        self._queue = workspace.queue()
        self._photo: ProbePhoto | None = None
        self._faces: list[Probe] = []
        self._others: list[Probe] = []
        self._path = ""
        self.probe: Probe | None = None
        self.view = PhotoView("Probe photo", "Drop a photo of a face here,\nor paste one")
        self.frames = FramePicker()
        self.pictures = FramePicker("Picture")
        self._pictures: list[tuple[str, int]] = []
        """The locations and frames that show a face, in a container that was dropped."""
        self.quality = QualityView()
        self.name = Label(role="muted", private=True)
        self.hint = Label(wrap=True)
        self.problem = Label(role="caution", wrap=True)
        self.another = button("Add another photo of them…", self._browse_for_another, "image-plus-outline")
        browse = button(
            "Open photo…", self.browse, "image-outline", "Choose a photo to search with (Ctrl+F)", primary=True
        )
        paste = button("Paste", self.wants_paste.emit, "content-paste", "Search with the picture on the clipboard")
        self.people = VideoPeople(workspace)
        """The page gives it a place, since it needs more width."""
        self.people.chosen.connect(self._load_person)
        self._video = ""
        self._is_pooled = False
        self.others = OtherProbes()
        self.others.left_out.connect(self._leave_out)
        self.face = ProbeFace()
        self.needs_all: bool | None = None
        """Set while every face of the photo is searched for: whether all must be in one picture."""
        self.any = button("Any of them", partial(self._choose_all, False), tip="Faces like any of these people")
        self.all = button("All together", partial(self._choose_all, True), tip="Pictures that show all these people")
        self._several = holder(row(self.any, self.all))
        for each in (self.any, self.all):
            each.setCheckable(True)
        pictures = column(self.face, self.view, spacing=6)
        for place in range(2):
            pictures.setStretch(place, 1)
        parts = (
            pictures,
            self.pictures,
            self.frames,
            self.name,
            self.others,
            self.hint,
            self._several,
            self.problem,
            self.quality,
            self.another,
        )
        self.setLayout(column(*parts, row(browse, paste), grow=pictures, spacing=6))
        self.view.chosen.connect(self._choose)
        self.view.marked.connect(self._mark)
        self.view.opened.connect(partial(self._ask, None))
        self.face.opened.connect(partial(self._ask, None))
        self.view.menu_asked.connect(self._ask)
        self.face.menu_asked.connect(self._ask)
        self.face.toggled.connect(self._toggle_face)
        self.frames.picked.connect(self._pick_frame)
        self.pictures.picked.connect(lambda place: self._load_part(*self._pictures[place], self._others))
        self.clear()

    @property
    def probes(self) -> list[Probe]:
        if self.needs_all is not None:
            return [self._faces[number - 1] for number in self.numbers]
        return [self.probe, *self._others] if self.probe else []

    @property
    def numbers(self) -> list[int]:
        """Of the faces that are searched for together, from 1."""
        count = len(self._faces) if self.needs_all is not None else 0
        return [place + 1 for place in range(count) if place not in self.face.left_out]

    def _toggle_face(self, place: int) -> None:
        if self.numbers != [place + 1]:
            self.face.left_out ^= {place}
            self.face.update()
            self.chosen.emit()

    def _ask(self, menu_at: QPoint | None) -> None:
        """For its source, or its menu. A probe from outside the case has neither."""
        if self.probe and (face_id := self.probe.face_id):
            browse = Browse(self, [face_id])
            if menu_at is None:
                self._workspace.wants_source.emit(browse)
            else:
                self._workspace.wants_menu.emit(Menu(browse, [face_id], menu_at))

    def browse(self) -> None:
        choose_file(self, "Search with a photo", self.load_file)

    def _browse_for_another(self) -> None:
        choose_file(self, "Another photo of the same person", lambda path: self.load_file(path, self.probes))

    def load_file(self, path: Path, others: Sequence[Probe] = ()) -> None:
        pictures: list[tuple[str, int]] = []

        def read() -> Loaded:
            if not probe_files.holds_others(self._case, str(path)):
                photo = probes.read_probe_frame(str(path), 0, self._case)
                self._case.require_writable()
                return (photo, [], []) if photo.is_video and not others else self._detected(photo, others)
            self._case.require_writable()
            if not (found := list(probe_files.probes_in_file(self._case, str(path)))):
                log_fruitless(self._case)
                raise UnreadableFile("No face was found in the pictures that it holds")
            places = [(probe.photo.name, probe.photo.frame.number) for probe in found]
            pictures.extend(dict.fromkeys(places))
            return found[0].photo, found[: places.count(places[0])], list(others)

        self._load(read, file_name(str(path)), kept=others, is_new=not others)
        self._path = str(path)
        self._video = self._video if others else str(path)
        self._pictures = pictures

    def _pick_frame(self, frame: int) -> None:
        self.people.choose_nobody()
        self._load_part(self._path, frame, [] if self._is_pooled else self._others)

    def _load_part(self, path: str, frame: int, others: Sequence[Probe]) -> None:
        """Another page, moment or picture of the file that is on show."""
        pictures = self._pictures

        def read() -> Loaded:
            return self._detected(probes.read_probe_frame(path, frame, self._case), others)

        self._load(read, file_name(path), kept=others, is_new=False)
        self._path = path
        self._pictures = pictures

    def _load_person(self, person: PersonInVideo) -> None:
        path = self._video
        self._load(lambda: _together(video_probes.pooled_at(self._case, path, person)), file_name(path), is_new=False)
        self._path = path
        self._is_pooled = True

    def load_bytes(self, data: bytes, name: str = PASTED) -> None:
        self._load(lambda: self._detected(probes.read_probe_bytes(name, data)), name)

    def load_image(self, image: QImage) -> None:
        self._load(lambda: self._detected(probes.probe_of_pixels(PASTED, to_pixels(image))), PASTED)

    def load_faces(self, face_ids: Sequence[int]) -> None:
        self._load(lambda: _together(probes.probes_of_faces(self._case, face_ids)), "")

    def load_frozen(self, frozen: Sequence[FrozenProbe]) -> None:
        """Show a past search's probe, without searching again."""
        self._load(lambda: _together([probes.reopen_probe(self._case, each) for each in frozen]), "", announce=False)

    def _detected(self, photo: ProbePhoto, others: Sequence[Probe] = ()) -> Loaded:
        self._case.require_writable()
        if not (faces := probes.find_faces(self._case, photo)):
            log_fruitless(self._case)
        return photo, faces, list(others)

    def _load(
        self,
        read: Callable[[], Loaded],
        name: str,
        announce: bool = True,
        kept: Sequence[Probe] = (),
        is_new: bool = True,
    ) -> None:
        """`kept` are shown again if reading fails. What `is_new` has nothing to do with the video before it."""

        def failed(error: Exception) -> None:
            if kept:
                self._load(lambda: _together(list(kept)), "")
                self._workspace.said.emit(f"That photo was not added. {error}.")
            else:
                self._fail(error)

        def work() -> tuple[Loaded, Picture]:
            loaded = read()
            for probe in (*loaded[1], *loaded[2]):
                _ = probe.quality, probe.crop  # Made now, off the GUI thread.
            return loaded, Picture.of(loaded[0].frame.pixels, 1000)

        self._reset()
        if is_new:
            self._video = ""
            self.people.clear()
        self.name.set(name)
        self.hint.show_if_any("Looking for faces…")
        if announce:
            self.cleared.emit()
        self._queue.ask(work, lambda done: self._show(*done[0], done[1], announce), failed)

    def clear(self) -> None:
        self._reset()
        self.people.clear()
        self.frames.hide()
        self.pictures.hide()

    def _reset(self) -> None:
        self._queue.drop_answers()
        self._is_pooled = False
        self._pictures = []
        self._photo = None
        self._faces = []
        self.probe = None
        self._path = ""
        self.view.show_photo(None)
        self.view.allow_marking(False)
        self.name.set("")
        self.hint.show_if_any("")
        self.problem.show_if_any("")
        self.quality.show_quality(None)
        self.others.show_probes([])
        self.another.hide()
        self._set_mode(None)
        self.face.show_faces([])
        self.face.hide()
        self._several.hide()

    def _set_mode(self, needs_all: bool | None) -> None:
        self.needs_all = needs_all
        self.any.setChecked(needs_all is False)
        self.all.setChecked(needs_all is True)

    def _choose_all(self, needs_all: bool) -> None:
        is_new = self.needs_all != needs_all
        if self.needs_all is None:
            self.face.show_faces(self._faces)
        self._set_mode(needs_all)
        self.probe = None
        self.view.current = None
        self.view.update()
        self.hint.set("Click a face above to leave it out.")
        self.quality.show_quality(None)
        self.another.hide()
        if is_new:
            self.chosen.emit()

    def _fail(self, error: Exception) -> None:
        self.clear()
        if isinstance(error, UnreadableFile):
            self.problem.show_if_any(f"This file cannot be searched with. {error}.")
        else:
            self._workspace.failed.emit(error)

    def _show(
        self, photo: ProbePhoto, faces: list[Probe], others: list[Probe], picture: Picture, announce: bool
    ) -> None:
        self._photo = photo
        self._faces = faces
        self._others = others
        self._show_others()
        self._path = self._path and photo.name
        self.frames.show_position(photo.frame.number, photo.length if self._path else 1, photo.is_video)
        if (photo.name, photo.frame.number) in self._pictures or not self._pictures:
            place = self._pictures.index((photo.name, photo.frame.number)) if self._pictures else 0
            self.pictures.show_position(place, len(self._pictures), False)
        self.view.show_photo(picture, [probe.face.box for probe in faces], 0 if len(faces) == 1 else None)
        self.view.allow_marking(True)
        self.face.show()
        self._several.setVisible(len(faces) > 1 and not others)
        if photo.is_video and photo.name == self._video and not faces and self.people.isHidden():
            self.hint.show_if_any("")
            self.people.read(photo.name)
            return
        where = " in this frame" if photo.is_video else ""
        none = f"No face was found{where}. Drag a box around one to search with it."
        self.problem.show_if_any(photo.frame.damage or "" if faces else none)
        how = "Click the one to add." if others else "Click one, or search for:"
        self.hint.show_if_any(f"{len(faces)} faces. {how}" if len(faces) > 1 else "")
        if len(faces) == 1:
            self._choose(0, announce)

    def _show_others(self) -> None:
        assert self._photo is not None
        more = (
            f" and {counted(len(self._others), 'other frame' if self._is_pooled else 'other photo')}"
            if self._others
            else ""
        )
        self.name.set(file_name(self._photo.name) + more)
        self.others.show_probes(self._others)

    def _leave_out(self, place: int) -> None:
        del self._others[place]
        self._show_others()
        self.chosen.emit()

    def _choose(self, index: int, announce: bool = True) -> None:
        if self.probe is not self._faces[index]:
            self.probe = self._faces[index]
            if self.needs_all is not None:
                self.hint.set(f"{len(self._faces)} faces. Click one, or search for:")
            self._set_mode(None)
            self.face.show_faces([self.probe])
            self.quality.show_quality(self.probe.quality)
            self.another.show()
            if announce:
                self.chosen.emit()

    def _mark(self, box: Box) -> None:
        def add(probe: Probe) -> None:
            self._faces.append(probe)
            self.view.boxes.append(box)
            self.problem.show_if_any("")
            self.view.choose(len(self._faces) - 1)

        if photo := self._photo:
            self.people.choose_nobody()
            self._queue.ask(lambda: probes.mark_face(self._case, photo, box), add)


def _together(found: list[Probe]) -> Loaded:
    return found[0].photo, found[:1], found[1:]
