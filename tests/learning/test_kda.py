import numpy as np

from faceapp.learning.fusion.kda import FusedKDA
from faceapp.learning.reduction import unit_rows
from tests.support.people import nearest_is_right, synthetic_people

CHANNELS = (slice(0, 20), slice(20, 40))


def test_with_every_face_a_landmark_it_is_spectral_regression():
    X, people = synthetic_people(10, 4)
    kda, (new, _) = FusedKDA(CHANNELS, delta=0.05).fit(X, people), synthetic_people(5, 2, seed=1)
    K, centring = kda.kernel_(X).astype(float), np.eye(40) - 1 / 40
    Y = centring @ np.eye(10)[people] / 2
    alpha = np.linalg.solve(centring @ K @ centring + 0.05 * np.eye(40), Y)
    np.testing.assert_allclose(kda.transform(new), (kda.kernel_(new) - K.mean(axis=0)) @ alpha, atol=2e-3)


def test_a_few_landmarks_are_enough_to_tell_new_people_apart():
    kda = FusedKDA(CHANNELS, n_landmarks=200, n_components=8).fit(*synthetic_people(200))
    new, people = synthetic_people(50, seed=1)
    assert kda.components_.shape == (8, 200)
    assert nearest_is_right(new, people) < 0.2
    assert nearest_is_right(unit_rows(kda.transform(new)), people) > 0.97
