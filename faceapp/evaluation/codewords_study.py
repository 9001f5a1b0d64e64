"""The table of the codewords paper: each part of its method alone and together, with and without entropy weights."""

import tempfile
from pathlib import Path

import numpy as np

from faceapp.case.looks import attributes
from faceapp.core.progress import Progress
from faceapp.core.threads import in_parallel
from faceapp.evaluation import metrics, plots
from faceapp.evaluation.trial import Evaluation, Trial, open_trial
from faceapp.index.inverted import InvertedIndex, signatures_of
from faceapp.learning.codewords.sparse_coder import HARD, PLAIN, SOFT, SparseCoder
from faceapp.learning.entropy import informative
from faceapp.learning.reduction import unit_rows
from faceapp.methods.base import FaceSource, Ranking
from faceapp.methods.codewords import method
from faceapp.records.crops import FaceCrop
from faceapp.vision.attributes.estimating import attribute_chances
from faceapp.vision.descriptors.patches import component_patches

Scores = np.ndarray
"""(queries with a face, faces)"""


def reproduce(plan: Evaluation, output: Path, progress: Progress) -> str:
    with open_trial(plan, progress) as trial:
        parts = _Parts(trial, progress)
        relevant = trial.relevant(plan.images)

        def figure(scores: Scores) -> str:
            rows = iter(scores)
            face_ids = parts.face_ids
            hits = trial.hits(
                [Ranking.of(face_ids, next(rows), len(face_ids)) if probe else None for probe in trial.probes]
            )
            return f"{metrics.mean_average_precision(hits, relevant):.1f}"

        plain = parts.shared_words(PLAIN, False)
        table = {"LBP": [figure(parts.raw["lbp"]), ""], "LPQ": [figure(parts.raw["lpq"]), ""]}
        table |= {
            "Attributes alone": [],
            "Plain sparse codes": [figure(plain), ""],
            "ASC hard": [],
            "ASC soft": [],
            "AEI": [],
            "ASC + AEI": [],
        }
        for weighted in (False, True):
            soft = parts.shared_words(SOFT, weighted)
            near = parts.near(weighted)
            table["Attributes alone"].append(figure(parts.attribute_likeness(weighted)))
            table["ASC hard"].append(figure(parts.shared_words(HARD, weighted)))
            table["ASC soft"].append(figure(soft))
            table["AEI"].append(figure(plain * near))
            table["ASC + AEI"].append(figure(soft * near))
    headings = ["Method", "Equal weights", "Entropy weights"]
    return plots.markdown_table(
        "Mean average precision on `map`", headings, [[name, *row] for name, row in table.items()]
    )


class _Parts:
    """Describes the gallery once, for all the rows of the table. Without weights, all attributes count alike."""

    def __init__(self, trial: Trial, progress: Progress) -> None:
        self._progress = progress
        faces = trial.case.face_source(trial.case.snapshot())
        self.face_ids = np.flatnonzero(faces.present)
        crops = [probe.crop.decode() for probe in trial.probes if probe]
        self._scores = 2 * faces.attributes(progress)[self.face_ids] - 1
        self._query_scores = 2 * np.array(in_parallel(attribute_chances, crops)) - 1
        weighting = attributes.weighting(trial.case)
        assert weighting is not None
        self._weights = weighting.weights
        self._relations = weighting.fitted.relations_
        self._sample = np.sort(np.random.default_rng(0).permutation(len(self.face_ids))[: method.SAMPLE_SIZE])
        self._describe(faces, crops)

    def _describe(self, faces: FaceSource, crops: list[FaceCrop]) -> None:
        def both(crops: list[FaceCrop]) -> dict[str, np.ndarray]:
            return {
                "lpq": method.patches_of(crops),
                "lbp": np.array(in_parallel(lambda crop: component_patches(crop, "lbp"), crops)),
            }

        def flat(patches: np.ndarray) -> np.ndarray:
            return unit_rows(patches.reshape(len(patches), -1).astype(np.float32))

        reduction = method.patch_axes(method.patches_of(faces.crops(self.face_ids[self._sample])), self._progress)
        queries = both(crops)
        self._query_patches = method.reduce_patches(queries["lpq"], **reduction)
        patches = []
        raw: dict[str, list[np.ndarray]] = {"lbp": [], "lpq": []}
        for ids in self._progress.blocks("Describing patches", self.face_ids, 1000):
            gallery = both(faces.crops(ids))
            patches.append(method.reduce_patches(gallery["lpq"], **reduction))
            for kind, found in raw.items():
                found.append(flat(queries[kind]) @ flat(gallery[kind]).T)
        self._patches = np.concatenate(patches)
        self.raw = {kind: np.hstack(found) for kind, found in raw.items()}

    def attribute_likeness(self, weighted: bool) -> Scores:
        weights = self._weights if weighted else np.ones(len(self._weights))
        return np.array([-np.square(self._scores - row) @ weights for row in self._query_scores])

    def near(self, weighted: bool) -> np.ndarray:
        count = method.SIGNATURE_BITS
        everything = np.random.default_rng(0).permutation(len(self._weights))
        signed = informative(self._weights, self._relations, count) if weighted else everything[:count]
        differing = np.bitwise_count(
            signatures_of(self._query_scores[:, signed])[:, None] ^ signatures_of(self._scores[:, signed])
        )
        return np.asarray(differing <= round(method.MOST_DIFFERING_SHARE * len(signed)))

    def shared_words(self, form: str, weighted: bool) -> Scores:
        weights = method.coded_weights(self._weights, self._relations) if weighted else np.ones(len(self._weights))
        coder = SparseCoder(form).fit(self._patches[self._sample], self._scores[self._sample], weights)
        queries = coder.transform(self._query_patches, self._query_scores)
        vocabulary = coder.dictionaries_[:, 0].size
        with tempfile.TemporaryDirectory(prefix="faceapp-", ignore_cleanup_errors=True) as folder:
            index = InvertedIndex(Path(folder))
            for rows in self._progress.blocks(f"Encoding, {form}", np.arange(len(self.face_ids)), 2000):
                codes = coder.transform(self._patches[rows], self._scores[rows])
                index.append(codes.words, codes.starts, np.zeros(len(rows), np.uint64), vocabulary)
            return np.array(
                [index.shared_words(words, 0, 0)[1:] for words in np.split(queries.words, queries.starts[1:-1])], float
            )
