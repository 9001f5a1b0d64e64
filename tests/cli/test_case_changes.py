import json

import pytest

from faceapp.case.ingest import correcting
from faceapp.case.people import naming
from faceapp.core.errors import Cancelled
from tests.support import cast
from tests.support.cases import Listening, add, on_disk, person, tamper


def test_what_was_not_seen_is_in_every_answer_until_it_is_read(faceapp, cast_case, tmp_path):
    with pytest.raises(Cancelled):
        add(cast_case, cast.album("Hal_Hexmoor"), progress=Listening(("Importing", 2)))
    case, probe = cast_case.folder, cast.album("Hal_Hexmoor") / "9.jpg"
    status = json.loads(faceapp("status", case, "--json")[1])
    assert status["unfinished_imports"] == [{"path": str(probe.parent), "gallery": "Hal_Hexmoor"}]
    assert status["waiting"][-1]["path"] == str(probe)
    assert set(status["warnings"]) <= set(json.loads(faceapp("search", case, probe, "--json")[1])["warnings"])
    for command in (("status", case), ("search", case, probe), ("check", case)):
        assert "files not read yet" in faceapp(*command)[1]
    assert "into the gallery Hal_Hexmoor" in faceapp("resume", case)[1]
    assert json.loads(faceapp("status", case, "--json")[1])["warnings"] == []


def test_move_and_rename(faceapp, cast_case, cast_folder):
    case = cast_case.folder
    assert "Moved 4 photos" in faceapp("move", case, cast_folder / "Finn_Fyrel", "--to", "PhoneC")[1]
    assert faceapp("rename", case, "PhoneC", "Exhibit 3")[0] == 0
    result = json.loads(faceapp("search", case, cast.photo("Finn_Fyrel", 9), "--gallery", "people", "--json")[1])
    assert "Finn_Fyrel" not in [found["person"] for found in result["candidates"]]
    assert "Nothing was moved" in faceapp("move", case, cast_folder / "typo", "--to", "PhoneD")[2]
    assert json.loads(faceapp("status", case, "--json")[1])["galleries"] == ["Exhibit 3", "people"]


def test_erasing_says_what_stays_and_can_take_it_afterwards(faceapp, cast_case):
    unnamed = int(naming.faces_of(cast_case, person(cast_case, "Finn_Fyrel"))[0])
    naming.name_faces(cast_case, [unnamed], "")
    faceapp("search", cast_case.folder, cast.photo("Finn_Fyrel", 9))
    _, said, details = faceapp("erase", cast_case.folder, "--person", "Finn_Fyrel", "--yes")
    assert "that may be the person's" in said
    assert "1 stored probe that may be the person" in said
    assert f"--also-face:\n  {unnamed}: " in details
    _, said, _ = faceapp("erase", cast_case.folder, "--also-face", unnamed, "--also-probe", 1, "--yes")
    assert ("1 face and 1 stored probe" in said, cast_case.snapshot().kept[unnamed]) == (True, False)


def test_a_report_of_an_altered_record_fails(faceapp, cast_case, tmp_path):
    faceapp("search", cast_case.folder, cast.photo("Finn_Fyrel", 9))
    tamper(cast_case.catalog, "UPDATE candidates SET score = 0.9 WHERE rank = 9")
    status, _, errors = faceapp("report", cast_case.folder, 1, tmp_path / "report.csv")
    assert (status, "has been altered" in errors) == (1, True)


def test_someone_whose_faces_are_all_dismissed_can_be_erased(faceapp, cast_case):
    correcting.dismiss(cast_case, naming.faces_of(cast_case, person(cast_case, "Bram_Bexil")).tolist())
    assert faceapp("erase", cast_case.folder, "--person", "Bram_Bexil", "--yes")[0] == 0
    assert b"Bexil" not in on_disk(cast_case)
