import csv
import hashlib
import json

import pytest
from pypdf import PdfReader

from faceapp.case import browsing
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.search import probe_files, probes, searching
from faceapp.core.errors import FaceAppError
from faceapp.reports import exporting, reporting
from tests.support import cast
from tests.support.cases import find, second_review
from tests.support.video import walking, write_video

NAME, NOTE = "=1+1 <b>Żółć</b> **x** {nb}", '@SUM(A1), "quoted"\nsecond line 李'


@pytest.fixture
def reviewed(cast_case):
    naming.name_faces(cast_case, range(1, cast_case.snapshot().last_face + 1), NAME)
    result = find(cast_case, cast.photo("Finn_Fyrel", 9))
    first = (cast_case, result.id, result.candidates[0].face_id)
    reviewing.give_verdict(*first, "Reviewer A", 1)
    reviewing.give_verdict(*first, "reviewer  a", 2, NOTE, {"ears": "similar"})
    second_review(cast_case, result.id, "Reviewer B")
    reviewing.give_verdict(*first, "Reviewer B", -1)
    reviewing.finish_second_review(cast_case)
    return result


def test_the_pdf_says_everything_and_keeps_text_as_text(cast_case, reviewed, tmp_path):
    head = browsing.log_entries(cast_case)[0].hash
    reporting.write_report(cast_case, reviewed.id, tmp_path / "report.pdf")
    pages = PdfReader(tmp_path / "report.pdf").pages
    text = " ".join(" ".join(page.extract_text().split()) for page in pages)
    probe_hash = hashlib.sha256(cast.photo("Finn_Fyrel", 9).read_bytes()).hexdigest()
    for expected in (
        NAME,
        head,
        probe_hash,
        "no identification",
        "Between the eyes",
        "REVIEWERS DISAGREE",
        "later amended",
        "ears: similar",
        "not authenticated",
        "Rank 20",
        "Searched all",
    ):
        assert expected in text
    assert all(found.photo.facts.sha256 in text for found in reviewed.candidates)
    assert "match" not in text.lower()
    assert "%" not in text
    assert (
        browsing.log_entries(cast_case)[0].details["sha256"]
        == hashlib.sha256((tmp_path / "report.pdf").read_bytes()).hexdigest()
    )


def test_a_spreadsheet_gets_no_formula_and_json_the_exact_text(cast_case, reviewed, tmp_path):
    for name in ("report.CSV", "report.json"):
        reporting.write_report(cast_case, reviewed.id, tmp_path / name)
    with (tmp_path / "report.CSV").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (len(rows), rows[1]["person"], rows[1]["note"], rows[2]["level"]) == (22, f"'{NAME}", f"'{NOTE}", "-1")
    first = json.loads((tmp_path / "report.json").read_text())["candidates"][0]
    assert (first["person"], first["verdicts"][1]["note"]) == (NAME, NOTE)
    assert [verdict["amended"] for verdict in first["verdicts"]] == [True, False, False]


def test_an_export_never_replaces_an_original(cast_case, cast_folder):
    with pytest.raises(FaceAppError, match="never overwritten"):
        exporting.export(cast_case, cast_folder / "Finn_Fyrel" / "1.jpg", b"")


@pytest.mark.parametrize(
    ("search", "name", "message"),
    [(9, "a.pdf", "no search 9"), (1, "a.doc", "ends in"), (1, "no/a.csv", "Cannot write")],
)
def test_mistakes(cast_case, reviewed, tmp_path, search, name, message):
    with pytest.raises(FaceAppError, match=message):
        reporting.write_report(cast_case, search, tmp_path / name)


def test_a_video_probes_time_is_in_every_report(cast_case, tmp_path):
    video = write_video(tmp_path / "clip.mp4", walking(cast.pixels("Finn_Fyrel", 9), 20))
    used = list(probe_files.probes_in_file(cast_case, str(video), at=1500))[:1]
    result = searching.search(cast_case, used, searching.SearchOptions())
    again = searching.search(cast_case, [probes.reopen_probe(cast_case, result.probes[0])], searching.SearchOptions())
    assert again.probes[0].position == "at 0:00:01.500"
    for name in ("report.pdf", "report.csv", "report.json"):
        reporting.write_report(cast_case, result.id, tmp_path / name)
    assert "at 0:00:01.500" in PdfReader(tmp_path / "report.pdf").pages[0].extract_text()
    with (tmp_path / "report.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["probe_position"] == "at 0:00:01.500"
    assert json.loads((tmp_path / "report.json").read_text())["probes"][0]["position"] == "at 0:00:01.500"
