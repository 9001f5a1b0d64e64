"""The inner loops of a search, compiled by numba.

Faces lie in blocks of LANES, with the same word of each face side by side, so that the compiler uses vector
instructions on any processor. A padding lane has face id 0, which no search allows.
"""

from typing import Any

import numba
import numpy as np
from numba.extending import intrinsic

LANES = 32


def _define_popcount(_typing: Any, _word: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.uint64), emit


_popcount: Any = intrinsic(_define_popcount)


@numba.njit(cache=True, nogil=True)
def _replace_worst(scores: np.ndarray, ids: np.ndarray, score: float, face: int) -> None:
    """`scores` is a heap with the worst at its root."""
    slot = 0
    while 2 * slot + 1 < len(scores):
        child = 2 * slot + 1
        if child + 1 < len(scores) and scores[child + 1] < scores[child]:
            child += 1
        if scores[child] >= score:
            break
        scores[slot], ids[slot] = scores[child], ids[child]
        slot = child
    scores[slot], ids[slot] = score, face


@numba.njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})
def _rescore(
    faces: np.ndarray, vectors: np.ndarray, query: np.ndarray, scores: np.ndarray, best: np.ndarray
) -> np.float32:
    # Touching every row first lets the processor fetch them all at once, where the products would wait for each.
    touched = np.float32(0)
    for face in faces:
        for column in range(0, len(query), 16):
            touched += vectors[face, column]
    for face in faces:
        score = np.float32(0)
        for column in range(len(query)):
            score += vectors[face, column] * query[column]
        if score > scores[0]:
            _replace_worst(scores, best, float(score), face)
    return touched


@numba.njit(cache=True, nogil=True)
def _bit_planes(rotated: np.ndarray) -> tuple[np.ndarray, float]:
    """The query at four bits a number: (words, 4) planes, and the value of one step."""
    step = max(np.abs(rotated).max() / 7.5, 1e-12)
    planes = np.zeros((len(rotated) // 64, 4), np.uint64)
    for position in range(len(rotated)):
        level = min(int(rotated[position] / step + 8), 15)
        for bit in range(4):
            planes[position // 64, bit] |= np.uint64(level >> bit & 1) << np.uint64(position % 64)
    return planes, step


@numba.njit(cache=True, nogil=True)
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
) -> tuple[np.ndarray, np.ndarray]:
    """The `top` largest products of `query` with `vectors`, among the faces in (first, last) runs of blocks.

    Every face is scored from its two-bit code. Each whose estimate comes within `margin` of the list so far is scored
    again from its vector, so the work grows with the doubt and no fixed shortlist can overflow.
    """
    planes, step = _bit_planes(rotated)
    # Both sides are sums of +-1 planes, so their product is a weighted sum of Hamming distances.
    base, slope = np.float32(step * 45 * len(rotated) / 4 + margin), np.float32(step / 2)
    scores, best = np.full(top, -np.inf, np.float32), np.zeros(top, np.int32)
    distance, bound = np.empty(LANES, np.int64), np.empty(LANES, np.float32)
    doubtful, waiting = np.empty(2 * LANES, np.int32), 0
    for run in range(len(runs)):
        for block in range(runs[run, 0], runs[run, 1]):
            distance[:] = 0
            for word in range(len(planes)):
                q0, q1, q2, q3 = planes[word, 0], planes[word, 1], planes[word, 2], planes[word, 3]
                for lane in range(codes.shape[3]):
                    low, high = codes[block, word, 0, lane], codes[block, word, 1, lane]
                    distance[lane] += (
                        _popcount(low ^ q0)
                        + 2 * (_popcount(low ^ q1) + _popcount(high ^ q0))
                        + 4 * (_popcount(low ^ q2) + _popcount(high ^ q1))
                        + 8 * (_popcount(low ^ q3) + _popcount(high ^ q2))
                        + 16 * _popcount(high ^ q3)
                    )
            bar, passed = scores[0] - offsets[run] - np.float32(1e-6), 0
            for lane in range(scales.shape[1]):
                bound[lane] = scales[block, lane] * (base - slope * np.float32(distance[lane]))
                passed += bound[lane] > bar
            if passed:
                for lane in range(LANES):
                    if bound[lane] > bar and allowed[ids[block, lane]]:
                        doubtful[waiting] = ids[block, lane]
                        waiting += 1
                if waiting >= LANES:
                    _rescore(doubtful[:waiting], vectors, query, scores, best)
                    waiting = 0
    _rescore(doubtful[:waiting], vectors, query, scores, best)
    order = np.argsort(-scores)[: np.count_nonzero(best)]
    return best[order], scores[order]


@numba.njit(cache=True, nogil=True)
def encode(residuals: np.ndarray, slots: np.ndarray, codes: np.ndarray, scales: np.ndarray) -> None:
    """Write each rotated residual at two bits a number, with the scale that makes its estimates unbiased."""
    for row in range(len(residuals)):
        block, lane = divmod(slots[row], LANES)
        residual = residuals[row]
        energy = np.float32(0)
        for value in residual:
            energy += value * value
        per_step = 1 / max(np.sqrt(energy / len(residual)), 1e-12)
        agreement = 0.0
        for word in range(len(residual) // 64):
            low = high = np.uint64(0)
            for bit in range(64):
                value = residual[64 * word + bit]
                level = int(min(max(value * per_step + 2, 0), 3))
                agreement += (level - 1.5) * value
                low |= np.uint64(level & 1) << np.uint64(bit)
                high |= np.uint64(level >> 1) << np.uint64(bit)
            codes[block, word, 0, lane], codes[block, word, 1, lane] = low, high
        scales[block, lane] = energy / max(agreement, 1e-12)


@numba.njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})
def scan_local(
    local: np.ndarray, ids: np.ndarray, first: int, last: int, query: np.ndarray, allowed: np.ndarray, top: int
) -> tuple[np.ndarray, np.ndarray]:
    """The `top` nearest faces in a run of blocks of (dimension, LANES) coordinates, by minus the squared distance."""
    scores, best = np.full(top, -np.inf, np.float32), np.zeros(top, np.int32)
    closeness = np.empty(local.shape[2], np.float32)
    for block in range(first, last):
        closeness[:] = 0
        for axis in range(len(query)):
            for lane in range(len(closeness)):
                gap = local[block, axis, lane] - query[axis]
                closeness[lane] -= gap * gap
        bar, passed = scores[0], 0
        for lane in range(len(closeness)):
            passed += closeness[lane] > bar
        if passed:
            for lane in range(LANES):
                if closeness[lane] > scores[0] and allowed[ids[block, lane]]:
                    _replace_worst(scores, best, float(closeness[lane]), ids[block, lane])
    order = np.argsort(-scores)[: np.count_nonzero(best)]
    return best[order], scores[order]
