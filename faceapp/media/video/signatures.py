"""Whether a file claims to be a video. FFmpeg is asked about others too, but these must not fail unremarked."""

import re
from pathlib import Path

_SUFFIXES = {
    *(".mp4", ".m4v", ".mov", ".3gp", ".avi", ".mkv", ".webm", ".wmv", ".flv", ".mpg", ".mpeg", ".m2v", ".mts"),
    *(".m2ts", ".vob", ".dav", ".h264", ".264", ".h265", ".265", ".hevc", ".ogv", ".mxf", ".dv", ".ifv"),
}
_MP4 = re.compile(rb"\0...(?:ftyp|moov|mdat|wide|free)", re.S)
_STILL_IN_MP4 = re.compile(rb"....ftyp(?:heic|heix|mif1|avif|crx )", re.S)
_OTHERS = re.compile(
    rb"RIFF....AVI |\x1a\x45\xdf\xa3|\x30\x26\xb2\x75|FLV\x01|\0\0\x01[\xba\xb3]|DHAV|DAHUA|IMKH|HXV[ST]|\x1f\x07\0"
    rb"|\0\0\0\x01(?:[\x09\x27\x47\x67]|[\x40\x46]\x01)|(?:....)?G.{187}(?:....)?G.{187}(?:....)?G",
    re.S,
)


def is_still_in_mp4(start: bytes) -> bool:
    """FFmpeg would take the tiles of such a photo for videos."""
    return bool(_STILL_IN_MP4.match(start))


def starts_like_mp4(start: bytes) -> bool:
    return bool(_MP4.match(start)) and not is_still_in_mp4(start)


def starts_like_video(start: bytes) -> bool:
    return starts_like_mp4(start) or bool(_OTHERS.match(start))


def is_named_like_video(name: str) -> bool:
    return Path(name).suffix.lower() in _SUFFIXES
