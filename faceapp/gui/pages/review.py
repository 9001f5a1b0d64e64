"""The Review page: the probe beside one candidate, each with its whole photo."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtWidgets import QWidget

from faceapp.case import originals, probes
from faceapp.case.browsing import file_name
from faceapp.catalog.searches import Search
from faceapp.gui.dialogs.naming import name_faces
from faceapp.gui.images import Picture
from faceapp.gui.pages.page import Page
from faceapp.gui.widgets.basics import STRETCH, EmptyState, Label, button, column, panel, row
from faceapp.gui.widgets.face_pair import LevelFace, LevelView, Viewpoint
from faceapp.gui.widgets.photo_view import PhotoView
from faceapp.gui.workspace import Workspace
from faceapp.vision.faces import Detection


@dataclass(frozen=True)
class Shown:
    level: LevelFace
    whole: Picture
    face: Detection

    @classmethod
    def of(cls, pixels: np.ndarray, face: Detection) -> "Shown":
        return cls(LevelFace.of(pixels, face), Picture.of(pixels, 900), face)


class Side(QWidget):
    def __init__(self, name: str, viewpoint: Viewpoint) -> None:
        super().__init__()
        self.level, self.whole = LevelView(name, viewpoint), PhotoView(f"{name}: whole photo", interactive=False)
        self.whole.setFixedHeight(170)
        self.caption, self.problem = Label(role="muted", private=True), Label(role="caution", wrap=True)
        self.setLayout(
            column(Label(name, "heading"), self.level, self.whole, self.caption, self.problem, grow=self.level)
        )

    def show_face(self, shown: Shown | None, caption: str = "", problem: str | None = None) -> None:
        self.level.show_face(shown.level if shown else None)
        self.whole.show_photo(shown.whole if shown else None, [shown.face.box] if shown else [], 0)
        self.caption.set(caption)
        self.problem.show_if_any(problem or "")


class ReviewPage(Page):
    title = "Review"
    icon = "compare"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._probe_lane, self._lane = workspace.lane(), workspace.lane()
        self.search: Search | None = None
        self.position = 0
        self.viewpoint = Viewpoint(self)
        self.probe, self.candidate = Side("Probe", self.viewpoint), Side("Candidate", self.viewpoint)
        self.headline = Label(role="title")
        steps = (
            button("Previous", lambda: self.go(-1), "chevron-left"),
            button("Next", lambda: self.go(1), "chevron-right"),
        )
        sides = row(panel(column(self.probe)), panel(column(self.candidate)), spacing=12)
        top = row(self.headline, STRETCH, button("Name this face…", self._name, "tag-outline"), *steps)
        empty = EmptyState("compare", "Nothing to review", "Search with a photo, then open one of its candidates.")
        self.set_content(column(top, sides, grow=sides), empty)
        self.show_empty(True)

    def review(self, search: Search, rank: int) -> None:
        self.search, self.position = search, rank - 1
        self.show_empty(False)
        self.probe.show_face(None)

        def work() -> Shown:
            probe = probes.thaw(self.workspace.case, search.probes[0])
            return Shown.of(probe.photo.frame.pixels, probe.face)

        self._probe_lane.ask(work, lambda shown: self.probe.show_face(shown, file_name(search.probes[0].name)))
        self.go(0)

    def go(self, step: int) -> None:
        assert self.search is not None
        self.position = (self.position + step) % len(self.search.candidates)
        candidate = self.search.candidates[self.position]
        self.headline.set(f"Rank {candidate.rank}: {candidate.band}, score {candidate.score:.2f}")
        self.candidate.show_face(None)

        def work() -> tuple[Shown, str, str | None]:
            view = originals.face_in_context(self.workspace.case, candidate.face_id)
            return (
                Shown.of(view.pixels, view.face),
                f"{candidate.person or 'Unnamed'} · {file_name(view.path)}",
                view.problem,
            )

        self._lane.ask(work, lambda loaded: self.candidate.show_face(*loaded))

    def _name(self) -> None:
        assert self.search is not None
        candidate = self.search.candidates[self.position]
        name_faces(self, self.workspace, [candidate.face_id], candidate.person or "")
