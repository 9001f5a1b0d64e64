"""What an import does with one file: find the faces of each photo in it, and say what could not be read."""

from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from faceapp.core.errors import HoldsNoPicture, NotAPicture, UnreadableFile
from faceapp.media.containers import open_container
from faceapp.media.location import Location
from faceapp.media.plain_text import is_plain_text
from faceapp.vision.analysis import PhotoRecord, analyse_stream, held_still
from faceapp.vision.packs import Pack


class Finding(NamedTuple):
    location: Location
    outcome: PhotoRecord | UnreadableFile | None
    """None for a container that was read to its end. Its members have findings of their own."""


def examine(pack: Pack, location: Location) -> list[Finding]:
    with held_still(location) as file:
        return list(_findings(pack, location, file))


def _findings(pack: Pack, location: Location, file: BinaryIO) -> Iterator[Finding]:
    try:
        if container := open_container(file):
            for name, member in container.members():
                yield from _findings(pack, location.inside(name), member)
            yield Finding(location, None)
        else:
            yield Finding(location, analyse_stream(pack, file, str(location)))
    except NotAPicture:
        if is_plain_text(file):
            yield Finding(location, HoldsNoPicture("Plain text, or empty"))
        else:
            yield Finding(location, NotAPicture("Not a picture or a video, but it could hold some"))
    except UnreadableFile as error:
        yield Finding(location, error)
