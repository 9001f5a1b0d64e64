"""The attribute-embedded inverted index: for each codeword the faces that have it, and for each face a signature.

It is a series of memory-mapped segments over consecutive face ids. A list is stored as gaps of one byte, in which
255 means "255 further, and read on".
"""

from pathlib import Path

import numpy as np

from faceapp.core.compiled import compiled
from faceapp.index.arrays import read_arrays, write_arrays


def signatures_of(scores: np.ndarray) -> np.ndarray:
    """The signs of (n, up to 64) scores, as one word a face."""
    return np.asarray((scores > 0).astype(np.uint64) @ (np.uint64(1) << np.arange(scores.shape[1], dtype=np.uint64)))


class InvertedIndex:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._segments: list[dict[str, np.ndarray]] = []
        self.last_face = 0
        self.reload()

    def reload(self) -> None:
        """Map the segments that have been added, by this process or another."""
        while (self._folder / f"segment{self.last_face + 1}.json").exists():
            segment = read_arrays(self._folder, f"segment{self.last_face + 1}")[1]
            self._segments.append(segment)
            self.last_face += len(segment["signatures"])

    def append(self, words: np.ndarray, starts: np.ndarray, signatures: np.ndarray, vocabulary: int) -> None:
        """Add the next faces. Those of face i are `words[starts[i] : starts[i + 1]]`."""
        offsets, gaps = _invert(words, starts, vocabulary)
        mapped = {"offsets": offsets, "gaps": gaps, "signatures": signatures}
        write_arrays(self._folder, f"segment{self.last_face + 1}", {}, {}, mapped)
        self.reload()

    def shared_words(self, words: np.ndarray, signature: int, most_differing: int) -> np.ndarray:
        """For each face id, how many `words` it has; 0 if its signature differs in more than `most_differing` bits."""
        counts = [np.zeros(1, np.uint16)]
        for segment in list(self._segments):
            near = np.bitwise_count(segment["signatures"] ^ np.uint64(signature)) <= most_differing
            counts.append(_count(words, segment["offsets"], segment["gaps"], len(near)) * near)
        return np.concatenate(counts)


@compiled()
def _invert(words: np.ndarray, starts: np.ndarray, vocabulary: int) -> tuple[np.ndarray, np.ndarray]:
    offsets = np.zeros(vocabulary + 1, np.uint32)
    previous = np.zeros(vocabulary, np.int32)
    for face in range(len(starts) - 1):
        for word in words[starts[face] : starts[face + 1]]:
            offsets[word + 1] += 1 + (face - previous[word]) // 255
            previous[word] = face
    offsets = np.cumsum(offsets).astype(np.uint32)
    gaps = np.full(offsets[-1], 255, np.uint8)
    ends = offsets[:-1].astype(np.int64)
    previous[:] = 0
    for face in range(len(starts) - 1):
        for word in words[starts[face] : starts[face + 1]]:
            jumps, rest = divmod(face - previous[word], 255)
            gaps[ends[word] + jumps] = rest
            ends[word] += jumps + 1
            previous[word] = face
    return offsets, gaps


@compiled()
def _count(words: np.ndarray, offsets: np.ndarray, gaps: np.ndarray, faces: int) -> np.ndarray:
    counts = np.zeros(faces, np.uint16)
    for word in words:
        face = 0
        for gap in gaps[offsets[word] : offsets[word + 1]]:
            face += gap
            counts[face] += gap != 255
    return counts
