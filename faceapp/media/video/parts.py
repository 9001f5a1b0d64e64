"""Where decoding can begin in a video, and the parts that a long one is read in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_WHOLE_MS = 25_000
"""So much footage is not worth sharing out."""
_PARTS = 8
_SHORTEST_PART_MS = 15_000
_LONGEST_PART_MS = 60_000


class Entry(NamedTuple):
    """A key frame."""

    milliseconds: int
    """From this time on, decoding from here gives the same frames as decoding from the start."""
    packet: int
    """Its number in its channel."""
    place: int | None
    size: int
    stamp: int | None
    """As the file has it."""
    shift: int
    """By how much the file's stamps have been moved on so far."""
    needless: tuple[int, int] | None
    """The bytes between the file's opening and a little before this one, which a reader may leave out."""


@dataclass(frozen=True)
class Survey:
    """Of one channel."""

    entries: list[Entry]
    packets: int
    step: float
    """Milliseconds from one frame to the next."""
    end: int
    """In milliseconds."""
    lead: int
    """The packets before the first key frame."""


@dataclass(frozen=True)
class Part:
    channel: int
    entry: Entry | None
    """None at the start."""
    until: int | None
    """The first millisecond that is the next part's."""
    footage: int
    """The milliseconds that were recorded in it. A recorder can pause."""

    @property
    def since(self) -> int:
        return self.entry.milliseconds if self.entry else 0


def is_long(parts: Sequence[Part]) -> bool:
    return sum(part.footage for part in parts) > _WHOLE_MS


def parts_of(channel: int, survey: Survey) -> Iterator[Part]:
    """They depend on the file alone, so an import can go on with the next on any machine."""
    total = survey.packets * survey.step
    length = min(max(total / _PARTS, _SHORTEST_PART_MS), _LONGEST_PART_MS)
    start: Entry | None = None
    done = 0.0
    for entry in survey.entries if total > _WHOLE_MS else []:
        reached = entry.packet * survey.step
        if reached - done >= length and total - reached >= length / 2:
            yield Part(channel, start, entry.milliseconds, round(reached - done))
            start = entry
            done = reached
    yield Part(channel, start, None, round(total - done))
