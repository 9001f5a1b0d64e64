"""Synthetic groups: heads from LFW, turned and pasted onto a phone's photo."""

import math

import cv2
import numpy as np

from tests.support import data

_LFW_FACE_WIDTH = 95


def portraits(count, first=0):
    """Of people in peopleDevTrain, and no protocol's queries."""
    queries = {line for path in data.shared("lfw").glob("queries-*.txt") for line in path.read_text().split()}
    people = [line.split()[0] for line in data.shared("lfw/peopleDevTrain.txt").read_text().splitlines()[1:]]
    return [data.lfw(person) for person in people if f"{person}/{person}_0001.jpg" not in queries][first:][:count]


def group(size, width, angles, count, first=0):
    """The picture, and the middle and the clockwise lean of each head."""
    pixels = cv2.resize(data.pixels_of(data.shared("samples/formats/cameras/jolla.jpg")), size)
    columns = math.ceil(math.sqrt(count))
    heads = []
    for number, path in enumerate(portraits(count, first)):
        x, y = (side * (place + 1) // (columns + 1) for side, place in zip(size, divmod(number, columns), strict=True))
        side = round(250 * width / _LFW_FACE_WIDTH)
        head = cv2.resize(data.pixels_of(path), (side, side), interpolation=cv2.INTER_AREA)
        angle = angles[number % len(angles)]
        head = cv2.warpAffine(head, cv2.getRotationMatrix2D((side / 2, side / 2), -angle, 1), (side, side))
        inside = cv2.circle(np.zeros((side, side), np.uint8), (side // 2, side // 2), int(0.4 * side), 1, -1) > 0
        pixels[y - side // 2 :, x - side // 2 :][:side, :side][inside] = head[inside]
        heads.append(((x, y), angle))
    return pixels, heads


def found_upright(faces, heads, width):
    """How many heads have a face in their place, within 25 degrees of their lean."""
    return sum(
        any(
            math.dist(face.box.centre, middle) < width / 2 and abs((face.angle - angle + 180) % 360 - 180) < 25
            for face in faces
        )
        for middle, angle in heads
    )
