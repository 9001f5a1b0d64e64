"""Spoiling a crop as cameras, codecs and clothes do. A crop and its spoiled copy are a free pair of one person."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from faceapp.core.encoding import from_jpeg, to_jpeg
from faceapp.records.crops import FaceCrop

Spoiler = Callable[[FaceCrop, Generator], np.ndarray]
"""Gives RGB uint8 pixels of the crop's size. The order of its random draws is part of every calibration."""


def _filmed(pixels: np.ndarray, scale: float, noise: float, quality: float, rng: Generator) -> np.ndarray:
    """Through a sensor of `scale` times the pixels across and a codec, and back to the crop's size.

    `noise` is a standard deviation in grey levels, and `quality` is JPEG's.
    """
    small = cv2.resize(pixels.astype(np.float32), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    noise_channels = rng.choice([1, 3])
    small = small + noise * rng.standard_normal((*small.shape[:2], noise_channels), np.float32)
    shift = int(rng.integers(8))  # The codec's blocks lie anywhere on a face.
    padded = cv2.copyMakeBorder(small.clip(0, 255).astype(np.uint8), shift, 0, shift, 0, cv2.BORDER_REPLICATE)
    coded = from_jpeg(to_jpeg(padded, round(quality)))[shift:, shift:]
    return cv2.resize(coded, pixels.shape[1::-1], interpolation=rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC]))


def _small(crop: FaceCrop, rng: Generator) -> np.ndarray:
    scale = rng.uniform(0.2, 0.45)
    return _filmed(crop.pixels, scale, noise=rng.uniform(0, 2), quality=rng.uniform(35, 90), rng=rng)


def _blurred(crop: FaceCrop, rng: Generator) -> np.ndarray:
    """Out of focus, shaken, or both."""
    streak = np.zeros((21, 21), np.float32)
    end = rng.uniform(0, 7) * np.exp(1j * rng.uniform(0, np.pi))
    x, y = round(end.real), round(end.imag)
    cv2.line(streak, (10 - x, 10 - y), (10 + x, 10 + y), (1,))
    shaken = cv2.filter2D(crop.pixels, -1, streak / streak.sum())
    return cv2.GaussianBlur(shaken, (0, 0), rng.uniform(0.8, 3))


def _grainy(crop: FaceCrop, rng: Generator) -> np.ndarray:
    dim = cv2.GaussianBlur(crop.pixels, (0, 0), rng.uniform(0.3, 2)) * rng.uniform(0.4, 1)
    scale = rng.uniform(0.35, 0.8)
    return _filmed(dim, scale, noise=scale * rng.uniform(8, 22), quality=rng.uniform(60, 95), rng=rng)


def _compressed(crop: FaceCrop, rng: Generator) -> np.ndarray:
    return _filmed(crop.pixels, scale=rng.uniform(0.4, 1), noise=0, quality=rng.uniform(5, 22), rng=rng)


def _badly_lit(crop: FaceCrop, rng: Generator) -> np.ndarray:
    """Too dark or too bright, from one side, and often with little colour."""
    grey = crop.pixels.mean(axis=2, keepdims=True)
    levels = grey + (crop.pixels - grey) * rng.choice([0, 0.5, 1])
    across = np.linspace(-1, 1, grey.shape[1])[:, None]
    exposure = rng.uniform(-1.4, 0.8)
    slope = rng.normal(0, 1)
    tint = rng.normal(0, 0.12, 3)
    lit = (levels * np.exp(exposure + slope * across + tint)).clip(0, 255)
    return _filmed(lit, scale=rng.uniform(0.5, 1), noise=rng.uniform(0, 4), quality=rng.uniform(50, 90), rng=rng)


def _covered(crop: FaceCrop, outlines: list[np.ndarray], rng: Generator, brightest: float = 255) -> np.ndarray:
    """With cloth of a random colour, up to about the grey level `brightest`, over each (n, 2) outline.

    Outlines are in units of the distance between the eyes, from the middle between them.
    """
    across = crop.points[1] - crop.points[0]
    to_crop = np.array([across, (-across[1], across[0])])
    cover = np.zeros(crop.pixels.shape[:2], np.uint8)
    for outline in outlines:
        corners = crop.points[:2].mean(axis=0) + outline @ to_crop
        cv2.fillPoly(cover, [np.rint(corners).astype(np.int32)], (255,), cv2.LINE_AA)
    coarseness = rng.choice([3, 12, 60])
    folds = cv2.resize(rng.standard_normal((coarseness, coarseness), np.float32), cover.shape[::-1])
    colour = rng.uniform(0.04, 1) * brightest * (1 + rng.normal(0, rng.choice([0.02, 0.2]), 3))
    cloth = colour + folds[..., None] * rng.choice([0, 6, 16])
    share = cv2.GaussianBlur(cover, (0, 0), 0.6)[..., None] / 255
    return np.asarray((crop.pixels * (1 - share) + cloth * share).clip(0, 255), np.uint8)


def _mouth_covered(crop: FaceCrop, rng: Generator) -> np.ndarray:
    top = rng.uniform(0.15, 0.55)
    width = rng.uniform(0.85, 1.15)
    cheek = top + rng.uniform(0, 0.3)
    chin = rng.uniform(1.7, 2.1)
    half = np.array([(0.1, top), (width, cheek), (width, 1.3), (0.5 * width, chin)])
    return _covered(crop, [np.vstack([half, half[::-1] * (-1, 1)])], rng)


def _eyes_covered(crop: FaceCrop, rng: Generator) -> np.ndarray:
    turn = np.linspace(0, 2 * np.pi, 20)
    ring = np.column_stack([np.cos(turn), np.sin(turn)])
    roundness = rng.uniform(0.5, 1.1)
    radii = (rng.uniform(0.38, 0.55), rng.uniform(0.22, 0.4))
    lens = np.sign(ring) * np.abs(ring) ** roundness * radii
    height = rng.uniform(-0.03, 0.1)
    return _covered(crop, [lens + np.array((side, height)) for side in (-0.52, 0.52)], rng, brightest=60)


def _partly_covered(crop: FaceCrop, rng: Generator) -> np.ndarray:
    """By a cap, a hand or another head, from any side."""
    angle = rng.uniform(0, 2 * np.pi)
    nearness = rng.uniform(0.1, 0.65)
    outward = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    width = rng.uniform(0.5, 1.6)
    outline = np.array([(nearness, 0), (nearness + 0.25, width), (3, width), (3, -width), (nearness + 0.25, -width)])
    return _covered(crop, [outline @ outward + (0, 0.45)], rng)


SPOILERS: dict[str, Spoiler] = {
    "small": _small,
    "blurred": _blurred,
    "grainy": _grainy,
    "compressed": _compressed,
    "badly lit": _badly_lit,
    "mouth covered": _mouth_covered,
    "eyes covered": _eyes_covered,
    "partly covered": _partly_covered,
}


def spoiled(crop: FaceCrop, kind: str, rng: Generator) -> FaceCrop:
    """A copy under one of the `SPOILERS`. The points are a little off too, as a detector's are on a poor face."""
    error = rng.normal(0, 1.2, (5, 2)) + rng.normal(0, 1, 2)
    return FaceCrop(SPOILERS[kind](crop, rng), crop.points + error)
