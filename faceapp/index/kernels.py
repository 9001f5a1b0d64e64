"""The inner loops of a search, compiled by numba.

Faces lie in blocks of LANES, with the same byte of each face side by side, so that the compiler uses vector
instructions on any processor. A padding lane has face id 0, which no search allows.
"""

import numpy as np

from faceapp.core.compiled import compiled
from faceapp.index.simd import LANES, LARGEST_ENTRY, lanes_reaching, lowest_bit, prefetch

_BLOCKS_AHEAD = 12
_LINE = 16
_LAG = 4
"""Doubtful faces wait in a line of so many, and what each needs is fetched so many turns ahead."""
_FLOATS_A_CACHE_LINE = 16
_LARGEST_SUM = 65_535


@compiled()
def _replace_worst(scores: np.ndarray, ids: np.ndarray, score: float, face: int) -> None:
    """`scores` is a heap with the worst at its root."""
    slot = 0
    while 2 * slot + 1 < len(scores):
        child = 2 * slot + 1
        if child + 1 < len(scores) and scores[child + 1] < scores[child]:
            child += 1
        if scores[child] >= score:
            break
        scores[slot] = scores[child]
        ids[slot] = ids[child]
        slot = child
    scores[slot] = score
    ids[slot] = face


@compiled()
def _best_first(scores: np.ndarray, ids: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The heap's ids and scores, without the places that were never filled."""
    order = np.array([place for place in np.argsort(scores)[::-1] if ids[place]])
    return ids[order], scores[order]


@compiled(fastmath={"reassoc", "contract"})
def _product(vectors: np.ndarray, row: int, query: np.ndarray) -> np.float32:
    """A vector that is not of unit length is damaged. It scores infinity, so that it is noticed."""
    score = length = np.float32(0)
    for column in range(len(query)):
        score += vectors[row, column] * query[column]
        length += vectors[row, column] * vectors[row, column]
    return score if abs(length - 1) < 1e-3 else np.float32(np.inf)


@compiled()
def exact_scores(vectors: np.ndarray, query: np.ndarray) -> np.ndarray:
    scores = np.empty(len(vectors), np.float32)
    for row in range(len(vectors)):
        scores[row] = _product(vectors, row, query)
    return scores


@compiled()
def exact_scores_by_kind(vectors: np.ndarray, queries: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    """Each row against the query for its kind."""
    scores = np.empty(len(vectors), np.float32)
    for row in range(len(vectors)):
        scores[row] = _product(vectors, row, queries[kinds[row]])
    return scores


@compiled()
def _tables(rotated: np.ndarray) -> tuple[np.ndarray, float, float]:
    """What each half byte of a code adds to its product with the query, which is about base + step * their sum."""
    tables = np.empty((len(rotated) // 4, 2, 16), np.uint8)
    base = 0.0
    widest = 1e-12
    for pair in range(len(rotated) // 2):
        widest = max(widest, 3 * (abs(rotated[2 * pair]) + abs(rotated[2 * pair + 1])))
    step = widest / min(LARGEST_ENTRY, _LARGEST_SUM // (len(rotated) // 2))
    for pair in range(len(rotated) // 2):
        first = rotated[2 * pair]
        second = rotated[2 * pair + 1]
        lowest = -1.5 * (abs(first) + abs(second))
        for code in range(16):
            product = first * (code % 4 - 1.5) + second * (code // 4 - 1.5)
            entry = tables[pair // 2, pair % 2, code] = round((product - lowest) / step)
            base += (product - entry * step) / 16  # The mean of what is left, so that rounding brings no bias.
    return tables, base, step


@compiled()
def scan_codes(
    codes: np.ndarray,
    scales: np.ndarray,
    ids: np.ndarray,
    runs: np.ndarray,
    offsets: np.ndarray,
    rotated: np.ndarray,
    margin: float,
    query: np.ndarray,
    vectors: np.ndarray,
    allowed: np.ndarray,
    top: int,
    floor: float,
) -> tuple[np.ndarray, np.ndarray]:
    """The `top` largest products of `query` with `vectors` above `floor`, in (first, last) runs of blocks.

    Every face is scored from its two-bit code. Each whose estimate comes within `margin` of the list so far is scored
    again from its vector, so the work grows with the doubt and no fixed shortlist can overflow.
    """
    tables, base, step = _tables(rotated)
    scores = np.full(top, floor, np.float32)
    best = np.zeros(top, np.int32)
    line = np.full(_LINE, -1, np.int64)
    turn = 0
    slots = ids.reshape(-1)
    per_step = 1 / step

    # A closure, since numba counts references to each array that is passed to a function.
    def take_in(slot: int, turn: int) -> None:
        """Put a doubtful face at the end of the `line`, by its place in `slots`, and move the others a step on.

        Its id, its flag and its vector lie far apart in memory. Each is asked for some turns before it is read.
        """
        line[turn % _LINE] = slot
        prefetch(slots, max(slot, 0))

        place = (turn - _LAG) % _LINE
        face = line[place] = slots[line[place]] if line[place] >= 0 else -1
        prefetch(allowed, max(face, 0))

        place = (turn - 2 * _LAG) % _LINE
        face = line[place]
        if face >= 0 and allowed[face]:
            for column in range(0, len(query), _FLOATS_A_CACHE_LINE):
                prefetch(vectors, face * len(query) + column)
        else:
            line[place] = -1

        face = line[(turn + 1) % _LINE]
        if face >= 0:
            score = _product(vectors, face, query)
            if score > scores[0]:
                _replace_worst(scores, best, float(score), face)

    for run in range(len(runs)):
        last = runs[run, 1]
        following = runs[min(run + 1, len(runs) - 1), 0]
        for block in range(runs[run, 0], last):
            # Memory is the limit, and the processor's own read-ahead stops at each page and each leaf.
            ahead = block + _BLOCKS_AHEAD if block + _BLOCKS_AHEAD < last else following + block + _BLOCKS_AHEAD - last
            prefetch(scales, 2 * ahead)
            # Of the block's least and greatest scale, the one that lets more faces through.
            bar = scores[0] - offsets[run] - 1e-6
            least = (bar / scales[block, int(bar > 0)] - margin - base) * per_step
            passed = lanes_reaching(codes, tables, block, np.uint16(min(max(least + 1, 0), _LARGEST_SUM)), ahead)
            while passed:
                take_in(block * LANES + lowest_bit(passed), turn)
                passed &= passed - 1
                turn += 1
    for emptying in range(turn, turn + _LINE - 1):
        take_in(-1, emptying)
    return _best_first(scores, best)


@compiled()
def encode(residuals: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each rotated residual at two bits a number, and the scale that makes its estimates unbiased."""
    codes = np.zeros((len(residuals), residuals.shape[1] // 4), np.uint8)
    scales = np.empty(len(residuals), np.float32)
    for row in range(len(residuals)):
        residual = residuals[row]
        energy = np.float32(0)
        for value in residual:
            energy += value * value
        per_step = 1 / max(np.sqrt(energy / len(residual)), 1e-12)
        agreement = 0.0
        for place in range(len(residual)):
            level = int(min(max(residual[place] * per_step + 2, 0), 3))
            agreement += (level - 1.5) * residual[place]
            codes[row, place >> 2] |= level << 2 * (place & 3)
        scales[row] = energy / max(agreement, 1e-12) + 1e-12
    return codes, scales


@compiled(fastmath={"reassoc", "contract"})
def scan_local(
    local: np.ndarray, ids: np.ndarray, first: int, last: int, query: np.ndarray, allowed: np.ndarray, top: int
) -> tuple[np.ndarray, np.ndarray]:
    """The `top` nearest faces in a run of blocks of (dimension, LANES) coordinates, by minus the squared distance."""
    scores = np.full(top, -np.inf, np.float32)
    best = np.zeros(top, np.int32)
    closeness = np.empty(local.shape[2], np.float32)
    for block in range(first, last):
        closeness[:] = 0
        for axis in range(len(query)):
            for lane in range(len(closeness)):
                gap = local[block, axis, lane] - query[axis]
                closeness[lane] -= gap * gap
        bar = scores[0]
        passed = 0
        for lane in range(len(closeness)):
            passed += closeness[lane] > bar
        if passed:
            for lane in range(LANES):
                if closeness[lane] > scores[0] and allowed[ids[block, lane]]:
                    _replace_worst(scores, best, float(closeness[lane]), ids[block, lane])
    return _best_first(scores, best)
