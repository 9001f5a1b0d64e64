"""A tree that routes vectors: each node projects them and sends them to the child with the nearest centroid."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

_NODE_ARRAYS = ("projection", "centroids", "handicaps")


@dataclass(frozen=True)
class Node:
    children: tuple[int, ...] = ()
    projection: np.ndarray | None = None
    """(d, D) from the tree's input to this node's space. None leaves the input as it is."""
    centroids: np.ndarray | None = None
    """(children, d)"""
    sharpness: float = 1.0
    """Turns a squared distance here into a cost that can be added to those of other nodes."""
    handicaps: np.ndarray | None = None
    """Added to each child's squared distance, to even out their sizes."""
    margin: float = 0.0
    """A face also lies in each child that costs no more than this above its best."""

    def project(self, vectors: np.ndarray) -> np.ndarray:
        """From (..., D) to (..., d)."""
        return vectors if self.projection is None else vectors @ self.projection.T

    def costs(self, vectors: np.ndarray) -> np.ndarray:
        """(..., children) for (..., D): squared distances to the centroids plus handicaps, less a constant a vector."""
        assert self.centroids is not None
        return self._base_costs - 2 * (self.project(vectors) @ self.centroids.T)

    @cached_property
    def _base_costs(self) -> np.ndarray:
        assert self.centroids is not None
        return np.square(self.centroids).sum(axis=1) + (0 if self.handicaps is None else self.handicaps)


class MetricTree:
    """Nodes are numbered breadth first, from the root at 0."""

    def __init__(self, nodes: list[Node]) -> None:
        self.nodes = nodes
        self.leaves = np.array([number for number, node in enumerate(nodes) if not node.children])
        self.parents = {child: number for number, node in enumerate(nodes) for child in node.children}
        self._splits = [(number, node, np.array(node.children)) for number, node in enumerate(nodes) if node.children]

    def route(self, vectors: np.ndarray) -> np.ndarray:
        """(n,): the node number of the leaf that each of (n, D) vectors descends to."""
        place = np.zeros(len(vectors), np.int32)
        for number, node, children in self._splits:
            here = place == number if number else slice(None)
            place[here] = children[node.costs(vectors[here]).argmin(axis=1)]
        return place

    def detours(self, vectors: np.ndarray) -> np.ndarray:
        """(n, leaves): for each leaf that a vector lies in, the cost of the wrong turns to it. Elsewhere infinite."""
        cost = np.zeros((len(vectors), len(self.nodes)), np.float32)
        for number, node, children in self._splits:
            turns = node.costs(vectors)
            turns -= turns.min(axis=1, keepdims=True)
            cost[:, children] = cost[:, [number]] + np.where(turns <= node.margin, turns * node.sharpness, np.inf)
        return cost[:, self.leaves]

    def descend(self, vector: np.ndarray) -> int:
        """`route` for one (D,) vector, visiting only the nodes on its way."""
        number = 0
        while (node := self.nodes[number]).children:
            number = node.children[int(node.costs(vector).argmin())]
        return number

    def best_first(self, vector: np.ndarray) -> np.ndarray:
        """All leaves, starting with the one that the vector descends to, by the cost of the wrong turns to them."""
        cost = np.zeros(len(self.nodes), np.float32)
        for number, node, children in self._splits:
            turns = node.costs(vector)
            cost[children] = cost[number] + (turns - turns.min()) * node.sharpness
        return self.leaves[cost[self.leaves].argsort()]

    def best_within(self, vector: np.ndarray, sizes: np.ndarray, share: float) -> np.ndarray:
        """The first leaves of `best_first` that hold at most `share` of the faces, and one at least.

        `sizes` counts the faces of each node.
        """
        leaves = self.best_first(vector)
        held = np.cumsum(sizes[leaves])
        return leaves[: max(1, int(np.searchsorted(held, share * held[-1], "right")))]

    def path_to(self, number: int) -> list[int]:
        """Node numbers from the root down to this one."""
        return [*self.path_to(self.parents[number]), number] if number else [0]

    def leaves_under(self, number: int) -> list[int]:
        children = self.nodes[number].children
        return [leaf for child in children for leaf in self.leaves_under(child)] if children else [number]

    def to_arrays(self) -> dict[str, np.ndarray]:
        arrays = {
            "children": np.array([len(node.children) for node in self.nodes]),
            "sharpness": np.array([node.sharpness for node in self.nodes]),
            "margins": np.array([node.margin for node in self.nodes]),
        }
        for number, node in enumerate(self.nodes):
            for name in _NODE_ARRAYS:
                if (value := getattr(node, name)) is not None:
                    arrays[f"{name}{number}"] = value
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray]) -> "MetricTree":
        nodes = []
        unclaimed = 1
        for number, (count, sharpness) in enumerate(zip(arrays["children"], arrays["sharpness"], strict=True)):
            children = tuple(range(unclaimed, unclaimed + count))
            unclaimed += count
            projection, centroids, handicaps = (arrays.get(f"{name}{number}") for name in _NODE_ARRAYS)
            margin = float(arrays["margins"][number]) if "margins" in arrays else 0  # Format 1 has none.
            nodes.append(Node(children, projection, centroids, float(sharpness), handicaps, margin))
        return cls(nodes)
