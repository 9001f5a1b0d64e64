"""What a drop or the clipboard holds."""

import os
import stat
import struct
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_to_bytes, urlsplit

from PySide6.QtCore import QMimeData, QUrl

from faceapp.case.ingest.attachments import Attachment
from faceapp.core.errors import FaceAppError
from faceapp.gui.widgets.tile_grid import FACE_MIME

ENCODED_PICTURES = ("image/png", "image/jpeg", "image/webp")

# Windows' formats for files that have no path: a list of FILEDESCRIPTORW, and the content of each.
_LIST = 'application/x-qt-windows-mime;value="FileGroupDescriptorW"'
_CONTENT = 'application/x-qt-windows-mime;value="FileContents";index={}'
_DESCRIPTOR = struct.Struct("<I32xI24xII520s")
_HAS_ATTRIBUTES = 0x04
_HAS_SIZE = 0x40
_MOST_BYTES = 500_000_000
_REMEDY = "Save it to a folder from its own program, and drop it from there."


class _Offered(NamedTuple):
    place: int
    name: str
    size: int | None


def local_paths(data: QMimeData) -> list[Path]:
    local = [url for url in data.urls() if url.isLocalFile()]
    if sys.platform == "win32":
        return [Path(url.toLocalFile()) for url in local]
    # Qt's own conversion loses the bytes of a name that is no UTF-8.
    return [Path(os.fsdecode(unquote_to_bytes(urlsplit(bytes(url.toEncoded().data())).path))) for url in local]


def holding(paths: list[Path]) -> QMimeData:
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    return data


def is_usable(data: QMimeData) -> bool:
    return data.hasUrls() or data.hasImage() or any(map(data.hasFormat, (FACE_MIME, _LIST, *ENCODED_PICTURES)))


def has_attachments(data: QMimeData) -> bool:
    """And nothing that is easier to take."""
    return not (local_paths(data) or any(map(data.hasFormat, ENCODED_PICTURES))) and bool(_offered(data))


def read_attachments(data: QMimeData) -> list[Attachment]:
    """All or none. They can be had only while the drop lasts."""
    offered = _offered(data)
    _refuse_if_large(sum(each.size or 0 for each in offered))
    attachments = []
    total = 0
    for place, name, size in offered:
        content = bytes(data.data(_CONTENT.format(place)).data())
        _refuse_if_large(total := total + len(content))  # Outlook states no sizes.
        if size != 0 and len(content) < (size or 1):  # Outlook hands over a whole message in a way of its own.
            raise FaceAppError(f"Nothing was taken: the other program did not hand over {name}. {_REMEDY}")
        attachments.append(Attachment(name, content[:size]))  # A block of memory can be longer than its file.
    return attachments


def _refuse_if_large(size: int) -> None:
    if size > _MOST_BYTES:
        raise FaceAppError(f"That is over {_MOST_BYTES // 10**6} MB from inside another program. {_REMEDY}")


def _offered(data: QMimeData) -> list[_Offered]:
    listed = bytes(data.data(_LIST).data()) if data.hasFormat(_LIST) else b""
    count = min(int.from_bytes(listed[:4], "little"), len(listed[4:]) // _DESCRIPTOR.size)
    found = []
    for place in range(count):
        flags, attributes, high, low, letters = _DESCRIPTOR.unpack_from(listed, 4 + place * _DESCRIPTOR.size)
        name = letters.decode("utf-16-le", "replace").partition("\0")[0]
        is_folder = flags & _HAS_ATTRIBUTES and attributes & stat.FILE_ATTRIBUTE_DIRECTORY
        if not (is_folder or name.lower().endswith(".url")):  # A browser offers a link as such a file.
            found.append(_Offered(place, name, high << 32 | low if flags & _HAS_SIZE else None))
    return found
