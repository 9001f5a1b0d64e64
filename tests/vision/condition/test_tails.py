import numpy as np
import pytest
from scipy import stats

from faceapp.vision.condition.tails import normal_tail, student_tail

DEVIATIONS = np.linspace(-20, 60, 801)


@pytest.mark.parametrize(("freedom", "error"), [(8, 0.01), (12.5, 1e-3), (20, 1e-4), (150, 1e-8), (10_000, 1e-8)])
def test_students_tail_is_scipys(freedom, error):
    right = stats.t.sf(DEVIATIONS, freedom)
    assert student_tail(DEVIATIONS, freedom)[right > 1e-12] == pytest.approx(right[right > 1e-12], rel=error, abs=0)


def test_the_normal_tail_is_scipys():
    assert normal_tail(DEVIATIONS / 2) == pytest.approx(stats.norm.sf(DEVIATIONS / 2), rel=1e-9, abs=0)


@pytest.mark.parametrize("freedom", [8, 150])
def test_a_higher_score_is_never_likelier(freedom):
    chances = student_tail(np.array([-np.inf, 0, *np.geomspace(0.01, 1e30, 5000), np.inf], np.float32), freedom)
    assert (np.diff(chances) <= 0).all()
    assert (chances[0], chances[1], chances[-1]) == pytest.approx((1, 0.5, 0))
