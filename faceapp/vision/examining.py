"""What an import does with one file: find its faces or, if it is no picture, say whether it could hold some."""

import string

from faceapp.core import heartbeat
from faceapp.core.errors import HoldsNoPicture, NotAPicture
from faceapp.media.opening import opened
from faceapp.vision.analysis import PhotoRecord, analyse
from faceapp.vision.packs import Pack

_ENCODING = (string.ascii_letters + string.digits + "+/=-_%\\").encode()
_BINARY = bytes([*range(9), *range(14, 26), *range(28, 32)])
# Each byte as one of three classes, so that looking for a run of them is one substring search.
_CLASSES = bytes(ord("e" if byte in _ENCODING else "b" if byte in _BINARY else ".") for byte in range(256))
_ENCODED_RUN = b"e" * 600
_DOCUMENTS = (b"%PDF", b"%!PS", b"{\\rtf")


def examine(pack: Pack, path: str) -> PhotoRecord:
    try:
        return analyse(pack, path)
    except NotAPicture:
        if _is_plain_text(path):
            raise HoldsNoPicture("Plain text, or empty") from None
        raise NotAPicture("Not a picture or a video, but it could hold some") from None


def _is_plain_text(path: str) -> bool:
    """Mail, contacts and web pages are text too, but carry pictures as long runs of base64 or hex."""
    with opened(path) as file:
        if file.read(8).startswith(_DOCUMENTS):
            return False
        file.seek(0)
        classes = b""
        while block := file.read(1 << 20):
            classes = classes[-len(_ENCODED_RUN) :] + block.translate(_CLASSES, b" \t\r\n")
            if b"b" in classes or _ENCODED_RUN in classes:
                return False
            heartbeat.beat()
    return True
