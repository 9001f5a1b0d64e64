"""Opening many locations at once, with one pass over each solid archive."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from typing import BinaryIO, NamedTuple

from faceapp.core.errors import Unreachable, UnreadableFile
from faceapp.core.mentions import ERASED, could_be, files_like
from faceapp.media.containers.base import Container, Member
from faceapp.media.containers.embedded import Embedded
from faceapp.media.containers.unpacking import unpacked
from faceapp.media.location import Location, container_for


class Reached(NamedTuple):
    asked: Location
    found: Location
    """Another, where an erasure has taken a name out of the one asked for."""
    stream: BinaryIO
    """It holds only until the next is asked for."""


def reach(locations: Iterable[Location]) -> Generator[Reached, None, None]:
    """Those that can be opened, in no set order. One with a name taken out gives each file that it may stand for."""
    in_file = defaultdict(list)
    for location in dict.fromkeys(locations):
        in_file[location.file].append(location)
    for file, asked in in_file.items():
        for path in (files_like(file) if ERASED in file else []) or [file]:
            here = replace(asked[0], file=path, members=())
            with suppress(Unreachable), here.open() as stream:
                yield from _within(here, stream, asked)


def _within(here: Location, stream: BinaryIO, asked: list[Location]) -> Iterator[Reached]:
    depth = len(here.members)
    by_name = defaultdict(list)
    for location in asked:
        if len(location.members) == depth:
            stream.seek(0)
            yield Reached(location, here, stream)
        else:
            by_name[location.members[depth]].append(location)
    for are_embedded in (False, True):
        if names := {name: each for name, each in by_name.items() if Embedded.names(name) == are_embedded}:
            with suppress(UnreadableFile), closing(_named(container_for(stream, next(iter(names))), names)) as members:
                for member, inside in members:
                    with suppress(UnreadableFile), unpacked(member, here.scratch) as content:
                        yield from _within(here.inside(member.name), content, inside)


def _named(
    container: Container, names: dict[str, list[Location]]
) -> Generator[tuple[Member, list[Location]], None, None]:
    """The members that are asked for, each with the locations that lead to it or through it."""
    patterns = defaultdict(list)
    for name in names:
        if ERASED in name:  # By what follows the last erasure, or each would be tried on every member.
            patterns[name.rpartition(ERASED)[2]].append(name)
    if not container.is_solid and not patterns:
        yield from ((member, names[name]) for name in names if (member := container.member(name)))
        return
    lengths = set(map(len, patterns))
    left = set(names)
    for member in container.members():
        endings = {member.name[max(len(member.name) - length, 0) :] for length in lengths}
        like = [name for ending in endings for name in patterns.get(ending, ()) if could_be(name, member.name)]
        if inside := [location for name in {member.name, *like} for location in names.get(name, ())]:
            yield member, inside
        left.discard(member.name)
        if not left:
            return
