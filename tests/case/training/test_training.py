import numpy as np
import pytest

from faceapp.case.indexing import open_method
from faceapp.case.people import naming
from faceapp.case.search.searcher import Searcher
from faceapp.case.training import exploring, training
from faceapp.case.training.forecast import forecast
from faceapp.case.training.free_pairs import with_free_pairs
from faceapp.case.training.outcome import notes_on, summary_of
from faceapp.case.upkeep.checking import check
from faceapp.catalog.history import verdicts
from faceapp.core.errors import Cancelled, NotTrained
from faceapp.core.progress import Progress
from faceapp.methods.hierarchy import fitting
from faceapp.methods.sample import draw_sample
from faceapp.records.searches import Scope
from faceapp.records.training import TrainingOptions
from tests.support import cast, data
from tests.support.cases import Listening, add, find, groups, probe_in


def train(case, progress=None, **options):
    return training.train(case, "hierarchy", TrainingOptions(**{"tree": "64-d3", **options}), progress or Progress())


def orl(person, number=9):
    return data.shared(f"samples/orl/s{person}/{number}.pgm")


@pytest.mark.parametrize("descriptor", ["lbp", "embedding"])
def test_all_three_searches_find_the_person_and_faces_imported_later(orl_case, descriptor):
    with pytest.raises(NotTrained, match="faceapp train"):
        find(orl_case, orl(1), method="hierarchy")
    default = find(orl_case, orl(1)).candidates
    report = train(orl_case, descriptor=descriptor)
    assert "8 people held out" in summary_of(report)[0]
    assert find(orl_case, orl(1)).candidates == default

    newcomers = [data.lfw(name) for name in ("Tony_Blair", "Colin_Powell", "Hugo_Chavez")]
    add(orl_case, *newcomers, labels="folders")
    for scope, most in ((Scope.COMPLETE, 1), (Scope.QUICK, 0.51), (Scope.ONE_LEAF, 0.7)):
        results = [find(orl_case, orl(person), method="hierarchy", scope=scope) for person in range(1, 11)]
        right = sum(result.candidates[0].person == f"s{n}" for n, result in enumerate(results, 1))
        assert right >= (7 if scope is Scope.ONE_LEAF else 9)
        assert most / 3 < results[0].conditions.share <= most
        # A split can part even two photos that are nearly the same, so one leaf may be the wrong one.
        late = [find(orl_case, path, method="hierarchy", scope=scope).candidates[0].person for path in newcomers]
        right = sum(person == path.parent.name for person, path in zip(late, newcomers, strict=True))
        assert right >= (2 if scope is Scope.ONE_LEAF else 3)
    assert check(orl_case, Progress()).problems == []


def test_it_is_seeded_and_a_cancelled_run_leaves_the_old_index(crowd_case):
    def projection():
        return open_method(crowd_case, crowd_case.snapshot(), "hierarchy").tree.nodes[2].projection

    train(crowd_case, descriptor="embedding")
    first, before = projection(), crowd_case.snapshot().indexes
    for step in ("Learning the tree", "Writing the index"):
        with pytest.raises(Cancelled):
            train(crowd_case, Listening(cancel_at=(step, 0)), descriptor="embedding", seed=5)
        assert crowd_case.snapshot().indexes == before
    assert {path.name for path in crowd_case.indexes_folder.iterdir()} == {index.folder for index in before.values()}
    train(crowd_case, descriptor="embedding")
    np.testing.assert_allclose(projection(), first, atol=1e-5)


def test_a_metric_that_does_worse_is_not_used_for_ranking(crowd_case, monkeypatch):
    monkeypatch.setattr(
        fitting.LocalMetricHierarchy, "transform", lambda _, X: np.random.default_rng(0).normal(size=X.shape)
    )
    report = train(crowd_case, descriptor="embedding")
    assert "did worse" in notes_on(report)[0]
    searcher = Searcher.open(crowd_case, crowd_case.snapshot(), "embedding", Progress())
    cosines = searcher.faces.embeddings @ searcher.query(probe_in(crowd_case, cast.photo("extra3", 9))).embedding
    ranked = [found.face_id for found in find(crowd_case, cast.photo("extra3", 9), method="hierarchy").candidates]
    assert ranked == np.argsort(-cosines)[:20].tolist()


def test_with_no_names_ranking_stays_untrained_and_it_says_what_names_would_add(case, pictures, probe_file):
    add(case, pictures, models="builtin")
    assert "stays untrained. Naming people would" in " ".join(summary_of(train(case)))
    assert find(case, probe_file, method="hierarchy").candidates[0].filing.path.endswith("portrait.png")
    assert exploring.node_details(case, 0).positions.shape == (2, 2)


def test_verdicts_teach_only_where_reviewers_agree(cast_case):
    naming.name_faces(cast_case, list(range(1, cast_case.snapshot().last_face + 1)), "")
    result = find(cast_case, cast.photo("Finn_Fyrel", 9))
    first, second, disputed, amended, other = (result.candidates[rank].face_id for rank in (0, 1, 2, 3, 9))
    given = [
        (first, "A", 2),
        (second, "A", 1),
        (disputed, "A", 2),
        (disputed, "B", -1),
        (amended, "A", 2),
        (amended, "A", 0),
    ]
    with cast_case.catalog.write() as db:
        for verdict in [*given, (other, "A", -2)]:
            verdicts.add(db, result.id, *verdict)
    sample = draw_sample(training.labels_of(cast_case, cast_case.snapshot()), 1000, np.random.default_rng(0))
    assert list(sample.face_ids[sample.people[:-1] == sample.people[-1]]) == sorted([first, second])
    assert list(sample.face_ids[sample.different[:, 1]]) == [other]


def test_training_samples_a_large_case_and_still_indexes_all(crowd_case, monkeypatch):
    monkeypatch.setattr(fitting, "SAMPLE_SIZE", 40)
    train(crowd_case)
    assert len(open_method(crowd_case, crowd_case.snapshot(), "hierarchy").weights["sampled"]) == 40
    assert sum(node.size for node in exploring.overview(crowd_case) if node.level == 2) == 75


@pytest.mark.parametrize("named", [True, False])
def test_fusion_finds_the_person_and_faces_imported_later(orl_case, named):
    if not named:
        naming.name_faces(orl_case, range(1, 321), "")
    report = training.train(orl_case, "fusion", TrainingOptions(), Progress())
    assert (report.curves is not None) == named
    add(orl_case, data.lfw("Tony_Blair"))
    firsts = [find(orl_case, orl(person), method="fusion").candidates[0].filing.path for person in range(1, 11)]
    assert sum(f"s{person}/" in path.replace("\\", "/") for person, path in enumerate(firsts, 1)) == 10
    assert "Tony_Blair" in find(orl_case, data.lfw("Tony_Blair"), method="fusion").candidates[0].filing.path


def test_groups_and_frames_give_pairs_with_no_name(job):
    labels = with_free_pairs(job, job.snapshot(), training.labels_of(job, job.snapshot()))
    unnamed = [each for each in groups(job) if labels.people[each[0]] >= 0]
    assert sorted(map(len, unnamed)) == [2, 2, 4], "Abel's group is left out: it may be the man on the list."
    assert all(len(set(labels.people[each])) == 1 for each in unnamed)
    assert (len(labels.apart), forecast(job).grouped) == (4, 3)


def test_one_leaf_holds_the_faces_near_its_borders_whether_imported_before_or_after(crowd_case):
    train(crowd_case, tree="64-d4")
    add(crowd_case, cast.photo("extra3", 8))
    for _ in range(2):
        searcher = Searcher.open(crowd_case, crowd_case.snapshot(), "hierarchy", Progress())
        method = searcher.method
        face_ids = np.flatnonzero(searcher.allowed)
        lies_in = np.isfinite(method.tree.detours(method.stored_features(searcher.faces, face_ids)))
        ranking = searcher.rank(searcher.describe([probe_in(crowd_case, cast.photo("extra3", 9))]), 99, Scope.ONE_LEAF)
        assert sorted(ranking.face_ids) == list(face_ids[lies_in[:, list(method.tree.leaves).index(ranking.leaves[0])]])
        assert (lies_in.sum(axis=1).mean() > 1.5, 76 in ranking.face_ids) == (True, True)
        train(crowd_case, tree="64-d4")
