"""Whether a file is a video, or has one that can be salvaged."""

import io
from contextlib import suppress
from typing import TYPE_CHECKING, BinaryIO

from faceapp.core.errors import HoldsNoPicture, UnreadableFile
from faceapp.media.other_kinds import closed_kind, is_without_pictures
from faceapp.media.plain_text import is_plain_text
from faceapp.media.streams import read_at
from faceapp.media.video.salvaging import salvaged
from faceapp.media.video.signatures import is_named_like_video, is_still_in_mp4, starts_like_mp4, starts_like_video
from faceapp.records.footage import Shape

if TYPE_CHECKING:
    from faceapp.media.video.decoding import Video

_START_BYTES = 4096


def open_video(file: BinaryIO, name: str, shape: Shape | None, kind: str | None = None) -> "Video | None":
    """None if it is none, and does not claim to be one."""
    start = read_at(file, 0, _START_BYTES)
    has_signature = starts_like_video(start)
    is_claimed = has_signature or is_named_like_video(name)
    if is_still_in_mp4(start) or not (is_claimed or kind or _may_be_video(file, start)):
        return None
    from faceapp.media.video.decoding import Video  # FFmpeg is large, and many imports hold no video.

    try:
        return Video(file, name, kind, shape, None)
    except UnreadableFile as error:
        failure = error
    if isinstance(failure, HoldsNoPicture) and starts_like_mp4(start):
        raise failure
    for stream, found_kind, damage in salvaged(file):
        with suppress(UnreadableFile):
            return Video(stream, name, found_kind, shape, damage)
    if has_signature or kind:
        raise failure
    if is_claimed:
        raise UnreadableFile("Named like a video, but it is damaged, encrypted or of an unknown kind")
    return None


def _may_be_video(file: BinaryIO, start: bytes) -> bool:
    """A disk image may well hold one, but that must not pass for all that it holds."""
    return not (is_plain_text(io.BytesIO(start)) or is_without_pictures(file) or closed_kind(file))
