"""The times of a channel's frames. They must grow, whatever the file says, and not depend on where reading began."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, pairwise

import av

from faceapp.media.video.demuxing import BARE, STREAMED

_REORDERED_FRAMES = 17
"""A decoder holds fewer back."""
_LEAST_SLIP_MS = 1000
_LONGEST_PAUSE_SECONDS = 7 * 24 * 3600
_FASTEST_RATE = 240


@dataclass
class Timeline:
    kind: str
    tick: Fraction
    """In seconds."""
    start: int
    """The stamp that is time 0."""
    step: float
    """Milliseconds from one frame to the next."""

    @classmethod
    def of(cls, kind: str, stream: av.VideoStream) -> "Timeline":
        rates = (stream.guessed_rate,) if kind in BARE else (stream.average_rate, stream.guessed_rate)
        rate = Fraction(next((each for each in rates if each and each <= _FASTEST_RATE), 25))
        if kind in BARE:  # Its packets are counted.
            return cls(kind, 1 / rate, 0, float(1000 / rate))
        return cls(kind, Fraction(stream.time_base or 1), stream.start_time or 0, float(1000 / rate))

    @property
    def is_in_decoding_order(self) -> bool:
        """Whether a frame has the stamp of the packet that brought it out. Such files keep no other."""
        return self.kind in BARE or self.kind == "avi"

    @property
    def reordering(self) -> int:
        """The most milliseconds by which a packet comes before or after its turn."""
        return round(_REORDERED_FRAMES * self.step)

    @property
    def slip(self) -> int:
        """The milliseconds by which stamps may go back without having started again."""
        return max(self.reordering, _LEAST_SLIP_MS)

    def milliseconds(self, stamp: int) -> int:
        return max(0, round(1000 * (stamp - self.start) * self.tick))

    def ticks(self, milliseconds: int) -> int:
        return int(milliseconds / (1000 * self.tick))

    def timed(self, frames: Iterable[av.VideoFrame]) -> Iterator[tuple[int, av.VideoFrame]]:
        """Each with its milliseconds. One whose stamp lies beyond the next frame's has a wrong stamp."""
        before = None
        for (now, frame), (following, _) in pairwise(chain(map(self._stated, frames), [(None, None)])):
            assert frame is not None
            if before is None:
                now = now or 0
            elif now is None or (following is not None and before < following < now - _LEAST_SLIP_MS):
                now = round(before + self.step)
            before = now if before is None else max(now, before + 1)
            yield before, frame

    def _stated(self, frame: av.VideoFrame) -> tuple[int | None, av.VideoFrame | None]:
        stamp = frame.dts if self.is_in_decoding_order or frame.pts is None else frame.pts
        return None if stamp is None else self.milliseconds(stamp), frame


class Stamper:
    """Counts a channel's packets. Where clips were joined or a clock was set back, it moves their stamps on."""

    def __init__(self, timeline: Timeline, count: int = 0, shift: int = 0) -> None:
        self.timeline = timeline
        self.count = count
        self.shift = shift
        self._second = max(timeline.ticks(1000), 1)
        # Recorders stamp by the second and count on from there, and some files have only the order of showing.
        self._slip = 0 if timeline.kind in ("mpeg", "mpegts") else timeline.ticks(timeline.slip)
        self._last: int | None = None
        self._before_jump: tuple[int, int] | None = None

    def stamp(self, packet: av.Packet) -> None:
        if not packet.size:  # The last one only empties the decoder.
            return
        if self.timeline.kind in BARE:
            packet.dts = packet.pts = self.count
        else:
            if packet.dts is not None:
                self._follow(packet.dts)
                packet.dts += self.shift
            if packet.pts is not None:
                packet.pts += self.shift
                is_far = packet.dts is not None and abs(packet.pts - packet.dts) > 30 * self._second
                packet.pts = None if is_far and self.timeline.kind in STREAMED else packet.pts
        self.count += 1

    def _follow(self, stamp: int) -> None:
        if self._before_jump:
            last, shift = self._before_jump
            if 0 <= stamp + shift - last <= self._second:  # It was one wrong stamp, and no jump.
                self._last = last
                self.shift = shift
        gap = 0 if self._last is None else stamp + self.shift - self._last
        is_jump = self._last is not None and not -self._slip <= gap <= self._second
        self._before_jump = (self._last or 0, self.shift) if is_jump else None
        if not -self._slip <= gap <= _LONGEST_PAUSE_SECONDS * self._second:
            self.shift += self._second - gap
        self._last = stamp + self.shift
