"""Opening a file with FFmpeg, which may read those bytes and nothing else."""

from fractions import Fraction
from typing import Any, BinaryIO

import av
from av.container import InputContainer

from faceapp.media.streams import part_of, size_of
from faceapp.records.footage import MOST_CHANNELS

INDEXED = ("mov", "matroska", "avi", "asf", "flv", "mxf", "ogg", "nut", "rm", "wtv", "dv", "ivf", "yuv4mpegpipe", "ifv")
"""FFmpeg can seek in these."""
STREAMED = ("mpeg", "mpegts", "dhav", "hxvs", "luodat", "nc", "iv8", "lmlm4", "sdr2", "lvf")
"""These can be entered anywhere."""
BARE = ("h264", "hevc", "mpegvideo", "m4v", "mjpeg")
"""They have no times at all."""

# No playlist is among them. Nor is `mjpeg` probed for, since any cache of thumbnails would pass for one.
_PROBED = ",".join(kind for kind in (*INDEXED, *STREAMED, *BARE) if kind != "mjpeg")
# Before 19, PyAV refuses a file whose tags are no UTF-8 unless told otherwise. From 19 it accepts them, and no option.
_ANY_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}


def open_input(file: BinaryIO, kind: str | None) -> InputContainer:
    """Without a `kind`, FFmpeg tells it by the content. It reads through a view with no name and a place of its own."""
    options = {"format_whitelist": kind or _PROBED, "protocol_whitelist": "none"}
    return av.open(part_of(file, 0, size_of(file)), "r", format=kind, container_options=options, **_ANY_TAGS)


def kind_of(container: InputContainer) -> str:
    return str(container.format.name).partition(",")[0]


def aspect_tag_of(stream: av.VideoStream) -> Fraction | None:
    """A pixel's width over its height. Most formats cannot leave it out, and say 1 when the recorder says nothing."""
    codec = stream.codec_context
    is_meant = codec is not None and codec.name in ("h264", "hevc") and codec.sample_aspect_ratio == 1
    tag = stream.sample_aspect_ratio
    return Fraction(tag) if tag and (tag != 1 or is_meant) else None


def channels_of(container: InputContainer) -> list[av.VideoStream]:
    """Its video tracks. A song's cover is none."""
    streams = [each for each in container.streams.video if not each.disposition & each.disposition.attached_pic]
    return streams[:MOST_CHANNELS]
