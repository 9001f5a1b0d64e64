"""Following faces through the frames of a video, and keeping the best few of each. In doubt, a face is kept."""

from collections.abc import Iterable, Iterator, Sequence

import cv2
import numpy as np

from faceapp.records.crops import CROP_BOX
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.chance import ChanceModel
from faceapp.vision.faces import FoundFace

BEST_FEW = 3
_SIZE_EXPONENT = 0.1
"""How much a face's size adds to its quality when the best are chosen."""

# A video's frames are numbered in milliseconds.
_LONGEST_GAP_MS = 2000
_LONGEST_TRACK_MS = 60_000
_KEPT_APART_MS = 1000

# How rarely a stranger may be as alike: to go on with a track in the same place, and elsewhere; and to be dropped.
_IN_PLACE_CHANCE = 1e-2
_ELSEWHERE_CHANCE = 1e-3
_STOOD_FOR_CHANCE = 1e-3
_IN_PLACE_OVERLAP = 0.3

_PATTERN_SIZE = (20, 20)
_PATTERN_BLUR_PIXELS = 3
_SAME_PICTURE = 0.96
"""The correlation of two faces' pixels from which they are one picture, however little the models make of it."""


def best_of_tracks(frames: Iterable[list[FoundFace]], model: ChanceModel) -> Iterator[FoundFace]:
    """The faces worth keeping, as each track ends. `frames` has the faces of each frame, in order."""
    tracks: list[list[FoundFace]] = []
    for faces in filter(None, frames):
        now = faces[0].frame
        for track in tracks:
            if _has_ended(track, now):
                yield from _best(track, model)
        tracks = [track for track in tracks if not _has_ended(track, now)]
        links = _links([track[-1] for track in tracks], faces, model)
        for place, face in enumerate(faces):
            if len(links) and links[:, place].max() > 0:
                chosen = int(links[:, place].argmax())
                tracks[chosen].append(face)
                links[chosen] = 0  # Two faces of one frame are two people.
            else:
                tracks.append([face])
    for track in tracks:
        yield from _best(track, model)


def _has_ended(track: list[FoundFace], now: int) -> bool:
    return now - track[-1].frame > _LONGEST_GAP_MS or now - track[0].frame > _LONGEST_TRACK_MS


def _rows(faces: Sequence[FoundFace]) -> Faces:
    return Faces.of([(face.vector, face.quality, face.fault) for face in faces])


def _chances(first: Sequence[FoundFace], second: Sequence[FoundFace], model: ChanceModel) -> np.ndarray:
    """(first, second): the chance that two strangers are as alike, or 0 where the pixels are the same.

    A profile or a poster that never moves is too poor to be known again by its vector.
    """
    is_same_picture = _fine_patterns(first) @ _fine_patterns(second).T > _SAME_PICTURE
    return np.where(is_same_picture, 0, model.between(_rows(first), _rows(second)))


def _fine_patterns(faces: Sequence[FoundFace]) -> np.ndarray:
    """(n, 400) unit vectors of each face's fine pattern. Lighting and covers are coarser, and strangers share those."""
    x, y, width, height = CROP_BOX
    rows = []
    for face in faces:
        grey = cv2.cvtColor(face.crop.decode().pixels[y : y + height, x : x + width], cv2.COLOR_RGB2GRAY)
        small = cv2.resize(grey.astype(np.float32), _PATTERN_SIZE, interpolation=cv2.INTER_AREA)
        rows.append((small - cv2.GaussianBlur(small, (0, 0), _PATTERN_BLUR_PIXELS)).ravel())
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6))


def _links(lasts: list[FoundFace], faces: list[FoundFace], model: ChanceModel) -> np.ndarray:
    """(lasts, faces): above 0 where a face may go on with a track. After a cut, another stands in the same spot."""
    if not lasts:
        return np.zeros((0, len(faces)))
    chances = _chances(lasts, faces, model)
    overlaps = np.array([[last.detection.box.overlap(face.detection.box) for face in faces] for last in lasts])
    allowed = np.where(overlaps > _IN_PLACE_OVERLAP, _IN_PLACE_CHANCE, _ELSEWHERE_CHANCE)
    return np.asarray(np.log(allowed / (chances + 1e-30)))


def _best(track: list[FoundFace], model: ChanceModel) -> list[FoundFace]:
    """The best few, well apart in time, and any face that none of those would stand for: a track can change people."""
    ranked = sorted(track, key=lambda face: -face.quality * face.detection.box.size**_SIZE_EXPONENT)
    chances = _chances(ranked, ranked, model)
    kept: list[int] = []
    for place, face in enumerate(ranked):
        is_apart = all(abs(face.frame - ranked[other].frame) >= _KEPT_APART_MS for other in kept)
        if (len(kept) < BEST_FEW and is_apart) or chances[kept, place].min() > _STOOD_FOR_CHANCE:
            kept.append(place)
    return [ranked[place] for place in kept]
