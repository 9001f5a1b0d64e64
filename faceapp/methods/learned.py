"""What methods share that learn a space of their own, keep each face's vector in it, and rank by cosine."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from faceapp.core.errors import DamagedData
from faceapp.core.files.access import lock_at
from faceapp.core.progress import Progress, waiting_for
from faceapp.index.arrays import read_arrays
from faceapp.index.tree import TreeIndex
from faceapp.index.vectors import VectorFile
from faceapp.learning.reduction import unit_rows
from faceapp.learning.strangers import Baseline
from faceapp.methods.base import Description, FaceSource, Method, Query
from faceapp.methods.sample import queries_of

MODEL = "model"


class KnownFeatures(NamedTuple):
    """Sorted face ids whose features training has computed already, and those features."""

    face_ids: np.ndarray
    features: np.ndarray


@dataclass(frozen=True)
class LearnedDescription(Description):
    features: np.ndarray
    """(F,): the mean of the probes' features."""
    shared: np.ndarray
    """Their unit vector in the metric that all faces share."""


class LearnedMethod(Method[LearnedDescription]):
    """The folder holds the model, append-only vector files, and a tree over the faces known at training."""

    def __init__(self, folder: Path, building: bool = False) -> None:
        self.folder = folder
        self.facts, self.weights = read_arrays(folder, MODEL)
        self._load_model()
        widths = self._file_widths()
        self.files = {
            name: VectorFile.create(folder / f"{name}.vec", width) if building else VectorFile(folder / f"{name}.vec")
            for name, width in widths.items()
        }
        if not building:
            self.index = TreeIndex(folder)
            for file in self.files.values():
                file.rows(self.index.last_face + 1)

    @abstractmethod
    def _load_model(self) -> None:
        """Make ready what `facts` and `weights` describe."""

    @abstractmethod
    def _file_widths(self) -> dict[str, int]:
        """The vector files. The last is `shared`: unit vectors in the metric that all faces share."""

    @abstractmethod
    def features(self, queries: list[Query]) -> np.ndarray:
        """(n, F): the descriptors that the learned part starts from."""

    @abstractmethod
    def _rows(self, features: np.ndarray) -> dict[str, np.ndarray]:
        """What each vector file holds for these faces."""

    @abstractmethod
    def write_tree(self, present: np.ndarray, progress: Progress) -> None: ...

    def shared(self, faces: FaceSource) -> np.ndarray:
        return self.files["shared"].rows(faces.last_face + 1)

    def describe(self, queries: list[Query]) -> LearnedDescription:
        features = self.features(queries)
        return LearnedDescription(features.mean(axis=0), unit_rows(self._rows(features)["shared"].sum(axis=0)))

    def score(
        self, faces: FaceSource, description: LearnedDescription, baseline: Baseline, face_ids: np.ndarray
    ) -> np.ndarray:
        return np.asarray(self.shared(faces)[face_ids] @ description.shared)

    def is_behind(self, faces: FaceSource) -> bool:
        return len(self.files["shared"]) <= faces.last_face

    def add(self, faces: FaceSource, progress: Progress, known: KnownFeatures | None = None) -> None:
        if not self.is_behind(faces):
            return
        # Any search may find the index behind, and without the case's writer lock.
        with waiting_for(lock_at(self.folder / "adding.lock"), progress):
            waiting = np.arange(len(self.files["shared"]), faces.last_face + 1)
            for face_ids in progress.blocks("Describing faces", waiting, 128):
                present = faces.present[face_ids]
                self.append(self._features_of(faces, face_ids[present], known) if present.any() else None, present)

    def stored_features(self, faces: FaceSource, face_ids: np.ndarray) -> np.ndarray:
        return self.features(queries_of(faces, face_ids))

    def _features_of(self, faces: FaceSource, face_ids: np.ndarray, known: KnownFeatures | None) -> np.ndarray:
        if known is None:
            return self.stored_features(faces, face_ids)
        places = np.searchsorted(known.face_ids, face_ids).clip(0, len(known.face_ids) - 1)
        features = known.features[places]
        new = known.face_ids[places] != face_ids
        if new.any():
            features[new] = self.stored_features(faces, face_ids[new])
        return features

    def append(self, features: np.ndarray | None, present: np.ndarray) -> None:
        """Add the next faces. `features` has a row for each that is `present`; the others get zeros."""
        face_ids = len(self.files["shared"]) + np.arange(len(present))
        described = {} if features is None else self._rows(features)
        for name, file in self.files.items():  # `shared` goes last: its length says how far all have come.
            rows = np.zeros((len(face_ids), file.dimension), np.float32)
            rows[present] = described.get(name, 0)
            file.write(face_ids, rows)

    def embeds(self, face_ids: np.ndarray) -> bool:
        # Probes have no ids here, and erasing a person erases their probes too.
        return bool(np.isin(face_ids, self.weights["sampled"]).any() or self.facts["probes"])

    def erase(self, faces: FaceSource, folder: Path, progress: Progress) -> None:
        self.copy_with(folder, faces.present[: len(self.files["shared"])], [], progress)

    def verify(self, faces: FaceSource) -> None:
        count = min(len(self.files["shared"]), faces.last_face + 1)
        for ids in np.array_split(np.flatnonzero(faces.present[:count]), count // 50_000 + 1):
            lengths = np.linalg.norm(self.files["shared"].rows(count)[ids], axis=1)
            if not np.isclose(lengths, 1, atol=1e-3).all():
                raise DamagedData(f"Index {self.folder.name} is damaged: its vectors have changed.")

    @classmethod
    def index_faces(cls, faces: FaceSource, folder: Path, known: KnownFeatures, progress: Progress) -> None:
        """Stream all faces through the model that has been written to `folder`."""
        method = cls(folder, building=True)
        method.add(faces, progress, known)
        method.write_tree(faces.present, progress)

    def copy_with(
        self, folder: Path, present: np.ndarray, more: Iterable[np.ndarray], progress: Progress
    ) -> "LearnedMethod":
        """A new index of the same model: the faces that are `present`, then blocks of `more` features."""
        for path in self.folder.glob(f"{MODEL}.*"):
            (folder / path.name).write_bytes(path.read_bytes())
        copy = type(self)(folder, building=True)
        for face_ids in progress.blocks("Copying the index", np.arange(1, len(present)), 50_000):
            for name, file in self.files.items():
                copy.files[name].write(face_ids, file.rows(len(present))[face_ids] * present[face_ids, None])
        for features in more:
            copy.append(features, np.ones(len(features), bool))
        copy.write_tree(np.r_[present, np.ones(len(copy.files["shared"]) - len(present), bool)], progress)
        return type(self)(folder)
