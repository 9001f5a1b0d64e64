"""A video of the case, opened at a face."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from faceapp.case.browsing import file_name
from faceapp.case.evidence.playback import Playback, Shown
from faceapp.case.review.comparing import dated
from faceapp.core.wording import clock, time_span
from faceapp.gui.look.images import Picture
from faceapp.gui.look.privacy import HIDE_FACES
from faceapp.gui.look.theme import ICON_GREY, icon
from faceapp.gui.widgets.basics import STRETCH, Label, button, choice, column, row
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.widgets.time_bar import TimeBar
from faceapp.gui.work.workspace import Workspace
from faceapp.records.footage import FrameKey

_TICK_MS = 15
_LONGEST_WAIT_MS = 2000
"""For the next frame, where a recorder has paused."""
_JUMP_MS = 5000


class Player(QDialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, playback: Playback, review: Callable[[], object] | None
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Video")
        self.resize(960, 660)
        self._queue = workspace.playing
        self._playback = playback
        self._wanted: Callable[[], Shown] | None = None
        self._clock = (0.0, 0)
        """When playing began, and at which millisecond."""
        self.shown: Shown | None = None
        self.key = playback.start
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)

        facts = playback.photo.facts
        track = playback.track
        self.view = PhotoView("The video", interactive=False)
        self.bar = TimeBar(facts.frames)
        self.time = Label()
        self.moment = Label(role="muted")
        self.problem = Label(role="caution", wrap=True)
        self.problem.show_if_any(facts.damage or "")
        self.channel = choice("Channel", {f"Channel {each + 1}": each for each in range(facts.footage.channels)})
        self.channel.setCurrentIndex(self.key.channel)
        self.toggle = button("Play", self._toggle, "play", "Play or pause (Space)")
        self.toggle.setMinimumWidth(self.toggle.sizeHint().width() + 16)
        self.back = button("", partial(self._step, -1), "skip-previous", "The frame before (Left)")
        self.forward = button("", partial(self._step, 1), "skip-next", "The next frame (Right)")
        self.to_face = button("To the face", self._to_start, "face-recognition", "Back to the face's frame (Home)")
        name = Label(file_name(playback.path), "heading", private=True)
        stay = Label(f"In view {time_span(*track.span)}" if track else "", "muted")
        corrections = " and ".join(facts.footage.corrections(self.key.number))
        note = Label(f"Shown {corrections}, as it was searched." if corrections else "", "muted")
        ends = [button("Close", self.reject)]
        if review:
            ends.insert(0, button("Review", self.accept, "compare", "Compare this face with the probe", primary=True))
            self.accepted.connect(review)
        controls = row(self.back, self.toggle, self.forward, self.to_face, self.channel, self.time, STRETCH, *ends)
        parts = (row(name, stay, grow=name), self.view, self.bar, controls, row(self.moment, STRETCH, note))
        self.setLayout(column(*parts, self.problem, grow=self.view, margin=16))
        self.channel.setVisible(facts.footage.channels > 1)
        self.to_face.setVisible(playback.face is not None)

        self.bar.valueChanged.connect(self._go)
        self.channel.currentIndexChanged.connect(lambda: self._go(self.key.milliseconds))
        for keys, action in {
            "Space": self._toggle,
            "Left": partial(self._step, -1),
            "Right": partial(self._step, 1),
            "Shift+Left": lambda: self._go(max(self.key.milliseconds - _JUMP_MS, 0)),
            "Shift+Right": lambda: self._go(self.key.milliseconds + _JUMP_MS),
            "Home": self._to_start,
        }.items():
            QShortcut(QKeySequence(keys), self).activated.connect(action)
        self.addActions(parent.window().findChildren(QAction, HIDE_FACES))  # Its shortcut must work here too.
        workspace.erased.connect(self.reject)
        workspace.closing.connect(self.reject)
        self.finished.connect(self._let_go)
        self.toggle.setFocus()
        self._to_start()

    @property
    def is_playing(self) -> bool:
        return self._ticks.isActive()

    def _let_go(self) -> None:
        self._ticks.stop()
        self._queue.drop_answers()
        self._queue.run(self._playback.close)

    def _to_start(self) -> None:
        with QSignalBlocker(self.channel):
            self.channel.setCurrentIndex(self._playback.start.channel)
        self._pause()
        self._go(self._playback.start.milliseconds)

    def _go(self, milliseconds: int) -> None:
        self._clock = (time.monotonic(), milliseconds)
        self._ask(partial(self._playback.at, milliseconds, self.channel.currentIndex()))

    def _step(self, direction: int) -> None:
        """From wherever the steps before it end, so that no key press is lost."""
        self._pause()
        self._queue.run(lambda: self._pictured(self._playback.step(direction)), self._show, self._fail)

    def _toggle(self) -> None:
        if self.is_playing:
            self._pause()
            return
        self._ticks.start()
        self.toggle.setText("Pause")
        self.toggle.setIcon(icon("pause", ICON_GREY))
        self._go(0 if self.shown and self.shown.is_last else self.key.milliseconds)

    def _pause(self) -> None:
        self._ticks.stop()
        self.toggle.setText("Play")
        self.toggle.setIcon(icon("play", ICON_GREY))

    def _tick(self) -> None:
        """A slow machine leaves frames out. Where it cannot even decode in time, the video slows down."""
        began, start = self._clock
        due = start + round(1000 * (time.monotonic() - began))
        if self._queue.pending:
            return
        if self.key.milliseconds - due > _LONGEST_WAIT_MS:
            self._clock = (time.monotonic(), self.key.milliseconds - _LONGEST_WAIT_MS)
        elif due - self.key.milliseconds > _LONGEST_WAIT_MS:
            self._go(self.key.milliseconds + 1)
        elif due > self.key.milliseconds:
            self._ask(partial(self._playback.at, due, self.key.channel))

    def _ask(self, read: Callable[[], Shown]) -> None:
        """While one frame is being read, only the latest wish waits."""
        self._wanted = read if self._queue.pending else None
        if not self._wanted:
            self._queue.run(lambda: self._pictured(read()), self._show, self._fail)

    @staticmethod
    def _pictured(shown: Shown) -> tuple[Shown, Picture]:
        return shown, Picture.of(shown.frame.pixels, max(shown.frame.pixels.shape))

    def _show(self, loaded: tuple[Shown, Picture]) -> None:
        shown, picture = loaded
        self.shown = shown
        self.key = FrameKey.of(shown.frame.number)
        facts = self._playback.photo.facts
        track = self._playback.track
        self.view.show_photo(picture, [shown.box] if shown.box else [], 0)
        self.time.set(f"{clock(self.key.milliseconds)} of {clock(facts.frames)}")
        self.moment.set(dated(facts.taken_at(shown.frame.number, shown.frame.setback)))
        self.bar.mark(track.span if track and self.key.channel == self._playback.start.channel else None)
        if not self.bar.isSliderDown():
            with QSignalBlocker(self.bar):
                self.bar.setValue(self.key.milliseconds)
        if shown.is_last:
            self._pause()
        if self._wanted:
            self._ask(self._wanted)

    def _fail(self, error: Exception) -> None:
        self._pause()
        self._wanted = None
        self.problem.show_if_any(str(error))


def play(
    parent: QWidget,
    workspace: Workspace,
    photo_id: int,
    face_id: int | None,
    review: Callable[[], object] | None = None,
    frame: int = 0,
) -> None:
    """`review` is offered as a way on."""
    if workspace.playing.pending:  # The second half of a double click.
        return
    workspace.playing.run(
        lambda: Playback(workspace.case, photo_id, face_id, frame),
        lambda playback: Player(parent, workspace, playback, review).open(),
        lambda error: review() if review else workspace.failed.emit(error),  # Review says why, and has the crop.
    )
