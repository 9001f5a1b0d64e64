import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.people import naming, suggestions
from faceapp.case.search import probes, searching
from faceapp.case.search.searching import SearchOptions
from faceapp.case.training import training
from faceapp.core.progress import Progress
from faceapp.learning import grouping
from faceapp.learning.reduction import unit_rows
from tests.support import cast, data
from tests.support.cases import add, find
from tests.support.people import clear_faces, synthetic_model


def counts(case):
    return {person.name: person.faces for person in naming.everyone(case)}


def person(case, name):
    return next(each.id for each in naming.everyone(case) if each.name == name)


def test_rename_merge_and_split_can_each_be_undone(cast_case):
    case, states = cast_case, [counts(cast_case)]
    naming.rename(case, [person(case, "Finn_Fyrel")], "F. Fyrel")
    states.append(counts(case))
    naming.rename(case, [person(case, "F. Fyrel"), person(case, "Bram_Bexil")], "Abel_Arvix")
    states.append(counts(case))
    naming.name_faces(case, naming.faces_of(case, person(case, "Abel_Arvix"))[:5], "Split")
    assert (states[1]["F. Fyrel"], states[2]["Abel_Arvix"], counts(case)["Abel_Arvix"]) == (4, 12, 7)
    for state in reversed(states):
        assert naming.undo(case)
        assert counts(case) == state
    assert naming.undo(case) == 0


def test_suggestions_teach_nothing_and_a_rejection_is_remembered(cast_case):
    case = cast_case
    truth = {frozenset(naming.faces_of(case, each.id).tolist()) for each in naming.everyone(case)}
    naming.name_faces(case, range(1, case.snapshot().last_face + 1), "")
    groups = suggestions.suggest_groups(case, Progress())
    assert len(groups) == 6
    assert all(any(set(group) <= own for own in truth) for group in groups)
    assert (training.labels_of(case, case.snapshot()).people == -1).all()
    suggestions.reject(case, groups[0])
    naming.name_faces(case, groups[1], "Confirmed")
    assert [list(group) for group in suggestions.suggest_groups(case, Progress())] == [
        list(group) for group in groups[2:]
    ]


@pytest.mark.parametrize("in_parts", [False, True])
def test_grouping_of_synthetic_people(monkeypatch, in_parts):
    monkeypatch.setattr(grouping, "_ALL_PAIRS_UP_TO", 0 if in_parts else 10**6)
    people = np.repeat(np.arange(1500), 6)
    vectors = unit_rows(data.unit_vectors(1500, 128)[people] + 0.6 * data.unit_vectors(9000, 128, 1))
    labels = grouping.group_faces(clear_faces(vectors), synthetic_model(128), Progress())
    assert len(set(zip(labels, people, strict=True))) == len(set(labels)) < 1520


def test_several_photos_at_once_and_one_candidate_for_each_person(cast_case):
    own = naming.faces_of(cast_case, person(cast_case, "Finn_Fyrel")).tolist()
    result = searching.search(cast_case, probes.probes_of_faces(cast_case, own[:3]), SearchOptions())
    alone = searching.search(cast_case, probes.probes_of_faces(cast_case, own[:1]), SearchOptions())
    assert (len(result.probes), result.candidates[0].face_id) == (3, own[3])
    assert result.candidates[0].score > next(found.score for found in alone.candidates if found.face_id == own[3])
    names = [
        found.person for found in find(cast_case, cast.photo("Finn_Fyrel", 9), top=6, one_per_person=True).candidates
    ]
    assert (len(names), names[0], names.count("Finn_Fyrel")) == (6, "Finn_Fyrel", 1)


def test_photos_in_which_two_people_appear_together(cast_case, tmp_path):
    names = ("Finn_Fyrel", "Abel_Arvix")
    add(cast_case, data.save(np.hstack([cast.pixels(name, 9) for name in names]), tmp_path / "both.png"))
    for face in browsing.photo_details(cast_case, 25).faces:
        naming.name_faces(cast_case, [face.id], names[face.box.x > 250])
    assert list(naming.photos_together(cast_case, [person(cast_case, name) for name in names])) == [25]
    assert not len(naming.photos_together(cast_case, [person(cast_case, name) for name in (names[0], "Bram_Bexil")]))


@pytest.mark.parametrize("damage", [0, 0.5, np.nan])
def test_faces_whose_vectors_are_damaged_alike_are_no_group(monkeypatch, damage):
    monkeypatch.setattr(grouping, "_ALL_PAIRS_UP_TO", 0)
    vectors = data.unit_vectors(6000, 128)
    vectors[[0, 30, 60]], vectors[4] = damage, vectors[5]
    labels = grouping.group_faces(clear_faces(vectors), synthetic_model(128), Progress())
    assert (len(set(labels[[0, 30, 60]])), labels[4]) == (3, labels[5])
