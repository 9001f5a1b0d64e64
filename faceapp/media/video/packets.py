"""The ways to a channel's packets from somewhere in the middle of a file."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from typing import BinaryIO

import av
from av.container import InputContainer

from faceapp.core import heartbeat
from faceapp.media.streams import joined, size_of
from faceapp.media.video.demuxing import INDEXED, channels_of, open_input
from faceapp.media.video.parts import Entry
from faceapp.media.video.timeline import Stamper, Timeline

_SEEK_AGAIN_MS = 5000

Packets = Generator[tuple[av.Packet, int], None, None]
"""Each with the ticks by which its stamps were moved on."""


@dataclass(frozen=True)
class Channel:
    file: BinaryIO
    number: int
    timeline: Timeline

    def ways_from(self, entry: Entry | None) -> Iterator[Packets]:
        """The quick ones first. A way gives nothing unless it meets the entry, and the last is sure to."""
        if entry and entry.place is not None:
            if self.timeline.kind in INDEXED and entry.stamp is not None:
                yield self._by_index(entry, entry.stamp)
                yield self._by_index(entry, entry.stamp - self.timeline.ticks(_SEEK_AGAIN_MS))
            elif entry.needless:
                yield self._by_splice(entry, *entry.needless)
        yield self._by_counting(entry)

    def _by_index(self, entry: Entry, stamp: int) -> Packets:
        with open_input(self.file, self.timeline.kind) as container, suppress(av.FFmpegError):
            container.seek(max(stamp, self.timeline.start), stream=channels_of(container)[self.number])
            yield from self._once_met(container, entry, entry.place or 0)

    def _by_splice(self, entry: Entry, start: int, end: int) -> Packets:
        """Reads the file without the bytes from `start` to `end`."""
        spliced = joined(self.file, [0, end], [start, size_of(self.file) - end])
        with suppress(av.FFmpegError, IndexError), open_input(spliced, self.timeline.kind) as container:
            yield from self._once_met(container, entry, (entry.place or 0) - (end - start))

    def _by_counting(self, entry: Entry | None) -> Packets:
        stamper = Stamper(self.timeline)
        with open_input(self.file, self.timeline.kind) as container:
            packets = _stamped(self._own(container), stamper)
            yield from (each for each in packets if not entry or stamper.count > entry.packet)

    def _once_met(self, container: InputContainer, entry: Entry, place: int) -> Packets:
        packets = self._own(container)
        met = next(
            (each for each in packets if (each.pos or 0) > place or (each.pos, each.size) == (place, entry.size)), None
        )
        if met is None or met.pos != place:
            return
        shift = entry.shift
        if self.timeline.kind == "avi":  # Its index counts the frames that are lost, and a pass over it does not.
            shift += (entry.stamp or 0) - (met.dts or 0)
        elif entry.stamp not in (None, met.dts, met.pts):
            return
        yield from _stamped(chain([met], packets), Stamper(self.timeline, entry.packet, shift))

    def _own(self, container: InputContainer) -> Iterator[av.Packet]:
        stream = channels_of(container)[self.number]
        if stream.codec_context is None:
            return iter(())
        stream.codec_context.thread_count = 1
        return (packet for packet in all_packets(container) if packet.stream is stream)


def all_packets(container: InputContainer) -> Iterator[av.Packet]:
    # PyAV loses its way at the very end of a file in which a stream has appeared late. All has been read by then.
    with suppress(IndexError):
        for packet in container.demux():
            heartbeat.beat()  # The way to a frame can be long, where there is no seeking or no picture.
            yield packet


def _stamped(packets: Iterator[av.Packet], stamper: Stamper) -> Packets:
    for packet in packets:
        stamper.stamp(packet)
        yield packet, stamper.shift
