"""Stepping through a video of the case, with the very frames that its import saw."""

from collections import deque
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING

from faceapp.case.case import Case
from faceapp.case.originals import opened_original
from faceapp.catalog import faces, photos, tracks
from faceapp.core.errors import FaceAppError, UnreadableFile
from faceapp.media.frames import Frame
from faceapp.media.opening import as_video
from faceapp.records.footage import FrameKey
from faceapp.records.geometry import Box

if TYPE_CHECKING:
    from faceapp.media.video.decoding import Shots
    from faceapp.media.video.shots import Shot

_REMEMBERED_SHOTS = 25
_READ_ON_MS = 2000
"""To a frame that lies further ahead, seeking is quicker."""


@dataclass(frozen=True)
class Shown:
    frame: Frame
    box: Box | None
    is_last: bool


class Playback:
    """Holds the original open until it is closed. For one thread at a time."""

    def __init__(self, case: Case, photo_id: int, face_id: int | None, frame: int = 0) -> None:
        """It starts at the face or, without one, at `frame`."""
        with case.catalog.read() as db:
            photo = photos.by_ids(db, [photo_id]).get(photo_id)
            self.face = faces.by_ids(db, [face_id]).get(face_id) if face_id else None
            track_id = self.face.track_id if self.face else None
            self.track = tracks.by_ids(db, [track_id])[track_id] if track_id else None
        if photo is None or (face_id and self.face is None):
            raise FaceAppError("This has been erased.")
        self.photo = photo
        self.start = FrameKey.of(self.face.frame if self.face else frame)
        with ExitStack() as held:
            self.path, _, media = held.enter_context(opened_original(case, photo))
            if (video := as_video(media)) is None:
                raise UnreadableFile("It is no video.")
            # Only a face that was found in an earlier shape of the video needs that one.
            is_current = not self.face or video.frame_at(*self.start[:2]).number == self.start.number
            self._shape = None if is_current else self.start.shape
            self._held = held.pop_all()
        self._video = video
        self._channel = self.start.channel
        self._now = self.start.milliseconds
        self._coming: Shots | None = None
        self._recent: deque[Shot] = deque(maxlen=_REMEMBERED_SHOTS)

    def close(self) -> None:
        self._forget()
        self._held.close()

    def at(self, milliseconds: int, channel: int) -> Shown:
        """The first frame at or after a time, or the last of all."""
        self._reach(milliseconds, milliseconds, channel)
        shot = next((each for each in self._recent if each.key.milliseconds >= milliseconds), None)
        return self._shown(shot or self._recent[-1], is_last=shot is None)

    def step(self, direction: int) -> Shown:
        """The frame after the one shown last or, for -1, before it."""
        if direction > 0:
            return self.at(self._now + 1, self._channel)
        self._reach(max(self._now - 1, 0), self._now, self._channel)
        earlier = [each for each in self._recent if each.key.milliseconds < self._now]
        return self._shown(earlier[-1] if earlier else self._recent[0], is_last=False)

    def _reach(self, since: int, until: int, channel: int) -> None:
        """Afterwards the recent shots run from `since` or before to `until` or after, as far as the video does."""
        times = [each.key.milliseconds for each in self._recent]
        if channel != self._channel or not times or not times[0] <= since <= times[-1] + _READ_ON_MS:
            self._forget()
            self._channel = channel
            shape = self._shape if channel == self.start.channel else None
            self._coming = self._video.shots_around(since, channel, shape)
        assert self._coming is not None
        while (not self._recent or self._recent[-1].key.milliseconds < until) and (shot := next(self._coming, None)):
            self._recent.append(shot)
        if not self._recent:
            raise UnreadableFile("No frame of this channel could be decoded.")

    def _forget(self) -> None:
        if self._coming:
            self._coming.close()
        self._recent.clear()

    def _shown(self, shot: "Shot", is_last: bool) -> Shown:
        self._now = shot.key.milliseconds
        number = shot.key.number
        own = self.face.box if self.face and self.face.frame == number else None
        return Shown(shot.render(), own or (self.track.box_at(number) if self.track else None), is_last)
