"""Looking inside a case's learned hierarchy."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

import cv2
import numpy as np

from faceapp.case import models
from faceapp.case.case import Case, Snapshot
from faceapp.case.indexing import open_method
from faceapp.case.search.searcher import query_of
from faceapp.learning.reduction import covariance
from faceapp.methods.sample import queries_of
from faceapp.records.searches import Search
from faceapp.vision.montage import mean_face, mosaic

if TYPE_CHECKING:
    from faceapp.methods.hierarchy.method import Hierarchy

HIERARCHY = "hierarchy"
SCATTERED = 600


@dataclass(frozen=True)
class NodeSummary:
    number: int
    parent: int | None
    level: int
    size: int
    dimension: int
    pairs: int
    inherited: bool
    mosaic: np.ndarray
    mean_face: np.ndarray


@dataclass(frozen=True)
class NodeDetails:
    face_ids: np.ndarray
    scattered_ids: np.ndarray
    positions: np.ndarray
    """(n, 2): the two widest axes of the node's own projection."""
    branches: np.ndarray
    """Which child each scattered face goes to."""
    regions: np.ndarray | None
    """The mean face under a heat map. None for a tree over embeddings, which have no places."""


def open_tree(case: Case) -> tuple[Snapshot, "Hierarchy"]:
    snapshot = case.snapshot()
    return snapshot, cast("Hierarchy", open_method(case, snapshot, HIERARCHY))


def _some(face_ids: np.ndarray, count: int, seed: int) -> np.ndarray:
    return np.random.default_rng(seed).choice(face_ids, min(count, len(face_ids)), replace=False)


def overview(case: Case) -> list[NodeSummary]:
    snapshot, method = open_tree(case)
    report = snapshot.indexes[HIERARCHY].report
    tree = method.tree
    nodes = []
    groups = [method.faces_under(number, snapshot.kept) for number in range(len(tree.nodes))]
    for number, (node, face_ids) in enumerate(zip(tree.nodes, groups, strict=True)):
        crops = case.face_crops(_some(face_ids, 48 if len(tree.nodes) < 64 else 12, number))
        summary = NodeSummary(
            number=number,
            parent=tree.parents.get(number),
            level=len(tree.path_to(number)) - 1,
            size=len(face_ids),
            dimension=len(np.asarray(node.projection)),
            pairs=report.pairs[number],
            inherited=report.inherited[number],
            mosaic=mosaic(crops, 3, 2),
            mean_face=mean_face(crops),
        )
        nodes.append(summary)
    return nodes


def node_details(case: Case, number: int) -> NodeDetails:
    snapshot, method = open_tree(case)
    node = method.tree.nodes[number]
    face_ids = method.faces_under(number, snapshot.kept)
    shown = _some(face_ids, SCATTERED, number)
    if not len(shown):
        return NodeDetails(face_ids, shown, np.zeros((0, 2)), shown, None)
    queries = queries_of(case.face_source(snapshot), shown)
    features = method.features(queries)
    projected = np.pad(node.project(features), ((0, 0), (0, 1)))
    positions = (projected - projected.mean(axis=0)) @ np.linalg.eigh(covariance(projected))[1][:, :-3:-1]
    branches = node.costs(features).argmin(axis=1) if node.children else np.zeros(len(shown), int)
    regions = None
    if (weights := method.cell_weights(number)) is not None:
        from faceapp.vision.descriptors.lbp import face_window

        regions = _heat_map(np.mean([face_window(query.crop) for query in queries], axis=0), weights)
    return NodeDetails(face_ids, shown, positions, branches, regions)


def _heat_map(face: np.ndarray, weights: np.ndarray) -> np.ndarray:
    size = (3 * face.shape[1], 3 * face.shape[0])
    scaled = (255 * (weights - weights.min()) / max(np.ptp(weights), 1e-12)).astype(np.uint8)
    heat = cv2.applyColorMap(cv2.resize(scaled, size, interpolation=cv2.INTER_CUBIC), cv2.COLORMAP_INFERNO)
    return np.asarray(0.5 * heat[:, :, ::-1] + 0.5 * cv2.resize(face, size)[:, :, None], np.uint8)


def route_of(case: Case, search: Search) -> tuple[list[int], list[int]]:
    """The path that a search's probe descends, and the leaves that the search visited if it used this tree."""
    snapshot, method = open_tree(case)
    if search.conditions.index == snapshot.indexes[HIERARCHY].folder:
        return method.tree.path_to(search.conditions.leaves[0]), search.conditions.leaves
    pack = models.pack_of(case, snapshot.pack)
    if not search.probes:
        return [], []
    features = method.describe([query_of(pack, probe) for probe in search.probes]).features
    return method.tree.path_to(method.tree.descend(features)), []
