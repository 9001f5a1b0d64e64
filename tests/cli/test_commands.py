import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from faceapp.cli import arguments
from faceapp.evaluation.trial import PROTOCOL_FILES
from tests.support import cast, data
from tests.support.windows import only_on_windows


def test_the_json_that_scripts_depend_on(faceapp, tmp_path, pictures, probe_file, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (pictures / "empty.jpg").touch()
    status, _, errors = faceapp("import", "case", "pictures", "--models", "builtin", "--labels", "folders")
    assert status == 0
    assert "empty.jpg: The file is empty" in errors

    state = json.loads(faceapp("status", "case", "--json")[1])
    assert [state[key] for key in ("photos", "faces", "people", "models")] == [3, 2, 2, "builtin"]
    assert state["failed"] == [{"path": str(pictures / "empty.jpg"), "reason": "The file is empty"}]

    status, output, _ = faceapp("search", "case", "pictures/sky.png", "gone.jpg", "./probe.jpg", "--top", "1", "--json")
    faceless, gone, found, *_ = map(json.loads, output.splitlines())
    assert status == 0
    assert faceless.keys() == gone.keys() == {"probe", "error"}
    assert (found["probe"], found["search"]) == ("./probe.jpg", 1)
    x, y, width, height = found["box"]
    assert (x + width / 2, y + height / 2) == pytest.approx(data.ASTRONAUT_FACE, abs=15)
    [best] = found["candidates"]
    assert best.keys() >= {"rank", "path", "box", "score", "person", "band"}
    assert (best["rank"], best["path"], best["person"]) == (1, str(pictures / "Eileen" / "portrait.png"), "Eileen")
    status, said, _ = faceapp("check", "case")
    assert (status, said.splitlines()[0]) == (0, "The case is sound, but it has not seen everything.")
    assert not list(Path("case/faces").glob("attributes-*"))  # Nobody asked for them.


def test_each_face_of_a_probe_gets_a_line(faceapp, people_case):
    output = faceapp("search", people_case.folder, data.shared("samples/groups/2008_002506.jpg"), "--json")[1]
    assert len({tuple(json.loads(line)["box"]) for line in output.splitlines()}) == 3


def test_a_provisional_case_says_so_everywhere(faceapp, tmp_path, pictures, probe_file):
    case, warning = tmp_path / "case", "miss many more faces"
    for _ in range(2):
        status, _, errors = faceapp("import", case, pictures)
        assert status == 0
        assert warning in errors
        assert "--models standard" in errors
    assert warning in faceapp("search", case, probe_file)[1]
    _, output, errors = faceapp("search", case, probe_file, "--json")
    assert warning in errors
    assert warning in json.loads(output.splitlines()[0])["warnings"][0]


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["search", "nowhere", "a.jpg"], 1, "not a case"),
        (["status", "nowhere"], 1, "not a case"),
        (["import", "nowhere", "typo"], 1, "no file or folder typo"),
        (["import", "nowhere", ".", "--models", "typo"], 1, "No model pack 'typo'"),
        (["models", "export", "nowhere"], 1, "could not be downloaded"),
        (["search", "nowhere", "a.jpg", "--top", "0"], 2, "above 0"),
        (["serach", "nowhere"], 2, "invalid choice"),
        (["import"], 2, "required"),
    ],
)
def test_mistakes_get_a_message_and_leave_nothing(faceapp, tmp_path, monkeypatch, words, status, message):
    monkeypatch.chdir(tmp_path)
    result = faceapp(*words)
    assert result[:2] == (status, "")
    assert message in result[2]
    assert not (tmp_path / "nowhere").exists()


def test_no_command_opens_the_window(faceapp):
    assert faceapp()[1] == "window on None\n"
    assert faceapp("my case")[1] == "window on my case\n"


def test_the_help_lists_what_exists():
    assert tuple(PROTOCOL_FILES) == arguments.PROTOCOLS


def test_commands_run_without_qt(tmp_path, pictures):
    (tmp_path / "PySide6.py").write_text("raise ImportError")
    command = [sys.executable, "-m", "faceapp", "import", tmp_path / "case", pictures, "--models", "builtin"]
    done = subprocess.run(command, env={**os.environ, "PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Imported 3 photos" in done.stdout


def test_train_search_report_relink_and_erase(faceapp, people_case, people_folder, tmp_path):
    case, probes = people_case.folder, [data.lfw("Tony_Blair", number) for number in (8, 9)]
    assert "Too few people" in faceapp("train", case, "hierarchy", "--descriptor", "embedding", "--tree", "16-d2")[1]
    assert sum(json.loads(faceapp("train", case, "attributes", "--json")[1])["weights"].values()) == pytest.approx(1)
    options = ("--together", "--one-per-person", "--method", "hierarchy", "--attributes", "male", "--json")
    result = json.loads(faceapp("search", case, *probes, *options)[1])
    assert [found["person"] for found in result["candidates"]].index("Tony_Blair") == 0
    assert faceapp("report", case, result["search"], tmp_path / "a.json")[0] == 0
    assert len(json.loads((tmp_path / "a.json").read_text())["probes"]) == 2
    assert "Found 0 originals" in faceapp("relink", case, people_folder)[1]
    status, _, errors = faceapp("erase", case, "--person", "Tony_Blair")
    assert status == 1
    assert "Nothing was erased" in errors
    for what in (("--person", "Tony_Blair"), ("--photo", people_folder / "Hugo_Chavez" / "1.jpg")):
        assert faceapp("erase", case, *what, "--yes")[0] == 0
    assert json.loads(faceapp("status", case, "--json")[1])["photos"] == 20  # One of his shows a bystander too.


def test_photos_lists_the_faces_that_name_takes(faceapp, tmp_path, pictures):
    case = tmp_path / "case"
    faceapp("import", case, pictures, "--models", "builtin")
    first, *others = map(json.loads, faceapp("photos", case, "--json")[1].splitlines())
    [face] = first.pop("faces")
    unknown = dict.fromkeys(["taken", "taken_from", "gps", "damage"])
    assert first == {
        "photo": 1,
        "paths": [str(pictures / "Eileen" / "portrait.png")],
        "galleries": ["pictures"],
        **unknown,
        "stack": 1,
        "corrections": [],
    }
    assert (len(face.pop("box")), face, len(others)) == (
        4,
        {"face": 1, "frame": 0, **dict.fromkeys(["person", "suggested", "channel", "track", "taken"])},
        2,
    )
    assert faceapp("name", case, "Eileen", 1, 99)[::2] == (1, "faceapp: The case has no face 99.\n")
    assert "Eileen\n" not in faceapp("photos", case)[1]
    assert faceapp("name", case, "Eileen", 1)[:2] == (0, "Named 1 face Eileen.\n")
    assert ": Eileen\n" in faceapp("photos", case, "--gallery", "pictures")[1]


@only_on_windows
def test_on_windows_wildcards_work_and_a_file_gets_every_script(cast_case, tmp_path):
    probes = cast.write_folders(tmp_path / "[1]", ["Edda_Eskwin"], 2) / "Edda_Eskwin"
    probes = probes.rename(probes.with_name("王 Фото"))
    next(probes.iterdir()).rename(probes / ".trashed.jpg")
    command = [sys.executable, "-m", "faceapp", "search", cast_case.folder, probes / "*.jpg"]
    printed = subprocess.run(command, capture_output=True, check=True).stdout.decode()
    assert [printed.count(str(path)) for path in probes.iterdir()] == [1, 1]
