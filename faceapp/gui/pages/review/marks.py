"""The numbered pointers of the pair that is shown: the reviewer's own, which can be changed, and other reviewers'."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from faceapp.case.review.pointers import Point, label_of
from faceapp.case.review.reviewing import MOST_MARKS
from faceapp.records.verdicts import Mark

PROBE, CANDIDATE = range(2)


class Pointer(NamedTuple):
    label: str
    point: Point
    """In the pixels of the face's crop."""
    own: int | None
    """Its place among the reviewer's marks."""


class Marks(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.own: list[Mark] = []
        self._others: list[tuple[str, Mark]] = []
        self._probe = 0
        self.placing: str | None = None
        """The component that clicks on a face now point to."""
        self._is_begun = False

    def show_own(self, marks: Sequence[Mark]) -> None:
        self.own = list(marks)
        self.stop()

    def show_others(self, by_reviewer: Sequence[Sequence[Mark]]) -> None:
        self._others = [
            (label_of(reviewer, number, is_lettered=True), mark)
            for reviewer, marks in enumerate(by_reviewer)
            for number, mark in enumerate(marks, 1)
        ]
        self.changed.emit()

    def turn_to_probe(self, place: int) -> None:
        self._probe = place
        self.stop()

    def begin(self, component: str) -> None:
        self.placing = component
        self._is_begun = False
        self.changed.emit()

    def stop(self) -> None:
        """A mark that is on one face stays: the other face may lack the feature."""
        self.placing = None
        self.changed.emit()

    def hint(self) -> str:
        if not self.placing:
            return ""
        if self._is_begun:
            return f"Now click the same spot of the {self.placing} on the other face, or press Esc if it has none."
        if len(self.own) == MOST_MARKS:
            return f"A verdict has at most {MOST_MARKS} marks. Right-click one to remove it."
        return f"Click the {self.placing} on one face, then on the other. Drag a mark to move it."

    def place(self, side: int, point: Point) -> None:
        if not self.placing or (len(self.own) == MOST_MARKS and not self._is_begun):
            return
        if not self._is_begun:
            self.own.append(Mark(self.placing, self._probe, None, None))
            self._is_begun = True
        self.move(side, len(self.own) - 1, point)
        if self.own[-1].on_probe and self.own[-1].on_candidate:
            self.stop()

    def move(self, side: int, place: int, point: Point) -> None:
        point = (round(point[0], 2), round(point[1], 2))
        mark = self.own[place]
        self.own[place] = replace(mark, on_probe=point) if side == PROBE else replace(mark, on_candidate=point)
        self.changed.emit()

    def remove(self, place: int = -1) -> None:
        if self.own:
            del self.own[place]
        self.stop()

    def numbers_of(self, component: str) -> list[int]:
        return [number for number, mark in enumerate(self.own, 1) if mark.component == component]

    def pointers(self, side: int) -> list[Pointer]:
        """A mark that is on another probe is not drawn on this one."""
        every: list[tuple[str, Mark, int | None]] = [(str(at + 1), mark, at) for at, mark in enumerate(self.own)]
        every += [(label, mark, None) for label, mark in self._others]
        return [
            Pointer(label, point, own)
            for label, mark, own in every
            if (point := mark.on_candidate if side == CANDIDATE else mark.on_probe)
            and (side == CANDIDATE or mark.probe == self._probe)
        ]
