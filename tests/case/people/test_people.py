import numpy as np
import pytest

from faceapp.case.people import naming
from faceapp.case.search import probes, searching
from faceapp.case.search.searching import SearchOptions
from faceapp.core.progress import Progress
from faceapp.learning import grouping
from faceapp.learning.reduction import unit_rows
from tests.support import cast, data
from tests.support.cases import find, rename
from tests.support.people import clear_faces, synthetic_model


def counts(case):
    return {person.name: person.faces for person in naming.everyone(case)}


def person(case, name):
    return next(each.id for each in naming.everyone(case) if each.name == name)


def test_rename_merge_and_split_can_each_be_undone(cast_case):
    case, states = cast_case, [counts(cast_case)]
    rename(case, [person(case, "Finn_Fyrel")], "F. Fyrel")
    states.append(counts(case))
    rename(case, [person(case, "F. Fyrel"), person(case, "Bram_Bexil")], "Abel_Arvix")
    states.append(counts(case))
    naming.name_faces(case, naming.faces_of(case, person(case, "Abel_Arvix"))[:5], "Split")
    assert (states[1]["F. Fyrel"], states[2]["Abel_Arvix"], counts(case)["Abel_Arvix"]) == (4, 12, 7)
    for state in reversed(states):
        assert naming.undo(case).renamed
        assert counts(case) == state
    assert naming.undo(case) == ([], [])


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


@pytest.mark.parametrize("damage", [0, 0.5, np.nan])
def test_faces_whose_vectors_are_damaged_alike_are_no_group(monkeypatch, damage):
    monkeypatch.setattr(grouping, "_ALL_PAIRS_UP_TO", 0)
    vectors = data.unit_vectors(6000, 128)
    vectors[[0, 30, 60]], vectors[4] = damage, vectors[5]
    labels = grouping.group_faces(clear_faces(vectors), synthetic_model(128), Progress())
    assert (len(set(labels[[0, 30, 60]])), labels[4]) == (3, labels[5])


def test_new_faces_join_old_groups_as_if_all_had_come_at_once():
    people = np.tile(np.arange(500), 6)
    vectors = unit_rows(data.unit_vectors(500, 128)[people] + 0.6 * data.unit_vectors(3000, 128, 1))
    faces, model = clear_faces(vectors), synthetic_model(128)
    known = np.r_[grouping.group_faces(faces[:2000], model, Progress()) + 1, np.zeros(1000, int)]
    labels = grouping.group_faces(faces, model, Progress(), grouping.Known(known))
    assert len(set(zip(labels, people, strict=True))) == len(set(labels)) == 500


@pytest.mark.parametrize(
    ("names", "kept"),
    [(["Unknown 2", "Jo Bloggs"], "Jo Bloggs"), ([None, "?", "Manfred"], "Manfred"), ([None, None], "Unknown 1")],
)
def test_merging_keeps_the_real_name(cast_case, names, kept):
    assert naming.name_for_merging(cast_case, names) == kept
