"""Pages, with headings, paragraphs and tables that look alike throughout."""

import io
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, cast

from fpdf import FPDF

from faceapp.reports.pdf import fonts

INK = (27, 31, 39)
GREY = (84, 92, 106)
LINE = (200, 205, 213)
WELL = (238, 240, 244)
CAUTION = (253, 241, 211)
MARGIN = 16
_FOOT = 20
_PADDING = 1.2
_LEADING = 0.47
"""Millimetres of a line for each point of its size."""


class Text(NamedTuple):
    words: str
    size: float = 8.5
    bold: bool = False
    grey: bool = False


Cell = str | bytes | Text | list[Text]
"""Bytes are a square picture."""


class Pages(FPDF):
    def __init__(self, paper: str, letters: str, banner: str = "") -> None:
        """`letters` has all that users wrote. `banner` heads every page."""
        super().__init__(format=paper)
        self._banner = banner
        self.set_margins(MARGIN, 14)
        self.set_auto_page_break(True, _FOOT)
        self.c_margin = 0
        self.add_font("sans", "", fonts.OWN / "DejaVuSans.ttf")
        self.add_font("sans", "B", fonts.OWN / "DejaVuSans-Bold.ttf")
        self._undrawable = self._borrow_fonts(fonts.lacking(letters))
        self.set_text_shaping(True)
        self.alias_nb_pages(None)  # type: ignore[arg-type]
        self.set_draw_color(*LINE)

    def _borrow_fonts(self, missing: set[str]) -> set[str]:
        """Returns the letters that no font has."""
        borrowed: list[str] = []
        for path in fonts.fonts_for(set(missing)):
            if covered := missing & fonts.letters_of(path):
                with suppress(Exception):  # Any font on the system may be one that cannot be embedded.
                    self.add_font(f"other{len(borrowed)}", "", path)
                    borrowed.append(f"other{len(borrowed)}")
                    missing -= covered
        self.set_fallback_fonts(["sans", *borrowed], exact_match=False)
        return missing

    def _drawable(self, text: str) -> str:
        """A letter that cannot be drawn, or that would turn the text around it, is written as its number."""

        def shown(letter: str) -> str:
            is_joiner = letter in "\u200c\u200d\u200e\u200f"
            is_hidden = not (letter.isprintable() or letter.isspace() or is_joiner)
            return f"[U+{ord(letter):04X}]" if letter in self._undrawable or is_hidden else letter

        plain = "\n".join(text.replace("\t", " ").splitlines())
        return "".join(" " if unicodedata.category(letter) == "Zs" else shown(letter) for letter in plain)

    def _set(self, text: Text) -> None:
        self.set_font("sans", "B" if text.bold else "", text.size)
        self.set_text_color(*(GREY if text.grey else INK))

    def lines_of(self, text: Text, width: float) -> list[str]:
        self._set(text)
        found = []
        for paragraph in self._drawable(text.words).split("\n"):
            self.set_text_shaping(not paragraph.isascii())  # It is slow, and plain letters do not need it.
            if self.get_string_width(paragraph) < width - 0.5 and paragraph.isascii():
                found.append(paragraph)
            else:
                lines = self.multi_cell(width, 1, paragraph, align="L", dry_run=True, output="LINES")
                found += cast(list[str], lines) or [""]
        return found

    def height_of(self, text: Text, width: float) -> float:
        return len(self.lines_of(text, width)) * text.size * _LEADING

    def draw_line(self, text: Text, line: str, x: float, y: float, width: float, align: str = "L") -> None:
        self._set(text)
        # Our sentences read from the left, even where one starts with a name that reads from the right.
        self.set_text_shaping(not line.isascii(), direction="rtl" if _reads_from_the_right(text.words) else "ltr")
        self.set_xy(x, y)
        self.cell(width, text.size * _LEADING, line, align=align)

    def draw(self, text: Text, x: float, y: float, width: float, align: str = "L") -> float:
        """It goes on over the page if it must. Returns where it ends."""
        height = text.size * _LEADING
        for line in self.lines_of(text, width):
            if y + height > self.page_break_trigger + 0.01:
                self.add_page()
                y = self.y
            self.draw_line(text, line, x, y, width, align)
            y += height
        self.set_xy(self.l_margin, y)
        return y

    def say(self, words: str, size: float = 9, bold: bool = False, grey: bool = False, after: float = 1.2) -> None:
        self.draw(Text(words, size, bold, grey), self.l_margin, self.y, self.epw)
        self.y += after

    def boxed(self, words: str, size: float = 9, bold: bool = False, fill: tuple[int, int, int] = CAUTION) -> None:
        text = Text(words, size, bold)
        height = self.height_of(text, self.epw - 4) + 3.5
        self.keep(height)
        self.set_fill_color(*fill)
        self.rect(self.l_margin, self.y, self.epw, min(height, self.page_break_trigger - self.y), "F")
        self.draw(text, self.l_margin + 2, self.y + 1.7, self.epw - 4)
        self.y += 3

    def keep(self, height: float) -> None:
        """Begin a new page unless so much is left, or this one is still empty."""
        if self.y + height > self.page_break_trigger and self.y > self.t_margin + 16:
            self.add_page()

    def part(self, title: str) -> None:
        """A new page, with a bookmark."""
        self.add_page()
        self.start_section(title)
        self.say(title, 14, bold=True, after=2)

    def heading(self, title: str, size: float = 10.5, is_bookmarked: bool = True) -> None:
        self.keep(28 if is_bookmarked else 12)
        self.y += 2.2
        if is_bookmarked:
            self.start_section(title, level=1)
        self.say(title, size, bold=True, after=0.8)

    def grid(
        self, headings: Sequence[str], shares: Sequence[float], rows: Sequence[Sequence[Cell]], size: float = 8
    ) -> None:
        """A table. Its headings are repeated on each page, and a row is split only if no page could hold it."""
        widths = [self.epw * share / sum(shares) for share in shares]
        head = [Text(each, size - 0.5, bold=True) for each in headings]
        is_headed = not head
        for row in rows:
            cells = [_as_texts(cell, size) for cell in row]
            height = self._row_height(cells, widths)
            page = self.page
            self.keep(height + (0 if is_headed else 7))
            if head and (not is_headed or self.page != page):
                titles: list[bytes | list[Text]] = [[each] for each in head]
                self._row(titles, widths, self._row_height(titles, widths), WELL)
                is_headed = True
            self._row(cells, widths, height)
        self.y += 1.5

    def _row_height(self, cells: Sequence[bytes | list[Text]], widths: Sequence[float]) -> float:
        inner = [width - 2 * _PADDING for width in widths]
        return _PADDING * 1.5 + max(
            width if isinstance(cell, bytes) else sum(self.height_of(text, width) for text in cell)
            for cell, width in zip(cells, inner, strict=True)
        )

    def _row(
        self,
        cells: Sequence[bytes | list[Text]],
        widths: Sequence[float],
        height: float,
        fill: tuple[int, int, int] | None = None,
    ) -> None:
        top = self.y
        page = self.page
        if fill:
            self.set_fill_color(*fill)
            self.rect(self.l_margin, top, self.epw, height, "F")
        placed = [
            (self.l_margin + sum(widths[:at]) + _PADDING, widths[at] - 2 * _PADDING, cell)
            for at, cell in enumerate(cells)
        ]
        if top + height > self.page_break_trigger:  # The longest goes last, since it runs over the page.
            placed.sort(key=lambda each: self._row_height([each[2]], [each[1]]))
        for x, width, cell in placed:
            y = top + 0.75 * _PADDING if self.page == page else self.y
            if isinstance(cell, bytes):
                self.image(io.BytesIO(cell), x, y, width, width)
            for text in [] if isinstance(cell, bytes) else cell:
                y = self.draw(text, x, y, width)
        bottom = top + height if self.page == page else self.y + _PADDING
        self.rule(bottom)
        self.set_xy(self.l_margin, bottom)

    def rule(self, y: float) -> None:
        self.set_draw_color(*LINE)
        self.set_line_width(0.15)
        self.line(self.l_margin, y, self.l_margin + self.epw, y)

    def header(self) -> None:
        if self._banner:
            self.boxed(self._banner, 10, bold=True, fill=(255, 205, 205))

    def number_pages(self, label: str, record: str) -> None:
        """Last, when their number is known."""
        count = self.page
        self.set_auto_page_break(False)
        small = Text("", 6.5, grey=True)
        first = self.lines_of(small._replace(words=label), self.epw - 24)[0]
        for number in range(1, count + 1):
            self.page = number
            self.font_family = ""  # So that the font is set again on a page that was left.
            top = self.h - _FOOT + 4
            self.rule(top)
            self.draw_line(small, first, MARGIN, top + 1, self.epw - 24)
            self.draw_line(small, record, MARGIN, top + 4.2, self.epw)
            self.draw_line(Text("", 8), f"{number} of {count}", MARGIN, top + 1, self.epw, "R")


def _as_texts(cell: Cell, size: float) -> bytes | list[Text]:
    if isinstance(cell, str):
        return [Text(cell, size)]
    return [cell] if isinstance(cell, Text) else cell


def _reads_from_the_right(words: str) -> bool:
    """Whether it has letters of such a script, and no others."""
    ways = {unicodedata.bidirectional(letter) for letter in words} if not words.isascii() else set()
    return bool(ways & {"R", "AL"}) and "L" not in ways
