"""Average linkage along given edges, with pairs that must join and sides that must stay apart."""

import numpy as np

from faceapp.core.compiled import compiled

_STRICTNESS = (1.3, 1.15, 1.0, 1.0)
"""Multiples of the bar, pass by pass. Sure groups form first, and doubtful faces are then judged by them."""
_STEADY_SHARE = 0.82
_UNSTEADY_SHARE = 0.18
"""Of the bar. A mean over many pairs is steadier than one cosine, so this part falls with their number."""
_UNSEEN = -1
_SEVERAL = -2


@compiled()
def link(
    sums: np.ndarray,
    sizes: np.ndarray,
    together: np.ndarray,
    edges: np.ndarray,
    worth: np.ndarray,
    bar: float,
    apart: np.ndarray,
) -> np.ndarray:
    """(n,): a node that stands for each node's group. The (n, D) `sums` of their unit vectors and `sizes` are spent.

    `together` and `edges` are rows of two nodes, the edges by falling `worth`, which is in multiples of the cosine
    `bar`. Two groups join if an edge and their mean cosine are both high enough, which one chance resemblance cannot
    do. `apart` has rows of a node, a rule from 0 and a side from 0.
    """
    parents = np.arange(len(sums))
    # Each group's rows of `apart`, as a linked list.
    heads = np.full(len(sums), -1)
    following = np.full(len(apart), -1)
    for row in range(len(apart)):
        following[row] = heads[apart[row, 0]]
        heads[apart[row, 0]] = row
    sides = np.full(apart[:, 1].max() + 1 if len(apart) else 0, _UNSEEN)

    def join(one: int, other: int) -> None:
        if _conflict(heads[one], heads[other], following, apart, sides):
            return
        parents[other] = one
        sums[one] += sums[other]
        sizes[one] += sizes[other]
        last = heads[other]
        if last >= 0:
            while following[last] >= 0:
                last = following[last]
            following[last] = heads[one]
            heads[one] = heads[other]

    for pair in together:
        one = _root(parents, pair[0])
        other = _root(parents, pair[1])
        if one != other:
            join(one, other)
    for strictness in _STRICTNESS:
        for edge in range(len(edges)):
            one = _root(parents, edges[edge, 0])
            other = _root(parents, edges[edge, 1])
            if one != other:
                pairs = sizes[one] * sizes[other]
                mean = (sums[one] * sums[other]).sum() / pairs
                if min(mean / bar, worth[edge]) >= strictness * (_STEADY_SHARE + _UNSTEADY_SHARE / np.sqrt(pairs)):
                    join(one, other)
    for node in range(len(sums)):
        parents[node] = _root(parents, node)
    return parents


@compiled()
def _root(parents: np.ndarray, node: int) -> int:
    """The node that stands for this one's group in a union-find forest. Halves the path on its way."""
    while parents[node] != node:
        parents[node] = parents[parents[node]]
        node = parents[node]
    return node


@compiled()
def _conflict(first: int, second: int, following: np.ndarray, apart: np.ndarray, sides: np.ndarray) -> bool:
    """Whether the lists that start at these rows have different sides of one rule. `sides` is left as it was."""
    if first < 0 or second < 0:
        return False
    row = first
    while row >= 0:
        rule = apart[row, 1]
        sides[rule] = apart[row, 2] if sides[rule] in (_UNSEEN, apart[row, 2]) else _SEVERAL
        row = following[row]
    found = False
    row = second
    while row >= 0:
        found |= sides[apart[row, 1]] not in (_UNSEEN, apart[row, 2])
        row = following[row]
    row = first
    while row >= 0:
        sides[apart[row, 1]] = _UNSEEN
        row = following[row]
    return found
