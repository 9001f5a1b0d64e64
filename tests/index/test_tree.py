import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import llvmlite.binding as llvm
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from faceapp.core.errors import DamagedData
from faceapp.core.progress import Progress
from faceapp.index.tree import TreeIndex
from faceapp.methods.base import Request
from faceapp.methods.cosine import search_cosine, write_cosine_tree
from faceapp.records.searches import Scope
from tests.support.data import unit_vectors


def indexed(folder, vectors):
    write_cosine_tree(folder, vectors, np.arange(len(vectors)) > 0, Progress())
    return TreeIndex(folder)


def everything(vectors):
    return np.arange(len(vectors)) > 0


@pytest.mark.parametrize("dimension", [20, 128, 512])
def test_complete_search_agrees_with_exact_search(tmp_path, dimension):
    vectors = unit_vectors(8000, dimension)
    index, found = indexed(tmp_path, vectors), []
    for query in unit_vectors(50, dimension, seed=1):
        ranking = search_cosine(index, vectors, query, Request(20, everything(vectors)))
        exact = np.argsort(-(vectors[1:] @ query))[:20] + 1
        assert ranking.face_ids[0] == exact[0]
        np.testing.assert_allclose(ranking.scores, vectors[ranking.face_ids] @ query, atol=1e-5)
        found.append(np.isin(exact, ranking.face_ids).mean())
    assert np.mean(found) >= 0.99


def test_thousands_of_near_copies_cannot_crowd_out_the_best(tmp_path):
    vectors = unit_vectors(6000, 128)
    vectors[:4000] = vectors[0] + 0.05 * vectors[:4000]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    index = indexed(tmp_path, vectors)
    for face in range(1, 4000, 200):
        assert search_cosine(index, vectors, vectors[face], Request(1, everything(vectors))).face_ids[0] == face


def test_quick_search_states_its_true_share(tmp_path):
    vectors = unit_vectors(3000, 64)
    ranking = search_cosine(
        indexed(tmp_path, vectors), vectors, vectors[7], Request(3000, everything(vectors), Scope.QUICK)
    )
    assert ranking.face_ids[0] == 7
    assert 0.1 < ranking.share <= 0.25
    assert len(ranking.face_ids) == round(ranking.share * 2999)


@settings(max_examples=40, deadline=None, database=None)
@given(st.integers(1, 200), st.integers(0, 40), st.integers(1, 150), st.floats(0, 1), st.integers(0, 99), st.booleans())
def test_every_allowed_face_comes_back_once(count, tail, dimension, allowed_share, seed, all_alike):
    vectors = unit_vectors(1 + count + tail, dimension, seed)
    vectors[:] = vectors[0] if all_alike else vectors
    allowed = everything(vectors) & (np.random.default_rng(seed).random(len(vectors)) < allowed_share)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        index = indexed(Path(folder), vectors[: count + 1])
        ranking = search_cosine(index, vectors, vectors[0], Request(len(vectors), allowed))
    assert sorted(ranking.face_ids) == list(np.flatnonzero(allowed))
    assert (np.diff(ranking.scores) <= 0).all()


@settings(max_examples=40, deadline=None, database=None)
@given(st.sampled_from(["npz", "ids.npy", "codes.npy", "scales.npy"]), st.floats(0, 0.999), st.booleans())
def test_any_flipped_bit_or_cut_is_noticed(file, where, cut):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        write_cosine_tree(Path(folder), unit_vectors(70, 8), np.arange(70) > 0, Progress())
        path = Path(folder) / f"tree.{file}"
        content = bytearray(path.read_bytes())
        position = int(where * len(content))
        content[position] ^= 4
        path.write_bytes(content[:position] if cut else content)
        with pytest.raises(DamagedData):
            TreeIndex(Path(folder))


@pytest.mark.parametrize(
    ("change", "message"), [({"version": 99}, "version 99"), ({"facts": {"last_face": 90}}, "header")]
)
def test_another_version_or_an_edited_header_is_refused(tmp_path, change, message):
    indexed(tmp_path, unit_vectors(70, 8))
    header = tmp_path / "tree.json"
    header.write_text(json.dumps(json.loads(header.read_text()) | change))
    with pytest.raises(DamagedData, match=message):
        TreeIndex(tmp_path)


_SCAN = """
import sys, pathlib, numba
from tests.index.test_tree import searched
print(searched(pathlib.Path(sys.argv[1])), numba.core.registry.cpu_target.target_context.codegen().magic_tuple()[2])
"""


def searched(folder):
    vectors = unit_vectors(9000, 128)
    index = TreeIndex(folder)
    queries = unit_vectors(10, 128, seed=1)
    return [
        search_cosine(index, vectors, query, Request(20, everything(vectors))).face_ids.tolist() for query in queries
    ]


@pytest.mark.parametrize("features", ["", "+avx,+avx2"])
def test_processors_without_avx2_or_avx512_find_the_same(tmp_path, features):
    if features and not llvm.get_host_cpu_features().get("avx2"):
        pytest.skip("this processor has no AVX2")
    indexed(tmp_path, unit_vectors(9000, 128))
    forced = {
        "NUMBA_CPU_NAME": "generic",
        "NUMBA_CPU_FEATURES": features,
        "NUMBA_CACHE_DIR": str(tmp_path / "compiled"),
    }
    printed = subprocess.check_output(
        [sys.executable, "-c", _SCAN, tmp_path], env=os.environ | forced, cwd=Path(__file__).parents[2], text=True
    )
    assert printed == f"{searched(tmp_path)} {features}\n"
