"""What a name list says of one file."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    line: int
    file: str
    name: str
    sheet: str = ""
    """Empty for a CSV."""


def place_of(rows: Sequence[Row]) -> str:
    """Where the user finds these rows, as in "lines 4 and 5"."""
    if any(row.sheet for row in rows):
        return " and ".join(f"row {row.line} of sheet {row.sheet!r}" for row in rows)
    return ("line " if len(rows) == 1 else "lines ") + " and ".join(str(row.line) for row in rows)


def path_parts(path: str, fold: bool = True) -> tuple[str, ...]:
    """Of a path that was written on any system."""
    text = unicodedata.normalize("NFC", path.casefold() if fold else path)
    return tuple(part for part in re.split(r"[\\/]", text) if part not in ("", ".", ".."))
