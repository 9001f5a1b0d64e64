"""Synthetic 1080p footage: LFW heads on drawn bodies, before a phone's photo, with fresh sensor noise in each frame."""

import math
from dataclasses import dataclass

import av
import cv2
import numpy as np

from tests.benchmarks.common import CACHE
from tests.support import data, scenes

WIDTH, HEIGHT, RATE = 1920, 1080, 25
_NOISE_LEVELS = 4


@dataclass
class Actor:
    portrait: object
    width: int
    """Of the face, in pixels."""
    first: int
    frames: int
    start: tuple[float, float]
    speed: float = 0
    """Pixels a frame. Whoever moves also sways and turns their head."""

    def __post_init__(self):
        side = round(250 * self.width / 95)
        self.head = cv2.resize(data.pixels_of(self.portrait), (side, side), interpolation=cv2.INTER_AREA)
        self.outline = cv2.ellipse(
            np.zeros((side, side), np.uint8), ((side / 2, side / 2), (side / 2, side / 1.5), 0), 1, -1
        )
        cloth = np.random.default_rng(abs(self.width + self.first)).integers(20, 200, (6, 3, 3), np.uint8)
        self.body = cv2.resize(cloth, (round(2.5 * self.width), 6 * self.width), interpolation=cv2.INTER_CUBIC)

    def place(self, frame):
        if not self.first <= frame < self.first + self.frames:
            return None
        return self.start[0] + self.speed * (frame - self.first), self.start[1] + min(abs(self.speed), 4) * math.sin(
            frame / 3
        )

    def draw(self, picture, frame):
        if not (place := self.place(frame)):
            return
        side, sway = len(self.head), min(abs(self.speed), 1)
        turn = cv2.getRotationMatrix2D((side / 2, side / 2), 8 * sway * math.sin(frame / 7 + self.width), 1)
        turn[0] *= 1 - 0.06 * sway * math.sin(frame / 11) ** 2
        _paste(picture, self.body, np.ones(self.body.shape[:2], np.uint8), place[0], place[1] + 3.6 * self.width)
        _paste(picture, *(cv2.warpAffine(each, turn, (side, side)) for each in (self.head, self.outline)), *place)


def _paste(picture, pixels, where, x, y):
    left, top = round(x - pixels.shape[1] / 2), round(y - pixels.shape[0] / 2)
    room = picture[max(top, 0) : top + pixels.shape[0], max(left, 0) : max(left + pixels.shape[1], 0)]
    inside = np.s_[max(-top, 0) : max(-top, 0) + room.shape[0], max(-left, 0) : max(-left, 0) + room.shape[1]]
    np.copyto(room, pixels[inside], where=where[inside][..., None] > 0)


def quiet_minute():
    """One stands there throughout, one creeps in, one walks by, and eight show for 160 ms."""
    portraits = iter(scenes.portraits(11))
    actors = [
        Actor(next(portraits), 60, 0, 1500, (200, 300)),
        Actor(next(portraits), 50, 300, 500, (1970, 250), -0.25),
        Actor(next(portraits), 70, 900, 150, (400, 520), 8),
    ]
    widths = (24, 30, 40, 50, 60, 80, 120, 200)
    return actors + [
        Actor(next(portraits), width, 110 + 161 * n, 4, (600 + 130 * n, 200), 0) for n, width in enumerate(widths)
    ]


def busy_minute():
    """Five cross the picture at any time, each in ten seconds."""
    rng, portraits = np.random.default_rng(0), iter(scenes.portraits(40, first=11))
    actors = []
    for lane in range(4, -1, -1):  # Whoever is higher up is drawn later, so that no body hides a face.
        for first in range(-50 * lane, 1500, 250):
            start, speed = (80, 7) if lane % 2 else (1840, -7)
            actors.append(
                Actor(next(portraits), int(rng.integers(45, 80)), first, 250, (start, 150 + 130 * lane), speed)
            )
    return actors[::-1]


def minute_of(name, actors, kilobits):
    """H.264 with a key frame every two seconds, as cameras are commonly set."""
    path = CACHE / f"{name}-{kilobits}.mp4"
    if path.exists():
        return path
    scene = cv2.resize(data.pixels_of(data.shared("samples/formats/cameras/jolla.jpg")), (WIDTH, HEIGHT))
    rng = np.random.default_rng(0)
    noise = rng.normal(0, _NOISE_LEVELS, 4 * WIDTH * HEIGHT).round().astype(np.int8)
    with av.open(str(path.with_suffix(".part")), "w", format="mp4") as output:
        options = {"preset": "superfast", "g": "50", "bf": "0", "b": f"{kilobits}k", "sc_threshold": "0"}
        stream = output.add_stream("libx264", RATE, options, width=WIDTH, height=HEIGHT)
        for frame in range(60 * RATE):
            picture = scene.copy()
            for actor in actors:
                actor.draw(picture, frame)
            planes = cv2.cvtColor(picture, cv2.COLOR_RGB2YUV_I420)
            grain = noise[rng.integers(3 * WIDTH * HEIGHT) :][: WIDTH * HEIGHT].reshape(HEIGHT, WIDTH)
            planes[:HEIGHT] = cv2.add(planes[:HEIGHT], grain, dtype=cv2.CV_8U)
            output.mux(stream.encode(av.VideoFrame.from_ndarray(planes, format="yuv420p")))
        output.mux(stream.encode())
    return path.with_suffix(".part").rename(path)


def repeated(minute, times, path):
    with av.open(str(path), "w") as output:
        stream = None
        for turn in range(times):
            with av.open(str(minute)) as source:
                stream = stream or output.add_stream_from_template(source.streams.video[0])
                for packet in (each for each in source.demux() if each.size):
                    packet.pts = packet.dts = packet.pts + round(60 * turn / packet.time_base)
                    packet.stream = stream
                    output.mux(packet)
    return path
