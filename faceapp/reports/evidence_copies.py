"""Copying originals out of a case, each verified against the hash that it was imported with."""

import hashlib
import re
import shutil
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO

from faceapp.case.case import Case
from faceapp.case.originals import CHANGED, MISSING
from faceapp.case.review.comparing import when
from faceapp.catalog import faces, photos
from faceapp.catalog.history import remarks
from faceapp.core.errors import FaceAppError, UnreadableFile, reason_of
from faceapp.core.files.access import keep_to_owner
from faceapp.core.files.contents import flush, sha256_of
from faceapp.core.files.disk import as_usual, on_disk, resolved
from faceapp.core.progress import Progress
from faceapp.core.wording import counted, printable
from faceapp.media.reaching import reach
from faceapp.records.faces import Face
from faceapp.records.log import Action
from faceapp.records.photos import Photo, Remark
from faceapp.reports.csv_format import table_as_csv

MANIFEST = "manifest.csv"
CHECKSUMS = "SHA256SUMS"
_MOST_LETTERS = 50
"""Of a name. At four bytes a letter it still fits every file system."""


@dataclass(frozen=True)
class Copied:
    copied: int
    failed: list[tuple[str, str]]
    """Each path, with the reason."""
    with_erased: int
    """How many show someone who was erased from the case. A verified copy cannot leave them out."""

    def sentence(self) -> str:
        text = f"Copied and verified {counted(self.copied, 'file')}."
        text += f" {len(self.failed):,} could not be copied: the manifest says why." * bool(self.failed)
        return text + f" Someone who was erased from the case is still in {self.with_erased:,}." * bool(
            self.with_erased
        )


def export_copies(
    case: Case, photo_ids: Sequence[int], face_ids: Sequence[int], folder: Path, progress: Progress
) -> Copied:
    """A face stands for its whole file. The folder must be new, and is removed again if the job does not finish."""
    case.require_sight()
    with case.catalog.read() as db:
        chosen = list(faces.by_ids(db, face_ids).values())
        photo_of = photos.by_ids(db, sorted({*photo_ids, *(face.photo_id for face in chosen)}))
        erased = set(faces.erased_boxes(db, list(photo_of)))
        said = remarks.in_photos(db, list(photo_of))
    if not photo_of:
        raise FaceAppError("There is nothing to copy: choose or flag some photos or faces.")
    if resolved(folder).is_relative_to(case.folder):
        raise FaceAppError("Copies cannot go into the case's own folder.")
    target = Path(on_disk(as_usual(folder)))
    try:
        target.mkdir()
        keep_to_owner(target)
    except OSError as error:
        raise FaceAppError(
            f"Copies go into a new folder, and {printable(folder)} cannot be made: {reason_of(error)}."
        ) from error
    try:
        problems = _copy_all(case, photo_of, target, progress)
        manifest = table_as_csv(_rows(photo_of, problems, chosen, said, erased))
        copied = [photo for photo in photo_of.values() if photo.id not in problems]
        (target / MANIFEST).write_bytes(manifest)
        (target / CHECKSUMS).write_bytes("".join(f"{each.facts.sha256}  {_name(each)}\n" for each in copied).encode())
        if not case.read_only:
            with case.catalog.write() as db:
                digest = hashlib.sha256(manifest).hexdigest()
                case.log(db, Action.EXPORT, photos=[each.id for each in copied], format="copies", sha256=digest)
    except BaseException as error:
        shutil.rmtree(target, ignore_errors=True)
        if isinstance(error, OSError):
            raise FaceAppError(f"Cannot copy to {printable(folder)}: {reason_of(error)}.") from error
        raise
    failed = [(photo_of[photo_id].path, reason) for photo_id, reason in problems.items()]
    return Copied(len(copied), failed, len(erased - problems.keys()))


def _name(photo: Photo) -> str:
    """Its number keeps it apart from others of the same name."""
    own = PurePosixPath(re.sub(r'[<>:"|?*\x00-\x1f]', "_", printable(photo.path).replace("\\", "/")))
    return f"{photo.id}_{own.stem[:_MOST_LETTERS]}{own.suffix[:10]}".rstrip(". ")


def _copy_all(case: Case, photo_of: dict[int, Photo], folder: Path, progress: Progress) -> dict[int, str]:
    """Returns why each that was not copied was not. All in one archive cost one pass over it."""
    problems = dict.fromkeys(photo_of, MISSING)
    progress.begin("Copying originals", len(photo_of))
    for attempt in range(max(len(photo.filings) for photo in photo_of.values())):
        wanted = defaultdict(list)
        for photo in map(photo_of.__getitem__, problems):
            for place in photo.filings[attempt : attempt + 1]:
                wanted[case.locate(place.path)].append(photo)
        with closing(reach(wanted)) as reached:
            for asked, found, stream in reached:
                for photo in [each for each in wanted[asked] if each.id in problems]:
                    if not (problem := _copy(stream, photo, folder / _name(photo), progress)):
                        del problems[photo.id]
                        progress.advance()
                    elif found == asked:  # What only fits a path with a name taken out may be any other file.
                        problems[photo.id] = problem
    return problems


def _copy(stream: BinaryIO, photo: Photo, target: Path, progress: Progress) -> str | None:
    """It is the copy that is hashed, once it is on the disk."""
    problem = None
    with target.open("xb") as file:
        try:
            stream.seek(0)
            while block := stream.read(1 << 20):
                progress.check()
                file.write(block)
        except UnreadableFile as error:
            problem = f"The original cannot be read: {error}."
    flush(target)
    if problem or sha256_of(target) != photo.facts.sha256:
        target.unlink()
        return problem or CHANGED
    return None


def _rows(
    photo_of: dict[int, Photo], problems: dict[int, str], chosen: list[Face], said: list[Remark], erased: set[int]
) -> list[dict[str, Any]]:
    faces_in = defaultdict(list)
    for face in chosen:
        where = photo_of[face.photo_id].facts.position(face.frame)
        faces_in[face.photo_id].append(" ".join(filter(None, [f"{face.id} at {list(face.box)}", where, face.person])))
    remarks_on = defaultdict(list)
    for remark in said:
        remarks_on[remark.photo_id].append(remark)
    return [
        {
            "file": None if photo.id in problems else _name(photo),
            "sha256": photo.facts.sha256,
            "bytes": photo.facts.size,
            "verified": photo.id not in problems,
            "problem": problems.get(photo.id),
            "photo": photo.id,
            "sources": [f"{place.gallery.name}: {printable(place.path)}" for place in photo.filings],
            "taken": when(taken) if (taken := photo.facts.metadata.taken) else None,
            "faces": faces_in[photo.id],
            "flagged": any(each.is_flagged for each in remarks_on[photo.id]),
            "notes": [each.note for each in remarks_on[photo.id] if each.note],
            "shows_an_erased_face": photo.id in erased,
        }
        for photo in photo_of.values()
    ]
