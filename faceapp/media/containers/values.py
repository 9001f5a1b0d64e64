"""Telling the few values of a database that are files, or hold a picture, from the many that do not."""

import io
import re
import zlib
from contextlib import suppress

from faceapp.media.containers.embedded import Embedded
from faceapp.media.containers.mail import Message

SHORTEST_VALUE = 100
_FILES = re.compile(
    rb"RIFF....AVI |GIF8[79]a|II\*\0|MM\0\*|BM....\0{4}|\xff\x0a|\0\0\0\x0c(JXL |jP  )|\xff\x4f\xff\x51|P[56]\s"
    rb"|....ftyp|\x1a\x45\xdf\xa3|%PDF|PK\x03\x04|BZh[1-9]|\xfd7zXZ|\x28\xb5\x2f\xfd|\xd0\xcf\x11\xe0|\{\\rtf"
    rb"|SQLite format 3|.{257}ustar",
    re.S,
)
_GZIP = b"\x1f\x8b\x08"
_MOST_UNPACKED = 1 << 24


def may_show_a_face(value: bytes) -> bool:
    if value.startswith(_GZIP):  # Apps pack much that is no picture.
        with suppress(zlib.error):
            value = zlib.decompressobj(wbits=31).decompress(value, _MOST_UNPACKED)
    return bool(_FILES.match(value)) or Message.knows(value[: 1 << 16]) or any(Embedded(io.BytesIO(value)).members())
