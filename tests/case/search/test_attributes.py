from dataclasses import replace

import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.search import attributes, caveats, searching, vocabulary
from faceapp.case.training import exploring, training
from faceapp.case.upkeep import catching_up
from faceapp.catalog import settings
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.methods.codewords import method
from faceapp.records.training import TrainingOptions
from faceapp.vision.attributes.model import NEVER_COMPUTED, WITHHELD, attribute_model
from tests.support import data
from tests.support.cases import add, find


def described(case, text, top=4):
    face_ids = attributes.search_by_description(case, text, top).face_ids.tolist()
    return [browsing.face_thumbnails(case, [face])[face].caption for face in face_ids]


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


def test_search_by_description_and_an_override_that_changes_its_ranking(people_case):
    with pytest.raises(FaceAppError, match="not been estimated"):
        described(people_case, "glasses")
    attributes.compute(people_case, Progress())
    assert described(people_case, "glasses", 2) == ["Colin_Powell"] * 2
    before = described(people_case, "female, glasses", 8)
    for favoured, other, first in (
        ("Male", "Eyeglasses", {"Serena_Williams", "Jennifer_Capriati"}),
        ("Eyeglasses", "Male", {"Colin_Powell"}),
    ):
        attributes.override(people_case, favoured, 1)
        attributes.override(people_case, other, 0.001)
        assert described(people_case, "female, glasses")[0] in first
    attributes.override(people_case, None, None)
    assert described(people_case, "female, glasses", 8) == before


def test_a_filter_estimates_new_faces_and_says_what_it_hid(people_case):
    attributes.compute(people_case, Progress())
    add(people_case, data.lfw("Tony_Blair", 8), labels="folders")
    result = find(people_case, data.lfw("Tony_Blair", 9), looks=tuple(vocabulary.parse("female", as_filter=True)))
    assert [found.person for found in result.candidates].count("Tony_Blair") == 0
    assert (result.conditions.looks.strong_hidden, result.conditions.looks.unscored) == (5, 0)
    assert "5 strong" in " ".join(caveats.warnings_of(searching.reopen(people_case, result.id)))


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


def test_withheld_attributes_get_no_weight_even_from_a_stored_override(people_case):
    attributes.compute(people_case, Progress())
    with people_case.catalog.write() as db:
        settings.put(db, "attribute_overrides", {"Child": 1.0, "Male": 0.5})
    weighted = attributes.weighting(people_case)
    assert weighted.overrides == {"Male": 0.5}
    assert not weighted.weights[np.isin(attribute_model().names, WITHHELD)].any()
    assert weighted.by_name().keys() == set(attribute_model().names) - {"Baby", "Child"}
    with pytest.raises(FaceAppError, match="needs an attribute"):
        attributes.override(people_case, "Baby", 1)
    shares = method.coded_weights(np.zeros(67), weighted.fitted.relations_)
    assert np.flatnonzero(shares).tolist() == attribute_model().offered


def test_codewords_that_follow_a_withheld_attribute_still_work(people_case, monkeypatch):
    attributes.compute(people_case, Progress())
    earlier = replace(attributes.weighting(people_case), overrides={"Child": 1.0, "Baby": 1.0})
    with monkeypatch.context() as patch:
        patch.setattr(attributes, "weighting", lambda _: earlier)
        assert "Child" in training.train(people_case, "codewords", TrainingOptions(), Progress()).coded
    add(people_case, data.lfw("Bill_Gates"), labels="folders")
    assert find(people_case, data.lfw("Bill_Gates"), method="codewords").candidates[0].person == "Bill_Gates"


def test_nothing_is_estimated_unasked(people_case):
    def estimated():
        return len(people_case.attribute_scores.so_far(people_case.snapshot().last_face)) - 1

    def ordinary_work(newcomer):
        add(people_case, data.lfw(newcomer), labels="folders")
        catching_up.catch_up(people_case, Progress())
        searching.warm_up(people_case)
        find(people_case, data.lfw("Tony_Blair", 9))
        assert not catching_up.is_due(people_case)

    ordinary_work("Bill_Gates")
    training.train(people_case, "hierarchy", TrainingOptions("embedding", "32-d3"), Progress())
    assert not any(node.caption for node in exploring.overview(people_case))
    assert estimated() == 0

    training.train(people_case, "codewords", TrainingOptions(), Progress())
    asked_for = people_case.snapshot().last_face
    ordinary_work("Hans_Blix")
    assert estimated() == asked_for
    assert find(people_case, data.lfw("Hans_Blix"), method="codewords").candidates[0].person == "Hans_Blix"
