"""Choosing which frames of a video the detector sees, and which regions of them."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import chain, pairwise
from typing import TYPE_CHECKING

import numpy as np

from faceapp.core import heartbeat
from faceapp.records.geometry import Box
from faceapp.vision.detection.tiling import resized
from faceapp.vision.faces import SAME_FACE_OVERLAP, Detection, distinct
from faceapp.vision.footage.changes import CELL, Changes, is_cut, merged, regions_of
from faceapp.vision.footage.tracking import Tracker
from faceapp.vision.interfaces import Detector

if TYPE_CHECKING:
    from faceapp.media.video.shots import Shot

# The most milliseconds between two looks of each kind.
QUICK_MS = 160
"""At what has changed, for upright faces."""
_BROAD_MS = 1000
"""At what has changed, any way up; and for faces so large that only a part of them has."""
_FULL_MS = 10_000
_FULL_ANY_WAY_MS = 60_000
_SIDEWAYS_MS = 10_000
"""For so long after a plain face was seen turned, the camera is taken to be turned."""

_TURNED_DEGREES = 30
_COARSE_SCALE = 1 / 3
_COARSE_REACH = 0.35
"""Of the frame's shorter side."""
_LEAST_COARSE_SIDE = 240
_AROUND_A_FACE = 2.0
_REGION_OVERHEAD = 15_000
_MOST_REGIONS = 200
_EDGE_PIXELS = 3


class Watcher:
    def __init__(self, detector: Detector, tracker: Tracker) -> None:
        self._detector = detector
        self._tracker = tracker
        self.has_deinterlaced = False
        self._start_afresh(np.zeros((0, 0), np.float32))

    def _start_afresh(self, cells: np.ndarray) -> None:
        self._quick_changes = Changes(cells)
        self._broad_changes = Changes(cells)
        self._cells = cells.shape
        self._quick = self._broad = self._full = self._full_any_way = self._sideways = -np.inf

    def watch(self, shots: Iterable["Shot"]) -> None:
        before = None
        for shot, following in pairwise(chain(shots, [None])):
            assert shot is not None
            cells = shot.glimpse(CELL)
            if cells.shape != self._cells:
                self._start_afresh(cells)
            is_last_chance = following is None or not 0 < following.key.milliseconds - self._quick <= QUICK_MS
            if is_last_chance or is_cut(before, cells):
                self._look(shot, cells, is_last=following is None)
                heartbeat.beat()
            before = cells

    def _look(self, shot: "Shot", cells: np.ndarray, is_last: bool) -> None:
        now = self._quick = shot.key.milliseconds
        whole = Box(0, 0, *shot.size)
        changed = self._quick_changes.taken(cells)
        is_full = abs(now - self._full) >= _FULL_MS
        is_broad = abs(now - self._broad) >= _BROAD_MS or is_last
        is_thorough = is_full and abs(now - self._full_any_way) >= _FULL_ANY_WAY_MS
        regions: list[tuple[Box, bool]] = []
        if is_full:
            self._full = now
            self._quick_changes = Changes(cells)
            regions.append((whole, is_thorough))
        if is_thorough:
            self._full_any_way = self._broad = now
            self._broad_changes = Changes(cells)
        elif is_broad:
            self._broad = now
            changed |= self._broad_changes.taken(cells)
        if not is_thorough and (is_broad or not is_full) and changed.any():
            places = regions_of(changed, *shot.size)
            places += self._large_faces(shot, places, whole) if is_broad and not is_full else []
            regions += [(region, is_broad) for region in self._widened(places, whole)]
        if (whole, True) in regions:
            regions = [(whole, True)]
        if not regions:
            self._tracker.pass_time(shot.key.number)
            return
        frame = shot.frame
        self.has_deinterlaced |= frame.is_deinterlaced
        found = distinct(face for region, any_way in regions for face in self._faces_in(frame.pixels, region, any_way))
        if any(face.is_fitted and abs(face.angle) > 2 * _TURNED_DEGREES for face in found):
            self._sideways = now
        self._tracker.see(frame, found, [region for region, _ in regions])

    def _widened(self, places: list[Box], whole: Box) -> list[Box]:
        """With all of each known face that they touch."""
        if len(places) > _MOST_REGIONS:
            return [whole]
        known = [face.box for face in self._tracker.in_sight()]
        touched = [_around(box, whole) for box in known if any(box.intersect(place).area for place in places)]
        regions = merged([*places, *touched], _REGION_OVERHEAD)
        return [whole] if sum(region.area + _REGION_OVERHEAD for region in regions) > whole.area else regions

    def _large_faces(self, shot: "Shot", places: list[Box], whole: Box) -> list[Box]:
        """The regions of those near the changes that nobody is following yet."""
        if min(shot.size) < _LEAST_COARSE_SIDE:
            return [whole]
        changed = reduce(Box.join, places)
        reach = 2 * _COARSE_REACH * min(shot.size)
        x, y, width, height = Box.around(*changed.centre, changed.width + reach, changed.height + reach).intersect(
            whole
        )
        small = resized(shot.frame.pixels[y : y + height, x : x + width], _COARSE_SCALE)
        to_frame = np.array([[1 / _COARSE_SCALE, 0, x], [0, 1 / _COARSE_SCALE, y]])
        boxes = [face.moved(to_frame).box for face in self._detector.detect(small, False)]
        known = [face.box for face in self._tracker.in_sight()]
        return [_around(box, whole) for box in boxes if all(box.overlap(each) < SAME_FACE_OVERLAP for each in known)]

    def _faces_in(self, pixels: np.ndarray, region: Box, any_way_up: bool, may_widen: bool = True) -> list[Detection]:
        """A face that the region's edge cuts is looked at again, whole."""
        x, y, width, height = region
        whole = Box(0, 0, pixels.shape[1], pixels.shape[0])
        any_way_up |= self._quick - self._sideways < _SIDEWAYS_MS
        part = np.ascontiguousarray(pixels[y : y + height, x : x + width])
        seen = [face.moved(np.array([[1, 0, x], [0, 1, y]])) for face in self._detector.detect(part, any_way_up)]
        if not may_widen:
            return seen
        found = [face for face in seen if not _is_cut(face.box, region, whole)]
        again = [(face.box, abs(face.angle) > _TURNED_DEGREES) for face in seen if _is_cut(face.box, region, whole)]
        again += [] if any_way_up else [(box, True) for box in _turned_in(region, self._tracker.in_sight())]
        for box, is_turned in again:
            found += self._faces_in(pixels, _around(box, whole), is_turned, may_widen=False)
        return found


def _turned_in(region: Box, faces: Sequence[Detection]) -> list[Box]:
    return [face.box for face in faces if abs(face.angle) > _TURNED_DEGREES and face.box.intersect(region).area]


def _around(face: Box, whole: Box) -> Box:
    side = _AROUND_A_FACE * face.size + 4 * CELL
    return Box.around(*face.centre, side, side).intersect(whole)


def _is_cut(face: Box, region: Box, whole: Box) -> bool:
    padded = Box.around(*face.centre, face.width + 2 * _EDGE_PIXELS, face.height + 2 * _EDGE_PIXELS).intersect(whole)
    return padded.intersect(region) != padded
