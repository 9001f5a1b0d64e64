import numpy as np
import pytest

from faceapp.core.errors import FaceAppError
from faceapp.learning.metric_tree import MetricTree
from faceapp.learning.metrics.hierarchy import LocalMetricHierarchy, TreeShape
from tests.support.people import nearest_is_right, synthetic_people

X, PEOPLE = synthetic_people(300)
AS_THE_PAPER = {"leaf_share": 0, "gathering": 0}


@pytest.mark.parametrize(("shape", "dimensions"), [("16-d3", [16, 8, 8, 4, 4, 4, 4]), ("16-d2-b3", [16, 8, 8, 8])])
def test_dimensions_halve_and_leaves_are_even(shape, dimensions):
    fitted = LocalMetricHierarchy(TreeShape.parse(shape)).fit(X, PEOPLE)
    tree = MetricTree.from_arrays(fitted.tree_.to_arrays())
    assert [len(node.projection) for node in tree.nodes] == dimensions
    assert not any(fitted.inherited_)
    sizes = np.bincount(tree.route(X))[tree.leaves]
    assert sizes.max() < 1.1 * sizes.min()
    assert [tree.descend(x) for x in X[:50]] == [tree.best_first(x)[0] for x in X[:50]] == list(fitted.predict(X[:50]))
    new, people = synthetic_people(seed=1)
    assert nearest_is_right(fitted.transform(new), people) > 0.97


def test_a_node_with_too_few_pairs_inherits():
    fitted = LocalMetricHierarchy(TreeShape(16, 2)).fit(X, np.where(PEOPLE == 0, 0, -1), np.array([[0, 50, -1]]))
    root, *children = fitted.tree_.nodes
    assert not fitted.inherited_[0]
    assert any(fitted.inherited_)
    for child, inherited in zip(children, fitted.inherited_[1:], strict=True):
        assert np.array_equal(child.projection, root.projection[:8]) == inherited


def test_identical_faces_still_give_a_tree():
    fitted = LocalMetricHierarchy(TreeShape(8, 3)).fit(np.ones((40, 12), np.float32), np.arange(40) // 2)
    assert set(fitted.predict(X[:5, :12])) <= set(fitted.tree_.leaves)


@pytest.mark.parametrize("text", ["256", "8-d4", "256-d0", "512-d5-b9", "9999-d2"])
def test_a_wrong_shape_is_explained(text):
    with pytest.raises(FaceAppError):
        TreeShape.parse(text)


def test_faces_near_a_split_lie_on_both_sides_and_people_are_kept_whole():
    def parted(tree):
        leaves = tree.route(X)
        return sum(len(set(leaves[person == PEOPLE])) > 1 for person in set(PEOPLE))

    plain, ours = (LocalMetricHierarchy(TreeShape(16, 4), **how).fit(X, PEOPLE).tree_ for how in (AS_THE_PAPER, {}))
    shares = [np.isfinite(tree.detours(X)).mean() for tree in (plain, MetricTree.from_arrays(ours.to_arrays()))]
    assert shares == [pytest.approx(1 / 8, abs=0.001), pytest.approx(0.3, abs=0.02)]
    assert parted(ours) < parted(plain)


def test_splits_follow_looks_where_they_are_given():
    looks = (X[:, [5]] > 0.5).astype(float)
    tree = LocalMetricHierarchy(TreeShape(X.shape[1], 2), gathering=0).fit(X, PEOPLE, looks=looks).tree_
    assert abs(np.corrcoef(tree.route(X), looks[:, 0])[0, 1]) > 0.6
