"""Boxes in a picture as it is displayed, at full size."""

from typing import NamedTuple


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, centre_x: float, centre_y: float, width: float, height: float) -> "Box":
        left, top = round(centre_x - width / 2), round(centre_y - height / 2)
        return cls(left, top, max(round(width), 1), max(round(height), 1))

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def size(self) -> float:
        """One length for a face, alike for tall boxes, square boxes and those that the frame cuts."""
        return max(self.area**0.5, 0.85 * max(self.width, self.height))

    def intersect(self, other: "Box") -> "Box":
        left, top = max(self.x, other.x), max(self.y, other.y)
        right = min(self.x + self.width, other.x + other.width)
        bottom = min(self.y + self.height, other.y + other.height)
        return Box(left, top, max(right - left, 0), max(bottom - top, 0))

    def join(self, other: "Box") -> "Box":
        """The least box that holds both."""
        left, top = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Box(left, top, right - left, bottom - top)

    def overlap(self, other: "Box") -> float:
        """Intersection over union."""
        shared = self.intersect(other).area
        return shared / max(self.area + other.area - shared, 1)
