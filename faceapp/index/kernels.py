"""The inner loops of a search, compiled by numba.

Faces lie in blocks of LANES, with the same word of each face side by side, so that the compiler uses vector
instructions on any processor. A padding lane has face id 0, which no search allows.
"""

import numba
import numpy as np

from faceapp.index.simd import LANES, lanes_above, prefetch

_BLOCKS_AHEAD, _RESCORED_AT_ONCE = 4, 16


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
def _rescore(faces: np.ndarray, vectors: np.ndarray, query: np.ndarray, scores: np.ndarray, best: np.ndarray) -> None:
    for face in faces:
        score = np.float32(0)
        for column in range(len(query)):
            score += vectors[face, column] * query[column]
        if score > scores[0]:
            _replace_worst(scores, best, float(score), face)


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
    doubtful, waiting = np.empty(_RESCORED_AT_ONCE + LANES, np.int32), 0
    block_words = 2 * LANES * len(planes)
    for run in range(len(runs)):
        last, following = runs[run, 1], runs[min(run + 1, len(runs) - 1), 0]
        for block in range(runs[run, 0], last):
            # Memory is the limit, and the processor's own read-ahead stops at each page and each leaf.
            ahead = block + _BLOCKS_AHEAD if block + _BLOCKS_AHEAD < last else following + block + _BLOCKS_AHEAD - last
            for word in range(0, block_words, 8):
                prefetch(codes, ahead * block_words + word)
            prefetch(scales, ahead * LANES)
            prefetch(scales, ahead * LANES + 16)
            passed = lanes_above(codes, scales, planes, block, base, slope, scores[0] - offsets[run] - np.float32(1e-6))
            if passed:
                if waiting >= _RESCORED_AT_ONCE:
                    _rescore(doubtful[:waiting], vectors, query, scores, best)
                    waiting = 0
                for lane in range(LANES):
                    if passed >> lane & 1 and allowed[ids[block, lane]]:
                        face = doubtful[waiting] = ids[block, lane]
                        waiting += 1
                        for column in range(0, len(query), 16):
                            prefetch(vectors, face * len(query) + column)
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
