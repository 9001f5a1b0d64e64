from dataclasses import replace

import numpy as np
import pytest

from faceapp.case.looks import attributes, description, traits, vocabulary
from faceapp.case.search import caveats, searching
from faceapp.case.training import training
from faceapp.case.upkeep import catching_up
from faceapp.catalog import settings
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.methods.codewords import method
from faceapp.records.training import TrainingOptions
from faceapp.vision.attributes.model import NEVER_COMPUTED, WITHHELD, attribute_model
from tests.support import cast, data
from tests.support.cases import add, caption, find, tamper


def described(case, text, weights=None, with_near_misses=False):
    fits = description.search(case, vocabulary.parse(text))
    weights = weights or attributes.weighting(case).weights[[term.attribute for term in fits.terms]]
    return [caption(case, face) for face in fits.ranked(np.array(weights), with_near_misses).face_ids.tolist()]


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
        ("She doesn't have a hat; her hair is grey?", ["female", "not hat", "grey hair"]),
        ("neither beard nor hat, and dark glasses", ["no beard", "not hat", "sunglasses"]),
        ("no beard and no hat", ["no beard", "not hat"]),
        ("old man with glasses and a beard", ["senior", "male", "glasses", "beard"]),
        ("A dark-haired lady who is smiling.", ["black hair", "female", "smiling"]),
        ("curly, black hair; no beard or moustache", ["curly hair", "black hair", "no beard", "not mustache"]),
        ("middle-aged guy in a cap but without glasses", ["middle aged", "male", "hat", "not glasses"]),
    ],
)
def test_descriptions_as_people_type_them(text, terms):
    assert list(map(str, vocabulary.parse(text))) == terms


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("glases", "Did you mean 'glasses'"),
        ("white man", "never estimates race"),
        ("beard, no beard", "contradicts"),
        ("hat or glasses", "at once"),
        ("grey beard", "Ask for"),
        ("man in a black hat", "Ask for"),
        ("without glasses and a beard", "how far"),
        ("no curly black hair", "how far"),
        ("man, no", "ends before"),
        ("tall man", "no attribute"),
    ],
)
def test_no_word_is_silently_ignored(text, message):
    with pytest.raises(FaceAppError, match=message):
        vocabulary.parse(text)


def test_only_reliable_attributes_filter():
    worst = vocabulary.offered()[min(attribute_model().offered, key=attribute_model().auc.__getitem__)]
    assert vocabulary.parse(worst)
    with pytest.raises(FaceAppError, match="well enough"):
        vocabulary.parse(worst, as_filter=True)


def test_a_description_lists_each_person_once_and_stops_where_the_fit_ends(cast_case):
    with pytest.raises(FaceAppError, match="not been estimated"):
        described(cast_case, "glasses")
    attributes.compute(cast_case, Progress())
    assert sorted(described(cast_case, "female")) == ["Cora_Cyndle", "Edda_Eskwin"]
    assert described(cast_case, "female, glasses") == []
    assert described(cast_case, "female, glasses", [1, 0.001], True)[0] in {"Edda_Eskwin", "Cora_Cyndle"}
    assert described(cast_case, "female, glasses", [0.001, 1], True)[0] == "Abel_Arvix"


def test_lasting_traits_are_pooled_and_poor_faces_are_counted(cast_case):
    attributes.compute(cast_case, Progress())
    tamper(cast_case.catalog, "UPDATE faces SET quality = 100, fault = 1 WHERE id = 1")
    fits = description.fit(cast_case, vocabulary.parse("man, no hat"))
    sex, hat = (np.split(each, fits.starts[1:]) for each in fits.chances)
    assert (max(map(np.ptp, sex)), min(map(np.ptp, hat)) > 0) == (0, True)
    assert (fits.too_poor, 1 in fits.face_ids) == (1, False)


def test_only_attributes_that_are_precise_at_the_top_describe(cast_case):
    model = attribute_model()
    attributes.compute(cast_case, Progress())
    assert sorted(traits.columns_of(*traits.GROUPS)) == model.describable
    assert [model.names[each] for each in model.offered if each not in model.describable] == ["Square_Face"]
    with pytest.raises(FaceAppError, match="well enough"):
        described(cast_case, "square face")


def test_a_caption_needs_a_reliable_trait_that_sets_most_of_a_kind_apart():
    def tally(count, **having):
        return [count, *({"Male": 0.8 * count, **having}.get(name, 0) for name in attribute_model().names)]

    kinds = [tally(1000), tally(100, Male=20), tally(100, Eyeglasses=90), tally(100, Eyeglasses=45)]
    kinds += [tally(5, Male=0), tally(100, Posed_Photo=100, Brown_Hair=100)]
    assert attributes.captions(np.array(kinds)) == ["", "Mostly female", "Mostly glasses", "", "", ""]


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
    assert estimated() == 0

    training.train(cast_case, "codewords", TrainingOptions(), Progress())
    asked_for = cast_case.snapshot().last_face
    ordinary_work("Hal_Hexmoor")
    assert estimated() == asked_for
    assert find(cast_case, cast.photo("Hal_Hexmoor"), method="codewords").candidates[0].person == "Hal_Hexmoor"
