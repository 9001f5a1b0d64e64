import json

import pytest

from faceapp.case.ingest import correcting
from faceapp.case.people import naming
from faceapp.core.errors import Cancelled
from tests.support import data
from tests.support.cases import Listening, add, on_disk, person, tamper


def test_what_was_not_seen_is_in_every_answer_until_it_is_read(faceapp, people_case, tmp_path):
    with pytest.raises(Cancelled):
        add(people_case, data.shared("samples/orl/s1"), progress=Listening(("Importing", 2)))
    case, probe = people_case.folder, data.shared("samples/orl/s1/9.pgm")
    status = json.loads(faceapp("status", case, "--json")[1])
    assert status["unfinished_imports"] == [{"path": str(probe.parent), "gallery": "s1"}]
    assert status["waiting"][-1]["path"] == str(probe)
    assert set(status["warnings"]) <= set(json.loads(faceapp("search", case, probe, "--json")[1])["warnings"])
    for command in (("status", case), ("search", case, probe), ("check", case)):
        assert "files not read yet" in faceapp(*command)[1]
    assert "into the gallery s1" in faceapp("resume", case)[1]
    assert json.loads(faceapp("status", case, "--json")[1])["warnings"] == []


def test_move_and_rename(faceapp, people_case, people_folder):
    case = people_case.folder
    assert "Moved 4 photos" in faceapp("move", case, people_folder / "Tony_Blair", "--to", "PhoneC")[1]
    assert faceapp("rename", case, "PhoneC", "Exhibit 3")[0] == 0
    result = json.loads(faceapp("search", case, data.lfw("Tony_Blair", 9), "--gallery", "people", "--json")[1])
    assert "Tony_Blair" not in [found["person"] for found in result["candidates"]]
    assert "Nothing was moved" in faceapp("move", case, people_folder / "typo", "--to", "PhoneD")[2]
    assert json.loads(faceapp("status", case, "--json")[1])["galleries"] == ["Exhibit 3", "people"]


def test_erasing_says_what_stays_and_can_take_it_afterwards(faceapp, people_case):
    unnamed = int(naming.faces_of(people_case, person(people_case, "Tony_Blair"))[0])
    naming.name_faces(people_case, [unnamed], "")
    faceapp("search", people_case.folder, data.lfw("Tony_Blair", 9))
    _, said, details = faceapp("erase", people_case.folder, "--person", "Tony_Blair", "--yes")
    assert "that may be the person's" in said
    assert "1 stored probe that may be the person" in said
    assert f"--also-face:\n  {unnamed}: " in details
    _, said, _ = faceapp("erase", people_case.folder, "--also-face", unnamed, "--also-probe", 1, "--yes")
    assert ("1 face and 1 stored probe" in said, people_case.snapshot().kept[unnamed]) == (True, False)


def test_a_report_of_an_altered_record_fails(faceapp, people_case, tmp_path):
    faceapp("search", people_case.folder, data.lfw("Tony_Blair", 9))
    tamper(people_case.catalog, "UPDATE candidates SET score = 0.9 WHERE rank = 9")
    status, _, errors = faceapp("report", people_case.folder, 1, tmp_path / "report.csv")
    assert (status, "has been altered" in errors) == (1, True)


def test_someone_whose_faces_are_all_dismissed_can_be_erased(faceapp, people_case):
    correcting.dismiss(people_case, naming.faces_of(people_case, person(people_case, "Hugo_Chavez")).tolist())
    assert faceapp("erase", people_case.folder, "--person", "Hugo_Chavez", "--yes")[0] == 0
    assert b"Chavez" not in on_disk(people_case)
