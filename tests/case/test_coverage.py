"""Absence proves nothing where the case has not looked, and every result must say so."""

import base64
import shutil

import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.erasure import erasure_words
from faceapp.case.erasure.erasure_leads import Leads
from faceapp.case.ingest import importing
from faceapp.case.ingest.resuming import resume_imports
from faceapp.case.search import caveats, searching
from faceapp.case.upkeep import galleries
from faceapp.case.upkeep.checking import check
from faceapp.case.upkeep.relinking import relink
from faceapp.core.errors import Cancelled, FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.coverage import Coverage, Unread
from faceapp.records.photos import PhotoFilter
from faceapp.reports.gathering.searches import of_search
from tests.support import cast
from tests.support.cases import Listening, add, erase, find, on_disk, person


def unseen(case):
    return browsing.status(case).unseen


@pytest.fixture
def interrupted(case, cast_folder, tmp_path):
    folder = shutil.copytree(cast_folder, tmp_path / "drive" / "phone")
    with pytest.raises(Cancelled):
        add(case, folder, models="builtin", labels="folders", gallery="Phone", progress=Listening(("Importing", 5)))
    return folder


def test_an_unfinished_import_is_stated_everywhere_and_resumes(case, interrupted):
    left = 24 - browsing.status(case).photos
    assert unseen(case) == Coverage(waiting=left, unfinished_import=True)
    result = find(case, cast.photo("Finn_Fyrel", 9))
    for warnings in (caveats.warnings_of(result), of_search(case, result.id).warnings):
        assert "An import has not finished" in warnings[0]
        assert f"{left} files not read yet" in warnings[1]
    assert "not seen everything" in check(case, Progress()).conclusion()

    [summary] = resume_imports(case, None, Progress())
    assert (summary.photos, summary.galleries, unseen(case)) == (left, ["Phone"], Coverage())
    found = find(case, cast.photo("Finn_Fyrel", 9))
    assert (found.candidates[0].person, caveats.warnings_of(found)) == ("Finn_Fyrel", [])
    assert searching.reopen(case, result.id).conditions.unseen.waiting == left
    assert check(case, Progress()).conclusion() == "The case is sound."


def test_an_import_that_dies_before_it_lists_its_files_is_known(case, pictures, monkeypatch):
    monkeypatch.setattr(importing, "walk", lambda root: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        add(case, pictures, models="builtin")
    assert unseen(case) == Coverage(unfinished_import=True)


def test_finishing_part_of_an_import_or_another_does_not_hide_the_rest(case, interrupted, pictures):
    add(case, interrupted / "Finn_Fyrel", pictures, gallery="Phone")
    add(case, interrupted, gallery="Another")
    phone, another = sorted(gallery.id for gallery in browsing.galleries(case))
    assert case.snapshot(PhotoFilter((phone,))).unseen.unfinished_import
    assert case.snapshot(PhotoFilter((phone,))).unseen.waiting > 0
    assert case.snapshot(PhotoFilter((another,))).unseen == Coverage()


def test_a_file_that_vanishes_unread_stays_a_gap_until_it_is_erased(case, interrupted):
    (interrupted / "Finn_Fyrel" / "4.jpg").unlink()
    [summary] = resume_imports(case, None, Progress())
    assert (unseen(case), "gone before" in summary.failed[0].reason) == (Coverage(failed=1), True)
    erase(case, unread=interrupted / "Finn_Fyrel" / "4.jpg")
    assert unseen(case) == Coverage()


def test_an_unfinished_import_follows_its_moved_folder(case, interrupted, tmp_path):
    (tmp_path / "drive").rename(tmp_path / "other drive")
    with pytest.raises(FaceAppError, match="is not there"):
        resume_imports(case, None, Progress())
    relink(case, tmp_path / "other drive", Progress())
    resume_imports(case, None, Progress())
    assert (browsing.status(case).photos, unseen(case)) == (24, Coverage())


def test_an_unfinished_import_moves_whole_or_not_at_all(case, interrupted):
    for move, part in ((galleries.move_paths, interrupted / "Finn_Fyrel"), (galleries.move_photos, 1)):
        with pytest.raises(FaceAppError, match="has not finished"):
            move(case, [part], "Other")
    galleries.move_paths(case, [interrupted], "Other")
    [summary] = resume_imports(case, None, Progress())
    assert (summary.galleries, summary.copies, unseen(case)) == (["Other"], 0, Coverage())


def test_resuming_does_not_bring_an_erased_person_back(case, interrupted):
    assert not erase(case, person_id=person(case, "Abel_Arvix")).undone_by_resuming
    left = unseen(case).waiting
    [summary] = resume_imports(case, None, Progress())
    assert (summary.photos, unseen(case), b"Arvix" in on_disk(case)) == (left, Coverage(), False)


def test_an_erasure_says_when_resuming_would_undo_it(case, interrupted, pictures):
    resume_imports(case, None, Progress())
    with pytest.raises(Cancelled):
        add(case, interrupted, gallery="Phone", progress=Listening(("Looking for files", 1)))
    add(case, pictures, gallery="Phone")
    [elsewhere] = browsing.photos_at(case, pictures / "sky.png")
    assert erasure_words.what_stays(erase(case, photo_ids=[elsewhere]), Leads()) == []
    [warning] = erasure_words.what_stays(erase(case, photo_ids=[1]), Leads())
    assert "Resuming it can bring them back" in warning
    assert erasure_words.what_stays(erase(case, gallery_id=1), Leads()) == []


def test_whatever_could_hold_a_picture_counts_and_plain_text_does_not(case, pictures, probe_file):
    photo = probe_file.read_bytes()
    (pictures / "letter.doc").write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(512))
    (pictures / "locked.crypt").write_bytes(np.random.default_rng(0).bytes(5000))
    (pictures / "page").write_bytes(
        b"A GIF:\r\n" + base64.encodebytes(b"GIF89a" + photo[900:]).replace(b"\n", b"\r\n ")
    )
    (pictures / "notes.bin").write_text("Café at noon, then the station.\n" * 50_000, encoding="utf-8")
    (pictures / ".nomedia").touch()
    (pictures / "broken.jpg").write_bytes(b"\xff\xd8\xff\xe0 carved")
    (pictures / "cut.jpg").write_bytes(photo[: len(photo) // 2])
    for _ in range(2):
        summary = add(case, pictures, models="builtin")
        assert (summary.not_pictures, summary.unopened) == (5, 3)
        assert unseen(case) == Coverage(failed=1, partly_read=1, unopened=3)
    assert [browsing.file_name(file.path) for file in browsing.skipped_files(case, Unread.PLAIN)] == [
        ".nomedia",
        "notes.bin",
    ]
    [warning] = [each for each in caveats.warnings_of(find(case, probe_file)) if each.startswith("Not seen")]
    assert all(
        part in warning
        for part in ("1 file that could not", "1 file read only in part", "3 files of kinds that cannot")
    )
