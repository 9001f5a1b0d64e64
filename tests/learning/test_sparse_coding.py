import numpy as np
import pytest
from sklearn.linear_model import Lasso

from faceapp.learning.codewords.lars import lasso_lars
from faceapp.learning.codewords.sparse_coder import SparseCoder
from tests.support.data import unit_vectors


@pytest.mark.parametrize("z", [(1, 1), (1, np.inf), (1.1, 1.6)])
@pytest.mark.parametrize("penalty", [0.05, 0.3, 5])
def test_lars_gives_scikit_learns_solution(z, penalty):
    atoms, scales = np.ascontiguousarray(unit_vectors(400, 30).T), np.repeat(1 / np.array(z, np.float32), 200)
    for x in unit_vectors(8, 30, seed=1):
        oracle = Lasso(penalty / 60, fit_intercept=False, positive=True, tol=1e-12, max_iter=10**6)
        expected = oracle.fit((atoms * scales).astype(float), x.astype(float)).coef_ * scales
        found = np.zeros(400)
        active, values = lasso_lars(atoms, x, scales, penalty)
        found[active] = values
        np.testing.assert_allclose(found, expected, atol=2e-4)


def test_identical_atoms_do_no_harm():
    atoms, x = np.ascontiguousarray(np.tile(unit_vectors(40, 16).T, 3)), unit_vectors(1, 16, 1)[0]
    once, thrice = (lasso_lars(np.ascontiguousarray(atoms[:, :n]), x, np.ones(n, np.float32), 0.2) for n in (40, 120))
    np.testing.assert_allclose(atoms[:, thrice[0]] @ thrice[1], atoms[:, once[0]] @ once[1], atol=1e-4)


@pytest.mark.parametrize(("form", "least", "most"), [("plain", 0.4, 0.6), ("soft", 0.7, 0.999), ("hard", 1, 1)])
def test_attributes_steer_faces_to_their_half_of_the_dictionary(form, least, most):
    patches, scores = unit_vectors(600 * 4, 16).reshape(600, 4, 16), np.tile([[0.9, 0], [-0.9, 0]], (300, 1))
    coder = SparseCoder(form, n_atoms=200, sigma=4).fit(patches[:400], scores[:400], np.array([1.0, 0]))
    codes = coder.transform(patches[400:], scores[400:])
    assert set(coder.followed_) == {0}
    has_it = np.repeat(scores[400:, 0] > 0, np.diff(codes.starts))
    assert least <= ((codes.words % 200 < 100) == has_it).mean() <= most
