"""Finding fonts for the letters of a report. Ours has Latin, Greek, Cyrillic, Hebrew and Arabic."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import matplotlib
from fontTools.ttLib import TTFont
from matplotlib.font_manager import findSystemFonts

OWN = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
_UNWANTED = ("bold", "black", "light", "thin", "italic", "oblique", "mono", "serif", "lastresort", "unifont")


@cache
def letters_of(font: str) -> frozenset[str]:
    """None for a font that cannot be read, or that has only coloured pictures."""
    with suppress(Exception), TTFont(font, fontNumber=0, lazy=True) as opened:  # Any file may lie among the fonts.
        if "glyf" in opened or "CFF " in opened:
            return frozenset(map(chr, opened.getBestCmap()))
    return frozenset()


def lacking(text: str) -> set[str]:
    return {letter for letter in set(text) if letter.isprintable()} - letters_of(str(OWN / "DejaVuSans.ttf"))


def fonts_for(letters: set[str]) -> Iterator[str]:
    """The computer's fonts that have any of them: those with most first, so that a name is not set in several."""
    covering = {path: len(letters & letters_of(path)) for path in (findSystemFonts() if letters else [])}
    styled = {path: sum(word in Path(path).name.lower() for word in _UNWANTED) for path in covering}
    return iter(sorted(filter(covering.get, covering), key=lambda path: (-covering[path], styled[path], path)))
