import cv2
import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from faceapp.vision.descriptors import lpq
from faceapp.vision.descriptors.lbp import lbp_codes
from tests.support.data import portrait

GREY = portrait()[:, :, 1]


@pytest.mark.parametrize(
    ("window", "eigenvalues"),
    [
        (3, [1.7231, 1.7231, 0.5503, 0.4431, 0.3909, 0.2915, 0.2915, 0.2284]),
        (7, [70.2405, 70.2405, 23.3703, 19.8607, 17.7513, 9.3735, 9.3735, 5.6388]),
    ],
)
def test_the_rotation_decorrelates(window, eigenvalues):
    rotation = lpq.decorrelation(window)
    np.testing.assert_allclose(
        rotation @ lpq.coefficient_covariance(window) @ rotation.T, np.diag(eigenvalues), atol=3e-4
    )


@pytest.mark.parametrize("window", [3, 5, 7, 11])
def test_rounding_cannot_change_the_order_or_the_signs(window, monkeypatch):
    exact, covariance = lpq.decorrelation(window), lpq.coefficient_covariance(window)
    noise = np.random.default_rng(0).normal(size=(8, 8)) * 1e-14 * covariance.max()
    monkeypatch.setattr(lpq, "coefficient_covariance", lambda _: covariance + noise + noise.T)
    np.testing.assert_allclose(lpq.decorrelation(window), exact, atol=1e-5)


@pytest.mark.parametrize("window", [3, 7])
def test_the_separable_filters_give_the_codes_of_the_definition(window):
    windows = sliding_window_view(GREY.astype(float), (window, window)).reshape(221 - window, 221 - window, -1)
    expected = (windows @ (lpq.decorrelation(window) @ lpq.filter_matrix(window)).T > 0.02) @ (1 << np.arange(8))
    inner = slice(window // 2, -(window // 2))
    assert (lpq.lpq_codes(GREY, window)[inner, inner] == expected).mean() > 0.9995


def test_a_flat_window_has_one_code():
    assert {lpq.lpq_codes(np.full((20, 20), level), 11).max() for level in (0, 77, 255)} == {0}


def test_it_outlasts_blur_better_than_lbp():
    blurred = cv2.GaussianBlur(GREY, (0, 0), 1.2)
    assert (lpq.lpq_codes(GREY, 11) == lpq.lpq_codes(blurred, 11)).mean() > 2 * (
        lbp_codes(GREY) == lbp_codes(blurred)
    ).mean()
