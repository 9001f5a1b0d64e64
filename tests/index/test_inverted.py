import tempfile
from pathlib import Path

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from faceapp.index.inverted import InvertedIndex, signatures_of


@settings(max_examples=30, deadline=None, database=None)
@given(st.lists(st.integers(1, 1200), min_size=1, max_size=3), st.sampled_from([0, 0.002, 0.1, 1]), st.integers(0, 40))
def test_it_counts_what_a_dense_comparison_counts(segments, density, most_differing):
    rng = np.random.default_rng(sum(segments))
    has, scores = rng.random((sum(segments), 50)) < density, rng.normal(size=(sum(segments) + 1, 40))
    query, signatures = np.flatnonzero(rng.random(50) < 0.6).astype(np.int32), signatures_of(scores)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for rows in np.split(np.arange(len(has)), np.cumsum(segments)[:-1]):
            words, starts = np.nonzero(has[rows])[1].astype(np.int32), np.r_[0, np.cumsum(has[rows].sum(axis=1))]
            InvertedIndex(Path(folder)).append(words, starts, signatures[rows], 50)
        found = InvertedIndex(Path(folder)).shared_words(query, signatures[-1], most_differing)
    near = ((scores[:-1] > 0) != (scores[-1] > 0)).sum(axis=1) <= most_differing
    assert list(found) == [0, *(has[:, query].sum(axis=1) * near)]
