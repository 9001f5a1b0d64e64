"""Following faces through the frames of a video, and keeping the best few of each."""

from collections.abc import Iterable, Iterator

import numpy as np

from faceapp.vision.faces import FoundFace

BEST_FEW = 3
_GAP, _LONGEST, _APART = 2000, 60_000, 1000  # Milliseconds.


def best_of_tracks(frames: Iterable[list[FoundFace]], threshold: float) -> Iterator[FoundFace]:
    """`frames` has the faces of each frame, in order. `threshold` is the pack's."""
    tracks: list[list[FoundFace]] = []
    for faces in filter(None, frames):
        now = faces[0].frame
        over = [now - track[-1].frame > _GAP or now - track[0].frame > _LONGEST for track in tracks]
        for track in (track for track, ended in zip(tracks, over, strict=True) if ended):
            yield from _best(track, threshold)
        tracks = [track for track, ended in zip(tracks, over, strict=True) if not ended]
        for face in faces:
            links = [_link(track[-1], face, threshold) if track[-1].frame < now else 0 for track in tracks]
            if max(links, default=0) > 0:
                tracks[int(np.argmax(links))].append(face)
            else:
                tracks.append([face])
    for track in tracks:
        yield from _best(track, threshold)


def _link(last: FoundFace, face: FoundFace, threshold: float) -> float:
    """Place alone is not enough: after a cut, someone else stands in the same spot."""
    cosine, overlap = float(last.vector @ face.vector), last.detection.box.overlap(face.detection.box)
    return cosine + overlap if cosine >= threshold * (0.8 if overlap > 0.3 else 1) else 0


def _best(track: list[FoundFace], threshold: float) -> list[FoundFace]:
    """The best few, well apart in time, and any face that none of those would stand for: a track can change people."""
    kept: list[FoundFace] = []
    for face in sorted(
        track, key=lambda face: -face.detection.confidence * face.detection.box.size**0.25 * len(face.crop.jpeg) ** 0.25
    ):
        spaced = len(kept) < BEST_FEW and all(abs(face.frame - other.frame) >= _APART for other in kept)
        if spaced or all(face.vector @ other.vector < threshold for other in kept):
            kept.append(face)
    return kept
