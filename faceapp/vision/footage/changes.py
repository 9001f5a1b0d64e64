"""Where a picture has changed since it was last looked at. All here works on cells, each one mean grey level."""

from collections.abc import Sequence

import cv2
import numpy as np

from faceapp.records.geometry import Box

CELL = 8
"""In pixels across."""

# Changes are in grey levels.
_CUT = 18
_LEAST_CHANGE = 5
_LEAST_IN_THE_DARK = 1.5
_LEAST_CHANGE_SHARE = 0.04
"""Of the brightest part's level above black."""
_BLACK = 16
_SURE_CHANGE = 12
_NOISE_MEDIANS = 7
_FEWEST_CELLS = 3
"""Among a cell and its eight neighbours. Noise is seldom so close together, and the smallest face is larger."""
_MARGIN_CELLS = 4
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def is_cut(before: np.ndarray | None, cells: np.ndarray) -> bool:
    return before is None or before.shape != cells.shape or cv2.mean(cv2.absdiff(before, cells))[0] > _CUT


class Changes:
    """Each cell is compared with what it was when last looked at, so that someone who creeps in adds up to a change."""

    def __init__(self, cells: np.ndarray) -> None:
        self._seen = cells.copy()

    def taken(self, cells: np.ndarray) -> np.ndarray:
        """A uint8 flag for each changed cell. The caller looks at those, so from now on they count as seen."""
        difference = cells - self._seen
        difference -= np.median(difference[::3, ::3])  # Lamps flicker, and cameras adjust their exposure.
        size = np.abs(difference)
        bright = float(np.percentile(cells[::3, ::3], 95))
        least = min(max(_LEAST_CHANGE_SHARE * (bright - _BLACK), _LEAST_IN_THE_DARK), _LEAST_CHANGE)
        threshold = min(max(_NOISE_MEDIANS * float(np.median(size[::3, ::3])), least), _SURE_CHANGE)
        over = (size > threshold).astype(np.uint8)
        changed = over & (cv2.boxFilter(over, -1, (3, 3), normalize=False) >= _FEWEST_CELLS)
        np.copyto(self._seen, cells, where=cv2.dilate(changed, _NEIGHBOURS) > 0)
        return np.asarray(changed)


def regions_of(changed: np.ndarray, width: int, height: int) -> list[Box]:
    """Boxes around the changed cells, with a margin, in a frame of this size."""
    reach = 2 * _MARGIN_CELLS + 1
    places = cv2.connectedComponentsWithStats(cv2.dilate(changed, np.ones((reach, reach), np.uint8)))[2][1:, :4]
    scale = np.array([width / changed.shape[1], height / changed.shape[0]])
    corners = np.rint(places[:, :2] * scale).astype(int)
    sizes = np.rint((places[:, :2] + places[:, 2:]) * scale).astype(int) - corners
    return [Box(*place) for place in np.hstack([corners, sizes]).tolist()]


def merged(regions: Sequence[Box], overhead: int) -> list[Box]:
    """Two become one wherever that is less to search. Each region costs `overhead` pixels more than its own."""
    kept: list[Box] = []
    for region in regions:
        while near := next(
            (each for each in kept if each.join(region).area <= each.area + region.area + overhead), None
        ):
            kept.remove(near)
            region = region.join(near)
        kept.append(region)
    return kept
