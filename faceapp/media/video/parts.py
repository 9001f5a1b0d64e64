"""Where decoding can begin in a video, and the parts that a long one is read in."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_WHOLE_MS = 25_000
"""So much footage is not worth sharing out."""
_PARTS = 8
_SHORTEST_PART_MS = 15_000
_LONGEST_PART_MS = 60_000
_STEPS_BACK = (1, 2, 4, 8, 16)


class Entry(NamedTuple):
    """A key frame."""

    milliseconds: int
    """From this time on, decoding from here gives the same frames as decoding from the start."""
    recorded: int
    """The milliseconds of footage before it. A recorder can pause."""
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
    recorded: int
    end: int
    """In milliseconds."""

    def entries_before(self, milliseconds: int) -> tuple[Entry | None, ...]:
        """The last one, and then ever earlier ones: not every key frame shows a picture at once. None is the start."""
        count = bisect_right(self.entries, milliseconds, key=lambda entry: entry.milliseconds)
        return tuple(dict.fromkeys(self.entries[count - back] if back <= count else None for back in _STEPS_BACK))


@dataclass(frozen=True)
class Part:
    channel: int
    since: int
    until: int | None
    """The first millisecond that is the next part's."""
    footage: int
    """The milliseconds that were recorded in it."""
    entries: tuple[Entry | None, ...]


def is_long(parts: Sequence[Part]) -> bool:
    return sum(part.footage for part in parts) > _WHOLE_MS


def parts_of(channel: int, survey: Survey) -> Iterator[Part]:
    """They depend on the file alone, so an import can go on with the next on any machine."""
    total = survey.recorded
    length = min(max(total / _PARTS, _SHORTEST_PART_MS), _LONGEST_PART_MS)
    since = done = 0
    for entry in survey.entries if total > _WHOLE_MS else []:
        if entry.recorded - done >= length and total - entry.recorded >= length / 2:
            yield Part(channel, since, entry.milliseconds, entry.recorded - done, survey.entries_before(since))
            since = entry.milliseconds
            done = entry.recorded
    yield Part(channel, since, None, total - done, survey.entries_before(since))
