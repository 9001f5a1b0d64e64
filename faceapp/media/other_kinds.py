"""Files that are neither media nor a container that we read: which can hold pictures, and which cannot."""

import re
from typing import BinaryIO

from faceapp.media.streams import read_at, size_of

_CLOSED = {
    "a RAR archive": rb"Rar!\x1a\x07",
    "an old Office file, an Outlook message or a Thumbs.db": rb"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "an Outlook mailbox": rb"!BDN",
    "an RTF document": rb"\{\\rtf",
    "a PostScript document": rb"%!PS|\xc5\xd0\xd3\xc6",
    "a cabinet archive": rb"MSCF\0\0\0\0",
    "an Android backup": rb"ANDROID BACKUP\n",
    "a Windows metafile": rb"\xd7\xcd\xc6\x9a|\x01\0\0\0.{36} EMF",
    "a DjVu document": rb"AT&TFORM",
    "a disk image": rb"[EL]VF2?[\t\r]|ADSEGMENTEDFILE|AFF10|KDMV|QFI\xfb|vhdxfile|conectix|<<< Oracle VM|MSWIM\0"
    rb"|\x3a\xff\x26\xed|.{510}\x55\xaa|.{1080}\x53\xef|.{32769}(?:CD001|BEA01)",
}
_DISK_IMAGE_ENDS = (b"koly", b"conectix")
# Programs, fonts, sound, and small files of the system. Any picture in them is still found.
_WITHOUT_PICTURES = re.compile(
    rb"\x7fELF|MZ.{60}\0\0|dex\n|vdex|\xca\xfe\xba\xbe|[\xce\xcf]\xfa\xed\xfe|\x03\0\x08\0|\x02\0\x0c\0"
    rb"|\0\x01\0\0\0|OTTO|ttcf|wOF[F2]|ID3|fLaC|#!AMR|#!SILK|MThd|RIFF....WAVE|OggS.{24}(?:OpusHead|\x01vorbis)|caff"
    rb"|bplist00|\0\x05\x16\x07|\0\0\0\x01Bud1|\x18\xe2\x2d\0",
    re.S,
)


def closed_kind(file: BinaryIO) -> str | None:
    """In words, if it is of a kind that is known to hold pictures."""
    start = read_at(file, 0, 33_000)
    if read_at(file, max(size_of(file) - 512, 0), 8).startswith(_DISK_IMAGE_ENDS):
        return "a disk image"
    return next((kind for kind, signature in _CLOSED.items() if re.match(signature, start, re.S)), None)


def is_without_pictures(file: BinaryIO) -> bool:
    return _WITHOUT_PICTURES.match(read_at(file, 0, 64)) is not None
