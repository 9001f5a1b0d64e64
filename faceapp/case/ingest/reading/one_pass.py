"""Unpacking a large solid archive once, in the import's own process, and handing its members to the workers."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import BinaryIO
from weakref import WeakSet

from faceapp.case.ingest.reading.choosing_files import Chooser
from faceapp.case.ingest.writer import ImportWriter
from faceapp.catalog.photos import SourceFile
from faceapp.core.errors import OverLimit, UnreadableFile
from faceapp.core.files.paths import SEPARATOR
from faceapp.media.containers import limits, open_container
from faceapp.media.containers.base import Container, Member
from faceapp.media.containers.limits import Allowance
from faceapp.media.containers.unpacking import IN_MEMORY, Spooled, copy_of, unpacked
from faceapp.media.location import Location
from faceapp.media.source import CHANGED_MEANWHILE, Source, parcel_of
from faceapp.media.streams import size_of
from faceapp.workers.pool import Task, seconds_allowed

Tasks = Iterator[Task[tuple[SourceFile, BinaryIO | None]]]


def member_of(file: SourceFile, members: Sequence[str], size: int) -> SourceFile:
    if not members:
        return file
    return SourceFile(
        SEPARATOR.join((file.path, *members)), size, file.modified_ns, file.gallery_id, None, file.depth + len(members)
    )


class OnePass:
    def __init__(self, chooser: Chooser, writer: ImportWriter) -> None:
        self._chooser = chooser
        self._writer = writer
        self._handed: WeakSet[BinaryIO] = WeakSet()
        self.ended: list[tuple[SourceFile, UnreadableFile | None]] = []
        """Each archive, with what kept it from being read to its end."""

    def close(self) -> None:
        for stream in list(self._handed):
            stream.close()

    def tasks(self, archives: Sequence[tuple[SourceFile, Location]]) -> Tasks:
        for file, location in archives:
            try:
                size = location.stamp().size
                with Source(location).open() as stream:
                    if (container := open_container(stream)) is None:
                        raise UnreadableFile(CHANGED_MEANWHILE)
                    yield from self._members(file, location, container, Allowance(limits.allowance_for(size)), size)
                self.ended.append((file, None))
            except UnreadableFile as error:
                self.ended.append((file, error))

    def _members(
        self, archive: SourceFile, location: Location, container: Container, allowance: Allowance, packed: int
    ) -> Tasks:
        limits.require_shallow(archive.depth)
        with closing(container.members()) as members:
            for member in members:
                file = member_of(archive, [member.name], member.size)
                if not self._chooser.among([file]):
                    allowance.spend(limits.cost_of(member.size))
                    continue
                try:
                    yield from self._member(file, location.inside(member.name), member, allowance, packed)
                except OverLimit:
                    raise
                except UnreadableFile as error:
                    self._writer.add(file, error)

    def _member(self, file: SourceFile, location: Location, member: Member, allowance: Allowance, packed: int) -> Tasks:
        stream = unpacked(member, location.scratch, allowance)
        self._handed.add(stream)
        size = size_of(stream)
        file = file._replace(size=size)
        if size > IN_MEMORY and (inner := open_container(stream)) and inner.is_archive:
            with stream:
                yield from self._members(file, location, inner, allowance, packed)
            self.ended.append((file, None))
            return
        if size > IN_MEMORY and not isinstance(stream, Spooled):  # It lies in a file that is about to go.
            self._handed.add(stream := copy_of(stream, location.scratch))
        # How much is still to come is not known, so each gets its share of what has come so far.
        share = allowance.total * limits.cost_of(size) // max(allowance.spent, packed)
        source = Source(location, share, parcel_of(stream))
        yield Task((file, stream if isinstance(stream, Spooled) else None), source, seconds_allowed(size), size)
