"""The interface behind which every way of ranking faces sits."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np

from faceapp.core.progress import Progress
from faceapp.learning.strangers import Baseline
from faceapp.records.crops import FaceCrop
from faceapp.records.searches import Scope
from faceapp.records.training import TrainingOptions, TrainingReport
from faceapp.vision.condition.calibration import Faces


@dataclass(frozen=True)
class FaceSource:
    """A case's faces at one moment. Arrays have a row for each face id, from the unused 0."""

    embeddings: np.ndarray
    present: np.ndarray
    """False for erased faces. Dismissed ones are indexed too, since they can be restored."""
    crops: Callable[[np.ndarray], list[FaceCrop]]
    attributes: Callable[[Progress], np.ndarray]
    """The chance of each attribute. Computes what is still missing."""
    qualities: np.ndarray
    faults: np.ndarray

    @property
    def described(self) -> Faces:
        return Faces(self.embeddings, self.qualities, self.faults)

    @property
    def last_face(self) -> int:
        return len(self.embeddings) - 1


@dataclass(frozen=True)
class Query:
    crop: FaceCrop
    embedding: np.ndarray


@dataclass(frozen=True)
class Labels:
    """What users have decided about a case, for a method to learn from."""

    people: np.ndarray
    """For each face id, a person's id or -1."""
    usable: np.ndarray
    """For each face id, whether it is kept."""
    probes: list[Query] = field(default_factory=list)
    verdicts: list[tuple[int, int, int]] = field(default_factory=list)
    """A place in `probes`, a face id, and 1 for the same person or -1 for two."""
    attribute_weights: np.ndarray | None = None
    attribute_relations: np.ndarray | None = None
    apart: np.ndarray = field(default_factory=lambda: np.zeros((0, 2), np.int64))
    """Pairs of face ids that share a frame, and so are two people."""
    embed: Callable[[FaceCrop], np.ndarray] | None = None
    """For spoiled copies of crops."""


@dataclass(frozen=True)
class Request:
    top: int
    allowed: np.ndarray
    """A flag for each face id."""
    scope: Scope = Scope.COMPLETE


@dataclass(frozen=True)
class Ranking:
    face_ids: np.ndarray
    scores: np.ndarray
    """Higher is more alike."""
    share: float = 1.0
    leaves: list[int] = field(default_factory=list)
    """The leaves of a learned tree that were visited, starting with the probe's own."""

    @classmethod
    def of(cls, face_ids: np.ndarray, scores: np.ndarray, top: int, **rest: Any) -> "Ranking":
        """The `top` of unsorted scores."""
        if len(scores) > top:
            best = np.argpartition(-scores, top)[:top]
            face_ids = face_ids[best]
            scores = scores[best]
        order = np.lexsort((face_ids, -scores))
        return cls(face_ids[order], scores[order], **rest)


class Description:
    """What a method needs to know of one or more faces of one person. Each method has its own kind."""


Own = TypeVar("Own", bound=Description)


class Method(ABC, Generic[Own]):
    """An instance is a trained index, opened from its folder."""

    name: ClassVar[str]
    descriptors: ClassVar[tuple[str, ...]]
    uses_attributes: ClassVar[bool] = False
    uses_free_pairs: ClassVar[bool] = False
    """Whether it also learns from groups, tracks and frames, which nobody has confirmed."""

    @abstractmethod
    def __init__(self, folder: Path) -> None: ...

    @classmethod
    def without_index(cls) -> Self:
        """For a method that needs no training."""
        raise NotImplementedError(f"the {cls.name} method needs training")

    @classmethod
    @abstractmethod
    def train(
        cls, faces: FaceSource, labels: Labels, folder: Path, options: TrainingOptions, progress: Progress
    ) -> TrainingReport:
        """Write an index into an empty folder."""

    @abstractmethod
    def describe(self, queries: list[Query]) -> Own: ...

    @abstractmethod
    def add(self, faces: FaceSource, progress: Progress) -> None:
        """Take in the faces that have come since training."""

    @abstractmethod
    def search(self, faces: FaceSource, description: Own, baseline: Baseline, request: Request) -> Ranking:
        """`baseline` is what strangers score against the same probes, by the pack's vectors."""

    @abstractmethod
    def score(self, faces: FaceSource, description: Own, baseline: Baseline, face_ids: np.ndarray) -> np.ndarray:
        """The scores that `search` would give these faces."""

    def wants_new_index(self, faces: FaceSource) -> bool:
        """For a method that needs no training: whether building its index now would save time."""
        return False

    def is_behind(self, faces: FaceSource) -> bool:
        """Whether `add` has anything to do."""
        return False

    def embeds(self, face_ids: np.ndarray) -> bool:
        """Whether the learned model holds any of these faces. Erasing one then drops the whole index."""
        return True

    def erase(self, faces: FaceSource, folder: Path, progress: Progress) -> None:
        """Write this index to an empty folder, without the faces that are no longer present."""
        raise NotImplementedError("a method that can be free of a face must be able to erase it")

    def verify(self, faces: FaceSource) -> None:
        """Raise `DamagedData` for damage that opening the index does not show."""
        return
