"""Finding originals that have moved, by their hashes."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from faceapp.case import sealing
from faceapp.case.case import Case
from faceapp.case.ingest.reading.walking import Entry, walk
from faceapp.case.originals import Filed, compared, every_filing, states_of
from faceapp.case.upkeep.following import StrayedImports, follow_with_unread, shift_between
from faceapp.catalog import photos
from faceapp.core import heartbeat
from faceapp.core.errors import Unreachable
from faceapp.core.files.disk import absolute, require_paths
from faceapp.core.files.paths import SEPARATOR, pure, splits
from faceapp.core.mentions import ERASED, could_be
from faceapp.core.progress import Progress
from faceapp.core.wording import counted
from faceapp.media.location import Location
from faceapp.records.log import Action
from faceapp.records.photos import Filing, OriginalState, Photo


@dataclass(frozen=True)
class Relinked:
    found: int
    still_missing: int
    unread: int = 0
    """Files of unfinished imports that were found too."""
    is_import_lost: bool = False

    def sentence(self) -> str:
        found = f"Found {counted(self.found, 'original')} again; {self.still_missing:,} still missing or changed."
        found += f" Resume can now read {counted(self.unread, 'more file')}." * bool(self.unread)
        return found + " The files of an unfinished import were not found." * self.is_import_lost


class _Move(NamedTuple):
    photo: Photo
    place: Filing
    old: str
    """The file on the disk, as is `new`."""
    new: Entry
    members: tuple[str, ...]


def relink(case: Case, folder: Path, progress: Progress) -> Relinked:
    require_paths([folder])
    with case.writing(), heartbeat.heard_by(progress.check):
        lost = _lost_filings(case, progress)
        members_in = _by_container(case, lost)
        sizes = {photo.facts.size for photo, _ in lost}
        strayed = StrayedImports(case)
        copies = defaultdict(list)
        containers = defaultdict(list)
        progress.begin("Looking for the originals")
        for entry in walk(absolute(folder)) if lost or strayed.lost else []:
            strayed.consider(entry)
            if entry.size in members_in and not entry.problem:
                containers[entry.size].append(entry)
            if entry.size in sizes and not entry.problem:
                with suppress(Unreachable):
                    copies[Location(entry.path).sha256()].append(entry)
            progress.advance()
        moves = {
            place.id: _Move(photo, place, place.path, _likeliest(place.path, copies[photo.facts.sha256]), ())
            for photo, place in lost
            if copies[photo.facts.sha256]
        }
        for size, entries in containers.items():
            for file, inside in members_in[size].items():
                moves |= _moved_with_container(case, file, inside, entries)
        with case.catalog.write() as db, sealing.amending(case, db, Action.RELINK) as details:
            shifts = set()
            for photo, place, old, new, members in moves.values():
                file = _without_erased_names(new.path, old, absolute(folder))
                shifts.add(shift_between(old, file))
                path = SEPARATOR.join((file, *members))
                photos.change_filing(db, photo.id, replace(place, path=path, modified_ns=new.modified_ns))
            follow_with_unread(db, shifts | strayed.follow(db, shifts))
            details |= {"found": len(moves), "still_missing": len(lost) - len(moves)}
    return Relinked(len(moves), len(lost) - len(moves), strayed.files_found, bool(strayed.lost))


def _lost_filings(case: Case, progress: Progress) -> list[Filed]:
    with case.catalog.read() as db:
        progress.begin("Looking for what has moved", photos.count_filings(db))
    lost = []
    for batch in every_filing(case):
        states = states_of(case, batch)
        lost += [filed for filed, state in zip(batch, states, strict=True) if state != OriginalState.UNCHANGED]
        progress.advance(len(batch))
    return lost


def _by_container(case: Case, lost: list[Filed]) -> dict[int, dict[str, list[Filed]]]:
    """The lost members, by the size and the path that their file on the disk had."""
    in_file = defaultdict(list)
    for photo, place in lost:
        for file, _ in splits(place.path):
            in_file[file].append((photo, place))
    found: defaultdict[int, dict[str, list[Filed]]] = defaultdict(dict)
    with case.catalog.read() as db:
        for gallery in photos.all_galleries(db):  # A member may have been moved to another than its container's.
            for file, known in photos.known_files(db, gallery.id, list(in_file)).items():
                found[known.size][file] = in_file[file]
    return found


def _moved_with_container(case: Case, file: str, lost: list[Filed], entries: list[Entry]) -> dict[int, _Move]:
    """A container has no hash of its own. Of the files of its size, it is the one that has its members' hashes."""
    entries = list(entries)
    while entries:
        entries.remove(new := _likeliest(file, entries))
        there = [(photo, replace(place, path=new.path + place.path.removeprefix(file))) for photo, place in lost]
        if found := [lost[number] for number, is_same in compared(case, there) if is_same]:
            return {
                place.id: _Move(photo, place, file, new, tuple(place.path.removeprefix(file).split(SEPARATOR)[1:]))
                for photo, place in found
            }
    return {}


def _likeliest(path: str, copies: list[Entry]) -> Entry:
    """Of identical files, the one whose path ends most like the old one."""
    old = pure(path).parts[::-1]
    return max(
        copies, key=lambda copy: [new == was for new, was in zip(Path(copy.path).parts[::-1], old, strict=False)]
    )


def _without_erased_names(new: str, old: str, folder: Path) -> str:
    """A name that an erasure took out of the old path stays out of the new one, which lies under `folder`."""
    before = pure(old).parts
    parts = list(Path(new).parts)
    erased = [was for was in before if ERASED in was]
    was_at = dict(enumerate(before, len(parts) - len(before)))
    for depth, part in enumerate(parts):
        if part not in before:
            # The name itself is unknown. It is where it was, counted from the file, unless folders were rearranged.
            suspects = [was_at.get(depth, ""), *(erased if len(folder.parts) <= depth < len(parts) - 1 else [])]
            parts[depth] = next((was for was in suspects if could_be(was, part)), part)
    return str(Path(*parts))
