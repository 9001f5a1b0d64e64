import os
import shutil

import pytest

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.upkeep.checking import check, repair
from faceapp.core.progress import Progress
from tests.support import data
from tests.support.cases import add, find


def overwrite(path, offset, count):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\x7f" * count)


DAMAGE = {
    "vectors gone": lambda folder: next(folder.glob("faces/embedding-*.vec")).unlink(),
    "vectors cut": lambda folder: os.truncate(next(folder.glob("faces/embedding-*.vec")), 3000),
    "vectors overwritten": lambda folder: overwrite(next(folder.glob("faces/embedding-*.vec")), 3000, 40),
    "crops gone": lambda folder: (folder / "faces/crops.sqlite").unlink(),
    "crops overwritten": lambda folder: overwrite(folder / "faces/crops.sqlite", 0, 5000),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_lost_crops_and_vectors_are_noticed_and_made_again(people_case, damage):
    before = browsing.status(people_case)
    people_case.close()
    DAMAGE[damage](people_case.folder)
    with Case(people_case.folder) as case:
        assert check(case, Progress()).descriptions
        repair(case, Progress())
        assert check(case, Progress()).problems == []
        assert (browsing.status(case).faces, browsing.status(case).people) == (before.faces, before.people)
        assert find(case, data.lfw("Tony_Blair", 9)).candidates[0].person == "Tony_Blair"


@pytest.mark.parametrize("gone", [False, True])
def test_a_damaged_index_misses_nobody_and_is_rebuilt(orl_case, gone):
    codes = next(orl_case.indexes_folder.glob("*/tree.codes.npy"))
    shutil.rmtree(codes.parent) if gone else overwrite(codes, 200, 8000)
    assert check(orl_case, Progress()).indexes
    assert find(orl_case, data.shared("samples/orl/s5/9.pgm")).candidates[0].person == "s5"
    add(orl_case, data.shared("samples/orl/s5/1.pgm"), gallery="orl")
    assert check(orl_case, Progress()).problems == []


def test_a_changed_original_is_a_problem_and_a_missing_one_is_not(case, pictures):
    add(case, pictures, models="builtin")
    (pictures / "sky.png").unlink()
    found = check(case, Progress())
    assert (found.problems, len(found.missing)) == ([], 1)
    overwrite(pictures / "Eileen" / "portrait.png", 500, 1)
    assert check(case, Progress()).changed == [str(pictures / "Eileen" / "portrait.png")]
