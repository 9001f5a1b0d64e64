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
from faceapp.media.video.demuxing import channels_of, open_input
from faceapp.media.video.parts import Entry
from faceapp.media.video.timeline import Stamper, Timeline

Packets = Generator[tuple[av.Packet, int], None, None]
"""Each with the ticks by which its stamps were moved on."""


@dataclass(frozen=True)
class Channel:
    file: BinaryIO
    number: int
    timeline: Timeline

    def from_time(self, milliseconds: int) -> Packets:
        """By the file's own index. It may overshoot."""
        with open_input(self.file, self.timeline.kind) as container, suppress(av.FFmpegError):
            container.seek(self.timeline.stamp(milliseconds), stream=channels_of(container)[self.number])
            yield from _stamped(self._own(container), Stamper(self.timeline))

    def from_entry(self, entry: Entry | None) -> Packets:
        """Passes over all packets before it, which is sure but slow."""
        stamper = Stamper(self.timeline)
        with open_input(self.file, self.timeline.kind) as container:
            packets = _stamped(self._own(container), stamper)
            yield from (each for each in packets if not entry or stamper.count > entry.packet)

    def from_splice(self, entry: Entry, start: int, end: int) -> Packets:
        """Reads the file without the bytes from `start` to `end`. Nothing comes unless the entry is met as it was."""
        spliced = joined(self.file, [0, end], [start, size_of(self.file) - end])
        place = (entry.place or 0) - (end - start)
        with suppress(av.FFmpegError, IndexError), open_input(spliced, self.timeline.kind) as container:
            packets = self._own(container)
            met = next((each for each in packets if (each.pos or 0) >= place), None)
            if met and (met.pos, met.size) == (place, entry.size) and entry.stamp in (None, met.dts):
                yield from _stamped(chain([met], packets), Stamper(self.timeline, entry.packet, entry.shift))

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
