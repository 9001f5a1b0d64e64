"""Telling text that can hold no picture."""

import re
import string
from typing import BinaryIO

from faceapp.core import heartbeat

_ENCODING = (string.ascii_letters + string.digits + "+/=-_%\\").encode()
_BINARY = bytes([*range(9), *range(14, 26), *range(28, 32)])
# Each byte as one of three classes, so that looking for a run of them is one substring search.
_CLASSES = bytes(ord("e" if byte in _ENCODING else "b" if byte in _BINARY else ".") for byte in range(256))
_ENCODED_RUN = b"e" * 600
_UUENCODED = re.compile(rb"begin [0-7]{3} .*\nM[ -`]{60}")
_DOCUMENTS = (b"%PDF", b"%!PS", b"{\\rtf")


def is_plain_text(file: BinaryIO) -> bool:
    """Mail, contacts and web pages are text too, but carry pictures as long runs of base64 or hex."""
    file.seek(0)
    if file.read(8).startswith(_DOCUMENTS):
        return False
    file.seek(0)
    classes = b""
    while block := file.read(1 << 20):
        classes = classes[-len(_ENCODED_RUN) :] + block.translate(_CLASSES, b" \t\r\n")
        if b"b" in classes or _ENCODED_RUN in classes or _UUENCODED.search(block):
            return False
        heartbeat.beat()
    return True
