"""Noticing that a list would give two people one name, because a column that tells them apart is not understood."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from faceapp.case.ingest.name_list import headings
from faceapp.case.ingest.name_list.rows import Row, place_of
from faceapp.core.errors import FaceAppError

Entry = tuple[Row, Mapping[str, str]]
"""A row, and its cells that are no part of its name or its file, by their heading."""


def refuse_namesakes(path: Path, entries: Sequence[Entry]) -> None:
    entries = [(row, others) for row, others in entries if row.name]
    names = {row.name for row, _ in entries}
    # Beside "Jane Doe", a capitalised word is a place or the like. Beside "Doe", it may be the rest of the name.
    whole = {name for name in names if sum(not word.islower() for word in _words(name)) > 1}
    doubtful = names - whole if 2 * len(whole) > len(names) else names
    for heading in dict.fromkeys(heading for _, others in entries for heading in others):
        filled = [(row, others[heading]) for row, others in entries if others.get(heading)]
        if headings.heading_of(heading) in headings.IDENTIFYING:
            _refuse_differences(path, heading, filled, "If they are two people, give them different names.")
        elif not headings.is_ordinary(heading) and 2 * sum(_like_a_name(*each) for each in filled) > len(filled):
            advice = 'If that column is part of the name, head it "first name" or "last name".'
            _refuse_differences(path, heading, [each for each in filled if each[0].name in doubtful], advice)


def _words(text: str) -> list[str]:
    return text.replace("_", " ").split()


def _like_a_name(row: Row, cell: str) -> bool:
    """A few words with no digit, the last of them capitalised unless the list's names are not."""
    words = _words(cell)
    if not 0 < len(words) <= 4 or re.search(r"[\d:;/\\@()!?]|\.\w\w", cell) or not any(map(str.isalpha, cell)):
        return False
    return row.name.islower() or not words[-1].islower()


def _refuse_differences(path: Path, heading: str, filled: list[tuple[Row, str]], advice: str) -> None:
    first_of: dict[str, tuple[Row, str]] = {}
    for row, cell in filled:
        first, first_cell = first_of.setdefault(row.name, (row, cell))
        if headings.heading_of(cell) != headings.heading_of(first_cell):
            raise FaceAppError(
                f"{path}, {place_of([first, row])}: both are named {row.name!r}, but have {first_cell!r} and {cell!r} "
                f'under {heading!r}. {advice} If the column does not matter, head it "notes".'
            )
