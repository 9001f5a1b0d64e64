"""Synthetic damage to a whole photo, written apart from the product's own spoiling so that it can test that.

Each function takes RGB pixels, the face's five points and a random generator.
"""

import cv2
import numpy as np


def _jpeg(pixels, quality):
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(quality)])[1], cv2.IMREAD_COLOR)


def _bytes(levels):
    return np.clip(levels, 0, 255).astype(np.uint8)


def _scaled(pixels, scale, method=cv2.INTER_AREA):
    return cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=method)


def _at(points, *places):
    """Places in units of the distance between the eyes, from the middle between them."""
    across = points[1] - points[0]
    return np.rint(points[:2].mean(axis=0) + np.array(places) @ [across, (-across[1], across[0])]).astype(np.int32)


def _painted(pixels, points, colour, *places):
    return cv2.fillPoly(pixels.copy(), [_at(points, *places)], colour, cv2.LINE_AA)


def _grey(pixels):
    return cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)


def small(pixels, points, rng):
    return _jpeg(_scaled(cv2.GaussianBlur(pixels, (0, 0), 1.2), rng.uniform(0.24, 0.34)), rng.uniform(40, 55))


def grainy(pixels, points, rng):
    soft = _scaled(cv2.GaussianBlur(pixels, (0, 0), rng.uniform(2.2, 2.9)), 0.4) * rng.uniform(0.5, 0.7)
    return _jpeg(_bytes(soft + rng.normal(0, rng.uniform(6, 9), soft.shape)), 90)


def masked(pixels, points, rng):
    colour = [(30, 30, 30), (235, 235, 235), (140, 185, 220)][rng.integers(3)]
    outline = [(0, 0.25), (1, 0.42), (1, 1.3), (0.55, 1.95), (-0.55, 1.95), (-1, 1.3), (-1, 0.42)]
    return _jpeg(_painted(pixels, points, colour, *outline), 80)


def sunglasses(pixels, points, rng):
    ring = np.column_stack([0.5 * np.cos(turn := np.linspace(0, 6.28, 24)), 0.34 * np.sin(turn)])
    for side in (-0.5, 0.5):
        pixels = _painted(pixels, points, (20, 20, 22), *(ring + (side, 0.03)))  # noqa: RUF005
    return _jpeg(pixels, 80)


def mosaic(pixels, points, rng):
    return _jpeg(cv2.resize(_scaled(pixels, 1 / 6), pixels.shape[1::-1], interpolation=cv2.INTER_NEAREST), 85)


def photocopy(pixels, points, rng):
    ink = cv2.adaptiveThreshold(_grey(pixels), 255, cv2.ADAPTIVE_THRESH_GAUSSIAN_C, cv2.THRESH_BINARY, 41, 4)
    return cv2.cvtColor(cv2.GaussianBlur(ink, (0, 0), 0.8), cv2.COLOR_GRAY2RGB)


def newsprint(pixels, points, rng):
    y, x = np.mgrid[: pixels.shape[0], : pixels.shape[1]]
    dots = _grey(pixels) > 128 + 60 * (np.sin((x + y) * 1.1) + np.sin((x - y) * 1.1))
    return cv2.cvtColor(cv2.GaussianBlur(_bytes(255 * dots), (0, 0), 1.7), cv2.COLOR_GRAY2RGB)


def screen(pixels, points, rng):
    y, x = np.mgrid[: pixels.shape[0], : pixels.shape[1]]
    bands = 1 + 0.1 * np.sin(0.9 * y + 0.25 * x + rng.uniform(0, 6))[..., None]
    return _bytes(cv2.GaussianBlur(pixels, (0, 0), 1.2) * bands * (0.8, 0.9, 1.1) + 20)


def interlaced(pixels, points, rng):
    combed = pixels.copy()
    combed[::2] = np.roll(pixels, rng.integers(7, 11), axis=1)[::2]
    return combed


def night_vision(pixels, points, rng):
    glow = 255 * (cv2.GaussianBlur(pixels[..., 0], (0, 0), 1.5) / 255) ** 0.5
    return _bytes((glow + rng.normal(0, 10, glow.shape))[..., None] * (0.35, 1, 0.35))


def balaclava(pixels, points, rng):
    wool = _bytes(rng.normal(35, 10, pixels.shape[:2]))[..., None]
    hood = _painted(0 * pixels, points, (1, 1, 1), (-1.2, -1.3), (1.2, -1.3), (1.15, 1.3), (0, 2.1), (-1.15, 1.3))
    hood = _painted(hood, points, (0, 0, 0), (-0.9, -0.3), (0.9, -0.3), (0.9, 0.3), (-0.9, 0.3))
    return np.where(_painted(hood, points, (0, 0, 0), (-0.4, 0.9), (0.4, 0.9), (0.4, 1.35), (-0.4, 1.35)), wool, pixels)


def fence(pixels, points, rng):
    y, x = np.mgrid[: pixels.shape[0], : pixels.shape[1]] + rng.integers(0, 3, (2, 1, 1))
    return np.where((((x + y) % 22 < 2) | ((x - y) % 22 < 2))[..., None], np.uint8(190), pixels)


def caption(pixels, points, rng):
    written = pixels.copy()
    for line, words in enumerate(("CAM 04", "23:59:07")):
        corner = _at(points, (-1.3, 0.55 + 0.65 * line))[0].tolist()
        cv2.putText(written, words, corner, cv2.FONT_HERSHEY_SIMPLEX, 0.8, (255, 255, 255), 2)
    return written


def sticker(pixels, points, rng):
    """A phone's filter: the same dog's nose and cheeks on everyone."""
    drawn, size = pixels.copy(), int(np.linalg.norm(points[1] - points[0]))
    for place, share, colour in (((-0.65, 0.65), 0.22, (240, 120, 150)), ((0.65, 0.65), 0.22, (240, 120, 150))):
        cv2.circle(drawn, _at(points, place)[0].tolist(), int(share * size), colour, -1, cv2.LINE_AA)
    return cv2.circle(drawn, _at(points, (0, 0.6))[0].tolist(), int(0.27 * size), (70, 45, 30), -1, cv2.LINE_AA)


def burnt_out(pixels, points, rng):
    x, y = _at(points, (0, 0.5))[0]
    return _jpeg(
        _bytes(pixels * (330 / max(np.median(pixels[max(y - 20, 0) : y + 20, max(x - 20, 0) : x + 20]), 30))), 60
    )


def painted(pixels, points, rng):
    return cv2.medianBlur(pixels, 9) // 32 * 32 + 16


KNOWN = {each.__name__: each for each in (small, grainy, masked, sunglasses)}
"""Like the conditions of the `poor` protocol."""
_OF_THE_MEDIUM = (mosaic, photocopy, newsprint, screen, interlaced, night_vision, burnt_out, painted)
UNKNOWN = {each.__name__: each for each in (*_OF_THE_MEDIUM, balaclava, fence, caption, sticker)}
"""Kinds that no pack is calibrated on."""
