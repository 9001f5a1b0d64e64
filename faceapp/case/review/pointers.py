"""Where the number of a mark goes. The window and reports draw them alike."""

import math
from collections.abc import Sequence
from string import ascii_uppercase

Point = tuple[float, float]


def letter_of(reviewer: int) -> str:
    return ascii_uppercase[reviewer % len(ascii_uppercase)]


def label_of(reviewer: int, number: int, is_lettered: bool) -> str:
    return f"{letter_of(reviewer) * is_lettered}{number}"


def label_places(points: Sequence[Point], middle: Point, reach: float, radius: float, size: Point) -> list[Point]:
    """For each point the centre of its number: away from the face's middle, clear of the rest, and within `size`."""
    placed: list[Point] = []
    for x, y in points:
        outwards = math.atan2(y - middle[1], x - middle[0])
        turns = (outwards + step * math.pi / 6 * way for step in range(7) for way in (1, -1))
        options = [
            (x + length * math.cos(turn), y + length * math.sin(turn))
            for turn in turns
            for length in (reach, 1.6 * reach)
        ]
        inside = [each for each in options if all(radius <= each[axis] <= size[axis] - radius for axis in (0, 1))]
        clear = (each for each in inside if all(math.dist(each, other) > 2.2 * radius for other in (*placed, *points)))
        placed.append(next(clear, (inside or options)[0]))
    return placed
