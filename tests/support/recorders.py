"""Synthetic files as recorders write them, made at test time."""

import struct
from datetime import timedelta
from fractions import Fraction

import av
import numpy as np

RATE = 10


def numbered(count, width=96, height=64):
    """Frames that each show their own number, as ten black or white bars."""
    bars = (np.arange(count)[:, None] >> np.arange(10) & 1) * 255
    frames = np.full((count, height, width, 3), 128, np.uint8)
    frames[:, :32, :80] = np.repeat(bars, 8, axis=1)[:, None, :, None]
    return list(frames)


def number_of(pixels):
    return int((pixels[16, 4:80:8, 1] > 128) @ (1 << np.arange(10)))


def record(path, *channels, kind=None, codec="libx264", rate=RATE, aspect=None, tags=(), sound=False, **options):
    """A key frame each second. `options` are the encoder's."""
    path.parent.mkdir(parents=True, exist_ok=True)
    quick = {"libx264": {"preset": "superfast"}, "libx265": {"preset": "ultrafast", "x265-params": "log-level=none"}}
    options = {"g": str(rate), **quick.get(codec, {"b": "2M"}), **options}
    with av.open(
        str(path), "w", format=kind, container_options={"movflags": "use_metadata_tags"} if tags else {}
    ) as out:
        out.metadata.update(tags)
        streams = []
        for frames in channels:
            stream = out.add_stream(codec, rate, dict(options), width=frames[0].shape[1], height=frames[0].shape[0])
            stream.pix_fmt = "yuv420p"
            if aspect:
                stream.codec_context.sample_aspect_ratio = Fraction(aspect)
            streams.append(stream)
        audio = out.add_stream("aac", 48_000, layout="mono") if sound else None
        for number, pictures in enumerate(zip(*channels, strict=True)):
            for stream, pixels in zip(streams, pictures, strict=True):
                out.mux(stream.encode(av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), format="rgb24")))
            if audio:
                hiss = np.random.default_rng(number).normal(0, 0.1, (1, 48_000 // rate)).astype(np.float32)
                frame = av.AudioFrame.from_ndarray(hiss, "fltp", "mono")
                frame.sample_rate = 48_000
                out.mux(audio.encode(frame))
        for stream in [*streams, *filter(None, [audio])]:
            out.mux(stream.encode())
    return path


def units_of(frames, scratch):
    """Each frame's H.264, and whether it is a key frame."""
    with av.open(str(record(scratch / "bare.h264", frames, bf="0"))) as bare:
        return [(bytes(packet), packet.is_keyframe) for packet in bare.demux() if packet.size]


def as_dahua(frames, scratch, start, set_back=(10**9, 0)):
    """`set_back` is a frame, and the seconds that the recorder's clock is behind from that one on."""
    height, width = frames[0].shape[:2]
    content = b""
    for number, (unit, is_key) in enumerate(units_of(frames, scratch)):
        at = start + timedelta(seconds=number / RATE - set_back[1] * (number >= set_back[0]))
        date = (at.year - 2000) << 26 | at.month << 22 | at.day << 17 | at.hour << 12 | at.minute << 6 | at.second
        about = bytes([0x80, 0, width // 8, height // 8, 0x81, 0, 8, RATE])
        size = 24 + len(about) + len(unit) + 8
        count = 1000 * number // RATE % 65536
        head = struct.pack("<4sB3xIIIHBx", b"DHAV", 0xFD if is_key else 0xFC, number, size, date, count, len(about))
        content += head + about + unit + struct.pack("<4sI", b"dhav", size)
    return content


def with_own_headers(frames, scratch):
    """In a wrapping that FFmpeg does not know."""
    units = units_of(frames, scratch)
    wrapped = (struct.pack("<4sIII", b"FRAM", len(unit), number, 1) + unit for number, (unit, _) in enumerate(units))
    return b"ACMEDVR\0" + bytes(range(256)) * 9 + b"".join(wrapped)


def without_index(frames, scratch, codec="libx264"):
    """An MP4 with sound, whose recorder lost power."""
    repeating = {"x264-params": "repeat-headers=1"} if codec == "libx264" else {}
    repeating |= {"x265-params": "repeat-headers=1:log-level=none"} if codec == "libx265" else {}
    content = record(scratch / "whole.mp4", frames, codec=codec, sound=True, **repeating).read_bytes()
    return content[: content.rindex(b"moov") - 4]


def woven(first, second):
    """One frame of two fields."""
    frame = first.copy()
    frame[1::2] = second[1::2]
    return frame


def stage(count, size, *actors):
    """Frames of a grey room. Each actor is a picture, and a function from a frame's number to its corner or None."""
    frames = np.full((count, size[1], size[0], 3), 120, np.uint8)
    for number, frame in enumerate(frames):
        for pixels, place in actors:
            if corner := place(number):
                x, y = corner
                room = frame[y : y + pixels.shape[0], max(x, 0) : max(x + pixels.shape[1], 0)]
                room[:] = pixels[: room.shape[0], max(-x, 0) :][:, : room.shape[1]]
    return list(frames)
