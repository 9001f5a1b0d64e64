"""Damage drawn at random from very wide families, so that the condition reader learns what is *not* a clear face."""

import cv2
import numpy as np
from numpy.random import Generator

from faceapp.records.crops import FaceCrop


def _bytes(levels: np.ndarray) -> np.ndarray:
    return levels.clip(0, 255).astype(np.uint8)


def _toned(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    """Any curve from levels to levels, in steps or not."""
    knots = rng.uniform(-60, 315, rng.integers(3, 8))
    curve = np.interp(np.arange(256), np.linspace(0, 255, len(knots)), np.sort(knots) if rng.random() < 0.7 else knots)
    step = rng.choice([1, 24, 48, 128])
    return _bytes(curve // step * step + step / 2)[pixels]


def _patterned(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    y, x = np.indices(pixels.shape[:2], np.float32)
    levels = pixels.astype(np.float32)
    for _ in range(rng.integers(1, 3)):
        angle = rng.choice([0, np.pi / 2, rng.uniform(0, np.pi)])
        sharpness = rng.choice([1, 1, 8])
        wave = np.cos((x * np.cos(angle) + y * np.sin(angle)) * np.pi / np.exp(rng.uniform(0.7, 3)) + rng.uniform(0, 3))
        levels += (
            (np.abs(wave) ** (2 * sharpness) - 0.4 / sharpness)[..., None] * rng.choice([-1, 1]) * rng.uniform(15, 110)
        )
    return _bytes(levels)


def _drawn_on(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    drawn = pixels.copy()
    for _ in range(rng.integers(2, 12)):
        colour = rng.uniform(0, 255, rng.choice([1, 3])) * np.ones(3)
        (start, end) = rng.integers(45, 135, (2, 2))
        if rng.random() < 0.6:
            cv2.line(drawn, start.tolist(), end.tolist(), colour.tolist(), int(rng.integers(1, 5)), cv2.LINE_AA)
        else:
            axes = rng.integers(3, 18, 2).tolist()
            turn = rng.uniform(0, 180)
            cv2.ellipse(drawn, start.tolist(), axes, turn, 0, 360, colour.tolist(), int(rng.choice([-1, -1, 2])))
    return drawn


def _resampled(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    size = (len(pixels) / np.exp(rng.uniform(1, 2.3, rng.choice([1, 2])) * np.ones(2))).astype(int).tolist()
    few = cv2.resize(pixels, size, interpolation=rng.choice([cv2.INTER_AREA, cv2.INTER_NEAREST]))
    return cv2.resize(few, pixels.shape[1::-1], interpolation=cv2.INTER_NEAREST)


def _filtered(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    if rng.random() < 0.5:
        rank = rng.choice([cv2.MORPH_ERODE, cv2.MORPH_DILATE, cv2.MORPH_OPEN, cv2.MORPH_CLOSE, cv2.MORPH_GRADIENT])
        return cv2.morphologyEx(pixels, rank, np.ones(rng.integers(3, 8, 2), np.uint8))
    echoes = np.zeros((15, 15), np.float32)
    echoes[*rng.integers(0, 15, (2, 2))] = rng.uniform(-0.9, 1.2, 2)
    echoes[7, 7] += 1
    levels = cv2.filter2D(pixels.astype(np.float32), -1, echoes)
    return _bytes((levels - levels.mean()) / (levels.std() + 1) * 55 + 120)


def _displaced(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    y, x = np.indices(pixels.shape[:2], np.float32)
    field = rng.standard_normal((*rng.choice([1, 8, 30, 176], 2), 2), np.float32) * rng.uniform(1.5, 4)
    shift = cv2.resize(field, pixels.shape[1::-1], interpolation=rng.choice([cv2.INTER_NEAREST, cv2.INTER_LINEAR]))
    return cv2.remap(pixels, x + shift[..., 0], y + shift[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def _patched(pixels: np.ndarray, rng: Generator) -> np.ndarray:
    cells = rng.integers(4, 10)
    field = cv2.resize(
        rng.standard_normal((cells, cells), np.float32), pixels.shape[1::-1], interpolation=cv2.INTER_CUBIC
    )
    cloth = _bytes(rng.uniform(0, 255) + rng.uniform(0, 20) * rng.standard_normal((*field.shape, 1), np.float32))
    return np.where(field[..., None] > rng.uniform(-0.5, 0.7), cloth, pixels)


_FAMILIES = (_toned, _patterned, _drawn_on, _resampled, _filtered, _displaced, _patched)


def odd(crop: FaceCrop, rng: Generator) -> np.ndarray:
    pixels = crop.pixels
    for family in rng.choice(len(_FAMILIES), rng.choice([1, 1, 2]), replace=False):
        pixels = _FAMILIES[family](pixels, rng)
    return cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.3, 1))


def no_face(crop: FaceCrop, rng: Generator) -> np.ndarray:
    """A corner of the crop, the face on its side or head, or blobs."""
    kind = rng.integers(3)
    side = len(crop.pixels)
    if kind == 0:
        corner = np.rot90(crop.pixels, rng.integers(4))[: rng.integers(40, 80), : rng.integers(40, 80)]
        return cv2.resize(np.ascontiguousarray(corner), (side, side))
    if kind == 1:
        return np.ascontiguousarray(np.rot90(crop.pixels, rng.integers(1, 4)))
    layers = (
        cv2.resize(rng.standard_normal((n, n), np.float32), (side, side)) * rng.uniform(0, 50) for n in (4, 9, 20, 50)
    )
    return np.dstack([_bytes(120 + sum(layers))] * 3)
