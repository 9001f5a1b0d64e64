import shutil
import threading

import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.people import naming
from faceapp.case.upkeep.checking import check
from faceapp.core.errors import Cancelled, CaseBusy, FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.coverage import Unread
from faceapp.records.photos import PhotoFilter
from tests.support import cast, data
from tests.support.cases import Listening, add, find


def names(case):
    return [person.name for person in naming.everyone(case)]


def test_import_and_search_with_no_shared_data(case, pictures, probe_file):
    before = {path: path.stat().st_mtime_ns for path in pictures.rglob("*")}
    summary = add(case, pictures, models="builtin", labels="folders")
    assert (summary.photos, summary.faces, summary.without_faces) == (3, 2, 1)
    assert [found.person for found in find(case, probe_file).candidates] == ["Eileen", "Stranger"]
    assert {path: path.stat().st_mtime_ns for path in pictures.rglob("*")} == before
    assert check(case, Progress()).problems == []


def test_identical_files_are_stored_once_and_nothing_is_read_twice(case, pictures, tmp_path, probe_file):
    shutil.copy(pictures / "Eileen" / "portrait.png", pictures / "copy.dat")
    first = add(case, pictures, models="builtin")
    assert (first.photos, first.copies) == (3, 1)
    assert add(case, pictures).counts() == dict.fromkeys(first.counts(), 0) | {"unchanged": 4}
    assert add(case, shutil.copytree(pictures / "Eileen", tmp_path / "phone")).copies == 1
    assert len(find(case, probe_file).candidates[0].photo.filings) == 3
    [phone] = [gallery.id for gallery in browsing.galleries(case) if gallery.name == "phone"]
    [only] = find(case, probe_file, where=PhotoFilter((phone,))).candidates
    assert only.filing.path == str(tmp_path / "phone" / "portrait.png")


def test_unreadable_files_are_listed_and_tried_again(case, pictures):
    (pictures / "broken.jpg").write_bytes(b"\xff\xd8\xff\xe0 carved")
    (pictures / "notes.txt").write_text("no picture")
    summary = add(case, pictures, models="builtin")
    assert (summary.photos, summary.not_pictures) == (3, 1)
    [failure] = browsing.skipped_files(case, Unread.FAILED)
    assert failure.path == str(pictures / "broken.jpg")
    assert "damaged" in failure.reason
    data.save(data.astronaut(), pictures / "broken.jpg")
    assert add(case, pictures).photos == 1
    assert browsing.skipped_files(case, Unread.FAILED) == []


def test_a_replaced_file_is_a_new_photo_and_the_old_one_stays(case, pictures):
    add(case, pictures, models="builtin")
    data.save(data.astronaut(), pictures / "Eileen" / "portrait.png")
    assert add(case, pictures).photos == 1
    assert browsing.status(case).photos == 4
    assert "has changed" in browsing.face_details(case, 1).problem


def test_a_case_inside_the_imported_folder_is_left_out(pictures):
    with Case.open_or_create(pictures / "case") as case:
        summary = add(case, pictures, models="builtin")
    assert (summary.photos, summary.not_pictures) == (3, 0)


def test_a_missing_path_is_an_error(case, tmp_path):
    with pytest.raises(FaceAppError, match="no file or folder"):
        add(case, tmp_path / "typo", models="builtin")


def test_labels_name_the_main_face_and_no_bystander(case, tmp_path):
    scene = np.full((260, 700, 3), 128, np.uint8)
    scene[20:240, 240:460], scene[10:245, :185] = data.portrait(), data.stranger()
    data.save(scene, tmp_path / "in" / "Eileen" / "scene.png")
    data.save(np.hstack([data.portrait()] * 2), tmp_path / "in" / "Twins" / "both.png")
    add(case, tmp_path / "in", models="builtin")
    assert names(case) == []
    [doubt] = add(case, tmp_path / "in", labels="folders").unlabelled
    assert doubt.path.endswith("both.png")
    assert {face.box.x > 240: face.person for face in browsing.photo_details(case, 1).faces} == {
        True: "Eileen",
        False: None,
    }
    assert names(case) == ["Eileen"]


def test_labels_never_replace_what_a_user_typed(case, pictures):
    add(case, pictures, models="builtin")
    naming.name_faces(case, [1], " Collins,  E. ")
    naming.name_faces(case, [2], "")
    add(case, pictures, labels="folders")
    assert names(case) == ["Collins, E."]


def test_one_photo_under_two_names_gets_neither(case, pictures):
    shutil.copytree(pictures / "Eileen", pictures / "Other")
    twice, faceless = add(case, pictures, models="builtin", labels="folders").unlabelled
    assert "Eileen and Other" in twice.reason
    assert "no face" in faceless.reason
    assert names(case) == ["Stranger"]


def test_a_cancelled_import_resumes(case, cast_folder, cast_case):
    with pytest.raises(Cancelled):
        add(case, cast_folder, models="builtin", labels="folders", progress=Listening(cancel_at=("Importing", 9)))
    kept = browsing.status(case).photos
    assert 9 <= kept < 24
    summary = add(case, cast_folder, labels="folders")
    assert (summary.unchanged, summary.photos) == (kept, 24 - kept)
    np.testing.assert_array_equal(case.embeddings(case.snapshot()), cast_case.embeddings(cast_case.snapshot()))


def test_search_works_while_an_import_runs_and_a_second_writer_is_told(cast_case):
    paused, go_on = threading.Event(), threading.Event()

    class Pausing(Progress):
        def changed(self):
            if self.step.title == "Importing" and self.step.done == 5:
                paused.set()
                go_on.wait(60)

    importer = threading.Thread(target=lambda: add(cast_case, cast.album("Hal_Hexmoor"), progress=Pausing()))
    importer.start()
    try:
        assert paused.wait(60)
        with Case(cast_case.folder) as other:
            assert find(other, cast.photo("Finn_Fyrel", 9)).candidates[0].person == "Finn_Fyrel"
            with pytest.raises(CaseBusy, match="Another import"):
                add(other, cast.album("Gus_Gorvane"))
    finally:
        go_on.set()
        importer.join()
    assert browsing.status(cast_case).photos == 34
