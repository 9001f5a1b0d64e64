"""Finding originals that have moved, by their hashes."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from faceapp.case.case import Case
from faceapp.case.importing import absolute, require_paths
from faceapp.case.originals import state_of
from faceapp.case.walking import Entry, walk
from faceapp.catalog import photos
from faceapp.catalog.photos import Location, Photo, SourceFile
from faceapp.core.files import sha256_of
from faceapp.core.progress import Progress
from faceapp.core.wording import counted


@dataclass(frozen=True)
class Relinked:
    found: int
    still_missing: int

    def sentence(self) -> str:
        return f"Found {counted(self.found, 'original')} again; {self.still_missing:,} still missing or changed."


def relink(case: Case, folder: Path, progress: Progress) -> Relinked:
    require_paths([folder])
    with case.writing():
        lost = _lost_locations(case, progress)
        sizes, copies = {photo.facts.size for photo, _ in lost}, defaultdict(list)
        progress.begin("Looking for the originals")
        for entry in walk(absolute(folder)) if lost else []:
            if entry.size in sizes and not entry.problem:
                with suppress(OSError):
                    copies[sha256_of(Path(entry.path))].append(entry)
            progress.advance()
        moves = [
            (photo, place, _likeliest(place, copies[photo.facts.sha256]))
            for photo, place in lost
            if copies[photo.facts.sha256]
        ]
        with case.catalog.write() as db:
            photos.remove_locations(db, [(photo.id, place) for photo, place, _ in moves])
            photos.add_locations(
                db, [(SourceFile(*new[:3], place.gallery.id, place.label), photo.id) for photo, place, new in moves]
            )
            case.log(db, "relink", found=len(moves), still_missing=len(lost) - len(moves))
    return Relinked(len(moves), len(lost) - len(moves))


def _lost_locations(case: Case, progress: Progress) -> list[tuple[Photo, Location]]:
    with case.catalog.read() as db:
        photo_ids = photos.all_ids(db)
    lost = []
    for ids in progress.blocks("Looking for what has moved", photo_ids, 500):
        with case.catalog.read() as db:
            batch = photos.by_ids(db, ids).values()
        lost += [
            (photo, place) for photo in batch for place in photo.locations if state_of(photo, place) != "unchanged"
        ]
    return lost


def _likeliest(place: Location, copies: list[Entry]) -> Entry:
    """Of identical files, the one whose path ends most like the old one."""
    old = Path(place.path).parts[::-1]
    return max(
        copies, key=lambda copy: [new == was for new, was in zip(Path(copy.path).parts[::-1], old, strict=False)]
    )
