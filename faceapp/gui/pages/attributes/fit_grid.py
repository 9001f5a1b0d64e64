"""The people who fit a description, each with a bar for every trait."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from faceapp.case.looks.description import FITS, Listed
from faceapp.case.looks.vocabulary import Term
from faceapp.gui.look.theme import colours
from faceapp.gui.widgets.basics import tooltip
from faceapp.gui.widgets.evidence_grid import EvidenceGrid
from faceapp.gui.widgets.tile_grid import lines_of, paint_line
from faceapp.gui.work.thumbnails import Tile
from faceapp.gui.work.workspace import Workspace

_LINES = 4
_BAR = 28


class FitGrid(EvidenceGrid):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__("People who fit the description", workspace, tile_width=124, caption_lines=_LINES)
        self._terms: Sequence[Term] = ()
        self._chances = np.zeros((0, 0))

    def show_listed(self, terms: Sequence[Term], listed: Listed, keep_place: bool) -> None:
        self._terms = terms
        self._chances = listed.chances
        self.show_ids(listed.face_ids, keep_place)
        self.viewport().update()

    def badge(self, position: int) -> str:
        return "Near miss" if self._chances[position].min() < FITS else ""

    def describe(self, position: int, as_tooltip: bool) -> str:
        fits = (
            f"{term}: {_in_words(chance)}" for term, chance in zip(self._terms, self._chances[position], strict=True)
        )
        text = "\n".join(filter(None, [super().describe(position, False), *fits]))
        return tooltip(text) if as_tooltip else text

    def paint_caption(self, painter: QPainter, square: QRectF, below: QRectF, position: int, tile: Tile | None) -> None:
        """Of many traits, those that fit least."""
        theme = colours()
        chances = self._chances[position]
        lines = lines_of(below, _LINES)
        if len(chances) < _LINES:
            super().paint_caption(painter, square, lines.pop(0), position, tile)
        for line, place in zip(lines, np.sort(np.argsort(chances)[:_LINES]), strict=False):
            fits = chances[place] >= FITS
            ink = theme.text if fits else theme.caution_text
            paint_line(
                painter, line.adjusted(0, 0, -_BAR - 3, 0), str(self._terms[place]), ink, Qt.TextElideMode.ElideRight
            )
            bar = QRectF(line.right() - _BAR, line.center().y() - 3, _BAR, 6)
            painter.fillRect(bar, QColor(theme.line))
            bar.setWidth(_BAR * float(chances[place]))
            painter.fillRect(bar, QColor(theme.accent if fits else ink))


def _in_words(chance: float) -> str:
    return (
        "very likely" if chance >= 0.85 else "likely" if chance >= 0.6 else "perhaps" if chance >= FITS else "unlikely"
    )
