from dataclasses import replace

import numpy as np
import pytest

from faceapp.case.search import attributes, caveats, searching, vocabulary
from faceapp.case.training import exploring, training
from faceapp.case.upkeep import catching_up
from faceapp.catalog import settings
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.methods.codewords import method
from faceapp.records.training import TrainingOptions
from faceapp.vision.attributes.model import NEVER_COMPUTED, WITHHELD, attribute_model
from tests.support import cast, data
from tests.support.cases import add, caption, find


def described(case, text, top=4):
    face_ids = attributes.search_by_description(case, text, top).face_ids.tolist()
    return [caption(case, face) for face in face_ids]


def test_race_and_attractiveness_are_not_in_the_weights():
    assert len(attribute_model().names) == 67
    assert not set(attribute_model().names) & set(NEVER_COMPUTED)


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("glasses, grey hair, no beard", ["glasses", "grey hair", "no beard"]),
        (" A Woman with GRAY  hair;not wearing a hat. ", ["female", "grey hair", "not hat"]),
        ("bearded and bald without glasses", ["beard", "bald", "not glasses"]),
        ("Black_Hair, black hair,", ["black hair"]),
    ],
)
def test_descriptions_as_people_type_them(text, terms):
    assert list(map(str, vocabulary.parse(text))) == terms


@pytest.mark.parametrize(
    ("text", "message"),
    [("glases", "Did you mean 'glasses'"), ("white man", "never estimates race"), ("beard, no beard", "contradicts")],
)
def test_no_word_is_silently_ignored(text, message):
    with pytest.raises(FaceAppError, match=message):
        vocabulary.parse(text)


def test_only_reliable_attributes_filter():
    worst = vocabulary.offered()[min(attribute_model().offered, key=attribute_model().auc.__getitem__)]
    assert vocabulary.parse(worst)
    with pytest.raises(FaceAppError, match="well enough"):
        vocabulary.parse(worst, as_filter=True)


def test_search_by_description_and_an_override_that_changes_its_ranking(cast_case):
    with pytest.raises(FaceAppError, match="not been estimated"):
        described(cast_case, "glasses")
    attributes.compute(cast_case, Progress())
    assert described(cast_case, "glasses", 2) == ["Abel_Arvix"] * 2
    before = described(cast_case, "female, glasses", 8)
    for favoured, other, first in (
        ("Male", "Eyeglasses", {"Edda_Eskwin", "Cora_Cyndle"}),
        ("Eyeglasses", "Male", {"Abel_Arvix"}),
    ):
        attributes.override(cast_case, favoured, 1)
        attributes.override(cast_case, other, 0.001)
        assert described(cast_case, "female, glasses")[0] in first
    attributes.override(cast_case, None, None)
    assert described(cast_case, "female, glasses", 8) == before


def test_a_filter_estimates_new_faces_and_says_what_it_hid(cast_case):
    attributes.compute(cast_case, Progress())
    add(cast_case, cast.photo("Finn_Fyrel", 8), labels="folders")
    result = find(cast_case, cast.photo("Finn_Fyrel", 9), looks=tuple(vocabulary.parse("female", as_filter=True)))
    assert [found.person for found in result.candidates].count("Finn_Fyrel") == 0
    assert (result.conditions.looks.strong_hidden, result.conditions.looks.unscored) == (5, 0)
    assert "5 strong" in " ".join(caveats.warnings_of(searching.reopen(cast_case, result.id)))


def test_codewords_find_the_person_and_faces_imported_later(orl_case):
    report = training.train(orl_case, "codewords", TrainingOptions(), Progress())
    assert len(report.signature) == 40
    add(orl_case, data.lfw("Tony_Blair"), labels="folders")
    firsts = [
        find(orl_case, data.shared(f"samples/orl/s{n}/9.pgm"), method="codewords").candidates[0] for n in range(1, 11)
    ]
    assert sum(found.person == f"s{n}" for n, found in enumerate(firsts, 1)) >= 9
    assert find(orl_case, data.lfw("Tony_Blair"), method="codewords").candidates[0].person == "Tony_Blair"

    training.train(orl_case, "hierarchy", TrainingOptions("embedding", "32-d3"), Progress())
    root, *nodes = exploring.overview(orl_case)
    assert not root.caption
    assert all(node.caption for node in nodes[2:])


@pytest.mark.parametrize("text", ["child", "Baby", "not a child", "glasses, babies", "little girl", "boy", "teenagers"])
@pytest.mark.parametrize("as_filter", [False, True])
def test_words_for_children_are_refused_with_the_reason(text, as_filter):
    with pytest.raises(FaceAppError, match="cannot tell children from adults"):
        vocabulary.parse(text, as_filter)


def test_a_slip_of_the_finger_does_not_suggest_a_withheld_attribute():
    with pytest.raises(FaceAppError) as refusal:
        vocabulary.parse("chilt")
    assert "child" not in str(refusal.value)


def test_stored_scores_keep_their_name_and_their_columns():
    """Released cases find their scores by this fingerprint, and their codewords are refused under another."""
    assert attribute_model().fingerprint.startswith("193f2c2f")


def test_withheld_attributes_get_no_weight_even_from_a_stored_override(cast_case):
    attributes.compute(cast_case, Progress())
    with cast_case.catalog.write() as db:
        settings.put(db, "attribute_overrides", {"Child": 1.0, "Male": 0.5})
    weighted = attributes.weighting(cast_case)
    assert weighted.overrides == {"Male": 0.5}
    assert not weighted.weights[np.isin(attribute_model().names, WITHHELD)].any()
    assert weighted.by_name().keys() == set(attribute_model().names) - {"Baby", "Child"}
    with pytest.raises(FaceAppError, match="needs an attribute"):
        attributes.override(cast_case, "Baby", 1)
    shares = method.coded_weights(np.zeros(67), weighted.fitted.relations_)
    assert np.flatnonzero(shares).tolist() == attribute_model().offered


def test_codewords_that_follow_a_withheld_attribute_still_work(cast_case, monkeypatch):
    attributes.compute(cast_case, Progress())
    earlier = replace(attributes.weighting(cast_case), overrides={"Child": 1.0, "Baby": 1.0})
    with monkeypatch.context() as patch:
        patch.setattr(attributes, "weighting", lambda _: earlier)
        assert "Child" in training.train(cast_case, "codewords", TrainingOptions(), Progress()).coded
    add(cast_case, cast.photo("Gus_Gorvane"), labels="folders")
    assert find(cast_case, cast.photo("Gus_Gorvane"), method="codewords").candidates[0].person == "Gus_Gorvane"


def test_nothing_is_estimated_unasked(cast_case):
    def estimated():
        return len(cast_case.attribute_scores.so_far(cast_case.snapshot().last_face)) - 1

    def ordinary_work(newcomer):
        add(cast_case, cast.photo(newcomer), labels="folders")
        catching_up.catch_up(cast_case, Progress())
        searching.warm_up(cast_case)
        find(cast_case, cast.photo("Finn_Fyrel", 9))
        assert not catching_up.is_due(cast_case)

    ordinary_work("Gus_Gorvane")
    training.train(cast_case, "hierarchy", TrainingOptions("embedding", "32-d3"), Progress())
    assert not any(node.caption for node in exploring.overview(cast_case))
    assert estimated() == 0

    training.train(cast_case, "codewords", TrainingOptions(), Progress())
    asked_for = cast_case.snapshot().last_face
    ordinary_work("Hal_Hexmoor")
    assert estimated() == asked_for
    assert find(cast_case, cast.photo("Hal_Hexmoor"), method="codewords").candidates[0].person == "Hal_Hexmoor"
