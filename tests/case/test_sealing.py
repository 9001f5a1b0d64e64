"""Nothing that a report states can be altered unseen."""

import json
import shutil

import pytest
from pypdf import PdfReader

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.ingest.choosing_models import use_pack
from faceapp.case.review import reviewing
from faceapp.case.search import caveats
from faceapp.case.upkeep import galleries
from faceapp.case.upkeep.checking import check, repair
from faceapp.core.errors import DamagedData
from faceapp.core.progress import Progress
from faceapp.core.resources import weights_hash
from faceapp.reports.gathering.searches import of_search
from faceapp.reports.verifying import ALTERED
from tests.support import cast, data
from tests.support.cases import Listening, add, erase, find, person, tamper
from tests.support.reports import report_search

_FIRST_FACE = "(SELECT face_id FROM candidates WHERE rank = 1)"
TAMPERING = {
    "score": "UPDATE candidates SET score = score + 0.001 WHERE rank = 2",
    "chance": "UPDATE candidates SET chance = 0 WHERE rank = 9",
    "band": "UPDATE candidates SET band = 'possible' WHERE rank = 19",
    "face": "UPDATE candidates SET face_id = 1 + face_id % 5 WHERE rank = 1",
    "name": "UPDATE candidates SET person_id = 1 WHERE rank = 1",
    "person": "UPDATE people SET name = 'Someone' WHERE name = 'Finn_Fyrel'",
    "candidate removed": "DELETE FROM candidates WHERE rank = 20",
    "user": "UPDATE searches SET user = 'someone'",
    "time": "UPDATE searches SET at = '2001-01-01T00:00:00+00:00'",
    "conditions": "UPDATE searches SET conditions = json_set(conditions, '$.faces_allowed', 9000)",
    "probe's name": "UPDATE probes SET name = CAST('other.jpg' AS BLOB)",
    "probe's quality": "UPDATE probes SET quality = json_set(quality, '$.confidence', 0.5)",
    "probe's file": "UPDATE probe_files SET data = substr(data, 2)",
    "probe removed": "DELETE FROM probes",
    "path": "UPDATE locations SET path = CAST('/elsewhere/' || id AS BLOB)",
    "path of another photo": """
        INSERT INTO locations (photo_id, gallery_id, path) SELECT id, 1, CAST('/planted' AS BLOB) FROM photos;
        UPDATE locations SET photo_id = 1 WHERE modified_ns IS NOT NULL""",
    "gallery": "UPDATE galleries SET name = 'Another phone'",
    "date": "UPDATE photos SET taken_at = '2020-01-01 10:00:00'",
    "hash": "UPDATE photos SET sha256 = '0' || sha256",
    "box": f"UPDATE faces SET x = x + 1 WHERE id = {_FIRST_FACE}",
    "erased by hand": f"UPDATE faces SET state = 'erased' WHERE id = {_FIRST_FACE}",
    "level": "UPDATE verdicts SET level = -2",
    "note": "UPDATE verdicts SET note = 'Not him'",
    "checklist": "UPDATE verdicts SET checklist = '{}'",
    "verdict's time": "UPDATE verdicts SET at = '2001-01-01T00:00:00+00:00'",
    "blind": "UPDATE verdicts SET blind = 1",
    "verdict removed": "DELETE FROM verdicts",
    "verdict added": "INSERT INTO verdicts SELECT 9, search_id, face_id, at, 'B', 2, '', '{}', 1, '[]' FROM verdicts",
    "seals removed": "DELETE FROM seals",
    "seal changed": "UPDATE seals SET digest = 'x' WHERE kind = 'note'",
}


@pytest.fixture(scope="module")
def reviewed_template(tmp_path_factory, cast_template):
    with Case(shutil.copytree(cast_template, tmp_path_factory.mktemp("sealed") / "case")) as case:
        result = find(case, cast.photo("Finn_Fyrel", 9))
        reviewing.give_verdict(case, 1, result.candidates[0].face_id, "A", 2, "The same mole", {"ears": "similar"})
        assert check(case, Progress()).problems == of_search(case, 1).altered == []
    return case.folder


@pytest.fixture
def reviewed(reviewed_template, tmp_path):
    with Case(shutil.copytree(reviewed_template, tmp_path / "case")) as case:
        yield case


@pytest.mark.parametrize("what", TAMPERING)
def test_an_edit_is_found_by_the_check_and_the_report_and_no_later_deed_hides_it(reviewed, tmp_path, what):
    tamper(reviewed.catalog, TAMPERING[what])
    assert "udit log" in check(reviewed, Progress(), originals=False).problems[0]
    galleries.rename(reviewed, 1, "Renamed")
    assert report_search(reviewed, 1, tmp_path / "report.json")
    assert json.loads((tmp_path / "report.json").read_text())["warnings"][0] == ALTERED


def test_every_page_of_the_pdf_says_so(reviewed, tmp_path):
    tamper(reviewed.catalog, TAMPERING["level"])
    report_search(reviewed, 1, tmp_path / "report.pdf")
    pages = PdfReader(tmp_path / "report.pdf").pages
    assert ["HAS BEEN ALTERED" in page.extract_text() for page in pages] == [True] * max(len(pages), 2)


@pytest.mark.parametrize("script", ["UPDATE verdicts SET level = 7", "UPDATE searches SET conditions = 'x'"])
def test_a_record_edited_past_reading_gives_no_report(reviewed, tmp_path, script):
    tamper(reviewed.catalog, script)
    assert check(reviewed, Progress(), originals=False).problems
    with pytest.raises(DamagedData, match="has been altered"):
        report_search(reviewed, 1, tmp_path / "report.csv")


def test_a_removed_search_is_missed(reviewed):
    tamper(reviewed.catalog, "DELETE FROM verdicts; DELETE FROM candidates; DELETE FROM probes; DELETE FROM searches")
    assert any(problem.startswith("Search 1") for problem in check(reviewed, Progress(), originals=False).problems)


def test_a_swapped_crop_is_found_even_after_another_search_and_is_made_again(reviewed):
    face = reviewing.history(reviewed, [1])[0].face_id
    before = reviewed.crops.get([face])[face].jpeg
    tamper(reviewed.crops, f"UPDATE crops SET jpeg = (SELECT jpeg FROM crops WHERE face_id = 1) WHERE face_id = {face}")
    second = find(reviewed, cast.photo("Finn_Fyrel", 9))
    assert "stored picture" in of_search(reviewed, second.id).altered[0]
    assert check(reviewed, Progress()).descriptions
    repair(reviewed, Progress())
    assert (check(reviewed, Progress()).problems, reviewed.crops.get([face])[face].jpeg) == ([], before)


def test_seals_survive_an_erasure_and_still_guard_the_rest(reviewed):
    erase(reviewed, person_id=person(reviewed, "Finn_Fyrel"))
    report = of_search(reviewed, 1)
    assert (report.altered, report.amendments[0].what) == ([], "erasure")
    assert check(reviewed, Progress()).problems == []
    with reviewed.catalog.read() as db:
        salts = db.exec_driver_sql("SELECT salt FROM seals WHERE kind = 'note' ORDER BY id").scalars().all()
    assert [bool(salt) for salt in salts] == [False, True]
    tamper(reviewed.catalog, TAMPERING["score"])
    assert check(reviewed, Progress(), originals=False).problems


def test_a_threshold_changes_only_by_a_logged_choice_and_is_recorded(case, people_folder, models, pack, tmp_path):
    folder = shutil.copytree(models, tmp_path / "pack")
    add(case, people_folder, models=str(folder))
    before = find(case, data.lfw("George_W_Bush", 9))
    manifest = (folder / "pack.toml").read_text()
    (folder / "pack.toml").write_text(manifest.replace(f"threshold = {pack.info.threshold}", "threshold = 0.01"))
    with Case(case.folder) as reopened:
        after = find(reopened, data.lfw("George_W_Bush", 9))
        assert (after.conditions, caveats.headline(after)) == (before.conditions, "No strong candidate")
        assert [each.chance for each in after.candidates] == [each.chance for each in before.candidates]
        progress = Listening()
        use_pack(reopened, str(folder), progress)
        entry = browsing.log_entries(reopened)[0]
        assert (entry.details["former_threshold"], entry.details["threshold"]) == (pack.info.threshold, 0.01)
        assert "now 0.01" in progress.messages[0]
        rating = find(reopened, data.lfw("George_W_Bush", 9)).conditions.rating
        assert (rating.threshold, rating.shape_model) == (0.01, weights_hash("landmarks"))
