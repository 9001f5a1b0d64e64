"""The `hierarchy` method: a tree of learned local metrics (Bhattarai, Sharma, Jurie and Pérez, 2014)."""

from pathlib import Path
from typing import Any

import numpy as np

from faceapp.core.progress import Progress
from faceapp.index.spilled import SpilledIndex, write_spilled
from faceapp.index.tree import write_tree
from faceapp.learning.metric_tree import MetricTree
from faceapp.learning.reduction import unit_rows
from faceapp.learning.strangers import Baseline
from faceapp.methods.base import FaceSource, Labels, Query, Ranking, Request
from faceapp.methods.hierarchy.features import MOST_PLACES, QUICK_SHARE, SHORTLIST, raw_descriptors
from faceapp.methods.learned import LearnedDescription, LearnedMethod
from faceapp.records.searches import Scope
from faceapp.records.training import TrainingOptions, TrainingReport


class Hierarchy(LearnedMethod):
    name = "hierarchy"
    descriptors = ("lbp", "embedding")
    uses_free_pairs = True

    def __init__(self, folder: Path, building: bool = False) -> None:
        super().__init__(folder, building)
        self.spilled = SpilledIndex(folder) if self._places > 1 and not building else None

    @classmethod
    def train(
        cls, faces: FaceSource, labels: Labels, folder: Path, options: TrainingOptions, progress: Progress
    ) -> TrainingReport:
        from faceapp.methods.hierarchy.fitting import learn_model  # scikit-learn loads slowly, and search needs none.

        report, known = learn_model(faces, labels, folder, options, progress)
        cls.index_faces(faces, folder, known, progress)
        return report

    def _load_model(self) -> None:
        self.tree = MetricTree.from_arrays(self.weights)
        self._places = min(len(self.tree.leaves), MOST_PLACES) if any(node.margin for node in self.tree.nodes) else 1

    def _file_widths(self) -> dict[str, int]:
        leaf = np.asarray(self.tree.nodes[-1].projection)
        return {"routed": self._places * (1 + len(leaf)), "shared": len(self.weights["shared"])}

    def features(self, queries: list[Query]) -> np.ndarray:
        return self.reduce(self.raw(queries))

    def stored_features(self, faces: FaceSource, face_ids: np.ndarray) -> np.ndarray:
        if self.facts["descriptor"] == "embedding":  # Decoding the crops would be nearly all of the time.
            return self.reduce(faces.embeddings[face_ids])
        return super().stored_features(faces, face_ids)

    def raw(self, queries: list[Query]) -> np.ndarray:
        return raw_descriptors(self.facts["descriptor"], queries)

    def reduce(self, raw: np.ndarray) -> np.ndarray:
        return np.asarray((raw - self.weights["mean"]) @ self.weights["axes"].T)

    def _rows(self, features: np.ndarray) -> dict[str, np.ndarray]:
        """`routed` holds a face's own leaf and the face in its projection, then the same for each further leaf."""
        detours = self.tree.detours(features)
        nearest = detours.argsort(axis=1, kind="stable")[:, : self._places]
        leaves = np.where(np.isfinite(np.take_along_axis(detours, nearest, 1)), self.tree.leaves[nearest], -1)
        routed = np.zeros((*leaves.shape, self.files["routed"].dimension // self._places), np.float32)
        routed[:, :, 0] = leaves.clip(0)
        for leaf in self.tree.leaves:
            rows, slots = np.nonzero(leaves == leaf)
            routed[rows, slots, 1:] = self.tree.nodes[leaf].project(features[rows])
        shared = unit_rows(features @ self.weights["shared"].T + self.weights["offset"])
        return {"routed": routed.reshape(len(features), -1), "shared": shared}

    def _routed(self, count: int) -> np.ndarray:
        """(faces, places, 1 + d)"""
        return self.files["routed"].rows(count).reshape(count, self._places, -1)

    def write_tree(self, present: np.ndarray, progress: Progress) -> None:
        routed = self._routed(len(present))
        shared = self.files["shared"].rows(len(present))
        face_ids = np.flatnonzero(present)
        leaves = routed[face_ids, 0, 0].astype(np.int32)
        if self._places > 1:
            write_spilled(self.folder, len(self.tree.nodes), face_ids, routed[:, 1:])
        centres = np.zeros((len(self.tree.nodes), shared.shape[1]), np.float32)
        for leaf in np.unique(leaves):
            centres[leaf] = shared[face_ids[leaves == leaf][:5000]].mean(axis=0)
        write_tree(self.folder, self.tree, face_ids, leaves, shared, centres, progress, local=routed[:, 0, 1:])

    def embeds(self, face_ids: np.ndarray) -> bool:
        """Projections are averages, which hold a face only if there are about as few faces as axes."""
        return len(self.weights["sampled"]) < 2000 and super().embeds(face_ids)

    def cell_weights(self, node: int) -> np.ndarray | None:
        """(17, 10): how much each LBP cell counts in a node's distance, against the untrained one. None without LBP."""
        if self.facts["descriptor"] != "lbp":
            return None
        axes = self.weights["axes"]
        learned, untrained = (
            np.square(rows).sum(axis=0).reshape(17, 10, -1).sum(axis=2)
            for rows in (np.asarray(self.tree.nodes[node].projection) @ axes, axes)
        )
        return np.asarray(learned / np.maximum(untrained, 1e-12))

    def faces_under(self, node: int, allowed: np.ndarray) -> np.ndarray:
        leaves = self.tree.leaves_under(node)
        face_ids = np.concatenate([*map(self.index.faces_in, leaves), self._newer_faces(leaves, len(allowed))])
        return np.sort(face_ids[allowed[face_ids]])

    def search(
        self, faces: FaceSource, description: LearnedDescription, baseline: Baseline, request: Request
    ) -> Ranking:
        features = description.features
        query = description.shared
        shared = self.shared(faces)
        count = faces.last_face + 1
        if request.scope is Scope.ONE_LEAF:
            return self._search_one_leaf(description, shared, request)
        leaves = self.index.best_leaves(features, QUICK_SHARE if request.scope is Scope.QUICK else 1.0)
        newer = self._newer_faces(leaves, count)
        share = (self.index.sizes[leaves].sum() + len(newer)) / (
            self.index.sizes.sum() + count - 1 - self.index.last_face
        )
        newer = newer[request.allowed[newer]]
        visited = {"share": float(share), "leaves": leaves.tolist()}

        if request.scope is Scope.QUICK:
            keep = max(SHORTLIST, 2 * request.top)
            in_leaves = (
                self.index.scan_leaf(leaf, self.tree.nodes[leaf].project(features), request.allowed, keep)
                for leaf in leaves
            )
            found = np.concatenate([face_ids for face_ids, _ in in_leaves])
        else:
            found = self.index.scan(query, leaves, shared, request.allowed, request.top)[0]
        found = np.r_[found, newer]
        return Ranking.of(found, shared[found] @ query, request.top, **visited)

    def _search_one_leaf(self, description: LearnedDescription, shared: np.ndarray, request: Request) -> Ranking:
        """The order is the leaf's own, as in the paper. Scores are still those of the shared metric."""
        leaf = self.tree.descend(description.features)
        local = self.tree.nodes[leaf].project(description.features)
        first = self.index.last_face + 1
        newer = self._routed(len(shared))[first:]
        rows, slots = np.nonzero(newer[:, :, 0] == leaf)
        passing = request.allowed[first + rows]
        late = -np.square(newer[rows[passing], slots[passing], 1:] - local).sum(axis=1)
        found, closeness = self.scan_leaf(leaf, local, request.allowed, request.top)
        found = Ranking.of(np.r_[found, first + rows[passing]], np.r_[closeness, late], request.top).face_ids
        held = self.index.sizes[leaf] + (self.spilled.sizes[leaf] if self.spilled else 0) + len(rows)
        return Ranking(
            found, shared[found] @ description.shared, float(held / (self.index.sizes.sum() + len(newer))), [leaf]
        )

    def scan_leaf(self, leaf: int, local: np.ndarray, allowed: np.ndarray, top: int) -> tuple[np.ndarray, np.ndarray]:
        """The `top` nearest of a leaf's own faces, and of those that lie in it besides."""
        found = [index.scan_leaf(leaf, local, allowed, top) for index in (self.index, self.spilled) if index]
        return np.concatenate([ids for ids, _ in found]), np.concatenate([closeness for _, closeness in found])

    def _newer_faces(self, leaves: Any, count: int) -> np.ndarray:
        """The faces that have been routed to these leaves since training."""
        first = self.index.last_face + 1
        routed = self.files["routed"]
        count = min(count, len(self.files["shared"]))
        return (
            np.flatnonzero(np.isin(routed.rows(count)[first:, 0], leaves)) + first
            if count > first
            else np.zeros(0, int)
        )
