"""A video file, read through FFmpeg from any time and in any of its channels."""

from bisect import bisect_right
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import BinaryIO, cast

import av
from av.video.reformatter import VideoReformatter

from faceapp.core.errors import HoldsNoPicture, UnreadableFile, reason_of
from faceapp.core.wording import clock
from faceapp.media.frames import Frame
from faceapp.media.metadata.recordings import video_metadata
from faceapp.media.streams import read_at
from faceapp.media.video.demuxing import BARE, INDEXED, channels_of, kind_of, open_input
from faceapp.media.video.packets import Channel, Packets, all_packets
from faceapp.media.video.parts import Entry, Part, Survey, parts_of
from faceapp.media.video.remembering import remembered
from faceapp.media.video.shapes import usual_shape
from faceapp.media.video.shots import Shot
from faceapp.media.video.timeline import Stamper, Surveyor, Timeline
from faceapp.records.footage import FrameKey, Shape

_NO_FRAME = "No frame of the video could be decoded"
_START_BYTES = 1 << 18
_SEEK_AGAIN_MS = 5000
_HARMLESS_LEAD = 2

Shots = Generator[Shot, None, None]
Entries = Sequence[Entry | None]


@dataclass(frozen=True)
class _Surveyed:
    channels: list[Survey]
    reached: int
    """In milliseconds. Sound can outlast the picture."""
    error: str | None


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
            self._aspect_tags = [each.sample_aspect_ratio or None for each in streams]
            self._stated_length = 0 if self._kind in BARE else (container.duration or 0) // 1000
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
            with closing(self._decoded(channel, self._channels[channel].from_entry(None), None, 0)) as shots:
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
        if self._kind in INDEXED and self._stated_length and "_surveyed" not in vars(self):
            return self._stated_length
        return max(1, *(channel.end for channel in self._surveyed.channels))

    def parts(self) -> list[Part]:
        """Of all channels. From now on `damage` also has what a pass over the packets shows."""
        surveyed = self._surveyed
        is_stated = self._kind in ("mov", "matroska", "avi")  # Other durations are estimates.
        if surveyed.error:
            self.damage = f"Only part of the video could be read: {surveyed.error}"
        elif is_stated and surveyed.reached < self._stated_length - 500:
            self.damage = f"The video could be read only up to {clock(self.length)} of {clock(self._stated_length)}"
        elif (lead := max(channel.lead for channel in surveyed.channels)) > _HARMLESS_LEAD:
            self.damage = self.damage or f"It starts between key frames, so its first {lead:,} frames are lost"
        return [part for channel, survey in enumerate(surveyed.channels) for part in parts_of(channel, survey)]

    def shots_of(self, part: Part) -> Iterator[Shot]:
        is_empty = True
        with closing(self._shots(part.channel, part.since, None, [part.entry])) as shots:
            for shot in shots:
                if part.until is not None and shot.key.milliseconds >= part.until:
                    return
                if shot.key.milliseconds >= part.since:
                    is_empty = False
                    yield shot
        if is_empty:
            self.damage = f"Nothing could be decoded of channel {part.channel + 1} from {clock(part.since)} on"

    def shots_around(self, milliseconds: int, channel: int, shape: Shape | None) -> Shots:
        """From a key frame at or before this time, to the end. Without a `shape`, in the one that an import gives."""
        if not 0 <= channel < self.channels:
            raise UnreadableFile(f"The video has no channel {channel + 1}")
        return self._shots(channel, milliseconds, shape)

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
    def _surveyed(self) -> _Surveyed:
        return remembered(self._file, "survey", self._survey)

    def _survey(self) -> _Surveyed:
        surveyors = [Surveyor(Stamper(channel.timeline)) for channel in self._channels]
        reached = 0.0
        error = None
        with open_input(self._file, self._kind) as container:
            surveyor_of = dict(zip((each.index for each in channels_of(container)), surveyors, strict=False))
            try:
                for packet in all_packets(container):
                    end = max(packet.dts or 0, packet.pts or 0) + (packet.duration or 0)
                    reached = max(reached, 1000 * end * float(packet.time_base or 0))
                    if surveyor := surveyor_of.get(packet.stream.index):
                        surveyor.note(packet)
            except av.FFmpegError as failure:
                error = reason_of(failure)
        return _Surveyed([surveyor.survey() for surveyor in surveyors], round(reached), error)

    def _shots(self, channel: int, since: int, shape: Shape | None, entries: Entries = ()) -> Shots:
        """Tries the quick ways first. Seeking can overshoot, and a damaged key frame can show nothing."""
        for packets in self._ways(channel, since, entries):
            with closing(self._decoded(channel, packets, shape, since)) as shots:
                if (first := next(shots, None)) and (first.key.milliseconds <= since or not since):
                    yield first
                    yield from shots
                    return
        entry = (entries or self._entries_before(channel, since))[0]
        yield from self._decoded(channel, self._channels[channel].from_entry(entry), shape, since)

    def _ways(self, number: int, since: int, entries: Entries) -> Iterator[Packets]:
        channel = self._channels[number]
        if self._kind in INDEXED and since:
            yield channel.from_time(since - channel.timeline.doubt + 1)
            yield channel.from_time(since - _SEEK_AGAIN_MS)
        for entry in entries or self._entries_before(number, since):
            if entry and entry.needless and self._kind not in INDEXED:
                yield channel.from_splice(entry, *entry.needless)
            yield channel.from_entry(entry)

    def _entries_before(self, channel: int, since: int) -> Entries:
        """The last two, the later first."""
        entries = self._surveyed.channels[channel].entries if since > _SEEK_AGAIN_MS else []
        place = bisect_right(entries, since, key=lambda entry: entry.milliseconds)
        return [*reversed(entries[:place]), None][:2]

    def _decoded(self, channel: int, packets: Packets, shape: Shape | None, since: int) -> Shots:
        timeline = self._channels[channel].timeline
        converter = VideoReformatter()
        tag = self._aspect_tags[channel]
        shape = self._shape if shape is None else shape
        now: int | None = None
        with suppress(av.FFmpegError), closing(packets):  # The survey tells of an error in the file itself.
            for packet, shift in packets:
                try:
                    frames = cast(list[av.VideoFrame], packet.decode())
                except av.FFmpegError:
                    if now is not None and now >= since:  # Before that, frames may lack those that they depend on.
                        self.damage = self.damage or "Some frames of the video are damaged"
                    continue
                setback = round(1000 * shift * timeline.tick) if self._kind == "dhav" else 0
                for frame in frames:
                    now = timeline.time_of(frame, now)
                    given = usual_shape(frame.width, frame.height, tag) if shape is None else shape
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
