import numpy as np
import pytest

from faceapp.learning.entropy import EntropyWeights, fuzzy_scores, informative

EXAMPLE = np.array([(0.6, 0.2, -0.2), (0.1, 0.5, 0.5), (0.7, -0.1, -0.1)]).T


def test_the_worked_example():
    fitted = EntropyWeights().fit(EXAMPLE)
    np.testing.assert_allclose(fitted.weights_, (0.23502, 0.20622, 0.55876), atol=1e-5)
    np.testing.assert_allclose(fitted.awa(EXAMPLE), (0.79378, 0.32373, 0.20622), atol=1e-5)


def test_a_constant_attribute_weighs_nothing():
    assert EntropyWeights().fit(np.column_stack([EXAMPLE, np.full(3, 0.4)])).weights_[3] == 0
    assert not EntropyWeights().fit(np.zeros((3, 2))).weights_.any()


def test_plain_and_interval_scores():
    assert fuzzy_scores(np.array([[0.7]]), np.array([[0.2]])).item() == pytest.approx(0.5)
    assert fuzzy_scores(np.array([[[0.4, 0.6]]]), np.array([[[0.1, 0.3]]])).item() == pytest.approx(0.3)


def test_names_favour_what_stays_the_same_for_a_person():
    rng, people = np.random.default_rng(0), np.repeat(np.arange(200), 3)
    scores = np.column_stack([rng.choice([-1, 1], 200)[people], rng.choice([-1, 1], 600, p=(0.8, 0.2))]) * 0.9
    assert EntropyWeights().fit(scores).weights_[0] < 0.4
    assert EntropyWeights().fit(scores, people).weights_[0] > 0.95


def test_an_attribute_that_repeats_another_is_passed_over():
    relations = np.array([(1, -0.95, 0.1), (-0.95, 1, 0), (0.1, 0, 1)])
    assert list(informative(np.array([0.4, 0.5, 0.1]), relations, 3)) == [1, 2]
