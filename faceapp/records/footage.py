"""What is particular to videos: their frames' numbers, the corrections made to them, and tracks."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from faceapp.core.wording import clock
from faceapp.records.geometry import Box

TIME_BITS = 40
_CHANNEL_BITS = 8
MOST_CHANNELS = 1 << _CHANNEL_BITS
SHAPES_APART = MOST_CHANNELS << TIME_BITS
_GLIDE_MS = 400
"""Between places that are further apart in time, a face has stood still."""


class Shape(IntEnum):
    """How a video's stored frames are stretched. Cases store these values."""

    TAGGED = 0
    """The width follows the file's aspect tag, if it has one."""
    TAGGED_TALL = 1
    """The height follows it."""
    STORED = 2
    WIDE = 3
    TALL = 4
    FOUR_THREE = 5
    WIDESCREEN = 6


CHOSEN_SHAPES = {
    "auto": None,
    "stored": Shape.STORED,
    "wide": Shape.WIDE,
    "tall": Shape.TALL,
    "4:3": Shape.FOUR_THREE,
    "16:9": Shape.WIDESCREEN,
}
"""What a user can choose for a file, by name."""
_STRETCHED = {
    Shape.WIDE: "stretched to twice its width",
    Shape.TALL: "stretched to twice its height",
    Shape.FOUR_THREE: "stretched to 4:3",
    Shape.WIDESCREEN: "stretched to 16:9",
}


class FrameKey(NamedTuple):
    """All that it takes to get the same pixels again. As one number, it is the `frame` of a face."""

    milliseconds: int
    channel: int = 0
    """Which of the file's video tracks, from 0."""
    shape: Shape = Shape.TAGGED

    @classmethod
    def of(cls, number: int) -> "FrameKey":
        """A page's number comes back as `milliseconds`."""
        rest, milliseconds = divmod(number, 1 << TIME_BITS)
        shape, channel = divmod(rest, MOST_CHANNELS)
        return cls(milliseconds, channel, Shape(shape))

    @property
    def number(self) -> int:
        return ((self.shape * MOST_CHANNELS + self.channel) << TIME_BITS) + self.milliseconds


def in_any_shape(frame: int) -> int:
    """What the numbers of one frame in different shapes have in common."""
    return frame % SHAPES_APART


@dataclass(frozen=True)
class Footage:
    channels: int = 1
    shape: Shape = Shape.TAGGED
    """Of the first channel."""
    is_deinterlaced: bool = False

    def corrections(self, frame: int | None = None) -> list[str]:
        """In words: those made to the file, or to the frame of this number."""
        shape = self.shape if frame is None else FrameKey.of(frame).shape
        return ["deinterlaced"] * self.is_deinterlaced + ([_STRETCHED[shape]] if shape in _STRETCHED else [])


@dataclass(frozen=True, eq=False)
class Track:
    """One person's stay in a video. Times are frames' numbers."""

    since: int
    until: int
    path: tuple[tuple[int, Box], ...]
    """Where the face was, from each of these times on."""
    id: int | None = None
    """Set once the case has it."""

    @property
    def span(self) -> tuple[int, int]:
        """In milliseconds."""
        return FrameKey.of(self.since).milliseconds, FrameKey.of(self.until).milliseconds

    def box_at(self, frame: int) -> Box | None:
        if not self.path or not self.since <= frame <= self.until:
            return None
        place = max(bisect_right(self.path, frame, key=lambda point: point[0]) - 1, 0)
        before, box = self.path[place]
        after, next_box = self.path[min(place + 1, len(self.path) - 1)]
        share = max(frame - before, 0) / (after - before) if 0 < after - before <= _GLIDE_MS else 0
        return Box(*(round(one + share * (other - one)) for one, other in zip(box, next_box, strict=True)))


def position_in_file(frame: int, frames: int | None, is_video: bool) -> str:
    """A file of one page has no position."""
    if is_video:
        key = FrameKey.of(frame)
        return f"at {clock(key.milliseconds)}" + (f" of channel {key.channel + 1}" if key.channel else "")
    if frames is None:
        return f"page {frame + 1}" if frame else ""
    return f"page {frame + 1} of {frames}" if frames > 1 else ""
