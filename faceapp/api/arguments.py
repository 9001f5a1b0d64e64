"""Reading what a program passes in. A mistake gets a message before anything is done."""

import operator
import os
import reprlib
from collections.abc import Iterable
from datetime import date, datetime
from pathlib import Path
from typing import SupportsIndex

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.labelling import tidy_name
from faceapp.case.people import naming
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


def path_of(given: AnyPath) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise FaceAppError(f"Give one path, not {given!r}.")
    return paths_of(given)[0]


def whole_number(given: object, what: str, least: int = 0) -> int:
    """NumPy's numbers will do. Text will not, since SQLite would take "1" for 1 in some places and not in others."""
    if not isinstance(given, SupportsIndex) or not least <= operator.index(given) < 2**32:
        raise FaceAppError(f"{what} must be a whole number from {least} to {2**32 - 1:,}, not {reprlib.repr(given)}.")
    return operator.index(given)


def whole_numbers(given: int | Iterable[int], what: str) -> list[int]:
    several = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return list(dict.fromkeys(whole_number(each, what) for each in several))


def gallery_id(case: Case, name: str) -> int:
    if not isinstance(name, str):
        raise FaceAppError(f"Give one gallery, not {name!r}.")
    return gallery_ids(case, name)[0]


def gallery_ids(case: Case, names: Names | None) -> tuple[int, ...]:
    known = {gallery.name: gallery.id for gallery in browsing.galleries(case)}
    wanted = [] if names is None else texts_of(names)
    for name in wanted:
        if tidy_name(name) not in known:
            raise FaceAppError(f"There is no gallery {name!r}. The galleries are: {', '.join(known) or 'none'}.")
    return tuple(known[tidy_name(name)] for name in wanted)


def face_ids(case: Case, given: int | Iterable[int]) -> list[int]:
    wanted = whole_numbers(given, "A face")
    if missing := set(wanted).difference(browsing.sources_of(case, wanted)):
        raise FaceAppError(f"The case has no face {min(missing)}.")
    return wanted


def face_of_person(case: Case, person: str | int) -> int:
    found = naming.faces_of(case, naming.person_named(case, person)).tolist() if isinstance(person, str) else [person]
    if not found:
        raise FaceAppError(f"All faces of {person!r} have been dismissed.")
    return face_ids(case, found[0])[0]


def photo_ids(case: Case, given: int | Iterable[int]) -> list[int]:
    wanted = whole_numbers(given, "A photo")
    if missing := set(wanted).difference(photo.id for photo in browsing.copies_of(case, wanted, whole_stack=False)):
        raise FaceAppError(f"The case has no photo {min(missing)}.")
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
