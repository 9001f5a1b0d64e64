"""The rules of blind review, with no window."""

import pytest

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.review import reviewing
from faceapp.case.search import searching
from faceapp.core.errors import FaceAppError
from tests.support import cast
from tests.support.cases import find, second_review
from tests.support.reports import report_search


@pytest.fixture
def face(cast_case):
    face_id = find(cast_case, cast.photo("Finn_Fyrel", 9)).candidates[0].face_id
    reviewing.give_verdict(cast_case, 1, face_id, "First", 2)
    return face_id


def last_is_blind(case, face, reviewer):
    reviewing.give_verdict(case, 1, face, reviewer, 1)
    return reviewing.history(case, [1])[-1].blind


@pytest.mark.parametrize("name", [" EXAMINER", "first", "Reporter", "Viewer", " "])
def test_nobody_who_has_seen_the_ranks_can_review_blind(cast_case, face, tmp_path, name):
    cast_case.user = "Reporter"
    report_search(cast_case, 1, tmp_path / "report.json")
    reviewing.log_viewing(cast_case, 1, face, "viewer", {"brightness": 1})
    with pytest.raises(FaceAppError, match=r"already seen|name"):
        second_review(cast_case, 1, name)
    assert cast_case.second_review is None


def test_a_sitting_hides_ranks_and_verdicts_and_only_the_first_is_blind(cast_case, face, tmp_path):
    order = [each.candidate.rank for each in second_review(cast_case, 1, "Second")]
    assert sorted(order) == list(range(1, 21)) != order
    assert reviewing.history(cast_case, [1]) == []
    assert "verdict" not in [entry.action for entry in browsing.log_entries(cast_case)]
    for peek in (
        lambda: searching.reopen(cast_case, 1),
        lambda: find(cast_case, cast.photo("Finn_Fyrel", 9)),
        lambda: report_search(cast_case, 1, tmp_path / "report.json"),
        lambda: reviewing.give_verdict(cast_case, 1, face, "First", 0),
    ):
        with pytest.raises(FaceAppError, match="under way"):
            peek()
    reviewing.log_viewing(cast_case, 1, face, "Second", {"brightness": 1})
    assert last_is_blind(cast_case, face, "second")
    reviewing.finish_second_review(cast_case)
    assert "verdict" in [entry.action for entry in browsing.log_entries(cast_case)]
    assert [each.candidate.rank for each in second_review(cast_case, 1, "Second")] == order
    assert not last_is_blind(cast_case, face, "Second")


def test_closing_the_case_ends_a_sitting(cast_case, face):
    second_review(cast_case, 1, "Second")
    with Case(cast_case.folder) as reopened:
        assert not last_is_blind(reopened, face, "Second")


def test_a_report_read_in_another_program_ends_blindness(cast_case, face, tmp_path):
    second_review(cast_case, 1, "Second")
    with Case(cast_case.folder) as other:
        other.user = "Second"
        report_search(other, 1, tmp_path / "report.json")
    assert not last_is_blind(cast_case, face, "Second")
