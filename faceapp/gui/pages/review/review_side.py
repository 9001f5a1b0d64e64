"""One side of a comparison: the face large and level, and below it the whole photo with what is known of it."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from faceapp.gui.look.images import Picture
from faceapp.gui.pages.review.face_pair import LevelFace, LevelView, Viewpoint
from faceapp.gui.pages.review.marks import Marks
from faceapp.gui.widgets.basics import STRETCH, Label, column, holder, row
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.vision.faces import Detection


@dataclass(frozen=True)
class Shown:
    level: LevelFace
    whole: Picture
    face: Detection
    identity: str
    """Name and file."""
    facts: str
    problem: str | None = None

    @classmethod
    def of(cls, pixels: np.ndarray, face: Detection, identity: str, facts: str, problem: str | None = None) -> "Shown":
        return cls(LevelFace.of(pixels, face), Picture.of(pixels, 900), face, identity, facts, problem)


class Side:
    """Two sides share the rows of one grid, so that a warning under one face cannot make it smaller than the other."""

    def __init__(
        self, name: str, viewpoint: Viewpoint, marks: Marks, grid: QGridLayout, place: int, *actions: QWidget
    ) -> None:
        self.level = LevelView(name, viewpoint, marks, place)
        self.whole = PhotoView(f"{name}: whole photo", interactive=False)
        self.whole.setFixedSize(124, 100)
        self.identity = Label(private=True, wrap=True)
        self.facts = Label(role="muted", wrap=True)
        self.problem = Label(role="caution", wrap=True)
        about = column(row(Label(name, "heading"), STRETCH, *actions), self.identity, self.facts, STRETCH, spacing=2)
        self.details = holder(row(self.whole, about, grow=about))
        below = holder(column(self.problem, self.details, STRETCH, spacing=4))
        below.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        grid.addWidget(self.level, 0, place)
        grid.addWidget(below, 1, place)
        grid.setRowStretch(0, 1)
        grid.setColumnStretch(place, 1)

    def show_face(self, shown: Shown | None, problem: str = "") -> None:
        self.level.show_face(shown.level if shown else None)
        self.whole.show_photo(shown.whole if shown else None, [shown.face.box] if shown else [], 0)
        self.identity.set(shown.identity if shown else "")
        self.facts.set(shown.facts if shown else "")
        self.problem.show_if_any(shown.problem or "" if shown else problem)
