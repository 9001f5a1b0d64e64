import json
from types import SimpleNamespace

import pytest

from faceapp.case.evidence import remarking
from tests.support.job import ABEL, FINN, write_photo


@pytest.fixture
def cli(faceapp):
    def succeeding(*arguments):
        status, out, err = faceapp(*arguments)
        assert status == 0, err
        return SimpleNamespace(out=out, err=err)

    return succeeding


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_people_prints_everyone_with_the_documented_keys(job, cli):
    first, second, *rest = lines(cli("people", job.folder, "--json").out)
    assert {key: first[key] for key in ("name", "pictures", "galleries", "first", "last")} == {
        **{"name": None, "pictures": 4, "galleries": ["Phone A"]},
        **{"first": "2024-03-01T10:30:00", "last": "2024-06-01T10:30:00"},
    }
    assert (first["with"][0], second["resembles"], len(rest)) == ({"group": second["group"], "pictures": 2}, ABEL, 5)
    cli("name", job.folder, ABEL, *second["faces"])
    [named] = [
        each for each in lines(cli("people", job.folder, "--gallery", "Wanted", "--json").out) if each["name"] == ABEL
    ]
    assert (named["faces"], named["pictures"], named["galleries"]) == ([1], 1, ["Phone A", "Wanted"])
    assert f"{ABEL} (4 pictures; Phone A, Wanted; 2024-03-02 to 2024-05-09)" in cli("people", job.folder).out


def test_compare_lists_those_not_found_too_and_an_import_says_to_run_it_again(job, cli, tmp_path):
    done = cli("compare", job.folder, "Wanted", "Phone A", "--json")
    first, *rest = lines(done.out)
    assert (first["person"], first["faces"], first["pictures"], len(rest)) == (ABEL, [1], 3, 2)
    assert (first["candidates"][0]["band"], first["candidates"][0]["gallery"]) == ("strong", "Phone A")
    assert "under one false strong lead" in done.err
    new = write_photo(tmp_path / "new.jpg", [FINN], 30)
    assert "Comparison 1 has not seen" in cli("import", job.folder, new, "--gallery", "Phone A").err
    assert f"{FINN} (search 6): 1 picture, 1 new" in cli("compare", job.folder, "Wanted", "Phone A").out
    cli("report", job.folder, "--comparison", 2, tmp_path / "run.json")
    cli("report", job.folder, first["search"], tmp_path / "one.json")
    assert len(json.loads((tmp_path / "run.json").read_bytes())["leads"]) == 3
    assert "comparison 1" in str(json.loads((tmp_path / "one.json").read_bytes())["warnings"])


def test_export_copies_what_is_flagged(job, cli, tmp_path):
    remarking.flag(job, [1], True, True)
    assert "verified 1 file" in cli("export", job.folder, tmp_path / "flagged").out
    assert "verified 2 files" in cli("export", job.folder, tmp_path / "chosen", "--photo", 4, "--face", 2).out
