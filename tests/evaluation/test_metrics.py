import numpy as np
import pytest

from faceapp.evaluation import metrics

HITS = [np.array([False, True, False, True]), np.array([True, False]), np.zeros(0, bool)]


def test_a_query_with_no_answer_is_a_miss():
    assert metrics.call_at(HITS, 1) == pytest.approx(100 / 3)
    assert metrics.call_at(HITS, 2) == pytest.approx(200 / 3)
    assert metrics.precision_at(HITS, 4) == pytest.approx(25)


def test_a_photo_never_retrieved_lowers_average_precision():
    assert metrics.mean_average_precision(HITS, [2, 2, 1]) == pytest.approx(100 / 3)


def test_each_fold_is_judged_by_the_others():
    same, folds = np.array([True, False] * 2), np.array([0, 0, 1, 1])
    assert metrics.cross_validated_accuracy(np.array([0.9, 0.1, 0.8, 0.2]), same, folds) == 100
    assert metrics.cross_validated_accuracy(np.array([0.9, 0.7, 0.3, 0.1]), same, folds) == 50
    assert metrics.cross_validated_accuracy(np.array([0.9, np.nan, 0.8, 0.2]), same, folds) < 100
