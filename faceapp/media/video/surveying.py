"""What one pass over a video's packets shows, without decoding: where it can be entered, and what is missing of it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import BinaryIO

import av

from faceapp.core.errors import reason_of
from faceapp.core.wording import clock
from faceapp.media.streams import read_at, size_of
from faceapp.media.video.demuxing import BARE, STREAMED, channels_of, open_input
from faceapp.media.video.packets import all_packets
from faceapp.media.video.parts import Entry, Survey
from faceapp.media.video.timeline import Stamper, Timeline

_ENTRIES_APART_MS = 2000
_LONGEST_FRAME_MS = 2000
"""Between frames that are further apart, the recorder has paused."""
_HARMLESS_LEAD = 2
_LAST_PACKETS = 17

# A container's own bytes, for each packet and for each byte in it.
_WRAPPING_BYTES = 400
_WRAPPING_SHARE = 0.15
_LEAST_HOLE_BYTES = 1024
_LEAST_ASF_HOLE_BYTES = 8192
"""It pads to blocks of some kilobytes."""
_LEAST_HOLE_FRAMES = 3
_ZEROS = bytes(_LEAST_HOLE_BYTES)
"""No H.264 or HEVC has so many in a row, unless a recorder pads nearly every frame."""
_PADDED_SHARE = 0.05
_TRAILER_BYTES = 4096
_TRAILER_SHARE = 0.1


@dataclass(frozen=True)
class Surveyed:
    channels: list[Survey]
    damage: str | None


def survey(file: BinaryIO, timelines: Sequence[Timeline], stated_length: int) -> Surveyed:
    """`stated_length` is in milliseconds, and 0 unless the file itself states it."""
    surveyors = [_Surveyor(timeline) for timeline in timelines]
    reached = 0.0
    explained = last_byte = 0
    damage = None
    with open_input(file, timelines[0].kind) as container:
        surveyor_of = dict(zip((each.index for each in channels_of(container)), surveyors, strict=False))
        try:
            for packet in filter(lambda each: each.size, all_packets(container)):
                end = max(packet.dts or 0, packet.pts or 0) + (packet.duration or 0)
                reached = max(reached, 1000 * end * float(packet.time_base or 0))  # Sound can outlast the picture.
                last_byte = max(last_byte, (last_byte if packet.pos is None else packet.pos) + packet.size)
                explained += round(packet.size * (1 + _WRAPPING_SHARE)) + _WRAPPING_BYTES
                if surveyor := surveyor_of.get(packet.stream.index):
                    surveyor.note(packet, explained)
        except av.FFmpegError as failure:
            damage = f"Only part of the video could be read: {reason_of(failure)}"
    channels = [surveyor.survey() for surveyor in surveyors]
    length = max(channel.end for channel in channels)
    if reached < stated_length - 500:
        damage = damage or f"Only {clock(length)} of the video's {clock(stated_length)} could be read"
    damage = damage or next(filter(None, (surveyor.damage() for surveyor in surveyors)), None)
    if not damage and _has_unread_end(file, last_byte, sum(channel.packets for channel in channels)):
        damage = f"What follows {clock(length)} in the file could not be read as video"
    return Surveyed(channels, damage)


def _has_unread_end(file: BinaryIO, start: int, packets: int) -> bool:
    """More than an index would take, and no mere padding."""
    size = size_of(file)
    if size - start < _TRAILER_BYTES + 100 * packets + _TRAILER_SHARE * size:
        return False
    samples = [read_at(file, place, 256) for place in range(start, size, (size - start) // 16)]
    return sum(len(set(sample)) > 64 for sample in samples) > 3


class _Surveyor:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._stamper = Stamper(timeline)
        self._entries: list[Entry] = []
        self._latest: deque[int] = deque([0], _LAST_PACKETS)
        self._recorded = 0.0
        self._lead: int | None = None
        self._placed: tuple[int, int, int] | None = None
        """The time and place of the last packet that had both, and the bytes that were explained before it."""
        self._explained = 0
        self._hidden = 0
        self._hole: int | None = None
        self._zeroed: list[tuple[int, int]] = []

    def note(self, packet: av.Packet, explained: int) -> None:
        """`explained` is how many bytes of the file all packets so far can account for."""
        timeline = self._timeline
        number = self._stamper.count
        is_by_decoding = timeline.is_in_decoding_order or packet.pts is None
        own_stamp = packet.dts if is_by_decoding else packet.pts
        self._stamper.stamp(packet)
        stamp = packet.dts if is_by_decoding else packet.pts
        latest = self._latest[-1]
        now = round(latest + timeline.step) if stamp is None else timeline.milliseconds(stamp)
        if now < latest - timeline.slip and len(self._latest) > 1:  # The one before had a wrong stamp.
            self._latest.pop()
        while self._entries and self._entries[-1].milliseconds > now + 2 * timeline.slip:
            self._entries.pop()
        self._recorded += min(max(now - max(self._latest), 0), max(_LONGEST_FRAME_MS, 2 * timeline.step))
        # A stream that is padded to a constant rate skips bytes everywhere, so reordering must not pass for a gap.
        in_order = timeline.milliseconds(packet.dts) if timeline.kind in STREAMED and packet.dts is not None else now
        self._look_for_holes(packet, number, in_order, explained)
        self._hidden += bool(packet.is_discard)
        self._latest.append(now)
        if packet.is_keyframe:
            self._lead = number if self._lead is None else self._lead
            if stamp is not None:
                self._enter(packet, number, now + (timeline.reordering if is_by_decoding else 1), own_stamp)

    def _enter(self, packet: av.Packet, number: int, sure_from: int, own_stamp: int | None) -> None:
        entries = self._entries
        if not entries or sure_from - entries[-1].milliseconds >= _ENTRIES_APART_MS:
            places = [each.place for each in (*entries[1:2], *entries[2:][-1:]) if each.place is not None]
            needless = (places[0], places[1]) if len(places) == 2 and packet.pos is not None else None
            stamp = None if self._timeline.kind in BARE else own_stamp
            recorded = round(self._recorded)
            shift = self._stamper.shift
            entries.append(Entry(sure_from, recorded, number, packet.pos, packet.size, stamp, shift, needless))

    def _look_for_holes(self, packet: av.Packet, number: int, now: int, explained: int) -> None:
        """A pause in the recording skips time. A hole skips bytes too."""
        if self._timeline.kind in ("h264", "hevc") and _ZEROS in bytes(packet):
            self._zeroed.append((number, now))
        if packet.pos is not None and self._timeline.kind not in ("mov", "avi"):  # Their indexes tell of losses.
            then, place, explained_then = self._placed or (now, packet.pos, 0)
            least = _LEAST_ASF_HOLE_BYTES if self._timeline.kind == "asf" else _LEAST_HOLE_BYTES
            is_skipped = packet.pos - place > self._explained - explained_then + least
            if self._hole is None and is_skipped and now - then > _LEAST_HOLE_FRAMES * self._timeline.step:
                self._hole = then
            self._placed = now, packet.pos, self._explained
        self._explained = explained

    def damage(self) -> str | None:
        count = self._stamper.count
        zeroed = [now for number, now in self._zeroed if number < count - 1]
        hole = zeroed[0] if 0 < len(zeroed) < 2 + _PADDED_SHARE * count else self._hole
        if hole is not None:
            return f"A stretch of the video is lost, from about {clock(hole)}"
        if self._hidden > _HARMLESS_LEAD:
            return f"It was trimmed, and the {self._hidden:,} frames that this hides were not read"
        lead = self._lead or 0
        return f"It starts between key frames, so its first {lead:,} frames are lost" if lead > _HARMLESS_LEAD else None

    def survey(self) -> Survey:
        step = self._timeline.step
        shown = self._stamper.count - (self._lead or 0)
        end = round(shown * step if self._timeline.kind in BARE else max(self._latest) + step)
        return Survey(self._entries[1:], self._stamper.count, round(self._recorded + step), end)
