"""Video files, through PyAV. A frame is numbered by its time in milliseconds."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import BinaryIO

import av
import numpy as np

from faceapp.core.errors import NotAPicture, UnreadableFile, reason_of
from faceapp.core.wording import clock
from faceapp.vision.decode import Frame
from faceapp.vision.metadata import Metadata

SAMPLE_EVERY_MS = 200
_LONGEST_GROUP_MS = 30_000  # Of frames that depend on one key frame.
_CUT = 18  # Mean change of grey level at which a frame is sampled ahead of its turn.


class Video:
    is_video = is_moving = True

    def __init__(self, file: BinaryIO, container: str) -> None:
        self._file, self._kind = file, container
        self._time_can_restart = container in ("mpeg", "mpegts")
        tracks = self._open()
        self.format = f"Video ({self._stream.codec_context.name})"
        self.length = max(1, (self._container.duration or 0) // 1000)
        self.metadata = Metadata(taken_at=_date(self._container.metadata.get("creation_time", "")))
        self.damage = "Only the first of its video tracks was read" if tracks > 1 else None

    def _open(self) -> int:
        """Naming the container keeps FFmpeg from playlists, which would make it open other files and addresses."""
        self._file.seek(0)
        try:
            self._container = av.open(self._file, "r", format=self._kind, metadata_errors="replace")
        except (av.FFmpegError, OSError, ValueError) as error:
            raise UnreadableFile(f"The video is damaged: {getattr(error, 'strerror', None) or error}") from error
        streams = [
            each for each in self._container.streams.video if not each.disposition & each.disposition.attached_pic
        ]
        if not streams:
            raise NotAPicture("Sound with no video")
        self._stream = streams[0]
        if self._stream.codec_context is None:
            raise UnreadableFile("The video's codec cannot be decoded")
        self._stream.codec_context.thread_count = 1
        return len(streams)

    def samples(self) -> Iterator[Frame]:
        """Five frames a second, and each one after a cut."""
        last_time, last_look, now = -SAMPLE_EVERY_MS, np.zeros((18, 32), np.float32), -1
        for now, frame in self._decoded():
            look = frame.to_ndarray(width=32, height=18, format="gray", interpolation="AREA").astype(np.float32)
            if abs(now - last_time) >= SAMPLE_EVERY_MS or np.abs(look - last_look).mean() > _CUT:
                last_time, last_look = now, look
                yield Frame(now, self._displayed(frame))
        if now < 0:
            raise UnreadableFile("No frame of the video could be decoded")
        promised = 1000 * float((self._stream.duration or 0) * (self._stream.time_base or 0)) or self.length
        if now < 0.9 * promised - 1000:
            self.damage = f"The video could be read only up to {clock(now)} of {clock(round(promised))}"
        self.length = max(self.length, now + 1)

    def frame(self, number: int) -> Frame:
        """The first frame at or after a time, or the last of all."""
        # Seeking can overshoot, and means nothing where time can restart. Then the way is from the beginning.
        for start, unread in ([] if self._time_can_restart else [(number, 0)]) + [
            (0, number - _LONGEST_GROUP_MS),
            (0, 0),
        ]:
            if start:
                with suppress(av.FFmpegError):
                    offset = int(start / 1000 / (self._stream.time_base or 1)) + (self._stream.start_time or 0)
                    self._container.seek(offset, stream=self._stream)
            else:
                self._open()
            found, overshot = None, False
            for now, frame in self._decoded(unread):
                overshot = found is None and now > number and max(start, unread) > 0
                found = now, frame
                if now >= number:
                    break
            if found and not overshot:
                return Frame(found[0], self._displayed(found[1]))
        raise UnreadableFile("No frame of the video could be decoded")

    def _milliseconds(self, stamp: int) -> int:
        return max(0, round(1000 * (stamp - (self._stream.start_time or 0)) * (self._stream.time_base or 0)))

    def _packets(self) -> Iterator[av.Packet]:
        """Where clips were joined and their times start again, they are moved on to follow each other."""
        shift, last = 0, None
        for packet in self._container.demux(self._stream):
            if self._time_can_restart and packet.dts is not None:
                if last is not None and packet.dts + shift < last:
                    shift = last - packet.dts + int(1 / (self._stream.time_base or 1))
                packet.dts = last = packet.dts + shift
                packet.pts = None if packet.pts is None else packet.pts + shift
            yield packet

    def _decoded(self, unread_ms: int = 0) -> Iterator[tuple[int, av.VideoFrame]]:
        try:
            for packet in self._packets():
                if packet.dts is not None and self._milliseconds(packet.dts) < unread_ms:
                    continue
                try:
                    frames = packet.decode()
                except av.FFmpegError:
                    self.damage = "Some frames of the video are damaged"
                    continue
                for frame in frames:
                    stamp = next((each for each in (frame.pts, frame.dts) if each is not None), None)
                    if stamp is not None and isinstance(frame, av.VideoFrame):
                        yield self._milliseconds(stamp), frame
        except av.FFmpegError as error:
            self.damage = f"Only part of the video could be read: {reason_of(error)}"

    def _displayed(self, frame: av.VideoFrame) -> np.ndarray:
        width = round(frame.width * (self._stream.sample_aspect_ratio or 1))
        pixels = frame.to_ndarray(width=width, height=frame.height, format="rgb24")
        return np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)))


def _date(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.fromisoformat(text).replace(tzinfo=None)
    return None
