"""The faces that a method trains on: a bounded sample, so that memory does not grow with the case."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import scipy

from faceapp.core.progress import Progress
from faceapp.learning.pairs import NO_PAIRS, UNKNOWN, among, groups_of
from faceapp.learning.reduction import unit_rows
from faceapp.methods.base import FaceSource, Labels, Query
from faceapp.records.training import CURVE_RANKS, Curve, Metric, TrainingReport

FACES_PER_PERSON = 60
HELD_OUT_SHARE = 0.2
FEWEST_HELD_OUT = 5


@dataclass(frozen=True)
class Sample:
    """Rows are the sampled faces, then the probes that verdicts speak of."""

    face_ids: np.ndarray
    probes: list[Query]
    people: np.ndarray
    different: np.ndarray
    """Pairs that a reviewer has told apart, or that share a frame."""

    def blocks(self, faces: FaceSource, progress: Progress) -> Iterator[list[Query]]:
        for ids in progress.blocks("Describing faces to learn from", self.face_ids, 256):
            yield queries_of(faces, ids)
        if self.probes:
            yield self.probes

    def described(
        self, faces: FaceSource, describe: Callable[[list[Query]], np.ndarray], progress: Progress
    ) -> np.ndarray:
        rows = np.zeros((0, 0), np.float32)
        done = 0
        for block in map(describe, self.blocks(faces, progress)):
            if not done:
                rows = np.empty((len(self.people), block.shape[1]), block.dtype)
            rows[done : done + len(block)] = block
            done += len(block)
        return rows


def queries_of(faces: FaceSource, face_ids: np.ndarray) -> list[Query]:
    return [Query(*both) for both in zip(faces.crops(face_ids), faces.embeddings[face_ids], strict=True)]


def draw_sample(labels: Labels, size: int, rng: np.random.Generator) -> Sample:
    """Faces with verdicts first, then people with several faces, then any others."""
    judged = np.unique([face for _, face, _ in labels.verdicts]).astype(np.int64)
    groups = [rng.permutation(rows)[:FACES_PER_PERSON] for rows in groups_of(labels.people) if len(rows) > 1]
    named = np.concatenate([judged, *(groups[place] for place in rng.permutation(len(groups)))])[: size * 3 // 4]
    spare = labels.usable.copy()
    spare[named] = False
    face_ids = np.union1d(np.r_[judged, named], rng.permutation(np.flatnonzero(spare))[: size - len(named)])
    people = np.r_[labels.people[face_ids], np.full(len(labels.probes), UNKNOWN)]
    rows = [(len(face_ids) + probe, np.searchsorted(face_ids, face), label) for probe, face, label in labels.verdicts]
    pairs = np.array(rows, np.int64) if rows else NO_PAIRS
    apart = among(np.column_stack([labels.apart, np.full(len(labels.apart), -1)]), face_ids)
    different = np.vstack([pairs[pairs[:, 2] < 0], apart])
    return Sample(face_ids, labels.probes, _joined(people, pairs[pairs[:, 2] > 0]), different)


def _joined(people: np.ndarray, same: np.ndarray) -> np.ndarray:
    """Labels under which faces that share a name or a verdict are one person."""
    by_name = [(rows[0], row) for rows in groups_of(people) for row in rows]
    links = np.array(by_name + [(first, second) for first, second, _ in same], np.int64).reshape(-1, 2)
    graph = scipy.sparse.coo_array((np.ones(len(links)), (links[:, 0], links[:, 1])), shape=(len(people),) * 2)
    return np.where(
        np.isin(np.arange(len(people)), links),
        scipy.sparse.csgraph.connected_components(graph, directed=False)[1],
        UNKNOWN,
    )


class HeldOut:
    """Searches among the sample with faces of people that training did not see."""

    def __init__(self, people: np.ndarray, held: np.ndarray) -> None:
        groups = groups_of(np.where(held, people, UNKNOWN))
        self.people = len(groups)
        self.queries = np.concatenate([rows[:3] for rows in groups])[:600]
        self._same = people[self.queries, None] == people

    def cosines(self, vectors: np.ndarray) -> np.ndarray:
        unit = unit_rows(vectors)
        return np.asarray(unit[self.queries] @ unit.T)

    def curve(self, scores: np.ndarray) -> list[float]:
        """1-call@n for each of CURVE_RANKS, from (queries, rows) scores. A row that is not searched has -inf."""
        scores = scores.copy()
        scores[np.arange(len(scores)), self.queries] = -np.inf
        best = np.where(self._same, scores, -np.inf).max(axis=1)
        ahead = np.where(np.isfinite(best), ((scores >= best[:, None]) & ~self._same).sum(axis=1), np.inf)
        return [round(100 * float((ahead < n).mean()), 1) for n in CURVE_RANKS]


def with_outcome(report: TrainingReport, people: np.ndarray) -> TrainingReport:
    """A learned metric ranks only if it was measured to be no worse than the untrained one, up to rank 20."""
    curves = report.curves
    ranks = slice(CURVE_RANKS.index(20) + 1)
    helps = curves is not None and sum(curves[Curve.COMPLETE][ranks]) >= sum(curves[Curve.UNTRAINED][ranks])
    repeated = sum(len(rows) > 1 for rows in groups_of(people))
    return replace(report, metric=Metric.LEARNED if helps else Metric.UNTRAINED, people=repeated)
