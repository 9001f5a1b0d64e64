import shutil

from faceapp.case import indexing, naming, probes, searching
from faceapp.case.searching import SearchOptions
from faceapp.methods.base import Reach
from tests.support import data
from tests.support.cases import add, find


def test_the_right_person_comes_first_and_a_stranger_is_not_strong(people_case):
    found = find(people_case, data.lfw("Serena_Williams", 10), top=10).candidates
    assert [candidate.person for candidate in found[:4]] == ["Serena_Williams"] * 4
    assert [candidate.rank for candidate in found] == list(range(1, 11))
    assert found[0].band == "strong"
    assert "strong" not in {candidate.band for candidate in find(people_case, data.lfw("Bill_Gates")).candidates}


def test_a_past_search_reopens_as_it_was(people_case, tmp_path):
    probe = shutil.copyfile(data.lfw("Tony_Blair", 9), tmp_path / "probe.jpg")
    before = find(people_case, probe)
    probe.unlink()
    naming.name_faces(people_case, [before.candidates[0].face_id], "Renamed")
    add(people_case, data.lfw("Tony_Blair", 9))
    after = searching.reopen(people_case, before.id)
    assert [(c.face_id, c.score, c.band, c.person) for c in after.candidates] == [
        (c.face_id, c.score, c.band, c.person) for c in before.candidates
    ]
    assert probes.thaw(people_case, after.probes[0]).photo.data == data.lfw("Tony_Blair", 9).read_bytes()


def test_a_face_of_the_case_does_not_find_itself(people_case):
    result = searching.search(people_case, probes.probes_of_faces(people_case, [1]), SearchOptions())
    assert 1 not in [candidate.face_id for candidate in result.candidates]
    assert result.candidates[0].person == "Colin_Powell"


def test_new_faces_are_found_at_once_with_no_rebuild(orl_case):
    index = orl_case.snapshot().indexes["embedding"]
    add(orl_case, data.lfw("Tony_Blair"), labels="folders")
    assert orl_case.snapshot().indexes["embedding"] == index
    assert indexing.unindexed_faces(orl_case, orl_case.snapshot()) >= 1
    for reach in (Reach.COMPLETE, Reach.QUICK):
        assert find(orl_case, data.lfw("Tony_Blair", 9), reach=reach).candidates[0].person == "Tony_Blair"


def test_a_quick_search_says_how_little_it_searched(orl_case):
    quick = find(orl_case, data.shared("samples/orl/s5/9.pgm"), reach=Reach.QUICK)
    assert quick.candidates[0].person == "s5"
    assert f"Searched {quick.conditions.share:.0%} of 320 faces" in searching.coverage(quick.conditions)
    assert quick.conditions.share <= 0.25
    assert "can miss" in searching.warnings_of(quick)[0]
