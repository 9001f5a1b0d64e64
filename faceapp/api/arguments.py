"""Reading what a program passes in. A mistake gets a message before anything is done."""

import operator
import os
from collections.abc import Iterable
from datetime import date, datetime
from pathlib import Path

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.core.errors import FaceAppError
from faceapp.records.searches import Scope

AnyPath = str | os.PathLike[str]
Paths = AnyPath | Iterable[AnyPath]
Names = str | Iterable[str]


def texts_of(given: Paths) -> list[str]:
    """One, or several. A string is never taken for its letters."""
    return [os.fspath(each) for each in ([given] if isinstance(given, str | os.PathLike) else given)]


def paths_of(given: Paths) -> list[Path]:
    if "" in (texts := texts_of(given)):
        raise FaceAppError('A path is empty. For the current folder, write ".".')
    return list(map(Path, texts))


def text_of(given: AnyPath | None) -> str | None:
    return None if given is None else os.fspath(given)


def gallery_ids(case: Case, names: Names) -> tuple[int, ...]:
    known = {gallery.name: gallery.id for gallery in browsing.galleries(case)}
    wanted = texts_of(names)
    for name in wanted:
        if tidy_name(name) not in known:
            raise FaceAppError(f"There is no gallery {name!r}. The galleries are: {', '.join(known) or 'none'}.")
    return tuple(known[tidy_name(name)] for name in wanted)


def face_ids(case: Case, given: int | Iterable[int]) -> list[int]:
    wanted = list(dict.fromkeys(map(operator.index, given if isinstance(given, Iterable) else [given])))
    if missing := set(wanted).difference(browsing.sources_of(case, [each for each in wanted if 0 < each < 2**63])):
        raise FaceAppError(f"The case has no face {min(missing)}.")
    return wanted


def days_of(first: date | str | None, last: date | str | None) -> tuple[date | None, date | None]:
    start = _day_of(first)
    end = _day_of(last)
    if start and end and start > end:
        raise FaceAppError(f"The first day, {start}, is later than the last, {end}, so no photo could pass.")
    return start, end


def _day_of(given: date | str | None) -> date | None:
    if isinstance(given, str):
        try:
            return date.fromisoformat(given)
        except ValueError:
            raise FaceAppError(f"{given!r} is no date of the form 2024-12-31.") from None
    return given.date() if isinstance(given, datetime) else given


def scope_of(name: str) -> Scope:
    if name not in tuple(Scope):
        raise FaceAppError(f"There is no scope {name!r}. The scopes are {', '.join(Scope)}.")
    return Scope(name)
