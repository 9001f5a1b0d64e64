"""The tree as kinds of face, down to people. Each person lies whole in the leaf that most of their faces descend to."""

from dataclasses import dataclass

import numpy as np

from faceapp.case.case import Case
from faceapp.case.looks import attributes
from faceapp.case.people import census
from faceapp.case.people.census import Census
from faceapp.case.search.ranking import Within
from faceapp.case.training.exploring import open_tree
from faceapp.learning.metric_tree import MetricTree
from faceapp.records.photos import PhotoFilter

_SHOWN_FROM = 1000


@dataclass(frozen=True)
class Kind:
    number: int
    title: str
    parent: int | None
    children: tuple[int, ...]
    leaves: list[int]
    rows: np.ndarray
    """Its people's, in the census."""
    typical: np.ndarray
    """Some of those, beginning with whoever lies farthest from its borders."""
    caption: str
    by_gallery: dict[int, int]
    """How many of its people each gallery has."""


@dataclass(frozen=True)
class Kinds:
    kinds: list[Kind]
    people: Census
    leaf_of: np.ndarray
    """For each face id, its person's leaf, or -1."""
    unplaced: int
    """People whose faces have come since the tree last took new ones in."""

    def within(self, number: int) -> Within:
        kind = self.kinds[number]
        return Within(kind.title.lower(), np.isin(self.leaf_of, kind.leaves))


def kinds_of(case: Case, where: PhotoFilter | None = None) -> Kinds:
    people = census.take_census(case, where)
    known = census.everyone(case)
    snapshot, method = open_tree(case)
    tree = method.tree
    leaf_of = np.full(snapshot.last_face + 1, -1)
    for leaf in tree.leaves:
        leaf_of[method.faces_under(leaf, snapshot.kept)] = leaf
    leaf_of[known.seen.face] = _most_common(known.owners, leaf_of[known.seen.face])

    homes = leaf_of[people.portraits]
    rows_of = [np.flatnonzero(np.isin(homes, tree.leaves_under(number))) for number in range(len(tree.nodes))]
    tallies = method.weights.get("tallies")
    if tallies is None or 10 * attributes.unscored(case, snapshot.kept) < len(known.seen):
        tallies = attributes.tallies_of(case, [people.portraits[rows] for rows in rows_of])
    captions = attributes.captions(tallies)
    shown = people.portraits[:_SHOWN_FROM] if len(people) else np.flatnonzero(snapshot.kept)[:1]
    depths = _depths(tree, method.stored_features(case.face_source(snapshot), shown))
    order = np.argsort(people.owners)
    owners, gallery_ids = people.galleries.T
    is_shown = np.isin(owners, people.owners)
    filed_in = homes[order[np.searchsorted(people.owners[order], owners[is_shown])]]
    kinds = []
    for number, (node, rows, caption) in enumerate(zip(tree.nodes, rows_of, captions, strict=True)):
        leaves = tree.leaves_under(number)
        turns = [tree.nodes[tree.parents[each]].children.index(each) + 1 for each in tree.path_to(number)[1:]]
        counts = np.bincount(gallery_ids[is_shown][np.isin(filed_in, leaves)])
        by_gallery = {gallery: int(counts[gallery]) for gallery in np.flatnonzero(counts).tolist()}
        title = f"Kind {'.'.join(map(str, turns))}" if number else "Everyone"
        first = rows[rows < _SHOWN_FROM]
        typical = np.r_[first[np.argsort(-depths[number][first], kind="stable")], rows[len(first) :][:100]]
        family = (tree.parents.get(number), node.children, leaves)
        kinds.append(Kind(number, title, *family, rows, typical, caption, by_gallery))
    return Kinds(kinds, people, leaf_of, int((homes < 0).sum()))


def _depths(tree: MetricTree, features: np.ndarray) -> dict[int, np.ndarray]:
    """For each node, how surely each face takes the least sure of the turns to it."""
    depths = {0: np.full(len(features), np.inf)}
    for number, node in enumerate(tree.nodes):
        if not node.children:
            continue
        costs = node.costs(features)
        for place, child in enumerate(node.children):
            lead = np.delete(costs, place, axis=1).min(axis=1) - costs[:, place]
            depths[child] = np.minimum(depths[number], lead * node.sharpness)
    return depths


def _most_common(owners: np.ndarray, leaves: np.ndarray) -> np.ndarray:
    """For each face, the leaf that most of its owner's faces have. -1 counts only where they have no other."""
    _, places = np.unique(owners, return_inverse=True)
    both, counts = np.unique(places << 16 | leaves + 1, return_counts=True)
    counts[both & 0xFFFF == 0] = 0
    order = np.lexsort((-counts, both >> 16))
    firsts = order[np.diff(both[order] >> 16, prepend=-1) != 0]
    return np.asarray((both[firsts] & 0xFFFF)[places] - 1)
