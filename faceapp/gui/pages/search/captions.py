"""Short names that tell files apart, where a card has room for some twenty letters."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence

from faceapp.core.wording import printable

_ROOM = 19


def telling_names(paths: Sequence[str]) -> list[str]:
    """A file's name, with the folder that sets it apart from a namesake, and without what long names share."""
    parts_of = {path: re.split(r"!?[/\\]", printable(path)) for path in paths}
    namesakes = defaultdict(list)
    for parts in parts_of.values():
        namesakes[parts[-1]].append(parts)
    alike = defaultdict(list)
    for name in namesakes:
        alike[_as_shown(name)].append(name)
    return [_name(parts_of[path], namesakes, alike) for path in paths]


def _as_shown(name: str) -> str:
    """What is left of it once its middle has been cut out."""
    return name if len(name) <= _ROOM else name[: _ROOM // 2] + name[-(_ROOM // 2) :]


def _name(parts: list[str], namesakes: dict[str, list[list[str]]], alike: dict[str, list[str]]) -> str:
    name = parts[-1]
    if len(others := namesakes[name]) > 1:
        depths = range(2, len(parts) + 1)
        depth = min(depths, key=lambda at: sum(each[-at : 1 - at] == [parts[-at]] for each in others), default=1)
        return f"{parts[-depth]} › {name}"
    if len(names := alike[_as_shown(name)]) > 1:
        shared = len(os.path.commonprefix(names))  # noqa: RUF071 - names, not paths
        return f"…{name[max(shared - 4, 0) :]}"
    return name
