"""Finding the files and the names in a list's columns."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from faceapp.case.ingest.name_list import headings
from faceapp.case.ingest.name_list.headings import heading_of
from faceapp.case.ingest.name_list.namesakes import Entry, refuse_namesakes
from faceapp.case.ingest.name_list.rows import Row, path_parts, place_of
from faceapp.case.ingest.name_list.tables import UNCALCULATED, Table, tables_in
from faceapp.case.labelling import tidy_name
from faceapp.core.errors import FaceAppError

_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")
_LOOKS_LIKE_A_FILE = re.compile(r"\.\w{3,4}$")


@dataclass(frozen=True)
class _Columns:
    header: list[str]
    file: int
    whole: int | None
    """Holds the whole name or, beside a column for one half of it, the other half."""
    given: list[int]
    middle: list[int]
    family: list[int]

    @property
    def of_name(self) -> list[int]:
        return [*([] if self.whole is None else [self.whole]), *self.given, *self.middle, *self.family]

    @property
    def in_name_order(self) -> list[int]:
        whole = [] if self.whole is None else [self.whole]
        if self.given:
            return self.given + self.middle + (self.family or whole)
        return whole + self.middle + self.family if self.family else whole


def read_name_list(path: Path) -> list[Row]:
    """The rows of every sheet that is a name list."""
    sheets = [entries for readings in tables_in(path) if (entries := _read_sheet(path, readings)) is not None]
    if not sheets:
        raise FaceAppError(f'{path} needs a header row with the columns "file" and "name".')
    if not (entries := [entry for sheet in sheets for entry in sheet]):
        raise FaceAppError(f"{path} has a header and no rows.")
    refuse_namesakes(path, entries)
    return [row for row, _ in entries]


def _read_sheet(path: Path, readings: list[Table]) -> list[Entry] | None:
    for table in readings:
        for place, (line, cells) in enumerate(table.lines):
            # Of a header in two rows, such as "Name" over "First" and "Last", the lower says more.
            if _is_header(cells) and not any(_is_header(lower) for _, lower in table.lines[place + 1 : place + 2]):
                below = replace(table, lines=table.lines[place + 1 :])
                return _entries(path, below, _columns(_where(path, table, line), cells, below))
    for table in readings:
        if table.lines and all(len(cells) == 2 and _LOOKS_LIKE_A_FILE.search(cells[0]) for _, cells in table.lines):
            return _entries(path, table, _Columns(["file", "name"], 0, 1, [], [], []))
    return None


def _where(path: Path, table: Table, line: int) -> str:
    return f"{path}, {place_of([Row(line, '', '', table.sheet)])}"


def _is_header(cells: list[str]) -> bool:
    found = set(map(heading_of, cells))
    return not found.isdisjoint(headings.FILE) and not found.isdisjoint(
        headings.WHOLE + headings.GIVEN + headings.FAMILY
    )


def _columns(where: str, header: list[str], below: Table) -> _Columns:
    found = list(map(heading_of, header))

    def preferred(words: tuple[str, ...]) -> int | None:
        return next((found.index(word) for word in words if word in found), None)

    def holds_no_words(column: int) -> bool:  # "First" and "last" can head dates.
        text = "".join(cells[column] for _, cells in below.lines if column < len(cells))
        return bool(text) and not any(map(str.isalpha, text))

    file = preferred(headings.FILE)
    whole = preferred(headings.WHOLE)
    assert file is not None
    given, middle, family = (
        [column for column, word in enumerate(found) if word in words and not holds_no_words(column)]
        for words in (headings.GIVEN, headings.MIDDLE, headings.FAMILY)
    )
    columns = _Columns(header, file, whole, given, middle, family)
    for column in (file, *columns.of_name):
        if found.count(found[column]) > 1:
            raise FaceAppError(f"{where}: two columns are headed {found[column]!r}.")
    if whole is None and not (given and family):
        raise FaceAppError(
            f'{where}: half of each name is missing. Head the columns "first name" and "last name", or head one "name".'
        )
    return columns


def _entries(path: Path, table: Table, columns: _Columns) -> list[Entry]:
    entries: list[Entry] = []
    width = len(columns.header)
    used = [columns.file, *columns.of_name]
    for line, cells in table.lines:
        where = _where(path, table, line)
        if len(cells) > width and not table.sheet:
            raise FaceAppError(f"{where}: more cells than headings. Put a name that holds a comma in quotes.")
        cells = cells + [""] * (width - len(cells))
        file = cells[columns.file]
        runs_on = any(re.search(r"\n.*[,;\t|]", cells[column]) for column in used)
        if not table.sheet and ("\n" in file or runs_on):
            raise FaceAppError(f"{where}: a quotation mark above is never closed.")
        if any(cells[column] == UNCALCULATED for column in used):
            raise FaceAppError(f"{where}: a formula has no stored result. Open the workbook and save it again.")
        if heading_of(file) != heading_of(columns.header[columns.file]):  # Joined lists repeat their header.
            name, named_by = _name(cells, columns)
            header = columns.header + [""] * (len(cells) - width)
            others = {
                header[column] or f"column {column + 1}": cell
                for column, cell in enumerate(cells)
                if column != columns.file and column not in named_by
            }
            entries.append((Row(line, file, name, table.sheet), others))
    return entries


def _name(cells: list[str], columns: _Columns) -> tuple[str, list[int]]:
    """A row's name, or none, and the columns that it comes from."""
    used = columns.in_name_order
    if columns.whole is not None:
        whole = set(_words(cells[columns.whole]))
        halves = {word for column in columns.given + columns.family for word in _words(cells[column])}
        # Columns that only repeat a whole name add nothing to it. But one word beside itself is "Thomas Thomas".
        if (halves and halves <= whole and len(whole) > 1) or not any(cells[column] for column in used):
            used = [columns.whole]
    for cell in (cells[column] for column in used):
        is_file = _LOOKS_LIKE_A_FILE.search(cell) and path_parts(cell)[-1:] == path_parts(cells[columns.file])[-1:]
        if is_file or _SPREADSHEET_ERROR.fullmatch(cell):
            return "", used
    return tidy_name(" ".join(cells[column] for column in used)), used


def _words(name: str) -> list[str]:
    return [word for word in map(heading_of, re.split(r"[\s,_]+", name)) if word]
