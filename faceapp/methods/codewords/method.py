"""The `codewords` method: LPQ patches, attribute-enhanced sparse coding, and the attribute-embedded inverted index."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from faceapp.core.errors import DamagedData, FaceAppError
from faceapp.core.files.access import lock_at
from faceapp.core.progress import Progress, waiting_for
from faceapp.core.threads import in_parallel
from faceapp.index.arrays import read_arrays, write_arrays
from faceapp.index.inverted import InvertedIndex, signatures_of
from faceapp.learning.codewords.sparse_coder import Codes, SparseCoder
from faceapp.learning.entropy import informative
from faceapp.learning.reduction import covariance, unit_rows
from faceapp.learning.strangers import Baseline
from faceapp.methods.base import Description, FaceSource, Labels, Method, Query, Ranking, Request
from faceapp.records.crops import FaceCrop
from faceapp.records.training import TrainingOptions, TrainingReport
from faceapp.vision.attributes.estimating import attribute_chances
from faceapp.vision.attributes.model import attribute_model
from faceapp.vision.descriptors.patches import component_patches

SAMPLE_SIZE = 5000
PATCH_DIMENSION = 32
SEGMENT_FACES = 16_384
CODED_ATTRIBUTES = 20
SIGNATURE_BITS = 40
MOST_DIFFERING_SHARE = 0.3


def patches_of(crops: list[FaceCrop]) -> np.ndarray:
    return np.array(in_parallel(component_patches, crops), np.float16)


def patch_axes(patches: np.ndarray, progress: Progress) -> dict[str, np.ndarray]:
    """For each patch, the principal axes of its histograms, half whitened."""
    axes = []
    for [place] in progress.blocks("Finding the main axes", range(patches.shape[1]), 1):
        variances, vectors = np.linalg.eigh(covariance(patches[:, place].astype(np.float32)))
        axes.append(vectors[:, -PATCH_DIMENSION:] / np.maximum(variances[-PATCH_DIMENSION:], 1e-5) ** 0.25)
    return {"mean": patches.mean(axis=0, dtype=np.float32), "axes": np.array(axes, np.float16)}


def reduce_patches(patches: np.ndarray, mean: np.ndarray, axes: np.ndarray) -> np.ndarray:
    return unit_rows(((patches - mean).swapaxes(0, 1) @ axes.astype(np.float32, copy=False)).swapaxes(0, 1))


def coded_weights(weights: np.ndarray, relations: np.ndarray) -> np.ndarray:
    """The share of the patches that each attribute gets. The root keeps one rare attribute from taking most."""
    columns = np.arange(len(weights))
    shares = np.sqrt(weights) * np.isin(columns, informative(weights, relations, CODED_ATTRIBUTES))
    return np.asarray(shares if shares.any() else np.isin(columns, attribute_model().offered), float)


@dataclass
class CodewordDescription(Description):
    words: list[np.ndarray]
    signatures: np.ndarray
    scores: dict[int, np.ndarray] = field(default_factory=dict)
    """Once computed, by the number of faces that they cover."""


class Codewords(Method[CodewordDescription]):
    name = "codewords"
    descriptors = ("lpq",)
    uses_attributes = True

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.facts, weights = read_arrays(folder, "model")
        if self.facts["attributes"] != attribute_model().fingerprint:
            raise DamagedData(f"Index {folder.name} was made with other attribute classifiers.")
        self._mean = weights["mean"]
        self._axes = weights["axes"].astype(np.float32)
        self._signed = weights["signed"]
        self._coder = SparseCoder(**self.facts["coder"])
        self._coder.dictionaries_ = weights["atoms"].astype(np.float32)
        self._coder.followed_ = weights["followed"]
        self.index = InvertedIndex(folder)

    @classmethod
    def train(
        cls, faces: FaceSource, labels: Labels, folder: Path, options: TrainingOptions, progress: Progress
    ) -> TrainingReport:
        if labels.attribute_weights is None or labels.attribute_relations is None:
            raise FaceAppError("The codewords method needs the case's attributes.")
        weights = labels.attribute_weights
        relations = labels.attribute_relations
        sample = np.sort(np.random.default_rng(options.seed).permutation(np.flatnonzero(labels.usable))[:SAMPLE_SIZE])
        patches = np.concatenate(
            [patches_of(faces.crops(ids)) for ids in progress.blocks("Sampling atoms", sample, 256)]
        )
        reduction = patch_axes(patches, progress)
        coder = SparseCoder(seed=options.seed, **options.settings)
        settings = dict(vars(coder))
        scores = 2 * faces.attributes(progress)[sample] - 1
        coder.fit(reduce_patches(patches, **reduction), scores, coded_weights(weights, relations))
        signed = informative(weights, relations, SIGNATURE_BITS)
        stored = {
            **reduction,
            "atoms": coder.dictionaries_.astype(np.float16),
            "followed": coder.followed_,
            "signed": signed,
        }
        write_arrays(folder, "model", {"coder": settings, "attributes": attribute_model().fingerprint}, stored)
        cls(folder).add(faces, progress)
        names = np.array(attribute_model().names)
        return TrainingReport(
            seed=options.seed, coded=names[np.unique(coder.followed_)].tolist(), signature=names[signed].tolist()
        )

    def _encode(self, crops: list[FaceCrop], chances: np.ndarray) -> Codes:
        return self._coder.transform(reduce_patches(patches_of(crops), self._mean, self._axes), 2 * chances - 1)

    def describe(self, queries: list[Query]) -> CodewordDescription:
        chances = np.array([attribute_chances(query.crop) for query in queries])
        codes = self._encode([query.crop for query in queries], chances)
        return CodewordDescription(
            np.split(codes.words, codes.starts[1:-1]), signatures_of(chances[:, self._signed] - 0.5)
        )

    def is_behind(self, faces: FaceSource) -> bool:
        return self.index.last_face < faces.last_face

    def add(self, faces: FaceSource, progress: Progress) -> None:
        if not self.is_behind(faces):
            return
        chances = faces.attributes(progress)
        (places, _, atoms) = self._coder.dictionaries_.shape
        with waiting_for(lock_at(self._folder / "adding.lock"), progress):
            self.index.reload()
            waiting = np.arange(self.index.last_face + 1, faces.last_face + 1)
            progress.begin("Encoding faces", len(waiting))
            for start in range(0, len(waiting), SEGMENT_FACES):
                face_ids = waiting[start : start + SEGMENT_FACES]
                words = [np.zeros(0, np.int32)]
                counts = np.zeros(len(face_ids), int)
                for part in np.array_split(face_ids, len(face_ids) // 256 + 1):
                    if len(present := part[faces.present[part]]):
                        codes = self._encode(faces.crops(present), chances[present])
                        words.append(codes.words)
                        counts[present - face_ids[0]] = np.diff(codes.starts)
                    progress.advance(len(part))
                signatures = signatures_of(chances[face_ids][:, self._signed] - 0.5)
                self.index.append(np.concatenate(words), np.r_[0, np.cumsum(counts)], signatures, places * atoms)

    def _all_scores(self, faces: FaceSource, description: CodewordDescription) -> np.ndarray:
        """The share of a probe's codewords that each face has too, averaged over the probes."""
        if faces.last_face not in description.scores:
            limit = round(MOST_DIFFERING_SHARE * len(self._signed))
            each = [
                self.index.shared_words(words, signature, limit)[: faces.last_face + 1] / np.float32(max(len(words), 1))
                for words, signature in zip(description.words, description.signatures, strict=True)
            ]
            description.scores[faces.last_face] = np.mean(each, axis=0)
        return description.scores[faces.last_face]

    def search(
        self, faces: FaceSource, description: CodewordDescription, baseline: Baseline, request: Request
    ) -> Ranking:
        face_ids = np.flatnonzero(request.allowed)
        return Ranking.of(face_ids, self._all_scores(faces, description)[face_ids], request.top)

    def score(
        self, faces: FaceSource, description: CodewordDescription, baseline: Baseline, face_ids: np.ndarray
    ) -> np.ndarray:
        return np.asarray(self._all_scores(faces, description)[face_ids])
