import shutil
from dataclasses import replace

import pytest

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.search.searching import SearchOptions
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.evaluation import codewords_study, fusion_study, hierarchy_study
from faceapp.evaluation.protocols import evaluate
from faceapp.evaluation.trial import Evaluation
from tests.conftest import PEOPLE
from tests.support import data


@pytest.fixture
def images(tmp_path):
    folder = tmp_path / "lfw" / "images"
    for person in PEOPLE[:3]:
        (folder / person).mkdir(parents=True)
        for number in (1, 2, 3):
            shutil.copyfile(data.lfw(person, number), folder / person / data.lfw(person, number).name)
    data.save(data.no_face(), folder / PEOPLE[0] / "blank.jpg")
    queries = [f"{person}/{person}_0001.jpg" for person in PEOPLE[:3]] + [f"{PEOPLE[0]}/blank.jpg"]
    for name in ("queries-423.txt", "queries-120.txt"):
        (folder.parent / name).write_text("\n".join(queries))
    return folder


def test_queries_stay_out_of_the_gallery_and_a_faceless_one_is_a_miss(images, models, tmp_path):
    plan = Evaluation(images, "retrieval", models=models, case=tmp_path / "kept")
    figures = evaluate(plan, Progress())
    assert (figures["call_at"]["1"], figures["queries_without_face"]) == (75, 1)
    with Case(plan.case) as case:
        assert (browsing.status(case).photos, browsing.status(case).people) == (6, 3)
    with pytest.raises(FaceAppError, match="forbids"):
        evaluate(replace(plan, protocol="map"), Progress())
    (tmp_path / "other.txt").write_text(f"{PEOPLE[0]}\\{PEOPLE[0]}_0002.jpg\r\n", encoding="utf-8-sig")
    with pytest.raises(FaceAppError, match="forbids"):
        evaluate(replace(plan, queries=tmp_path / "other.txt"), Progress())


def test_map(images, models):
    figures = evaluate(Evaluation(images, "map", models=models), Progress())
    assert (figures["map"], figures["precision_at_10"]) == pytest.approx((75, 15))


def test_pairs(images, models):
    first, second, third = PEOPLE[:3]
    lines = ["2\t1", f"{first}\t1\t2", f"{first}\t1\t{second}\t1", f"{third}\t1\t3", f"{third}\t2\t{second}\t2"]
    (images.parent / "pairs.txt").write_text("\n".join(lines))
    assert evaluate(Evaluation(images, "pairs", models=models), Progress())["accuracy"] == 100


def test_a_wrong_query_names_its_line(images, tmp_path):
    (tmp_path / "queries.txt").write_text("\nNobody/Nobody_0001.jpg")
    with pytest.raises(FaceAppError, match="line 2"):
        evaluate(Evaluation(images, "unseen", tmp_path / "queries.txt"), Progress())


@pytest.mark.parametrize("method", ["embedding", "hierarchy"])
def test_synthetic_distractors_compete_but_stay_out_of_the_case(images, models, tmp_path, method):
    plan = Evaluation(
        images, "retrieval", None, models, tmp_path / "kept", SearchOptions(method=method), distractors=3000
    )
    crowded, plain = evaluate(plan, Progress()), evaluate(replace(plan, distractors=0), Progress())
    assert (crowded["synthetic_distractors"], crowded["faces"]) == (3000, plain["faces"])
    assert crowded["call_at"]["10"] < plain["call_at"]["10"] == 75


def test_the_hierarchy_study_draws_its_figures(images, models, tmp_path):
    tables = hierarchy_study.reproduce(
        Evaluation(images, "retrieval", models=models, distractors=100), tmp_path, Progress()
    )
    assert "| Search | 0 | 10 | 50 | 100 |" in tables
    assert [data.pixels_of(path).std() > 10 for path in tmp_path.glob("figure-*.png")] == [True, True]


def test_open_set(images, models):
    figures = evaluate(Evaluation(images, "open-set", images.parent / "queries-423.txt", models), Progress())
    assert (figures["present_strong"], figures["absent_strong"], figures["absent_strong_in_100"]) == (75, 0, 0)


def test_the_fusion_and_codewords_studies(images, models, tmp_path):
    plan = Evaluation(images, "map", models=models, case=tmp_path / "kept")
    assert fusion_study.reproduce(plan, tmp_path, Progress()).count("/ 75.0") == 15
    assert data.pixels_of(tmp_path / "blur.png").std() > 10
    assert codewords_study.reproduce(plan, tmp_path, Progress()).count("\n|") == 10
