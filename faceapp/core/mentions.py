"""Finding a person's name in text and paths, and taking it out."""

import glob
import re
import unicodedata
from collections.abc import Iterable

from faceapp.core.files.disk import on_disk, plain
from faceapp.core.files.paths import is_of_windows

ERASED = "[erased]"


class Mentions:
    """Whole words, in any letter case, however they are joined: Jane Doe is also jane_doe and JaneDoe."""

    def __init__(self, names: Iterable[str], other_people: Iterable[str] = (), stand_in: str = ERASED) -> None:
        self._stand_in = stand_in
        names = list(names)
        # One or two Latin letters turn up everywhere, and are a name only where they stand alone.
        self._short = {name.casefold() for name in names if len(name) < 3 and name.isascii()}
        self._names = _pattern(name for name in names if name.casefold() not in self._short)
        longer = (name for name in other_people if self._names.search(name) and not self._names.fullmatch(name))
        self._others = _pattern(longer)

    def removed_from(self, text: str) -> str:
        if text.casefold() in self._short:
            return self._stand_in
        taken = [match.span() for match in self._others.finditer(text)]
        taken += [match.span() for match in re.finditer(re.escape(self._stand_in), text)]

        def replacement(match: re.Match[str]) -> str:
            start, end = match.span()
            in_a_word = _run_on(text[start - 1 : start], text[start]) or _run_on(text[end - 1], text[end : end + 1])
            return (
                match[0]
                if in_a_word or any(first <= start and end <= last for first, last in taken)
                else self._stand_in
            )

        return self._names.sub(replacement, text)

    def removed_from_path(self, path: str) -> str:
        if not self._short and not self._names.search(path):
            return path
        return re.sub(r"[^/\\]+" if is_of_windows(path) else r"[^/]+", lambda part: self.removed_from(part[0]), path)


def files_like(path: str) -> list[str]:
    """The files that a path may stand for, now that a name has been taken out of it."""
    pattern = "?*".join(map(glob.escape, on_disk(path).split(ERASED)))
    return sorted(map(plain, glob.glob(pattern, include_hidden=True)))  # noqa: PTH207 - the pattern is a whole path


def could_be(path: str, whole: str) -> bool:
    """Whether `path` is `whole`, but for names that have been taken out."""
    return re.fullmatch(r"[^/\\]+".join(map(re.escape, path.split(ERASED))), whole) is not None


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    spellings = {unicodedata.normalize(form, name) for name in names for form in ("NFC", "NFD")}
    options = [
        r"[\s_.,-]*".join(map(re.escape, words))
        for spelling in sorted(spellings, key=len, reverse=True)
        if (words := [word for word in re.split(r"[\s_.,-]+", spelling) if word])
    ]
    return re.compile("|".join(options) or "(?!)", re.IGNORECASE)


def _run_on(first: str, second: str) -> bool:
    """Whether two neighbouring characters belong to one word. Scripts with no letter case mark no words."""
    if not first or not second:
        return False
    if unicodedata.combining(second) or (first.isdigit() and second.isdigit()):
        return True
    are_cased = first.lower() != first.upper() and second.lower() != second.upper()
    return are_cased and not (first.islower() and second.isupper())
