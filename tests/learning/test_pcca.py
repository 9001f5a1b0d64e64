import numpy as np
import pytest
from scipy.optimize import check_grad
from sklearn.base import clone

from faceapp.learning.metrics.pcca import PCCA, pcca_loss
from faceapp.learning.pairs import different_pairs, same_pairs
from tests.support.people import nearest_is_right, synthetic_people


def pairs_of(people, per_person=15):
    rng = np.random.default_rng(0)
    same = same_pairs(people, per_person, rng)
    return np.vstack([same, different_pairs(people, len(same), rng)])


def test_the_loss_is_the_papers_and_its_gradient_is_right():
    X, people = synthetic_people(6, 3, 10)
    X, pairs = X.astype(float), pairs_of(people)
    start = 0.1 * np.random.default_rng(1).normal(size=(4, 10))
    t = pairs[:, 2] * (np.square((X[pairs[:, 0]] - X[pairs[:, 1]]) @ start.T).sum(axis=1) - 1)
    assert pcca_loss(start, X, pairs, 3)[0] == pytest.approx(np.mean(np.log1p(np.exp(3 * t)) / 3))

    def at(flat):
        return pcca_loss(flat.reshape(4, 10), X, pairs, 3)

    assert check_grad(lambda flat: at(flat)[0], lambda flat: at(flat)[1].ravel(), start.ravel()) < 1e-5


def test_it_learns_what_carries_over_to_new_people():
    X, people = synthetic_people()
    fitted = clone(PCCA(8, init=np.random.default_rng(0).normal(size=(8, 40)), max_iter=300)).fit(X, pairs_of(people))
    new, new_people = synthetic_people(seed=1)
    assert fitted.components_.shape == (8, 40)
    assert nearest_is_right(new, new_people) < 0.2
    assert nearest_is_right(fitted.transform(new), new_people) > 0.97


def test_one_pair_is_enough_and_none_is_an_error():
    X, _ = synthetic_people(5)
    assert np.isfinite(PCCA(4).fit(X, np.array([[0, 1, 1]])).components_).all()
    with pytest.raises(ValueError, match="at least one pair"):
        PCCA(4).fit(X, np.zeros((0, 3), int))


def test_pairs_are_capped_and_true():
    people = np.r_[np.zeros(500, int), 1, 1, -1, -1]
    pairs = pairs_of(people, 15)
    assert (pairs[:, 2] == 1).sum() == 16
    assert ((people[pairs[:, 0]] == people[pairs[:, 1]]) == (pairs[:, 2] == 1)).all()
