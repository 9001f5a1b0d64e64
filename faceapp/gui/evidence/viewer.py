"""The source of a face or a photo at full size, with the ones before and after it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog

from faceapp.case import browsing
from faceapp.case.browsing import PhotoDetails, file_name
from faceapp.case.evidence import remarking
from faceapp.case.review.comparing import dated
from faceapp.core.wording import printable
from faceapp.gui.evidence.notes import edit_note
from faceapp.gui.evidence.player import play
from faceapp.gui.evidence.zoom_view import ZoomView
from faceapp.gui.look.images import Picture
from faceapp.gui.look.privacy import HIDE_FACES
from faceapp.gui.widgets.basics import Label, button, column, row
from faceapp.gui.work.requests import Browse, Menu
from faceapp.gui.work.workspace import Workspace
from faceapp.records.faces import Face
from faceapp.records.photos import Remark

_LONGEST_SIDE = 12_000
_PAN_PIXELS = 60
Loaded = tuple[PhotoDetails, list[Picture], list[Remark]]


class Viewer(QDialog):
    def __init__(self, workspace: Workspace, browse: Browse) -> None:
        super().__init__(browse.asker)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Source")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(browse.asker.window().size().expandedTo(self.size()) * 0.94)
        self._workspace = workspace
        self._queue = workspace.viewing
        self._browse = browse
        self.position = browse.position
        self.details: PhotoDetails | None = None
        self._remarks: list[Remark] = []

        self.view = ZoomView()
        self.name = Label(role="heading", private=True)
        self.count = Label(role="muted")
        self.zoom = Label(role="muted")
        self.zoom.setMinimumWidth(44)
        self.facts = Label(role="muted")
        self.places = Label(role="muted", private=True)
        self.note = Label(private=True)
        self.problem = Label(role="caution", wrap=True)
        self.back = button("", partial(self.go, -1), "chevron-left", "Previous (Left)")
        self.forward = button("", partial(self.go, 1), "chevron-right", "Next (Right)")
        self.flag = button("Flag", self._flag, "flag-outline", "Flag the chosen face, or the photo if it has none (F)")
        self.flag.setCheckable(True)
        noting = button("Note…", self._note, "note-edit-outline", "Note something about it (N)")
        self.play = button("Play", self._play, "play")
        zooms = (
            button("", partial(self.view.zoom_by, 0.8), "magnify-minus-outline", "Zoom out (-)"),
            button("", partial(self.view.zoom_by, 1.25), "magnify-plus-outline", "Zoom in (+)"),
            button("Fit", self.view.fit, tip="Show the whole picture (0)"),
            button("Face", self.view.zoom_to_face, tip="Zoom to the chosen face (Z)"),
        )
        ends = [button("Close", self.reject)]
        if review := browse.review:
            ends.insert(0, button("Review", self.accept, "compare", "Compare this face with the probe", primary=True))
            self.accepted.connect(lambda: review(self.position))
        top = row(self.name, self.count, self.back, self.forward, grow=self.name)
        about = row(self.facts, self.places, grow=self.places, spacing=16)
        controls = row(*zooms, self.zoom, self.play, self.flag, noting, self.note, *ends, grow=self.note)
        self.setLayout(column(top, self.view, self.problem, about, controls, grow=self.view, margin=14))
        for action in (self.flag, noting):
            action.setEnabled(not workspace.case.read_only)

        keys: dict[str, Callable[[], object]] = {
            "Left": partial(self.go, -1),
            "Right": partial(self.go, 1),
            "Up": partial(self._step_face, -1),
            "Down": partial(self._step_face, 1),
            **dict.fromkeys(("+", "="), zooms[1].click),
            "-": zooms[0].click,
            "0": self.view.fit,
            "Z": self.view.zoom_to_face,
            "B": self._toggle_boxes,
            "F": self.flag.click,
            "N": noting.click,
        }
        for key, way in {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}.items():
            keys[f"Shift+{key}"] = partial(self.view.pan, QPointF(*way) * _PAN_PIXELS)
        for key, act in keys.items():
            QShortcut(QKeySequence(key), self).activated.connect(act)
        self.addActions(browse.asker.window().findChildren(QAction, HIDE_FACES))  # Its shortcut must work here too.
        self.view.chosen.connect(self._show_remark)
        self.view.zoomed.connect(self._show_zoom)
        self.view.menu_asked.connect(self._ask_for_menu)
        workspace.changed.connect(self._reload)
        for leaving in (workspace.erased, workspace.closing, workspace.wants_search, workspace.wants_person):
            leaving.connect(self.reject)
        self.finished.connect(self._queue.drop_answers)
        self.view.setFocus()
        self.go(0)

    @property
    def face(self) -> Face | None:
        return self.details.faces[self.view.current] if self.details and self.view.current is not None else None

    def go(self, step: int) -> None:
        count = len(self._browse.ids)
        if not 0 <= self.position + step < count:
            return
        self.position += step
        self.count.set(f"{self.position + 1:,} of {count:,}")
        self.back.setEnabled(self.position > 0)
        self.forward.setEnabled(self.position < count - 1)
        self._clear("")
        self._load(int(self._browse.ids[self.position]) if self._browse.are_faces else None)

    def _clear(self, problem: str) -> None:
        """Nothing of the last picture may be flagged or read as this one's."""
        self.details = None
        self.view.show_photo(None)
        self.view.fit()
        self.play.hide()
        for label in (self.name, self.facts, self.places, self.note):
            label.set("")
        self.problem.show_if_any(problem)

    def _reload(self) -> None:
        if self.details and self.isVisible():
            self._load(self.face.id if self.face else None)

    def _load(self, face_id: int | None) -> None:
        case = self._workspace.case
        photo_id = int(self._browse.ids[self.position])

        def work() -> Loaded:
            details = browsing.face_details(case, face_id) if face_id else browsing.photo_details(case, photo_id)
            pixels = details.pixels
            pictures = [] if pixels is None else [Picture.of(pixels, side) for side in (1600, _LONGEST_SIDE)]
            said = remarking.remarks_on(case, [face.id for face in details.faces], are_faces=True)
            return details, pictures, said + remarking.remarks_on(case, [details.photo.id], are_faces=False)

        self._queue.ask(work, lambda loaded: self._show(*loaded, face_id), lambda error: self._clear(str(error)))

    def _show(self, details: PhotoDetails, pictures: list[Picture], said: list[Remark], face_id: int | None) -> None:
        self.details = details
        self._remarks = said
        photo = details.photo
        facts = photo.facts
        ids = [face.id for face in details.faces]
        boxes = [face.box for face in details.faces]
        self.view.full = pictures[1] if pictures else None
        self.view.names = [face.person or "" for face in details.faces]
        self.view.show_photo(next(iter(pictures), None), boxes, ids.index(face_id) if face_id in ids else None)
        self.view.faded = {index for index, face in enumerate(details.faces) if face.dismissed}
        self.view.shows_boxes = not details.problem
        self.name.set(f"{file_name(photo.path)} {facts.position(details.frame)}")
        taken = facts.taken_at(details.frame, details.faces[0].setback if details.faces else 0)
        self.facts.set(
            " · ".join(filter(None, [dated(taken), f"{facts.width} × {facts.height}", facts.metadata.camera]))
        )
        self.places.set("  ".join(f"{place.gallery.name}: {printable(place.path)}" for place in photo.filings))
        stand_in = details.problem and f"{details.problem} This is the case's stored thumbnail."
        self.problem.show_if_any("\n".join(filter(None, [stand_in, facts.damage])))
        self.play.setVisible(facts.is_video and not details.problem)
        self._show_zoom()
        self._show_remark()

    def _show_zoom(self) -> None:
        self.zoom.set(f"{self.view.scale:.0%}" if self.view.picture else "")

    def _remark(self) -> Remark | None:
        face_id = self.face.id if self.face else None
        return next((each for each in self._remarks if each.face_id == face_id), None) if self.details else None

    def _show_remark(self) -> None:
        remark = self._remark()
        self.flag.setChecked(bool(remark and remark.is_flagged))
        self.flag.setText("Flag the face" if self.face else "Flag the photo")
        self.note.set(" ".join(remark.note.split()) if remark else "")

    def _step_face(self, step: int) -> None:
        if boxes := self.view.boxes:
            self.view.choose(0 if self.view.current is None else (self.view.current + step) % len(boxes))

    def _toggle_boxes(self) -> None:
        self.view.shows_boxes = not self.view.shows_boxes and not (self.details and self.details.problem)
        self.view.update()

    def _flag(self) -> None:
        wanted = self.flag.isChecked()
        if remark := self._remark():
            ids = [remark.face_id or remark.photo_id]
            self._workspace.edit(lambda case: remarking.flag(case, ids, bool(remark.face_id), wanted))

    def _note(self) -> None:
        if remark := self._remark():
            edit_note(self, self._workspace, remark.face_id or remark.photo_id, bool(remark.face_id))

    def _play(self) -> None:
        if details := self.details:
            play(self, self._workspace, details.photo.id, self.face.id if self.face else None, frame=details.frame)

    def _ask_for_menu(self, at: QPoint) -> None:
        if details := self.details:
            face = self.face
            one = face.id if face else details.photo.id
            browse = Browse(self, [one], are_faces=face is not None)
            self._workspace.wants_menu.emit(Menu(browse, [one], at, are_dismissed=bool(face and face.dismissed)))
