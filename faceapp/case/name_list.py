"""Name lists: a CSV of file and name, as spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from faceapp.case.labelling import tidy_name
from faceapp.core.errors import FaceAppError, reason_of
from faceapp.vision.decode import PICTURE_SUFFIXES

_FILE_HEADINGS = ("file", "filename", "filepath", "path", "photo", "image", "picture")
# `name` comes late, since file listings use it for the file.
_NAME_HEADINGS = ("personname", "fullname", "person", "name", "subject", "label")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")
_LOOKS_LIKE_A_FILE = re.compile(r"\.\w{3,4}$")


@dataclass(frozen=True)
class Row:
    line: int
    file: str
    name: str


def read_name_list(path: Path) -> list[Row]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        tables = [_cells(text, delimiter) for delimiter in ",;\t|"]
    except UnicodeDecodeError:
        raise FaceAppError(f'{path} is not UTF-8 text. In the spreadsheet, save it as "CSV UTF-8".') from None
    except (OSError, csv.Error) as error:
        raise FaceAppError(f"Cannot read the name list {path}: {reason_of(error)}.") from error
    for table in tables:
        for place, (line, cells) in enumerate(table):
            headings = [_heading(cell) for cell in cells]
            columns = [
                next((word for word in words if word in headings), None) for words in (_FILE_HEADINGS, _NAME_HEADINGS)
            ]
            if columns[0] and columns[1]:
                if twice := [word for word in columns if headings.count(str(word)) > 1]:
                    raise FaceAppError(f"{path}, line {line}: two columns are headed {twice[0]!r}.")
                return _rows(path, table[place + 1 :], headings, *map(headings.index, map(str, columns)))
    for table in tables:
        if table and all(len(cells) == 2 and _LOOKS_LIKE_A_FILE.search(cells[0]) for _, cells in table):
            return _rows(path, table, ["file", "name"], 0, 1)
    raise FaceAppError(f'{path} needs a header row with the columns "file" and "name".')


def _heading(cell: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", cell).casefold())


def _cells(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader, table = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != "\t"), []
    for row in reader:
        cells = [cell.strip().strip("\u200b\ufeff") for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            table.append((reader.line_num, cells))
    return table


def _rows(path: Path, table: list[tuple[int, list[str]]], headings: list[str], file: int, name: int) -> list[Row]:
    rows = []
    for line, cells in table:
        if len(cells) > len(headings):
            raise FaceAppError(
                f"{path}, line {line}: more cells than headings. Put a name that holds a comma in quotes."
            )
        cells = cells + [""] * len(headings)
        if "\n" in cells[file] or re.search(r"\n.*[,;\t|]", cells[name]):
            raise FaceAppError(f"{path}, line {line}: a quotation mark above is never closed.")
        if _heading(cells[file]) != headings[file]:  # Joined lists repeat their header.
            is_file = _LOOKS_LIKE_A_FILE.search(cells[name]) and _parts(cells[name])[-1:] == _parts(cells[file])[-1:]
            is_name = not is_file and not _SPREADSHEET_ERROR.fullmatch(cells[name])
            rows.append(Row(line, cells[file], tidy_name(cells[name]) if is_name else ""))
    if not rows:
        raise FaceAppError(f"{path} has a header and no rows.")
    return rows


def _parts(path: str, fold: bool = True) -> tuple[str, ...]:
    text = unicodedata.normalize("NFC", path.casefold() if fold else path)
    return tuple(part for part in re.split(r"[\\/]", text) if part not in ("", ".", ".."))


def match_rows(rows: Sequence[Row], paths: Iterable[str], roots: Sequence[Path]) -> tuple[dict[str, str], list[str]]:
    """The name for each path, and what is wrong with the rows that gave none. A doubtful row names nobody."""
    by_name, by_stem = defaultdict(list), defaultdict(list)
    bases = [_parts(str(root)) for root in roots]
    for path in dict.fromkeys(paths):
        name = _parts(path)[-1]
        by_name[name].append(path)
        by_stem[name.rpartition(".")[0]].append(path)
    claims, problems = defaultdict(list), []
    for row in rows:
        name = (_parts(row.file) or ("/",))[-1]
        found = _files_meant(row.file, by_name.get(name) or by_stem.get(name, []), bases)
        found = [path for path in found if Path(path).suffix.lower() in PICTURE_SUFFIXES] or found  # Not its sidecar.
        if len(found) == 1 and row.name:
            claims[found[0]].append(row)
        else:
            why = (
                "matches no photo"
                if not found
                else f"matches {len(found)} files: give its folder too"
                if row.name
                else "has no name"
            )
            problems.append(f"Line {row.line}: {row.file or row.name} {why}")
    for path, named in list(claims.items()):
        if len({row.name for row in named}) > 1:
            problems.append(
                f"Lines {' and '.join(str(row.line) for row in named)}: {named[0].file} is given different names"
            )
            del claims[path]
    return {path: named[0].name for path, named in claims.items()}, problems


def _files_meant(written: str, same_name: list[str], bases: list[tuple[str, ...]]) -> list[str]:
    folders, elsewhere = _parts(written)[:-1], bool(re.match(r"[\\/]|[A-Za-z]:", written))

    def ends_with(whole: tuple[str, ...], end: tuple[str, ...]) -> bool:
        return not end or whole[-len(end) :] == end

    def below_roots(path: str) -> list[tuple[str, ...]]:
        return [_parts(path)[len(base) : -1] for base in bases if _parts(path)[: len(base)] == base]

    found = [path for path in same_name if ends_with(_parts(path)[:-1], folders)]
    if not found and elsewhere:  # Written on another computer, where the imported folder lay somewhere else.
        # Its own name must agree, or it was a whole drive: two phones have the same paths inside.
        found = [
            path
            for path in same_name
            for below in below_roots(path)[:1]
            if ends_with(folders, _parts(path)[-2 - len(below) : -1]) or (folders[1:] == below and ":" in written[:2])
        ]
    elif len(found) > 1 and folders:
        found = [path for path in found if folders in below_roots(path)] or found
    exact = [path for path in found if ends_with(_parts(path, False), _parts(written, False))]
    return exact if len(exact) == 1 and len({_parts(path) for path in found}) == 1 else found
