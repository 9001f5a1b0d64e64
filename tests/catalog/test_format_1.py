"""A case that the release of format 1 stored opens whole. tests/fixtures/make_format_1.py says what it holds."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.evidence.listing import Grade, Order
from faceapp.case.ingest.importing import read_again
from faceapp.case.ingest.resuming import resume_imports
from faceapp.case.looks import description, vocabulary
from faceapp.case.people import naming
from faceapp.case.review import reviewing
from faceapp.case.search import caveats, probes, searching
from faceapp.case.training import exploring
from faceapp.case.training.outcome import summary_of
from faceapp.case.upkeep.checking import check
from faceapp.case.upkeep.relinking import relink
from faceapp.catalog import opening
from faceapp.catalog.database import Database
from faceapp.catalog.format import tables
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.coverage import Coverage
from faceapp.records.photos import PhotoFilter
from faceapp.reports.gathering.searches import of_search
from tests.support import cast
from tests.support.cases import add, find, listed, tamper
from tests.support.packing import as_pdf
from tests.support.read_only import contents, read_only
from tests.support.reports import report_search


@pytest.fixture
def old(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "fixtures" / "format_1.zip", tmp_path)
    return tmp_path / "case"


@pytest.fixture
def said(old):
    return json.loads((old.parent / "said.json").read_text())


def test_it_opens_whole(old, tmp_path):
    with Case(old) as case:
        with case.catalog.read() as db:
            assert compare_metadata(MigrationContext.configure(db), tables.metadata) == []
        assert [(each.name, each.faces) for each in naming.everyone(case)] == [("Eileen Collins", 3), ("Stranger", 3)]
        first, second = searching.reopen(case, 1), searching.reopen(case, 2)
        assert (first.candidates[0].person, first.candidates[0].filing.gallery.name) == ("Eileen", "phone")
        assert (first.probes[0].position, second.probes[0].position) == ("", "at 0:00:00.600")
        assert probes.reopen_probe(case, second.probes[0]).photo.is_video
        assert [(each.note, each.blind) for each in reviewing.history(case, [1])] == [
            ("The same mole", False),
            ("", True),
        ]
        assert relink(case, tmp_path / "files", Progress()).still_missing == 0
        assert check(case, Progress()).problems == []
        assert report_search(case, 1, tmp_path / "report.pdf") == []
        assert find(case, tmp_path / "files" / "probe.jpg").candidates[0].person == "Eileen Collins"


@pytest.mark.parametrize("method", ["hierarchy", "fusion", "codewords"])
def test_a_trained_method_answers_as_it_did_with_no_retraining(old, said, tmp_path, method):
    then = said["methods"][method]
    [folder] = old.glob(f"indexes/{method}-*")
    index = contents(folder)
    with Case(old) as case:
        frozen = searching.reopen(case, then["search"])
        again = find(case, tmp_path / "files" / "probe.jpg", method=method)
        for result, tolerance in ((frozen, 0), (again, 1e-3)):
            assert result.conditions.method == method
            assert [each.face_id for each in result.candidates] == then["faces"]
            assert [each.score for each in result.candidates] == pytest.approx(then["scores"], abs=tolerance)
        record = case.snapshot().indexes[method]
        assert summary_of(record.report) == then["summary"]
        assert (record.folder, contents(folder)) == (folder.name, index)
        assert check(case, Progress()).problems == of_search(case, frozen.id).altered == []


@pytest.mark.parametrize("method", ["hierarchy", "fusion"])
def test_a_training_that_measured_itself_says_what_it_said(old, said, method):
    then = said["measured"][method]
    report = json.dumps(then["report"])
    tamper(Database(old / "catalog.sqlite"), f"UPDATE indexes SET report = '{report}' WHERE method = '{method}'")
    with Case(old) as case:
        summary = summary_of(case.snapshot().indexes[method].report)
    assert summary == then["summary"]
    assert "held out of training" in summary[0]


def test_its_clusters_and_attributes_are_shown_as_they_were(old, said):
    with Case(old) as case:
        nodes = exploring.overview(case)
        assert [[each.parent, each.size, each.dimension, each.pairs, each.inherited] for each in nodes] == said["nodes"]
        assert len(exploring.node_details(case, 1).face_ids) == nodes[1].size
        assert "too few faces for 256-d4" in summary_of(case.snapshot().indexes["hierarchy"].report)[0]
        fits = description.fit(case, vocabulary.parse("female"))
        assert fits.ranked(np.ones(1)).face_ids[0] in said["women first"][:2]


def test_its_gaps_are_found_and_can_be_closed(old, tmp_path):
    with Case(old) as case:
        assert browsing.status(case).unseen == Coverage(failed=1, unopened=1, unfinished_import=True)
        with pytest.raises(FaceAppError, match="gallery laptop cannot go on"):
            resume_imports(case, None, Progress())
        add(case, tmp_path / "files" / "laptop")
        assert not browsing.status(case).unseen.unfinished_import


def test_its_searches_are_sealed_and_say_when(old):
    with Case(old) as case:
        warnings = " ".join(caveats.warnings_of(searching.reopen(case, 1)))
        assert "older than its seal" in warnings
        assert "before faceapp recorded which files" in warnings
        tamper(case.catalog, "UPDATE candidates SET score = 0.99 WHERE rank = 1")
        assert check(case, Progress(), originals=False).problems


def test_what_the_old_log_vouched_for_is_not_blessed_by_the_migration(old):
    tamper(Database(old / "catalog.sqlite"), "UPDATE verdicts SET blind = 1; DELETE FROM candidates WHERE rank = 2")
    with Case(old) as case:
        assert [each.split()[0] for each in of_search(case, 1).altered] == ["Search", "Verdict"]


def test_a_migration_that_fails_changes_nothing(old, monkeypatch):
    before = contents(old)
    monkeypatch.setattr(opening, "_log_migration", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Case(old)
    assert contents(old) == before


def test_it_opens_on_a_read_only_drive(old, tmp_path):
    with read_only(old), Case(old) as case:
        assert browsing.status(case).people == 2
        assert report_search(case, 1, tmp_path / "report.json") == []
        assert "has no seal" in (tmp_path / "report.json").read_text()


def test_its_faces_are_measured_from_their_crops_and_its_searches_stay_as_they_were(old, tmp_path):
    probe = (tmp_path / "files" / "probe.jpg").rename(tmp_path / "probe.jpg")
    shutil.rmtree(tmp_path / "files")
    with Case(old) as case:
        before = of_search(case, 1)
        assert (case.has_unmeasured_faces(), "Blur" in before.body.probes[0].quality) == (True, True)
        assert "earlier rules" in " ".join(before.warnings)
        best = find(case, probe).candidates[0]
        assert (case.has_unmeasured_faces(), best.quality > 0.7) == (False, True)
        after = of_search(case, 1)
        assert (after.body.candidates, after.altered) == (before.body.candidates, [])


def test_until_they_are_measured_its_faces_are_not_called_very_poor(old):
    with Case(old) as case:
        assert len(listed(case, order=Order.QUALITY)) == 8
        assert len(listed(case, grade=Grade.VERY_POOR)) == 0


@pytest.mark.parametrize("way", ["button", "import"])
def test_reading_again_finds_what_was_skipped_and_keeps_ids_names_and_verdicts(old, tmp_path, way):
    files = tmp_path / "files"
    with Case(old) as case:
        assert len(read_again(case, None, Progress()).failed) >= browsing.status(case).to_read_again > 0
        relink(case, files, Progress())
        shutil.rmtree(files / "phone" / "Gone", ignore_errors=True)
        (files / "phone" / "scan.pdf").write_bytes(as_pdf(lambda pdf: pdf.image(cast.photo(cast.PEOPLE[0]))))
        before = browsing.photos_with_faces(case, browsing.photo_ids(case, PhotoFilter()))
        verdicts = reviewing.history(case, [1])
        if way == "button":
            read_again(case, None, Progress())
        else:
            add(case, files / "phone", files / "camera", files / "laptop")
        assert browsing.status(case).to_read_again == 0
        for (_, was), (_, now) in zip(
            before, browsing.photos_with_faces(case, [each.id for each, _ in before]), strict=True
        ):
            assert [(face.id, face.box, face.person) for face in now] == [
                (face.id, face.box, face.person) for face in was
            ]
        assert find(case, cast.photo(cast.PEOPLE[0], 9)).candidates[0].filing.path.endswith("picture 1.jpg")
        assert (reviewing.history(case, [1]), check(case, Progress()).problems) == (verdicts, [])
