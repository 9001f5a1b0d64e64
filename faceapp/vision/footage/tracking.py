"""Following faces through the frames of a video, and keeping the best few of each. In doubt, a face is kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import dist

import numpy as np

from faceapp.media.frames import Frame
from faceapp.records.footage import Track
from faceapp.records.geometry import Box
from faceapp.vision.condition.chance import ChanceModel
from faceapp.vision.faces import Detection, FoundFace
from faceapp.vision.footage import likeness
from faceapp.vision.footage.likeness import SAME_PERSON_CHANCE

BEST_FEW = 3

# A video's frames are numbered in milliseconds.
LONGEST_GAP_MS = 2000
_LONGEST_PAUSE_MS = 60_000
_KEPT_APART_MS = 1000
_DESCRIBED_EVERY_MS = 600
_CHOSEN_EVERY_MS = 60_000

_IN_PLACE_CHANCE = 1e-2
"""How rarely a stranger may be as alike, for a face to go on with a track in the same place."""
_SAME_LOOK = 0.82
"""The same for the correlation of two patterns. Fewer than one stranger in a thousand reaches it, however poor."""
_DISPLACED_CHANCE = 1e-4
_IN_PLACE_FACES = 1.0
"""The distance between two boxes' middles, in faces' sizes."""
_STILL_OVERLAP = 0.85
_MOST_UNCHOSEN = 200


@dataclass(eq=False)
class _Followed:
    last: FoundFace
    """The last that was described, with its pattern."""
    pattern: np.ndarray
    seen: Detection
    until: int
    is_in_sight: bool = True
    lost: int = 0
    """When it was first missed."""
    is_displaced: bool = False
    """Whether someone else has been in its place since."""
    path: list[tuple[int, Box]] = field(default_factory=list)
    unchosen: list[FoundFace] = field(default_factory=list)
    chosen: list[FoundFace] = field(default_factory=list)

    def move(self, now: int, face: Detection) -> None:
        if not self.path or self.path[-1][1].overlap(face.box) < _STILL_OVERLAP:
            self.path.append((now, face.box))
        self.seen = face
        self.until = now
        self.is_in_sight = True
        self.is_displaced = False

    def is_at(self, face: Detection) -> bool:
        here = self.seen.box
        return dist(here.centre, face.box.centre) < _IN_PLACE_FACES * min(here.size, face.box.size)

    def is_still_at(self, face: Detection) -> bool:
        return not self.is_displaced and self.is_at(face)


class Tracker:
    def __init__(
        self, model: ChanceModel, describe: Callable[[Frame, Detection], FoundFace], since: int | None = None
    ) -> None:
        """`since` is where the part before has ended. Whoever is in the first frame may have been there from then."""
        self._now = self._since = since
        self._model = model
        self._describe = describe
        self._followed: list[_Followed] = []
        self._kept: list[FoundFace] = []

    def in_sight(self) -> list[Detection]:
        return [each.seen for each in self._followed if each.is_in_sight]

    def pass_time(self, now: int) -> None:
        """Where nothing has changed, whoever was there still is."""
        has_paused = self._now is not None and now - self._now > _LONGEST_PAUSE_MS
        self._now = now
        self._since = None if has_paused else self._since
        for each in list(self._followed):
            if each.is_in_sight and not has_paused:
                each.until = now
            elif has_paused or now - each.lost > LONGEST_GAP_MS:
                self._end(each)

    def see(self, frame: Frame, faces: Sequence[Detection], regions: Sequence[Box] | None = None) -> None:
        """`regions` are all that was looked at, unless that was the whole frame."""
        now = frame.number
        for each in self._followed:
            box = each.seen.box
            was_searched = regions is None or any(2 * region.intersect(box).area > box.area for region in regions)
            if each.is_in_sight and (was_searched or any(map(each.is_at, faces))):
                each.is_in_sight = False
                each.lost = now
        self.pass_time(now)
        free = [each for each in self._followed if not each.is_in_sight]
        changed = []
        for face in faces:
            pattern = likeness.pattern_of(frame.pixels, face.box, face.angle)
            same = next((each for each in free if each.is_still_at(face) and each.pattern @ pattern > _SAME_LOOK), None)
            if same is None:
                changed.append((self._describe(frame, face), pattern))
                continue
            free.remove(same)  # Two faces of one frame are two people.
            same.move(now, face)
            if now - same.last.frame >= _DESCRIBED_EVERY_MS:
                self._add(same, self._describe(frame, face), pattern)
        links = self._links(free, [found for found, _ in changed])
        for place, (found, pattern) in enumerate(changed):
            if (followed := links.get(place)) is None:
                self._followed.append(followed := _Followed(found, pattern, found.detection, now))
                followed.move(now if self._since is None else self._since, found.detection)
            followed.move(now, found.detection)
            self._add(followed, found, pattern)
        self._since = None
        for each in self._followed:
            each.is_displaced |= not each.is_in_sight and any(map(each.is_at, faces))

    def finish(self) -> list[FoundFace]:
        """The faces worth keeping, in order of time, each with its track."""
        for each in list(self._followed):
            self._end(each)
        return sorted(self._kept, key=lambda face: face.frame)

    def _links(self, free: Sequence[_Followed], faces: Sequence[FoundFace]) -> dict[int, _Followed]:
        """The track that each face goes on with, the surest first. After a cut, another stands in the same spot."""
        if not free or not faces:
            return {}
        allowed = [[_allowed(each, face.detection) for face in faces] for each in free]
        chances = likeness.chances_by_vector([each.last for each in free], faces, self._model)
        doubts = chances / allowed
        links = {}
        while doubts.min() < 1:
            track, place = divmod(int(doubts.argmin()), len(faces))
            links[place] = free[track]
            doubts[track] = doubts[:, place] = np.inf
        return links

    def _add(self, followed: _Followed, face: FoundFace, pattern: np.ndarray) -> None:
        followed.last = face
        followed.pattern = pattern
        followed.unchosen.append(face)
        if face.frame - followed.unchosen[0].frame > _CHOSEN_EVERY_MS or len(followed.unchosen) > _MOST_UNCHOSEN:
            followed.chosen += _best(followed.unchosen, self._model)
            followed.unchosen = []

    def _end(self, followed: _Followed) -> None:
        self._followed.remove(followed)
        track = Track(followed.path[0][0], followed.until, tuple(followed.path))
        faces = [*followed.chosen, *_best(followed.unchosen, self._model)]
        self._kept += [replace(face, track=track) for face in faces]


def _allowed(followed: _Followed, face: Detection) -> float:
    if followed.is_displaced:
        return _DISPLACED_CHANCE
    return _IN_PLACE_CHANCE if followed.is_at(face) else SAME_PERSON_CHANCE


def _best(faces: list[FoundFace], model: ChanceModel) -> list[FoundFace]:
    """The best few, well apart in time, and any face that none of those would stand for: a track can change people."""
    if len(faces) < 2:
        return faces
    ranked = sorted(faces, key=likeness.merit, reverse=True)
    chances = likeness.chances(ranked, ranked, model)
    kept: list[int] = []
    for place, face in enumerate(ranked):
        is_apart = all(abs(face.frame - ranked[other].frame) >= _KEPT_APART_MS for other in kept)
        if (len(kept) < BEST_FEW and is_apart) or chances[kept, place].min() > SAME_PERSON_CHANCE:
            kept.append(place)
    return [ranked[place] for place in kept]
