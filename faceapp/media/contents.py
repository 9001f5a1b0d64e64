"""Walking all the pictures and videos inside a small file, for a probe."""

from collections.abc import Iterator
from contextlib import closing
from typing import BinaryIO

from faceapp.core.errors import NotAPicture, OverLimit, UnreadableFile
from faceapp.media.containers import limits, open_container
from faceapp.media.containers.embedded import Embedded
from faceapp.media.containers.limits import Allowance
from faceapp.media.containers.pdf import Pdf
from faceapp.media.containers.unpacking import unpacked
from faceapp.media.location import Location
from faceapp.media.opening import open_media


def media_in(
    location: Location, file: BinaryIO, allowance: Allowance
) -> Iterator[tuple[Location, BinaryIO | UnreadableFile]]:
    """The file itself if it is a picture or a video. Otherwise each that it holds, and each part that is unreadable."""
    container = open_container(file)
    if container is None:
        try:
            open_media(file, str(location))
        except NotAPicture:
            container = Embedded(file, 1)
        except UnreadableFile as error:
            yield location, error
            return
        else:
            yield location, file
            return
    try:
        limits.require_shallow(len(location.members))
        with closing(container.members()) as members:
            for member in members:
                try:
                    with unpacked(member, location.scratch, allowance) as content:
                        yield from media_in(location.inside(member.name), content, allowance)
                except OverLimit:
                    raise
                except UnreadableFile as error:
                    yield location.inside(member.name), error
        if isinstance(container, Pdf):
            yield location, file
    except OverLimit:
        raise
    except UnreadableFile as error:
        yield location, error
