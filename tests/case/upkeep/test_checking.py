import os
import shutil

import pytest

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.upkeep.checking import check, repair
from faceapp.core.progress import Progress
from tests.support import cast
from tests.support.cases import add, find


def overwrite(path, offset, count):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\x7f" * count)


DAMAGE = {
    "vectors gone": lambda folder: next(folder.glob("faces/embedding-*.vec")).unlink(),
    "vectors cut": lambda folder: os.truncate(next(folder.glob("faces/embedding-*.vec")), 3000),
    "vectors overwritten": lambda folder: overwrite(next(folder.glob("faces/embedding-*.vec")), 6000, 40),
    "crops gone": lambda folder: (folder / "faces/crops.sqlite").unlink(),
    "crops overwritten": lambda folder: overwrite(folder / "faces/crops.sqlite", 0, 5000),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_lost_crops_and_vectors_are_noticed_and_made_again(cast_case, damage):
    before = browsing.status(cast_case)
    cast_case.close()
    DAMAGE[damage](cast_case.folder)
    with Case(cast_case.folder) as case:
        assert check(case, Progress()).descriptions
        repair(case, Progress())
        assert check(case, Progress()).problems == []
        assert (browsing.status(case).faces, browsing.status(case).people) == (before.faces, before.people)
        assert find(case, cast.photo("Finn_Fyrel", 9)).candidates[0].person == "Finn_Fyrel"


@pytest.mark.parametrize("gone", [False, True])
def test_a_damaged_index_misses_nobody_and_is_rebuilt(crowd_case, monkeypatch, gone):
    monkeypatch.setattr("faceapp.methods.embedding.method.SMALLEST_TAIL", 50)
    codes = next(crowd_case.indexes_folder.glob("*/tree.codes.npy"))
    shutil.rmtree(codes.parent) if gone else overwrite(codes, 200, 8000)
    assert check(crowd_case, Progress()).indexes
    assert find(crowd_case, cast.photo("extra5", 9)).candidates[0].person == "extra5"
    add(crowd_case, cast.photo("extra5", 1), gallery="crowd")
    assert check(crowd_case, Progress()).problems == []


def test_a_changed_original_is_a_problem_and_a_missing_one_is_not(case, pictures):
    add(case, pictures, models="builtin")
    (pictures / "sky.png").unlink()
    found = check(case, Progress())
    assert (found.problems, len(found.missing)) == ([], 1)
    overwrite(pictures / "Eileen" / "portrait.png", 500, 1)
    assert check(case, Progress()).changed == [str(pictures / "Eileen" / "portrait.png")]
