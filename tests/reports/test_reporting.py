import csv
import hashlib
import json

import pytest
from pypdf import PdfReader

from faceapp.case import browsing
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.search import probe_files, probes, searching
from faceapp.case.upkeep import describing
from faceapp.core.errors import FaceAppError
from faceapp.records.details import Details
from faceapp.reports import exporting
from faceapp.reports.pdf import fonts
from faceapp.reports.pdf.pictures import Pictures
from faceapp.reports.verifying import verify_report
from tests.support import cast
from tests.support.cases import find, second_review, tamper
from tests.support.reports import pages_of, report_search, text_of
from tests.support.video import walking, write_video

_RELEASED = """
rank face band score stranger_scores_this_high person path original gallery sha256 position box taken
reviewers_disagree reviewer at level verdict blind amended note checklist statement case search searched_at
searched_by result method method_title models models_sha256 version gallery_size faces_after_filters share_searched
coverage filters warnings reviewers view_adjustments audit_entries audit_head written_at written_by written_with
probe_path probe_sha256 probe_quality
"""
RELEASED_COLUMNS = _RELEASED.split()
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
    report_search(cast_case, reviewed.id, tmp_path / "report.pdf", is_full=True)
    text = text_of(tmp_path / "report.pdf")
    probe_hash = hashlib.sha256(cast.photo("Finn_Fyrel", 9).read_bytes()).hexdigest()
    for expected in (
        NAME,
        head,
        probe_hash,
        "no identification",
        "Between the eyes",
        "REVIEWERS DISAGREE",
        "later amended",
        "Ears similar",
        "not authenticated",
        "Searched all",
    ):
        assert expected in text
    assert all(found.photo.facts.sha256 in text.replace(" ", "") for found in reviewed.candidates)
    assert "match" not in text.lower()
    assert "%" not in text
    assert (
        browsing.log_entries(cast_case)[0].details["sha256"]
        == hashlib.sha256((tmp_path / "report.pdf").read_bytes()).hexdigest()
    )


def test_a_spreadsheet_gets_no_formula_and_json_the_exact_text(cast_case, reviewed, tmp_path):
    for name in ("report.CSV", "report.json"):
        report_search(cast_case, reviewed.id, tmp_path / name)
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
        report_search(cast_case, search, tmp_path / name)


def test_a_video_probes_time_is_in_every_report(cast_case, tmp_path):
    video = write_video(tmp_path / "clip.mp4", walking(cast.pixels("Finn_Fyrel", 9), 20))
    used = list(probe_files.probes_in_file(cast_case, str(video), at=1500))[:1]
    result = searching.search(cast_case, used, searching.SearchOptions())
    again = searching.search(cast_case, [probes.reopen_probe(cast_case, result.probes[0])], searching.SearchOptions())
    assert again.probes[0].position == "at 0:00:01.500"
    for name in ("report.pdf", "report.csv", "report.json"):
        report_search(cast_case, result.id, tmp_path / name)
    assert "at 0:00:01.500" in text_of(tmp_path / "report.pdf")
    with (tmp_path / "report.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["probe_position"] == "at 0:00:01.500"
    assert json.loads((tmp_path / "report.json").read_text())["probes"][0]["position"] == "at 0:00:01.500"


def test_the_first_page_stands_alone_however_much_was_typed(cast_case, reviewed, tmp_path):
    describing.describe(cast_case, Details("Op Heron 24/117", "CR 88", purpose="A long purpose. " * 200))
    report_search(cast_case, reviewed.id, tmp_path / "a.pdf", paper="Letter", conclusion="Mine.\n" * 200 + "The end.")
    first, *rest = pages = pages_of(tmp_path / "a.pdf")
    for expected in (
        *("Op Heron 24/117", "CR 88", "What was asked", "Of what material", "The reviewers disagree", "Mine."),
        *("Limits", "What was not seen", "Signature and date", "Reviewer B (blind): Support for different people"),
    ):
        assert expected in first
    assert "The end." in " ".join(rest)
    assert all(f"{number} of {len(pages)}" in page for number, page in enumerate(pages, 1))
    read = PdfReader(tmp_path / "a.pdf")
    assert (read.pages[0].mediabox.width, read.pages[0].mediabox.height) == (612, 792)
    assert {"Summary", "Plate 1", "Appendix"} <= {each.title for each in read.outline if not isinstance(each, list)}


@pytest.mark.parametrize("name", ["Иван Петров", "דוד כהן", "محمد عبد", "王小明"])
def test_other_scripts_print_where_there_is_a_font(cast_case, reviewed, tmp_path, name):
    if fonts.lacking(name) and not any(
        fonts.lacking(name) <= fonts.letters_of(each) for each in fonts.fonts_for(set(name))
    ):
        pytest.skip("This computer has no font for it.")
    describing.describe(cast_case, Details(name))
    report_search(cast_case, reviewed.id, tmp_path / "a.pdf")
    first = pages_of(tmp_path / "a.pdf")[0]
    assert (set(name) <= set(first), "[U+" in first) == (True, False)


def test_the_columns_and_keys_of_the_first_release_are_kept(cast_case, reviewed, tmp_path):
    for name in ("a.csv", "a.json"):
        report_search(cast_case, reviewed.id, tmp_path / name)
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.reader(file))[: len(RELEASED_COLUMNS)] == RELEASED_COLUMNS
    whole = json.loads((tmp_path / "a.json").read_text())
    candidate = whole["candidates"][0]
    keys = {*whole, *candidate, *candidate["verdicts"][0], *(f"probe_{key}" for key in whole["probes"][0])}
    assert set(RELEASED_COLUMNS) <= keys


@pytest.mark.parametrize("name", ["a.pdf", "a.json"])
def test_a_report_is_known_again_only_unaltered_and_by_its_own_case(cast_case, reviewed, job, tmp_path, name):
    path = tmp_path / name
    report_search(cast_case, reviewed.id, path)
    assert (verify_report(cast_case, path).is_genuine, verify_report(job, path).is_genuine) == (True, False)
    reviewing.give_verdict(cast_case, reviewed.id, reviewed.candidates[1].face_id, "Reviewer A", 1)
    assert "1 more verdict" in verify_report(cast_case, path).notes[0]
    (tmp_path / "changed").write_bytes(path.read_bytes() + b" ")
    changed = verify_report(cast_case, tmp_path / "changed")
    assert (changed.is_genuine, "names this case" in changed.conclusion) == (False, True)
    tamper(cast_case.catalog, "UPDATE verdicts SET level = 0")
    assert not verify_report(cast_case, path).is_genuine


def test_a_plate_widens_to_show_a_mark_far_from_the_face(cast_case, reviewed):
    pictures = Pictures(cast_case, is_full=True)
    face_id = reviewed.candidates[0].face_id
    collar = [(88.0, 230.0)]
    room = pictures.of_face(face_id).room_needed(collar)
    assert (room > 1.2, pictures.of_face(face_id).room_needed([(88.0, 88.0)])) == (True, 1)
    assert pictures.of_face(face_id, room).room_needed(collar) == pytest.approx(1)
