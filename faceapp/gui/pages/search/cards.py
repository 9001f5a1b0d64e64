"""The candidates of a search, as cards."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter

from faceapp.case.review.outcomes import WORDS
from faceapp.case.search.caveats import OWN_PICTURE, chance_in_words, quality_of
from faceapp.core.wording import printable, time_span
from faceapp.gui.evidence.copies import unfold
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours
from faceapp.gui.pages.search.captions import telling_names
from faceapp.gui.widgets.basics import tooltip
from faceapp.gui.widgets.evidence_grid import EvidenceGrid
from faceapp.gui.widgets.tile_grid import lines_of, paint_band, paint_line, paint_pill
from faceapp.gui.work.requests import Browse
from faceapp.gui.work.thumbnails import Tile
from faceapp.gui.work.workspace import Workspace
from faceapp.records.footage import FrameKey
from faceapp.records.searches import Candidate, Pair
from faceapp.records.verdicts import Outcome

_SHORT_WORDS = WORDS | {Outcome.DISPUTED: "Disputed"}


class Cards(EvidenceGrid):
    reviewed = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__("Candidates", workspace, tile_width=148, caption_lines=3)
        self.pairs: list[Pair] = []
        self.outcomes: dict[tuple[int, int], Outcome] = {}
        """By search and face."""
        self._files: list[str] = []
        self._probe_numbers: dict[int, int] = {}
        self.own_actions = lambda _chosen: [("Compare with the probe", self._review_current)]

    @property
    def candidates(self) -> list[Candidate]:
        return [pair.candidate for pair in self.pairs]

    def show_pairs(self, pairs: list[Pair], numbers: dict[int, int] | None = None) -> None:
        """`numbers` has that of the probe's face for each search, where several are searched for."""
        self.pairs = pairs
        self.outcomes = {}
        self._probe_numbers = numbers or {}
        self._files = telling_names([each.filing.path if each.filing else "" for each in self.candidates])
        self.show_ids([pair.candidate.face_id for pair in pairs])
        self.viewport().update()

    def show_outcomes(self, outcomes: dict[tuple[int, int], Outcome]) -> None:
        self.outcomes = outcomes
        self.viewport().update()

    def browse(self, position: int) -> Browse:
        return Browse(self, self.ids, position, review=self.reviewed.emit)

    def _review_current(self) -> None:
        self.reviewed.emit(self.current_position() or 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_R and self.pairs:
            self._review_current()
        else:
            super().keyPressEvent(event)

    def copies_at(self, position: int) -> int:
        return len(self.pairs[position].candidate.other_photos)

    def _unfold(self, position: int) -> None:
        """Only the copies that the search had."""
        candidate = self.pairs[position].candidate
        if self.copies_at(position):
            face_ids = [candidate.face_id, *(copy.face.id for copy in candidate.copies)]
            unfold(self, self.workspace, face_ids, are_faces=True, whole_stack=False)
        else:
            super()._unfold(position)

    def is_video(self, position: int) -> bool:
        photo = self.pairs[position].candidate.photo
        return bool(photo and photo.facts.is_video)

    def badge(self, position: int) -> str:
        candidate = self.pairs[position].candidate
        if not (candidate.face and self.is_video(position)):
            return super().badge(position)
        moment = FrameKey.of(candidate.face.frame).milliseconds
        return f"► {time_span(*candidate.span or (moment, moment))}"

    def outcome_at(self, position: int) -> Outcome | None:
        search, candidate = self.pairs[position]
        return self.outcomes.get((search.id, candidate.face_id))

    def describe(self, position: int, as_tooltip: bool) -> str:
        search, candidate = self.pairs[position]
        number = self._probe_numbers.get(search.id)
        quality = quality_of(candidate)
        outcome = self.outcome_at(position)
        whose = f"Face {number}, rank" if number else "Rank"
        lines = [
            f"{whose} {candidate.rank}: {candidate.band}, score {candidate.score:.3f}",
            OWN_PICTURE if candidate.is_probe_picture else chance_in_words(candidate.chance),
            f"Review: {WORDS[outcome]}" if outcome else "",
            candidate.position if self.is_video(position) else self.badge(position),
            f"Quality: {quality}" if quality else "",
            privacy.text(candidate.person or ""),
            privacy.text(f"{candidate.filing.gallery.name}: {printable(candidate.filing.path)}")
            if candidate.filing
            else "Erased",
        ]
        text = "\n".join(filter(None, lines))
        return tooltip(text) if as_tooltip else text

    def paint_caption(self, painter: QPainter, square: QRectF, below: QRectF, position: int, tile: Tile | None) -> None:
        search, candidate = self.pairs[position]
        theme = colours()
        first, second, third = lines_of(below, 3)
        number = self._probe_numbers.get(search.id)
        corner = f"Face {number}" if number else str(candidate.rank)
        pill = paint_pill(painter, square.x() + 5, square.y() + 14, corner, QColor(0, 0, 0, 160), "white")
        if candidate.is_probe_picture:
            paint_pill(
                painter, pill.right() + 3, pill.center().y(), "The probe", QColor(theme.caution), theme.caution_text
            )
        if outcome := self.outcome_at(position):
            is_for = outcome in (Outcome.SUPPORTED, Outcome.AGREED)
            fill, ink = (theme.accent, "white") if is_for else (theme.panel, theme.text)
            paint_pill(painter, square.x() + 5, square.y() + 37, _SHORT_WORDS[outcome], QColor(fill), ink)
        paint_band(painter, first.x() - 1, first.center().y() + 1, candidate.band, candidate.band)
        painter.setPen(QColor(theme.text))
        painter.drawText(first, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, f"{candidate.score:.2f}")
        if candidate.filing is None:
            paint_line(painter, second, "Erased", theme.muted)
            return
        now = tile.labels.caption if tile and tile.labels.named else None
        name = f"Now {privacy.text(now)}" if now and now != candidate.person else privacy.text(candidate.person or "")
        day = candidate.taken.at.date().isoformat() if candidate.taken else ""
        source = " · ".join(filter(None, [privacy.text(candidate.filing.gallery.name), day]))
        paint_line(painter, second, name or source, theme.text if name else theme.muted)
        page = "" if self.is_video(position) else candidate.position  # A track has its times on the picture.
        paint_line(painter, third, f"{privacy.text(self._files[position])} {page}".rstrip(), theme.muted)
