import shutil

import pytest

from faceapp.case import browsing
from faceapp.case.search import searching
from faceapp.case.upkeep import galleries
from faceapp.case.upkeep.checking import check
from faceapp.core.errors import FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.photos import PhotoFilter
from faceapp.reports.gathering.searches import of_search
from tests.support.cases import add, find


@pytest.fixture
def misfiled(case, pictures):
    """The stranger's folder has gone into Eileen's gallery."""
    (pictures / "Stranger" / "scan.rtf").write_bytes(b"{\\rtf1")
    summary = add(case, pictures / "Eileen", pictures / "Stranger", models="builtin", gallery="PhoneA")
    assert "into the gallery PhoneA." in summary.sentence()
    return case


def test_a_folder_moves_with_its_unread_files_and_past_reports_say_so(misfiled, pictures, probe_file):
    before = find(misfiled, probe_file)
    moved = galleries.move_paths(misfiled, [pictures / "Stranger"], "PhoneC")
    assert (moved.photos, moved.unread_files) == (1, 1)
    entry = browsing.log_entries(misfiled)[0]
    assert (entry.action, entry.details["photos"], entry.details["gallery"]) == ("photos moved", [2], 2)
    first, second = (find(misfiled, probe_file, where=PhotoFilter((gallery,))) for gallery in (1, 2))
    assert [[each.photo.id for each in result.candidates] for result in (first, second)] == [[1], [2]]
    assert (first.conditions.unseen.unopened, second.conditions.unseen.unopened) == (0, 1)
    report = of_search(misfiled, before.id)
    assert [each.gallery for each in report.body.candidates] == ["PhoneA", "PhoneC"]
    assert ([each.what for each in report.amendments], report.altered) == (["photos moved"], [])
    assert add(misfiled, pictures / "Stranger", gallery="PhoneC").unchanged == 1


def test_renaming_is_logged_and_never_merges(misfiled, pictures, probe_file):
    result = find(misfiled, probe_file, where=PhotoFilter((1,)))
    galleries.rename(misfiled, 1, "  Exhibit  7 ")
    assert browsing.log_entries(misfiled)[0].action == "gallery renamed"
    assert of_search(misfiled, result.id).body.filters == ["gallery Exhibit 7"]
    add(misfiled, pictures / "sky.png", gallery="Other")
    for name, message in (("Other", "already a gallery"), (" ", "needs a name")):
        with pytest.raises(FaceAppError, match=message):
            galleries.rename(misfiled, 1, name)
    assert check(misfiled, Progress()).problems == []


def test_a_photo_on_two_devices_moves_from_only_the_one_that_is_named(misfiled, pictures, tmp_path, probe_file):
    add(misfiled, shutil.copytree(pictures / "Eileen", tmp_path / "PhoneB"))
    with pytest.raises(FaceAppError, match="in both"):
        galleries.move_photos(misfiled, [1], "PhoneC")
    assert len(browsing.galleries(misfiled)) == 2
    galleries.move_photos(misfiled, [1], "PhoneC", source_id=1)
    assert {place.gallery.name for place in find(misfiled, probe_file).candidates[0].photo.filings} == {
        "PhoneB",
        "PhoneC",
    }


def test_moving_onto_a_copy_joins_the_two(misfiled, pictures, probe_file):
    add(misfiled, pictures / "Stranger", gallery="PhoneC")
    result = find(misfiled, probe_file, where=PhotoFilter((2,)))
    galleries.move_paths(misfiled, [pictures / "Stranger"], "PhoneC")
    [place] = searching.reopen(misfiled, result.id).candidates[0].photo.filings
    assert (place.gallery.name, check(misfiled, Progress()).problems) == ("PhoneC", [])
