import pytest

from faceapp.case.case import Case
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.training import training
from faceapp.case.upkeep.checking import check
from faceapp.core.errors import ReadOnlyCase
from faceapp.core.progress import Progress
from faceapp.records.training import TrainingOptions
from tests.support import cast
from tests.support.cases import add, caption, erase, find
from tests.support.read_only import read_only
from tests.support.reports import report_search


def test_it_can_be_browsed_checked_and_reported_and_says_why_no_more(cast_case, pictures, tmp_path):
    face = find(cast_case, cast.photo("Finn_Fyrel", 9)).candidates[0].face_id
    with read_only(cast_case.folder), Case(cast_case.folder) as case:
        assert caption(case, face) == "Finn_Fyrel"
        assert check(case, Progress()).problems == []
        assert report_search(case, 1, tmp_path / "report.csv") == []
        assert "not in its audit log" in (tmp_path / "report.csv").read_text(encoding="utf-8")
        for change in (
            lambda: find(case, cast.photo("Finn_Fyrel", 9)),
            lambda: add(case, pictures),
            lambda: naming.name_faces(case, [face], "Someone"),
            lambda: reviewing.give_verdict(case, 1, face, "A", 1),
            lambda: erase(case, gallery_id=1),
            lambda: training.train(case, "embedding", TrainingOptions(), Progress()),
        ):
            with pytest.raises(ReadOnlyCase, match="work on a copy"):
                change()
