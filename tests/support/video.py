"""Videos made at test time."""

import av
import numpy as np


def write_video(path, frames, container=None, codec="mpeg4", rotation=0, tags=()):
    """Ten frames a second. With a `rotation`, they are stored turned and tagged to be turned back."""
    path.parent.mkdir(parents=True, exist_ok=True)
    frames = [np.ascontiguousarray(np.rot90(frame, -rotation // 90)) for frame in frames]
    with av.open(str(path), "w", format=container) as output:
        stream = output.add_stream(codec, 10, width=frames[0].shape[1], height=frames[0].shape[0], bit_rate=1_500_000)
        stream.pix_fmt = "yuv420p"
        output.metadata.update(tags)
        stream.metadata.update(tags)
        if rotation:
            stream.set_display_rotation(rotation)
        for pixels in frames:
            output.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        output.mux(stream.encode())
    return path


def walking(pixels, count):
    """A 250-pixel photo that drifts across a grey frame."""
    frames = np.full((count, 256, 352, 3), 120, np.uint8)
    for step, frame in enumerate(frames):
        frame[:250, 2 * step : 2 * step + 250] = pixels
    return list(frames)
