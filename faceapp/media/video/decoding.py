"""A video file, read through FFmpeg from any time and in any of its channels."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from functools import cached_property
from typing import BinaryIO, cast

import av
from av.video.reformatter import VideoReformatter

from faceapp.core.errors import HoldsNoPicture, UnreadableFile
from faceapp.core.wording import clock
from faceapp.media.frames import Frame
from faceapp.media.metadata.recordings import video_metadata
from faceapp.media.streams import read_at
from faceapp.media.video.demuxing import BARE, aspect_tag_of, channels_of, kind_of, open_input
from faceapp.media.video.packets import Channel, Packets
from faceapp.media.video.parts import Entry, Part, parts_of
from faceapp.media.video.remembering import remembered
from faceapp.media.video.shapes import shape_for
from faceapp.media.video.shots import Shot
from faceapp.media.video.surveying import Surveyed, survey
from faceapp.media.video.timeline import Timeline
from faceapp.records.footage import FrameKey, Shape

_NO_FRAME = "No frame of the video could be decoded"
_STATING_LENGTH = ("mov", "matroska", "avi")
"""The durations of others are estimates."""
_START_BYTES = 1 << 18
_SETTLING_MS = 8000
"""Some cameras renew their picture strip by strip, and never send a whole one."""
_NEAR_THE_START_MS = 2000
"""Reached without a survey."""

Shots = Generator[Shot, None, None]


class Video:
    is_video = is_moving = True

    def __init__(self, file: BinaryIO, name: str, kind: str | None, shape: Shape | None, damage: str | None) -> None:
        """Without a `kind`, FFmpeg tells it. Without a `shape`, each frame gets the usual one for its size."""
        self._file = file
        self._shape = shape
        self.damage = damage
        try:
            container = open_input(file, kind)
        except (av.FFmpegError, ValueError) as error:
            raise UnreadableFile(f"The video is damaged: {getattr(error, 'strerror', None) or error}") from error
        with container:
            self._kind = kind_of(container)
            streams = channels_of(container)
            if not streams:
                raise HoldsNoPicture("Sound with no video")
            if not (codec := next(filter(None, (each.codec_context for each in streams)), None)):
                raise UnreadableFile("The video's codec cannot be decoded")
            self.format = f"Video ({codec.name})"
            self.channels = len(streams)
            timelines = [Timeline.of(self._kind, each) for each in streams]
            self._channels = [Channel(file, number, timeline) for number, timeline in enumerate(timelines)]
            self._aspect_tags = list(map(aspect_tag_of, streams))
            self._stated_length = (container.duration or 0) // 1000 if self._kind in _STATING_LENGTH else 0
            if self._kind == "avi":  # FFmpeg shortens the duration of one that is cut off, but not its count of frames.
                self._stated_length = max(self._stated_length, timelines[0].milliseconds(streams[0].frames))
            tags = {**streams[0].metadata, **container.metadata}
        first_stamp = timelines[0].start if self._kind == "dhav" else None
        start = read_at(file, 0, _START_BYTES)
        self.metadata = video_metadata(tags, start, first_stamp, name, self._stated_length)
        self.first = self._first_shot()
        self.damage = damage

    def _first_shot(self) -> Shot:
        for channel in range(self.channels):
            with closing(self._shots(channel, 0, None, [None])) as shots:
                if (shot := next(shots, None)) is None:
                    continue
            if self._kind in BARE:  # Its time begins with the first frame that can be shown.
                timeline = self._channels[channel].timeline
                timeline.start = round(shot.key.milliseconds / timeline.step)
                shot.key = shot.key._replace(milliseconds=0)
            return shot
        raise UnreadableFile(_NO_FRAME)

    @property
    def length(self) -> int:
        return max(1, *(channel.end for channel in self._surveyed.channels))

    def parts(self) -> list[Part]:
        """Of all channels. From now on `damage` also has what a pass over the packets shows."""
        surveyed = self._surveyed = self._survey()  # Afresh, since a copy with a small hole could pass for this file.
        self.damage = self.damage or surveyed.damage
        return [part for channel, each in enumerate(surveyed.channels) for part in parts_of(channel, each)]

    def shots_of(self, part: Part) -> Iterator[Shot]:
        is_empty = True
        with closing(self._shots(part.channel, part.since, None, part.entries)) as shots:
            for shot in shots:
                if part.until is not None and shot.key.milliseconds >= part.until:
                    break
                if shot.key.milliseconds >= part.since:
                    is_empty = False
                    yield shot
        if is_empty:
            self.damage = f"Nothing could be decoded of channel {part.channel + 1} from {clock(part.since)} on"

    def shots_around(self, milliseconds: int, channel: int, shape: Shape | None) -> Shots:
        """From a key frame at or before this time, to the end. Without a `shape`, in the one that an import gives."""
        if not 0 <= channel < self.channels:
            raise UnreadableFile(f"The video has no channel {channel + 1}")
        is_near = milliseconds <= _NEAR_THE_START_MS
        entries = [None] if is_near else self._surveyed.channels[channel].entries_before(milliseconds)
        return self._shots(channel, milliseconds, shape, entries)

    def samples(self) -> Iterator[Frame]:
        """Every frame."""
        return (shot.frame for part in self.parts() for shot in self.shots_of(part))

    def frame(self, number: int) -> Frame:
        """The first frame at or after the time in a `FrameKey`'s number, or the last of all."""
        key = FrameKey.of(number)
        return _first_from(self.shots_around(*key), key.milliseconds).frame

    def frame_at(self, milliseconds: int, channel: int = 0) -> Frame:
        """The same, in the shape that an import would give it."""
        return _first_from(self.shots_around(milliseconds, channel, None), milliseconds).frame

    @cached_property
    def _surveyed(self) -> Surveyed:
        return remembered(self._file, "survey", self._survey)

    def _survey(self) -> Surveyed:
        return survey(self._file, [channel.timeline for channel in self._channels], self._stated_length)

    def _shots(self, channel: int, since: int, shape: Shape | None, entries: Sequence[Entry | None]) -> Shots:
        """From the first of the entries that shows a picture in time, or else from the last."""
        for place, entry in enumerate(entries, 1):
            for packets in self._channels[channel].ways_from(entry):
                with closing(self._decoded(channel, packets, shape, since)) as shots:
                    if (first := next(shots, None)) is None:
                        continue
                    settled = first.key.milliseconds + (0 if first.is_whole else _SETTLING_MS)
                    if settled > since and place < len(entries):
                        break
                    yield first
                    yield from shots
                    return

    def _decoded(self, channel: int, packets: Packets, shape: Shape | None, since: int) -> Shots:
        timeline = self._channels[channel].timeline
        converter = VideoReformatter()
        tag = self._aspect_tags[channel]
        now = -1
        shifts: deque[int] = deque()

        def frames() -> Iterator[av.VideoFrame]:
            with suppress(av.FFmpegError):  # The survey tells of an error in the file itself.
                for packet, shift in packets:
                    try:
                        decoded = cast(list[av.VideoFrame], packet.decode())
                    except av.FFmpegError:
                        if now >= since:  # Before that, frames may lack those that they depend on.
                            self.damage = self.damage or "Some frames of the video are damaged"
                        continue
                    shifts.extend([shift] * len(decoded))
                    yield from decoded

        with closing(packets):
            for now, frame in timeline.timed(frames()):
                shift = shifts.popleft()
                setback = round(1000 * shift * timeline.tick) if self._kind == "dhav" else 0
                given = shape_for(frame.width, frame.height, tag, self._shape) if shape is None else shape
                yield Shot(FrameKey(now, channel, given), setback, frame, tag, converter)


def _first_from(shots: Shots, milliseconds: int) -> Shot:
    found = None
    with closing(shots):
        for found in shots:
            if found.key.milliseconds >= milliseconds:
                break
    if found is None:
        raise UnreadableFile(_NO_FRAME)
    return found
