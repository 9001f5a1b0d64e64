"""Video files, through PyAV. A frame is numbered by its time in milliseconds."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO

import av
import numpy as np

from faceapp.core import heartbeat
from faceapp.core.errors import HoldsNoPicture, UnreadableFile, reason_of
from faceapp.core.wording import clock
from faceapp.media.frames import Frame
from faceapp.media.metadata.dates import parse_date
from faceapp.records.photos import DateSource, Metadata

SAMPLE_EVERY_MS = 200
_LONGEST_GROUP_MS = 30_000  # Of frames that depend on one key frame.
_CUT = 18  # Mean change of grey level at which a frame is sampled ahead of its turn.
# Before 19, PyAV refuses a file whose tags are no UTF-8 unless told otherwise. From 19 it accepts them, and no option.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}


class Video:
    is_video = is_moving = True

    def __init__(self, file: BinaryIO, container: str) -> None:
        self._file = file
        self._kind = container
        self._time_can_restart = container in ("mpeg", "mpegts")
        self._is_bare = container in ("h264", "hevc", "mpegvideo", "mjpeg")
        self._reached_ms = 0
        tracks = self._open()
        self.format = f"Video ({self._stream.codec_context.name})"
        self.length = max(1, (self._container.duration or 0) // 1000)
        self.metadata = Metadata(parse_date(self._container.metadata.get("creation_time", ""), DateSource.VIDEO))
        self.damage = "Only the first of its video tracks was read" if tracks > 1 else None

    def _open(self) -> int:
        """Naming the container keeps FFmpeg from playlists, which would make it open other files and addresses."""
        self._file.seek(0)
        try:
            self._container = av.open(self._file, "r", format=self._kind, **_ANY_TAGS)
        except (av.FFmpegError, OSError, ValueError) as error:
            raise UnreadableFile(f"The video is damaged: {getattr(error, 'strerror', None) or error}") from error
        streams = [
            each for each in self._container.streams.video if not each.disposition & each.disposition.attached_pic
        ]
        if not streams:
            raise HoldsNoPicture("Sound with no video")
        self._stream = streams[0]
        if self._stream.codec_context is None:
            raise UnreadableFile("The video's codec cannot be decoded")
        self._stream.codec_context.thread_count = 1
        return len(streams)

    def samples(self) -> Iterator[Frame]:
        """Five frames a second, and each one after a cut."""
        last_time = -SAMPLE_EVERY_MS
        last_look = np.zeros((18, 32), np.float32)
        now = -1
        for now, frame in self._decoded():
            look = frame.to_ndarray(width=32, height=18, format="gray", interpolation="AREA").astype(np.float32)
            if abs(now - last_time) >= SAMPLE_EVERY_MS or np.abs(look - last_look).mean() > _CUT:
                last_time = now
                last_look = look
                yield Frame(now, self._displayed(frame))
        if now < 0:
            raise UnreadableFile("No frame of the video could be decoded")
        # FFmpeg shortens the duration of an AVI that is cut off, but leaves its count of frames.
        counted = self._milliseconds(self._stream.frames) if self._kind == "avi" else 0
        promised = 0 if self._is_bare else max(self.length, counted)
        stated = self._kind in ("mov", "matroska", "avi")  # Other durations are estimates.
        if self._reached_ms < (promised - 500 if stated else 0.9 * promised - 1000):
            self.damage = f"The video could be read only up to {clock(now)} of {clock(promised)}"
        self.length = now + 1 if self._is_bare else max(self.length, now + 1)

    def frame(self, number: int) -> Frame:
        """The first frame at or after a time, or the last of all."""
        # Seeking can overshoot, and means nothing where time can restart. Then the way is from the beginning.
        ways = [(number, 0), (0, number - _LONGEST_GROUP_MS), (0, 0)]
        for start, unread in ways[2 if self._is_bare else 1 if self._time_can_restart else 0 :]:
            if start:
                with suppress(av.FFmpegError):
                    offset = int(start / 1000 / (self._stream.time_base or 1)) + (self._stream.start_time or 0)
                    self._container.seek(offset, stream=self._stream)
            else:
                self._open()
            found = None
            overshot = False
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
        shift = 0
        last = None
        for packet in self._container.demux():
            heartbeat.beat()  # The way to a frame can be long, where there is no seeking or no picture.
            if packet.stream.type in ("video", "audio"):  # Sound can outlast the picture.
                end = (max(packet.dts or 0, packet.pts or 0) + (packet.duration or 0)) * (packet.time_base or 0)
                self._reached_ms = max(self._reached_ms, round(1000 * end))
            if packet.stream is not self._stream:
                continue
            if self._time_can_restart and packet.dts is not None:
                if last is not None and packet.dts + shift < last:
                    shift = last - packet.dts + int(1 / (self._stream.time_base or 1))
                packet.dts = last = packet.dts + shift
                packet.pts = None if packet.pts is None else packet.pts + shift
            yield packet

    def _decoded(self, unread_ms: int = 0) -> Iterator[tuple[int, av.VideoFrame]]:
        step = 1000 / float(self._stream.guessed_rate or 25)
        now = -step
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
                    # An AVI keeps only the order of decoding, and a bare stream no times at all.
                    known = () if self._is_bare else (frame.dts,) if self._kind == "avi" else (frame.pts, frame.dts)
                    stamp = next((each for each in known if each is not None), None)
                    now = now + step if stamp is None else self._milliseconds(stamp)
                    if isinstance(frame, av.VideoFrame):
                        yield round(now), frame
        except av.FFmpegError as error:
            self.damage = f"Only part of the video could be read: {reason_of(error)}"

    def _displayed(self, frame: av.VideoFrame) -> np.ndarray:
        width = round(frame.width * (self._stream.sample_aspect_ratio or 1))
        pixels = frame.to_ndarray(width=width, height=frame.height, format="rgb24")
        if (matrix := frame.side_data.get("DISPLAYMATRIX")) is not None:
            (x_by_x, y_by_x), (x_by_y, y_by_y) = np.frombuffer(bytes(matrix), np.int32).reshape(3, 3)[:2, :2].tolist()
            if abs(y_by_x) > abs(x_by_x):
                pixels = pixels.transpose(1, 0, 2)
                x_by_x = x_by_y
                y_by_y = y_by_x
            pixels = pixels[:: -1 if y_by_y < 0 else 1, :: -1 if x_by_x < 0 else 1]
        return np.ascontiguousarray(pixels)
