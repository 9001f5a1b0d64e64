"""Writing case data to a file that the user names. It is logged, unless the case is read-only."""

import hashlib
from pathlib import Path
from typing import Any

from faceapp.case.case import Case
from faceapp.catalog import coverage, photos
from faceapp.core.errors import FaceAppError, Unreachable, reason_of
from faceapp.core.files.access import temporary_file
from faceapp.core.files.disk import absolute, as_usual, on_disk
from faceapp.media.location import Location
from faceapp.records.log import Action


def export(case: Case, path: Path, content: bytes, **details: Any) -> None:
    """The file appears whole or not at all, never in place of an original, and but on Windows for its owner alone."""
    target = Path(on_disk(as_usual(path)))
    try:
        if target.is_file():
            with case.catalog.read() as db:
                is_photo = photos.ids_by_hash(db, [Location(str(target)).sha256()])
                if is_photo or coverage.is_container(db, str(absolute(path))):
                    raise FaceAppError(f"{path} is evidence of this case, and originals are never overwritten.")
        partial = temporary_file(target.parent, ".partial")
        try:
            partial.write_bytes(content)
            if case.read_only:
                partial.replace(target)
                return
            with case.catalog.write() as db:
                case.log(db, Action.EXPORT, **details, sha256=hashlib.sha256(content).hexdigest())
                partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, Unreachable) as error:
        raise FaceAppError(f"Cannot write {path}: {reason_of(error)}.") from error
