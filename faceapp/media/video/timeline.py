"""The times of a channel's frames, which must not depend on where reading began."""

from dataclasses import dataclass, field
from fractions import Fraction

import av

from faceapp.media.video.demuxing import BARE, STREAMED
from faceapp.media.video.parts import Entry, Survey

_ENTRIES_APART_MS = 2000
_REORDERED_FRAMES = 16
"""A decoder holds no more back."""
_LONGEST_PAUSE_SECONDS = 7 * 24 * 3600
_LONGEST_DELAY_SECONDS = 30
_LONGEST_SLIP_MS = 1000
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
    def doubt(self) -> int:
        """Milliseconds after a key frame's stamp, in which some frames may still depend on those before it."""
        return round(_REORDERED_FRAMES * self.step) if self.is_in_decoding_order else 1

    def milliseconds(self, stamp: int) -> int:
        return max(0, round(1000 * (stamp - self.start) * self.tick))

    def stamp(self, milliseconds: int) -> int:
        return int(max(milliseconds, 0) / (1000 * self.tick)) + self.start

    def time_of(self, frame: av.VideoFrame, before: int | None) -> int:
        """In milliseconds, and later than the time of the frame `before` it."""
        stamp = frame.dts if self.is_in_decoding_order or frame.pts is None else frame.pts
        if before is None:
            return 0 if stamp is None else self.milliseconds(stamp)
        now = round(before + self.step) if stamp is None else self.milliseconds(stamp)
        return before + 1 if before - _LONGEST_SLIP_MS < now <= before else now


@dataclass
class Stamper:
    """Counts a channel's packets. Where clips were joined or a clock was set back, it moves their stamps on."""

    timeline: Timeline
    count: int = 0
    shift: int = 0
    _last: int | None = None

    def stamp(self, packet: av.Packet) -> None:
        kind = self.timeline.kind
        second = int(1 / self.timeline.tick)
        if not packet.size:  # The last one only empties the decoder.
            return
        if kind in BARE:
            packet.dts = packet.pts = self.count
        elif kind in STREAMED and packet.dts is not None:
            # Recorders stamp by the second and count on from there, so theirs can slip back a little.
            slip = 0 if kind in ("mpeg", "mpegts") else second
            gap = 0 if self._last is None else packet.dts + self.shift - self._last
            if not -slip <= gap <= _LONGEST_PAUSE_SECONDS * second:
                self.shift += second - gap
            is_sound = packet.pts is not None and abs(packet.pts - packet.dts) < _LONGEST_DELAY_SECONDS * second
            packet.pts = packet.pts + self.shift if packet.pts is not None and is_sound else None
            packet.dts = self._last = packet.dts + self.shift
        self.count += 1


@dataclass
class Surveyor:
    """Learns where a channel can be entered, from its packets alone."""

    stamper: Stamper
    _entries: list[Entry] = field(default_factory=list)
    _end: int = 0
    _lead: int | None = None
    _is_in_order: bool = True

    def note(self, packet: av.Packet) -> None:
        if not packet.size:
            return
        timeline = self.stamper.timeline
        count = self.stamper.count
        own_stamp = None if timeline.kind in BARE else packet.dts
        self.stamper.stamp(packet)
        stamp = packet.dts if timeline.is_in_decoding_order else packet.pts
        now = self._end if stamp is None else timeline.milliseconds(stamp)
        self._end = max(self._end, round(now + timeline.step))
        if not packet.is_keyframe:
            return
        self._lead = count if self._lead is None else self._lead
        entries = self._entries
        since_last = now + timeline.doubt - entries[-1].milliseconds if entries else _ENTRIES_APART_MS
        self._is_in_order &= since_last >= 0
        if stamp is not None and since_last >= _ENTRIES_APART_MS:
            places = [each.place for each in (*entries[1:2], *entries[2:][-1:]) if each.place is not None]
            needless = (places[0], places[1]) if len(places) == 2 and packet.pos is not None else None
            shift = self.stamper.shift
            entries.append(Entry(now + timeline.doubt, count, packet.pos, packet.size, own_stamp, shift, needless))

    def survey(self) -> Survey:
        entries = self._entries[1:] if self._is_in_order else []
        return Survey(entries, self.stamper.count, self.stamper.timeline.step, self._end, self._lead or 0)
