"""Files that another program hands over as bytes, as Outlook does. Evidence needs a place on a disk."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path, PurePath
from typing import NamedTuple

from faceapp.core.errors import FaceAppError, reason_of
from faceapp.core.files.disk import is_device_name, is_there, on_disk
from faceapp.core.wording import printable
from faceapp.media.pictures.decode import PICTURE_SUFFIXES

_LONGEST_STEM = 60


class Attachment(NamedTuple):
    name: str
    """As its sender chose it, maybe with folders."""
    content: bytes

    @property
    def is_picture(self) -> bool:
        return PurePath(self.name).suffix.lower() in PICTURE_SUFFIXES


def save_attachments(attachments: Sequence[Attachment], folder: Path) -> list[Path]:
    """Nothing is overwritten, and nothing lands outside the folder."""
    saved = []
    for name, content in attachments:
        parts = [part for part in map(_harmless, re.split(r"[/\\]", printable(name))) if part]
        wanted = folder.joinpath(*parts or ["attachment"])
        numbered = (wanted.with_stem(f"{wanted.stem} ({number})") if number > 1 else wanted for number in count(1))
        saved.append(next(path for path in numbered if not is_there(path)))
        try:
            target = Path(on_disk(saved[-1]))
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("xb") as file:
                file.write(content)
        except OSError as error:
            raise FaceAppError(f"Cannot write {printable(saved[-1])}: {reason_of(error)}.") from error
    return saved


def _harmless(part: str) -> str:
    name = PurePath(re.sub(r'[<>:"|?*\x00-\x1f]', "_", part).rstrip(". "))
    short = name.stem[:_LONGEST_STEM] + name.suffix[:10]
    return f"_{short}" if is_device_name(short) else short
