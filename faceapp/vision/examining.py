"""What an import does with one file: find the faces of each photo in it, and say what could not be read."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple

from faceapp.core.errors import (
    FaceAppError,
    HoldsNoPicture,
    NotAPicture,
    OverLimit,
    Unreachable,
    UnreadableFile,
    reason_of,
)
from faceapp.media.appended import appended_to
from faceapp.media.containers import limits, open_container
from faceapp.media.containers.base import Container, Member
from faceapp.media.containers.embedded import Embedded
from faceapp.media.containers.limits import Allowance
from faceapp.media.containers.pdf import Pdf
from faceapp.media.containers.unpacking import Spooled, unpacked
from faceapp.media.location import Location
from faceapp.media.metadata.sidecars import read_sidecar
from faceapp.media.opening import as_video, open_media
from faceapp.media.other_kinds import closed_kind, is_without_pictures
from faceapp.media.plain_text import is_plain_text
from faceapp.media.source import CHANGED_MEANWHILE, Source
from faceapp.media.streams import size_of
from faceapp.media.video.parts import Part
from faceapp.records.footage import Shape
from faceapp.records.photos import Metadata
from faceapp.vision.analysis import PartRecord, PhotoRecord, analyse_parts, analyse_stream
from faceapp.vision.packs import Pack

# A container that is larger is handed back, so that all workers share it.
_MOST_MEMBERS_ALONE = 64
_MOST_BYTES_ALONE = 64 << 20
_MOST_SOLID_BYTES_ALONE = 2 << 20
_CLOCKS_DIFFER_NS = 2 * 10**9
"""The machines of a cluster can round a file's time differently."""


class Opened:
    """A container whose members have findings of their own."""


class Waiting:
    """A member that is left for another worker."""


class ForOnePass:
    """A large archive that is left for the import itself, to unpack once and hand its members out."""


@dataclass(frozen=True)
class Sidecar:
    metadata: Metadata


Outcome = PhotoRecord | UnreadableFile | Sidecar | Opened | Waiting | ForOnePass


class Finding(NamedTuple):
    members: tuple[str, ...]
    """Those that lead to it from the file that was examined. That file's own findings come last."""
    size: int
    outcome: Outcome


def examine(pack: Pack, source: Source) -> list[Finding]:
    allowance = Allowance(source.allowance)
    with source.open(allowance) as file:
        examination = _Examination(pack, allowance, len(source.location.members), source.shapes)
        return list(examination.findings(source.location, file, source.parcel is None, not isinstance(file, Spooled)))


class PartToRead(NamedTuple):
    source: Source
    part: Part
    shape: Shape | None
    modified_ns: int
    """Of the file when it was found."""


def examine_part(pack: Pack, asked: PartToRead) -> PartRecord:
    location = asked.source.location
    with asked.source.open() as file:
        is_changed = abs(location.stamp().modified_ns - asked.modified_ns) > _CLOCKS_DIFFER_NS
        if is_changed or (video := as_video(open_media(file, str(location), asked.shape))) is None:
            raise Unreachable(CHANGED_MEANWHILE)
        return analyse_parts(pack, video, [asked.part])


@dataclass
class _Examination:
    pack: Pack
    allowance: Allowance
    depth: int
    shapes: Mapping[str, Shape]

    def findings(self, location: Location, file: BinaryIO, may_share: bool, is_near: bool) -> Iterator[Finding]:
        """`may_share` unless it lies in a solid archive. `is_near` if any worker can open it at little cost."""
        container = open_container(file)
        own: list[Outcome] = []
        if container and may_share and container.is_solid and size_of(file) > _MOST_SOLID_BYTES_ALONE:
            own = [ForOnePass()]
        elif container:
            count, ending = yield from self._members(location, container, may_share, is_near)
            pages = self._photo(location, file) if isinstance(container, Pdf) else None
            own = [pages] if isinstance(pages, PhotoRecord) else []
            if isinstance(pages, UnreadableFile) and not isinstance(pages, HoldsNoPicture):
                ending = ending or pages
            if isinstance(ending, UnreadableFile) and not isinstance(ending, OverLimit) and not count:
                yield from self._members(location, Embedded(file, 1), may_share, is_near)
            elif isinstance(container, Pdf):
                yield from self._members(location, container.unplaced(), may_share, is_near)
            own += [ending or Opened()] if ending or not own else []
        elif isinstance(outcome := self._photo(location, file), PhotoRecord):
            appended = appended_to(file, outcome.facts.format)
            ending = (yield from self._members(location, appended, may_share, is_near))[1] if appended else None
            own = [outcome, ending] if ending else [outcome]
        else:
            own = [(yield from self._searched(location, file, outcome, may_share, is_near))]
        yield from (Finding(location.members[self.depth :], size_of(file), each) for each in own)

    def _photo(self, location: Location, file: BinaryIO) -> PhotoRecord | UnreadableFile:
        try:
            return analyse_stream(self.pack, file, str(location), self.shapes, may_share=True)
        except UnreadableFile as error:
            return error

    def _searched(
        self, location: Location, file: BinaryIO, error: UnreadableFile, may_share: bool, is_near: bool
    ) -> Generator[Finding, None, Outcome]:
        """For a file that is neither a picture nor a known container, or is too damaged to be read as one."""
        is_other_kind = isinstance(error, NotAPicture)
        if is_other_kind and (told := read_sidecar(file, str(location))):
            return Sidecar(told)
        if is_other_kind and is_plain_text(file):
            return HoldsNoPicture("Plain text, or empty")
        embedded = Embedded(file, 1)
        count, ending = yield from self._members(location, embedded, may_share, is_near)
        if ending:
            return ending
        if is_other_kind and (kind := closed_kind(file)):
            return NotAPicture(f"It is {kind}, which cannot be opened. It was only searched for embedded pictures")
        holds_no_more = isinstance(error, HoldsNoPicture) or is_without_pictures(file)
        if holds_no_more or ((count or is_other_kind) and embedded.explain_the_file()):
            return Opened() if count else HoldsNoPicture("A program, sound or other data, with no picture in it")
        if is_other_kind:
            return NotAPicture("Of an unknown kind. It was only searched for embedded pictures")
        return error

    def _members(
        self, location: Location, container: Container, may_share: bool, is_near: bool
    ) -> Generator[Finding, None, tuple[int, UnreadableFile | ForOnePass | None]]:
        """Returns how many there were, and what kept it from being read to its end."""
        count = 0
        try:
            if container.is_solid:
                with closing(container.members()) as in_order:
                    for member in in_order:
                        count += 1
                        yield from self._member(location, member, False, False)
                return count, None
            members, ending = _listed(container)
            total = sum(limits.cost_of(member.size) for member in members)
            self.allowance.require(total)
            is_large = len(members) > _MOST_MEMBERS_ALONE or (len(members) > 1 and total > _MOST_BYTES_ALONE)
            if is_large and may_share and is_near:
                limits.require_shallow(len(location.members))
                inside = location.members[self.depth :]
                yield from (Finding((*inside, member.name), member.size, Waiting()) for member in members)
            elif is_large and may_share and container.is_archive:
                return len(members), ForOnePass()
            else:
                for member in members:
                    yield from self._member(location, member, may_share, is_near)
            return len(members), ending
        except UnreadableFile as error:
            return count, error

    def _member(self, container: Location, member: Member, may_share: bool, is_near: bool) -> Iterator[Finding]:
        limits.require_shallow(len(container.members))
        location = container.inside(member.name)
        try:
            with unpacked(member, location.scratch, self.allowance) as file:
                yield from self.findings(location, file, may_share, is_near and not isinstance(file, Spooled))
        except OverLimit:
            raise
        except UnreadableFile as error:
            yield Finding(location.members[self.depth :], member.size, error)
        except FaceAppError:
            raise
        except Exception as error:  # Whatever one member provokes, the others go on.
            failure = UnreadableFile(f"It could not be processed: {reason_of(error)}")
            yield Finding(location.members[self.depth :], member.size, failure)


def _listed(container: Container) -> tuple[list[Member], UnreadableFile | None]:
    members = []
    try:
        for member in container.members():
            members.append(member)
    except OverLimit:
        raise
    except UnreadableFile as error:
        return members, error
    return members, None
