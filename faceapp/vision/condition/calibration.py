"""How one pack's vectors respond to each fault, learned from spoiled copies of the reference faces.

A vector says what state a face is in as well as whose it is, so a grainy face is nearer to grainy strangers than to
its own clear photo. Each fault moves vectors by a mean, and scatters them along some axes. Both are taken out.
"""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from faceapp.records.quality import Fault

_AXES = 48
_MEAN_PRIOR = 8
"""A fault's mean is shrunk towards clear faces', as if by so many faces."""
_SCATTER_PRIOR = 100
"""The same for its scatter, towards that of all faults."""
_GENTLENESS = 2.0
"""An axis loses half where its scatter is this many times the mean."""
_GENTLENESS_DIMENSION = 128
"""With more dimensions, the same number of copies shows their scatter less well, and gentleness grows in step."""
_FEWEST_COPIES = 40


@dataclass(frozen=True)
class Faces:
    """(n, D) unit vectors, each with its face's quality, from 0 to 1, and `Fault`."""

    vectors: np.ndarray
    qualities: np.ndarray
    faults: np.ndarray

    @classmethod
    def of(cls, faces: Sequence[tuple[np.ndarray, float, int]]) -> "Faces":
        """From the vector, quality and fault of each of one face or more."""
        vectors, qualities, faults = zip(*faces, strict=True)
        return cls(np.array(vectors), np.array(qualities), np.array(faults))

    def __len__(self) -> int:
        return len(self.vectors)

    def __getitem__(self, rows: np.ndarray | slice | list[int]) -> "Faces":
        return Faces(self.vectors[rows], self.qualities[rows], self.faults[rows])

    @property
    def are_whole(self) -> np.ndarray:
        """For each row. A vector that is not of unit length is damaged."""
        with np.errstate(all="ignore"):
            return np.asarray(np.isclose(np.linalg.norm(self.vectors, axis=1), 1, atol=1e-3))


@dataclass(frozen=True)
class Calibration:
    means: np.ndarray
    """(faults, D): the mean vector of faces with each fault."""
    axes: np.ndarray
    """(faults, axes, D), each scaled by the root of the share that is taken out along it."""
    strangers: np.ndarray
    """(n, D): the clear reference faces, less their mean."""
    copies: np.ndarray
    """(faults,): how many spoiled copies showed each fault."""

    @classmethod
    def fitted(cls, clear: np.ndarray, copies: Faces, originals: np.ndarray) -> "Calibration":
        """From (n, D) `clear` vectors and their spoiled `copies`. `originals` has the row that each was made from."""
        centre = clear.mean(axis=0)
        harm = copies.vectors - clear[originals]
        pooled = harm.T @ harm / len(harm)
        dimension = len(centre)
        gentleness = _GENTLENESS * max(dimension / _GENTLENESS_DIMENSION, 1) * np.trace(pooled) / dimension + 1e-12
        count = min(_AXES, dimension)
        means = np.tile(centre, (len(Fault), 1))
        axes = np.zeros((len(Fault), count, dimension), np.float32)
        for fault in set(Fault) - {Fault.NONE}:
            own = harm[copies.faults == fault]
            vectors = copies.vectors[copies.faults == fault]
            means[fault] += (vectors - centre).sum(axis=0) / (len(own) + _MEAN_PRIOR)
            scatter = (own.T @ own + _SCATTER_PRIOR * pooled) / (len(own) + _SCATTER_PRIOR)
            variances, directions = np.linalg.eigh(scatter)
            removed = variances.clip(0) / (variances.clip(0) + gentleness)
            # What all the axes lose is no loss, since a score is judged against its spread.
            removed = 1 - (1 - removed[-count:]) / (1 - removed[-count])
            axes[fault] = (directions[:, -count:] * np.sqrt(removed)).T
        return cls(means, axes, clear - centre, np.bincount(copies.faults, minlength=len(Fault)))

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> "Calibration":
        return cls(arrays["means"], arrays["axes"], arrays["strangers"], arrays["copies"])

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {name: np.asarray(getattr(self, name)) for name in ("means", "axes", "strangers", "copies")}

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(b"".join(array.tobytes() for array in self.to_arrays().values())).hexdigest()

    @cached_property
    def spread(self) -> float:
        """The standard deviation of the cosine between two clear strangers."""
        units = self.strangers / np.linalg.norm(self.strangers, axis=1, keepdims=True)
        with_others = (units @ self.strangers.T)[~np.eye(len(units), dtype=bool)]
        return max(float(with_others.std()), 1e-6)

    @cached_property
    def effects(self) -> np.ndarray:
        """(faults,): how much each adds to the cosine of two strangers who both have it."""
        return np.asarray(np.square(self.means - self.means[Fault.NONE]).sum(axis=1))

    @cached_property
    def is_learned(self) -> np.ndarray:
        """(faults,): whether enough copies showed each. Unusual faces are of no one kind, so nothing is learned."""
        return np.asarray((self.copies >= _FEWEST_COPIES) & ~np.isin(list(Fault), (Fault.NONE, Fault.UNUSUAL)))

    @cached_property
    def _towards_faults(self) -> np.ndarray:
        """(D, learned faults): the way that each moves a vector, in standard deviations of clear faces that way."""
        ways = (self.means - self.means[Fault.NONE])[self.is_learned].T
        ways = ways / np.maximum(np.linalg.norm(ways, axis=0), 1e-9)
        return np.asarray(ways / np.maximum((self.strangers @ ways).std(axis=0), self.spread))

    def drift(self, vectors: np.ndarray) -> np.ndarray:
        """For each of (n, D) vectors, the most deviations that it lies from clear faces towards any learned fault."""
        return np.asarray(((vectors - self.means[Fault.NONE]) @ self._towards_faults).max(axis=1, initial=0))

    def cleaned(self, vectors: np.ndarray, fault: int) -> np.ndarray:
        """(n, D) rows, with less of what this fault scatters."""
        return np.asarray(vectors - vectors @ self.axes[fault].T @ self.axes[fault]) if fault else vectors

    def identities(self, faces: Faces) -> np.ndarray:
        """(n, D) unit vectors: what each face's vector says of its person alone."""
        rows = faces.vectors - self.means[faces.faults]
        for fault in np.unique(faces.faults).tolist():
            rows[faces.faults == fault] = self.cleaned(rows[faces.faults == fault], fault)
        return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9))

    def queries(self, identities: np.ndarray, fault: int) -> np.ndarray:
        """(n, D) unit vectors to multiply with the vectors of faces that have this fault."""
        rows = self.cleaned(identities, fault)
        return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9))
