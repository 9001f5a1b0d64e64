"""What every method owes its callers."""

import numpy as np
import pytest

from faceapp.case.search.searcher import Searcher
from faceapp.case.training import training
from faceapp.cli.arguments import DESCRIPTORS
from faceapp.core.progress import Progress
from faceapp.methods import METHODS, method_class
from faceapp.records.training import TrainingOptions
from tests.support import cast
from tests.support.cases import probe_in


@pytest.mark.parametrize("name", METHODS)
def test_a_method_ranks_by_its_scores_and_only_the_faces_allowed(cast_case, name):
    assert method_class(name).name == name
    assert set(method_class(name).descriptors) <= set(DESCRIPTORS)
    training.train(cast_case, name, TrainingOptions(tree="16-d2"), Progress())
    searcher = Searcher.open(cast_case, cast_case.snapshot(), name, Progress())
    probe = searcher.describe([probe_in(cast_case, cast.photo(cast.PEOPLE[0], 9))])
    ranking = searcher.rank(probe, 5)
    assert ranking.face_ids[0] in (1, 2, 3, 4)
    assert (np.diff(ranking.scores) <= 0).all()
    assert searcher.scores(probe, ranking.face_ids) == pytest.approx(ranking.scores, abs=1e-4)
    assert not {1, 2, 3, 4} & set(searcher.without([1, 2, 3, 4]).rank(probe, 5).face_ids.tolist())
