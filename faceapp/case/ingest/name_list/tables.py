"""The cells of a CSV file or a workbook, as text."""

import csv
import io
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from faceapp.core.errors import FaceAppError, reason_of
from faceapp.core.files.disk import on_disk

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
NAME_LIST_SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES)
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".fods", ".numbers")
UNCALCULATED = "#UNCALCULATED!"
"""In place of a formula whose result the workbook does not hold."""

# It warns of features, such as drop-down lists, that saving would lose. Nothing is saved here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


@dataclass(frozen=True)
class Table:
    lines: list[tuple[int, list[str]]]
    """The number and the cells of each line that is not empty."""
    sheet: str = ""


def tables_in(path: Path) -> list[list[Table]]:
    """For each sheet, the ways to read it. A CSV is one sheet, with a way for each separator."""
    suffix = path.suffix.lower()
    if suffix in _OTHER_SPREADSHEETS:
        raise FaceAppError(f'{path}: {suffix} files are not read. In the spreadsheet, save it as .xlsx or "CSV UTF-8".')
    try:
        if suffix in WORKBOOK_SUFFIXES:
            return [[table] for table in _sheets(path)]
        text = Path(on_disk(path)).read_text(encoding="utf-8-sig")
        return [[_separated(text, delimiter) for delimiter in ",;\t|"]]
    except UnicodeDecodeError:
        raise FaceAppError(f'{path} is not UTF-8 text. In the spreadsheet, save it as .xlsx or "CSV UTF-8".') from None
    except (OSError, csv.Error) as error:
        raise FaceAppError(f"Cannot read the name list {path}: {reason_of(error)}.") from error


def _table(lines: Iterable[tuple[int, list[str]]], sheet: str = "") -> Table:
    kept = []
    for number, line in lines:
        cells = [cell.strip().strip("\u200b\ufeff") for cell in line]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append((number, cells))
    return Table(kept, sheet)


def _separated(text: str, delimiter: str) -> Table:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    return _table((reader.line_num, line) for line in reader)


def _sheets(path: Path) -> list[Table]:
    from openpyxl import load_workbook  # Slow to load.

    data = Path(on_disk(path)).read_bytes()
    try:
        # One reading has the results of formulas and the merged cells. The other shows which cells are formulas.
        results = load_workbook(io.BytesIO(data), data_only=True)
        with closing(load_workbook(io.BytesIO(data), read_only=True)) as typed:
            return [_sheet(sheet, typed[sheet.title]) for sheet in results.worksheets if sheet.sheet_state == "visible"]
    except Exception as error:  # openpyxl lets through the errors of zip, zlib and XML, and of its own checks.
        raise FaceAppError(
            f"Cannot read the workbook {path}: it is damaged, has a password, or is of another kind than its name "
            "says. Open it in the spreadsheet, and save it as .xlsx with no password."
        ) from error


def _sheet(results: Any, typed: Any) -> Table:
    texts: defaultdict[int, dict[int, str]] = defaultdict(dict)
    typed.reset_dimensions()  # Programs state them wrongly, and one formatted cell can make them vast.
    for line in typed.iter_rows():
        for cell in line:
            if cell.value is not None:
                texts[cell.row][cell.column] = _text(results.cell(cell.row, cell.column), cell.data_type == "f")
    for merged in results.merged_cells.ranges:  # One name beside several files holds for them all.
        if text := texts[merged.min_row].get(merged.min_col):
            for number in range(merged.min_row, merged.max_row + 1):
                texts[number][merged.min_col] = text
    lines = (
        (number, [cells.get(column, "") for column in range(1, max(cells, default=0) + 1)])
        for number, cells in sorted(texts.items())
    )
    return _table(lines, results.title)


def _text(cell: Any, is_formula: bool) -> str:
    """As the spreadsheet shows it, as far as that matters to a file's name."""
    if cell.value is None:
        return UNCALCULATED if is_formula and cell.data_type == "n" else ""
    if is_formula and cell.value == 0:  # A look-up of an empty cell, or what some programs store for any result.
        return "#N/A"
    if cell.data_type == "n" and cell.value == int(cell.value):
        digits = len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0
        return str(int(cell.value)).zfill(digits)
    return str(cell.value)
