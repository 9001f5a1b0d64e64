"""The directions of a picture's edges, compiled by numba: an import measures them three times for each face."""

import numpy as np

from faceapp.core.compiled import compiled

CELL = 4
_COSINES, _SINES = (wave(np.arange(8) * np.pi / 4).astype(np.float32) for wave in (np.cos, np.sin))


@compiled(fastmath={"nnan", "nsz"}, error_model="numpy")
def edge_means(grey: np.ndarray) -> np.ndarray:
    """(rows, columns, 8): how much the pixels of each 4x4 cell slope in each direction, on average.

    `grey` is float32 with a contrast of about 1. One hard edge must not drown a feature, so strong slopes level off.
    """
    height, width = grey.shape
    means = np.empty((height // CELL, width // CELL, 8), np.float32)
    across = np.zeros(width, np.float32)
    down = np.empty(width, np.float32)
    bar = np.empty(width, np.float32)
    weight = np.empty(width, np.float32)
    sums = np.zeros((8, width), np.float32)
    for y in range(height):
        row = grey[y]
        above = grey[abs(y - 1)]
        below = grey[y + 1 if y + 1 < height else y - 1]
        for x in range(width - 2):
            across[x + 1] = row[x + 2] - row[x]
        for x in range(width):
            down[x] = below[x] - above[x]
            length = np.sqrt(across[x] * across[x] + down[x] * down[x])
            bar[x] = np.float32(0.6) * length
            weight[x] = np.float32(1 / CELL**2) / (length + np.float32(0.25))
        for direction in range(8):
            cosine = _COSINES[direction]
            sine = _SINES[direction]
            for x in range(width):
                sums[direction, x] += max(across[x] * cosine + down[x] * sine - bar[x], np.float32(0)) * weight[x]
        if y % CELL == CELL - 1:
            for column in range(width // CELL):
                for direction in range(8):
                    x = CELL * column
                    pair = sums[direction, x] + sums[direction, x + 1]
                    means[y // CELL, column, direction] = pair + sums[direction, x + 2] + sums[direction, x + 3]
            sums[:] = 0
    return means
