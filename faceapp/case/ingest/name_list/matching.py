"""Which file each row of a name list means."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from faceapp.case.ingest.name_list.rows import Row, path_parts, place_of
from faceapp.media.pictures.decode import PICTURE_SUFFIXES

Parts = tuple[str, ...]
Key = tuple[str, Parts]
"""Folders, and what they are of a path: its end, all that is below the imported folder, or that with its own name."""
_ENDING = "ending"
_BELOW_ROOT = "below root"
_FROM_ROOT = "from root"


def match_rows(
    rows: Sequence[Row], paths: Iterable[str], roots: Sequence[PurePath]
) -> tuple[dict[str, str], list[str]]:
    """The name for each path, and what is wrong with the rows that gave none. A doubtful row names nobody."""
    claims = defaultdict(list)
    problems = []
    for row, found in zip(rows, _files_meant(rows, paths, roots), strict=True):
        if len(found) == 1 and row.name:
            claims[found[0]].append(row)
        elif not found:
            problems.append(_problem([row], "matches no photo"))
        else:
            why = f"matches {len(found)} files: give its folder too" if row.name else "has no name"
            problems.append(_problem([row], why))
    for path, named in list(claims.items()):
        if len({row.name for row in named}) > 1:
            problems.append(_problem(named, "is given different names"))
            del claims[path]
    return {path: named[0].name for path, named in claims.items()}, problems


def _problem(rows: list[Row], why: str) -> str:
    place = place_of(rows)
    return f"{place[0].upper()}{place[1:]}: {rows[0].file or rows[0].name} {why}"


def _files_meant(rows: Sequence[Row], paths: Iterable[str], roots: Sequence[PurePath]) -> list[list[str]]:
    by_name = defaultdict(list)
    by_stem = defaultdict(list)
    asking = defaultdict(list)
    for path in dict.fromkeys(paths):
        name = path_parts(path)[-1]
        by_name[name].append(path)
        by_stem[name.rpartition(".")[0]].append(path)
    for place, row in enumerate(rows):
        asking[(path_parts(row.file) or ("/",))[-1]].append(place)
    bases = {path_parts(str(root)) for root in roots}
    meant: list[list[str]] = [[] for _ in rows]
    for name, places in asking.items():
        files = _FilesOfOneName(by_name.get(name) or by_stem.get(name, []), bases)
        for place in places:
            meant[place] = files.meant_by(rows[place].file)
    return meant


class _FilesOfOneName:
    """Indexed by every way to write their folders, so that a row costs the same however many of them there are."""

    def __init__(self, paths: list[str], bases: set[Parts]) -> None:
        self._under: defaultdict[Key, list[str]] = defaultdict(list)
        self._answers: dict[tuple[Key, ...], tuple[list[str], dict[Parts, list[str]]]] = {}
        for path in paths:
            parts = path_parts(path)
            folders = parts[:-1]
            keys = [(_ENDING, ending) for ending in _endings(folders)]
            for depth in range(len(parts) + 1):
                if parts[:depth] in bases:
                    below = folders[depth:]
                    keys += [(_BELOW_ROOT, below), (_FROM_ROOT, folders[-1 - len(below) :])]
            for key in dict.fromkeys(keys):
                self._under[key].append(path)

    def meant_by(self, written: str) -> list[str]:
        keys = self._keys(written)
        if keys not in self._answers:
            found = list(dict.fromkeys(path for key in keys for path in self._under[key]))
            # Not their sidecars.
            pictures = [path for path in found if PurePath(path).suffix.lower() in PICTURE_SUFFIXES]
            self._answers[keys] = (pictures or found, _by_spelling(found))
        found, spelled = self._answers[keys]
        exact = spelled.get(path_parts(written, fold=False), [])
        return exact if len(exact) == 1 else found

    def _keys(self, written: str) -> tuple[Key, ...]:
        folders = path_parts(written)[:-1]
        if (_ENDING, folders) in self._under:
            from_root = folders and (_BELOW_ROOT, folders) in self._under
            return ((_BELOW_ROOT if from_root else _ENDING, folders),)
        if not re.match(r"[\\/]|[A-Za-z]:", written):
            return ()
        # Written on another computer, where the imported folder lay somewhere else.
        # Its own name must agree, or it was a whole drive: two phones have the same paths inside.
        keys = [(_FROM_ROOT, ending) for ending in _endings(folders)]
        if ":" in written[:2]:
            keys.append((_BELOW_ROOT, folders[1:]))
        return tuple(key for key in keys if key in self._under)


def _endings(parts: Parts) -> list[Parts]:
    return [parts[start:] for start in range(len(parts) + 1)]


def _by_spelling(paths: list[str]) -> dict[Parts, list[str]]:
    """Letter case decides only between files whose paths differ in nothing else."""
    spelled = defaultdict(list)
    if len(paths) > 1 and len(set(map(path_parts, paths))) == 1:
        for path in paths:
            for ending in _endings(path_parts(path, fold=False)):
                spelled[ending].append(path)
    return spelled
