"""The probe beside one candidate, with the person's other photos and the viewing controls."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QTimer, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from faceapp.case import originals
from faceapp.case.browsing import file_name
from faceapp.case.people import naming
from faceapp.case.review import comparing
from faceapp.case.search import probes
from faceapp.case.search.caveats import OWN_PICTURE, quality_of
from faceapp.case.search.quality_words import warnings_about
from faceapp.gui.evidence.player import play
from faceapp.gui.pages.review.face_pair import Viewpoint
from faceapp.gui.pages.review.marks import CANDIDATE, PROBE, Marks
from faceapp.gui.pages.review.review_side import Shown, Side
from faceapp.gui.pages.review.view_controls import ViewControls
from faceapp.gui.widgets.basics import button, column
from faceapp.gui.widgets.evidence_grid import EvidenceGrid
from faceapp.gui.work.requests import Browse, Menu
from faceapp.gui.work.workspace import Workspace
from faceapp.records.searches import Candidate, FrozenProbe

_NOT_THE_CANDIDATE = "This is another photo, and takes no verdict. Click the first below to go back."


class Comparison(QWidget):
    adjusted = Signal(dict)
    """Once an adjustment has been kept for a moment, or at the latest when the candidate changes."""
    other_chosen = Signal(int)
    """Another photo of the candidate is to get a verdict of its own."""

    def __init__(self, workspace: Workspace, marks: Marks) -> None:
        super().__init__()
        self._case = workspace.case
        self._probe_queue = workspace.queue()
        self._queue = workspace.queue()
        self.viewpoint = Viewpoint(self)
        sides = QGridLayout()
        sides.setHorizontalSpacing(12)
        self.probe = Side("Probe", self.viewpoint, marks, sides, PROBE)
        self._playable: tuple[int, int] | None = None
        self.play = button("Play", lambda: play(self, workspace, *self._playable) if self._playable else None, "play")
        self.candidate = Side("Candidate", self.viewpoint, marks, sides, CANDIDATE, self.play)
        self.play.hide()
        self.controls = ViewControls()
        self.others = EvidenceGrid("The person's other photos", workspace, tile_width=66, caption_lines=0)
        self.others.setToolTip("The candidate, then other photos of their name or group. Click one to compare it.")
        self.others.setFixedHeight(72)
        self.others.current_changed.connect(self._show_other)
        self.others.own_actions = lambda ids: [("Review it beside the probe", lambda: self.other_chosen.emit(ids[0]))]
        self.setLayout(column(self.controls, sides, self.others, grow=sides, spacing=4))
        self._marks = marks
        self._own: Shown | None = None
        self._workspace = workspace
        self._face_ids: dict[Side, int | None] = {}
        for side in (self.probe, self.candidate):
            side.whole.opened.connect(partial(self._ask, side, None))
            side.level.opened.connect(partial(self._ask, side, None))
            side.whole.menu_asked.connect(partial(self._ask, side))
            side.level.menu_asked.connect(partial(self._ask, side))
        self._unlogged: dict[str, float] = {}
        self._logging = QTimer(self, singleShot=True, interval=600)
        self._logging.timeout.connect(self.flush_log)
        self.controls.changed.connect(self._adjust)
        self.controls.enlarge.toggled.connect(self._make_room)
        self.controls.reset_button.clicked.connect(self.viewpoint.reset)

    @property
    def ready(self) -> bool:
        return not self.shows_other and all(side.level.face for side in (self.probe, self.candidate))

    @property
    def shows_other(self) -> bool:
        return not self.candidate.level.shows_marks

    def _make_room(self) -> None:
        is_enlarged = self.controls.enlarge.isChecked()
        self.others.setVisible(len(self.others.ids) > 0 and not is_enlarged)
        for side in (self.probe, self.candidate):
            side.details.setVisible(not is_enlarged)

    def _show_other(self, position: int) -> None:
        face_id = int(self.others.ids[position])
        self._queue.drop_answers()
        self._face_ids[self.candidate] = face_id
        self.candidate.level.shows_marks = position == 0
        self.candidate.show_face(self._own if position == 0 else None)
        self.play.setVisible(position == 0 and bool(self._playable))

        def work() -> Shown:
            view = originals.face_in_context(self._case, face_id)
            name = naming.shared_name(self._case, [face_id]) or "Unnamed, grouped by looks alone"
            problem = " ".join(filter(None, [_NOT_THE_CANDIDATE, view.problem]))
            return Shown.of(
                view.pixels, view.face, f"{name}\n{file_name(view.path)}", comparing.dated(view.taken), problem
            )

        if position:
            self._queue.ask(work, self.candidate.show_face, lambda error: self.candidate.show_face(None, str(error)))

    def _ask(self, side: Side, menu_at: QPoint | None) -> None:
        """For its source, or its menu. A probe from outside the case has neither."""
        if face_id := self._face_ids.get(side):
            browse = Browse(self, [face_id])
            if menu_at is None:
                self._workspace.wants_source.emit(browse)
            else:
                self._workspace.wants_menu.emit(Menu(browse, [face_id], menu_at))

    def pan(self, right: int, down: int) -> None:
        self.viewpoint.pan(QPointF(right, down) * (12 / self.viewpoint.zoom))

    def flush_log(self) -> None:
        if self._unlogged:
            self.adjusted.emit(self._unlogged)
        self._unlogged = {}

    def show_probe(self, frozen: FrozenProbe | None) -> None:
        self._probe_queue.drop_answers()
        self._face_ids[self.probe] = frozen.face_id if frozen else None
        self._marks.turn_to_probe(frozen.place if frozen else 0)
        self.probe.show_face(None, "" if frozen else "The probe has been erased.")

        def work(frozen: FrozenProbe) -> Shown:
            probe = probes.reopen_probe(self._case, frozen)
            name = naming.shared_name(self._case, [frozen.face_id]) if frozen.face_id else ""
            identity = f"{name}\n{file_name(frozen.name)} {frozen.position}".strip()
            facts = comparing.dated(probe.photo.taken_at)
            return Shown.of(
                probe.photo.frame.pixels, probe.face, identity, facts, " ".join(warnings_about(frozen.quality))
            )

        if frozen:
            self._probe_queue.ask(lambda: work(frozen), self.probe.show_face)

    def show_candidate(self, candidate: Candidate, blind: bool) -> None:
        """A blind reviewer sees no name, no file name and no other photos of the name."""
        self.candidate.show_face(None)
        self.candidate.level.shows_marks = True
        self._face_ids[self.candidate] = candidate.face_id
        self.controls.reset()
        self.others.show_ids([])
        video = candidate.photo if candidate.photo and candidate.photo.facts.is_video and not blind else None
        self._playable = (video.id, candidate.face_id) if video else None
        self.play.setVisible(bool(video))

        def work() -> tuple[Shown, list[int]]:
            view = originals.face_in_context(self._case, candidate.face_id)
            identity = "" if blind else self._identity(candidate)
            problem = view.problem and f"{view.problem} This is the case's stored crop."
            quality = quality_of(candidate)
            about = comparing.dated(view.taken) + (f"\nQuality: {quality}" if quality else "")
            about += f"\n{OWN_PICTURE}" * candidate.is_probe_picture
            about += f"\n{' and '.join(candidate.corrections).capitalize()}" * bool(candidate.corrections)
            shown = Shown.of(view.pixels, view.face, identity, about, problem)
            others = [] if blind else comparing.other_faces(self._case, candidate.face_id)
            return shown, others and [candidate.face_id, *others]

        self._queue.ask(work, self._show, lambda error: self.candidate.show_face(None, str(error)))

    def show_name(self, candidate: Candidate) -> None:
        """After it may have changed, without reading the picture again."""
        if self.candidate.level.face and not self.shows_other:
            self._queue.run(lambda: self._identity(candidate), self.candidate.identity.set)

    def _identity(self, candidate: Candidate) -> str:
        then = candidate.person or "Unnamed"
        now = naming.shared_name(self._case, [candidate.face_id]) or "Unnamed"
        source = f"{candidate.filing.gallery.name}: {file_name(candidate.filing.path)}" if candidate.filing else ""
        return f"{now if now == then else f'{now} (then: {then})'}\n{source} {candidate.position}"

    def _show(self, loaded: tuple[Shown, list[int]]) -> None:
        self._own, others = loaded
        self.candidate.show_face(self._own)
        self.others.show_ids(others)
        self._make_room()
        self._adjust()

    def _adjust(self) -> None:
        self.probe.level.is_raw = self.candidate.level.is_raw = self.controls.raw.isChecked()
        self.probe.level.adjust(*self.controls.tone(0), mirrored=False)
        self.candidate.level.adjust(*self.controls.tone(1), mirrored=self.controls.mirror.isChecked())
        if self.candidate.level.face and (values := self.controls.values()):
            self._unlogged = values
            self._logging.start()
