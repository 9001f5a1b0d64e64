"""The candidates of a search, as cards."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from faceapp.case.browsing import file_name
from faceapp.case.search.caveats import OWN_PICTURE, chance_in_words, quality_of
from faceapp.core.wording import printable, time_span
from faceapp.gui.look.privacy import privacy
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.basics import tooltip
from faceapp.gui.widgets.tile_grid import TileGrid, paint_line, paint_pill
from faceapp.gui.work.thumbnails import Thumbnails, Tile
from faceapp.records.bands import Band
from faceapp.records.footage import FrameKey
from faceapp.records.searches import Candidate


def source_of(candidate: Candidate) -> str:
    place = candidate.filing
    position = "" if candidate.span else candidate.position  # A track has its times on the picture.
    return f"{place.gallery.name} · {file_name(place.path)} {position}".rstrip() if place else ""


class Cards(TileGrid):
    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__("Candidates", thumbnails, tile_width=148, caption_lines=3)
        self.candidates: list[Candidate] = []

    def show_candidates(self, candidates: list[Candidate]) -> None:
        self.candidates = candidates
        self.show_ids([candidate.face_id for candidate in candidates])
        self.viewport().update()

    def copies_at(self, position: int) -> int:
        return len(self.candidates[position].other_photos)

    def is_video(self, position: int) -> bool:
        photo = self.candidates[position].photo
        return bool(photo and photo.facts.is_video)

    def badge(self, position: int) -> str:
        candidate = self.candidates[position]
        if not (candidate.face and self.is_video(position)):
            return super().badge(position)
        moment = FrameKey.of(candidate.face.frame).milliseconds
        return f"► {time_span(*candidate.span or (moment, moment))}"

    def describe(self, position: int, as_tooltip: bool) -> str:
        candidate = self.candidates[position]
        lines = [f"Rank {candidate.rank}: {candidate.band}, score {candidate.score:.3f}"]
        quality = quality_of(candidate)
        lines += [
            OWN_PICTURE if candidate.is_probe_picture else chance_in_words(candidate.chance),
            candidate.position if self.is_video(position) else self.badge(position),
            f"Quality: {quality}" if quality else "",
            privacy.text(candidate.person or ""),
        ]
        lines.append(privacy.text(printable(candidate.filing.path)) if candidate.filing else "Erased")
        text = "\n".join(filter(None, lines))
        return tooltip(text) if as_tooltip else text

    def paint_caption(self, painter: QPainter, square: QRectF, below: QRectF, position: int, tile: Tile | None) -> None:
        candidate = self.candidates[position]
        theme = colours()
        first, second, third = (
            QRectF(below.x(), below.y() + line * below.height() / 3, below.width(), below.height() / 3)
            for line in range(3)
        )
        paint_pill(painter, square.x() + 5, square.y() + 14, str(candidate.rank), QColor(0, 0, 0, 160), "white")
        fill, ink = {Band.STRONG: (theme.accent, "white"), Band.POSSIBLE: (theme.caution, theme.caution_text)}.get(
            candidate.band, (theme.well, theme.muted)
        )
        paint_pill(painter, first.x() - 1, first.center().y() + 1, candidate.band, QColor(fill), ink)
        painter.setPen(QColor(theme.text))
        painter.drawText(first, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, f"{candidate.score:.2f}")
        name = candidate.person
        now = tile.caption if tile and tile.named else None
        if candidate.face is None:
            paint_line(painter, second, "Erased", theme.muted)
        elif now and now != name:
            paint_line(painter, second, f"Now {privacy.text(now)}", theme.text)
        else:
            paint_line(painter, second, privacy.text(name) if name else "Unnamed", theme.text if name else theme.muted)
        if candidate.is_probe_picture:
            paint_pill(
                painter, square.x() + 34, square.y() + 14, "The probe", QColor(theme.caution), theme.caution_text
            )
        paint_line(painter, third, privacy.text(source_of(candidate)), theme.muted)
