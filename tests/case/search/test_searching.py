import shutil
from dataclasses import replace
from datetime import date

import cv2
import numpy as np
import pytest

from faceapp.case import indexing
from faceapp.case.people import naming
from faceapp.case.search import caveats, probes, searching
from faceapp.case.search.searching import SearchOptions
from faceapp.case.training import training
from faceapp.core.progress import Progress
from faceapp.methods.hierarchy.method import Hierarchy
from faceapp.records.photos import PhotoFilter
from faceapp.records.searches import Scope
from faceapp.records.training import TrainingOptions
from tests.conftest import PEOPLE
from tests.support import cast, data
from tests.support.cases import add, erase, find, probe_in


def test_the_right_person_comes_first_and_a_stranger_is_not_strong(people_case):
    found = find(people_case, data.lfw("Serena_Williams", 10), top=10).candidates
    assert [candidate.person for candidate in found[:4]] == ["Serena_Williams"] * 4
    assert [candidate.rank for candidate in found] == list(range(1, 11))
    assert found[0].band == "strong"
    assert "strong" not in {candidate.band for candidate in find(people_case, data.lfw("Bill_Gates")).candidates}


def test_a_past_search_reopens_as_it_was(cast_case, tmp_path):
    probe = shutil.copyfile(cast.photo("Finn_Fyrel", 9), tmp_path / "probe.jpg")
    before = find(cast_case, probe)
    probe.unlink()
    naming.name_faces(cast_case, [before.candidates[0].face_id], "Renamed")
    add(cast_case, cast.photo("Finn_Fyrel", 9))
    after = searching.reopen(cast_case, before.id)
    assert [(c.face_id, c.score, c.band, c.person) for c in after.candidates] == [
        (c.face_id, c.score, c.band, c.person) for c in before.candidates
    ]
    assert probes.reopen_probe(cast_case, after.probes[0]).photo.data == cast.photo("Finn_Fyrel", 9).read_bytes()


def test_a_face_of_the_case_does_not_find_itself(cast_case):
    result = searching.search(cast_case, probes.probes_of_faces(cast_case, [1]), SearchOptions())
    assert 1 not in [candidate.face_id for candidate in result.candidates]
    assert result.candidates[0].person == "Abel_Arvix"


def test_new_faces_are_found_at_once_with_no_rebuild(crowd_case):
    index = crowd_case.snapshot().indexes["embedding"]
    add(crowd_case, cast.photo("Finn_Fyrel"), labels="folders")
    assert crowd_case.snapshot().indexes["embedding"] == index
    assert (
        indexing.open_method(crowd_case, snapshot := crowd_case.snapshot(), "embedding").unindexed(
            crowd_case.face_source(snapshot)
        )
        >= 1
    )
    for scope in (Scope.COMPLETE, Scope.QUICK):
        assert find(crowd_case, cast.photo("Finn_Fyrel", 9), scope=scope).candidates[0].person == "Finn_Fyrel"


def test_a_quick_search_says_how_little_it_searched(orl_case):
    quick = find(orl_case, data.shared("samples/orl/s5/9.pgm"), scope=Scope.QUICK)
    assert quick.candidates[0].person == "s5"
    assert f"Searched {quick.conditions.share:.0%} of 320 faces" in caveats.coverage(quick.conditions)
    assert quick.conditions.share <= 0.25
    assert "Search it all before concluding" in caveats.warnings_of(quick)[0]


def test_probes_of_different_people_and_an_erased_probe_are_pointed_out(cast_case):
    def together(*photos):
        return searching.search(cast_case, [probe_in(cast_case, cast.photo(*each)) for each in photos], SearchOptions())

    same = together(("Finn_Fyrel", 1), ("Finn_Fyrel", 9))
    assert not any("different people" in warning for warning in caveats.warnings_of(same))
    mixed = together(("Finn_Fyrel", 1), ("Gus_Gorvane", 8), ("Finn_Fyrel", 9))
    assert any(warning.endswith("Unlike the rest: 2.") for warning in caveats.warnings_of(mixed))

    assert caveats.headline(together(("Finn_Fyrel", 9), ("Abel_Arvix", 9))) == "No strong candidate"

    itself = next(each for each in same.candidates if each.photo.facts.sha256 == same.probes[0].sha256)
    erase(cast_case, photo_ids=(itself.photo.id,))
    assert "only 1 remain" in " ".join(caveats.warnings_of(searching.reopen(cast_case, same.id)))


def test_a_weaker_method_says_what_the_default_finds(crowd_case, monkeypatch):
    add(crowd_case, *(cast.photo("Finn_Fyrel", number) for number in (1, 2, 3, 4)))
    training.train(crowd_case, "hierarchy", TrainingOptions(tree="16-d2"), Progress())
    default = find(crowd_case, cast.photo("Finn_Fyrel", 9))
    assert sum(each.band == "strong" for each in default.candidates) == 4
    ranked = Hierarchy.search

    def without_him(self, faces, description, baseline, request):
        return ranked(
            self,
            faces,
            description,
            baseline,
            replace(request, allowed=request.allowed & (np.arange(len(request.allowed)) <= 75)),
        )

    monkeypatch.setattr(Hierarchy, "search", without_him)
    weaker = find(crowd_case, cast.photo("Finn_Fyrel", 9), method="hierarchy")
    assert caveats.headline(weaker).startswith("No strong candidate by this method")
    assert "finds 4 more strong candidates" in " ".join(caveats.warnings_of(weaker))


def test_filters_follow_the_case_and_say_when_nothing_is_left(cast_case):
    where = PhotoFilter((1,))
    before = find(cast_case, cast.photo("Gus_Gorvane", 8), where=where).conditions.faces_allowed
    add(cast_case, cast.photo("Gus_Gorvane", 1), gallery="people")
    add(cast_case, cast.photo("Gus_Gorvane", 8), gallery="other")
    after = find(cast_case, cast.photo("Gus_Gorvane", 8), where=where)
    assert after.conditions.faces_allowed > before
    assert after.candidates[0].filing.path == str(cast.photo("Gus_Gorvane", 1))
    undated = find(cast_case, cast.photo("Gus_Gorvane", 8), where=PhotoFilter(taken_until=date(2100, 1, 1)))
    assert caveats.headline(undated) == "No face was searched"


@pytest.mark.parametrize("factor", [0, 1e30, np.nan])
def test_a_damaged_vector_is_neither_a_lead_nor_passed_over_in_silence(crowd_case, factor):
    add(crowd_case, cast.photo("Finn_Fyrel"))
    snapshot = crowd_case.snapshot()
    indexed_and_new = np.array([3, snapshot.last_face])
    crowd_case.vectors(snapshot.pack).write(indexed_and_new, crowd_case.embeddings(snapshot)[indexed_and_new] * factor)
    result = find(crowd_case, cast.photo("extra1", 9))
    assert [each.person for each in result.candidates if each.band == "strong"] == ["extra1"] * 2
    assert "kept 2 faces from being searched" in " ".join(caveats.warnings_of(result))


def test_pixelated_strangers_are_not_strong(case, models, tmp_path):
    def pixelated(path, to):
        photo = data.pixels_of(path).copy()
        blocks = cv2.resize(photo[70:190, 75:175], (10, 12), interpolation=cv2.INTER_AREA)
        photo[70:190, 75:175] = np.kron(blocks, np.ones((10, 10, 1), np.uint8))
        return data.save(photo, to)

    add(case, *(pixelated(data.lfw(name), tmp_path / f"{name}.png") for name in PEOPLE), models=models)
    result = find(case, pixelated(data.lfw("Bill_Gates", 8), tmp_path / "probe.png"))
    assert "no kind that faceapp knows" in " ".join(caveats.warnings_of(result))
    assert min(each.chance for each in result.candidates) > 0.01
