import csv
import hashlib
import zipfile

import pytest

from faceapp.case import browsing
from faceapp.case.evidence import listing, remarking
from faceapp.case.evidence.listing import Items, Kind, Marked, Order
from faceapp.case.review import outcomes
from faceapp.core.errors import Cancelled, FaceAppError
from faceapp.core.progress import Progress
from faceapp.records.photos import PhotoFilter
from faceapp.reports.evidence_copies import export_copies
from tests.support import cast
from tests.support.cases import Listening, add, erase, find, groups, listed, on_disk, person
from tests.support.job import ABEL, BRAM, DOV, write_photo


def names(case, **asked):
    return [browsing.file_name(browsing.paths_of(case, [each])[0]) for each in listed(case, Items.PHOTOS, **asked)]


def test_photos_sort_by_date_with_the_undated_last_and_by_name_with_numbers_by_value(job, tmp_path):
    add(job, write_photo(tmp_path / "IMG_10.jpg", [DOV], 30, "2020:01:01"), gallery="Phone A")
    phone = PhotoFilter((2,))
    assert names(job, where=phone, order=Order.NEWEST) == [f"IMG_{n}.jpg" for n in (4, 3, 2, 1, 10, 5)]
    assert names(job, where=phone, order=Order.OLDEST) == [f"IMG_{n}.jpg" for n in (10, 1, 2, 3, 4, 5)]
    assert names(job, where=phone, order=Order.NAME) == [f"IMG_{n}.jpg" for n in (1, 2, 3, 4, 5, 10)]


def test_file_names_folders_and_kinds_filter_photos_and_faces(job, job_folder, tmp_path):
    with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
        archive.write(cast.photo(DOV, 30), "media/Café_100%.jpg")
    add(job, tmp_path / "chat.zip")
    assert names(job, words="CAFE 100%") == names(job, kind=Kind.INSIDE) == ["chat.zip › Café_100%.jpg"]
    assert (names(job, words="dcim"), names(job, kind=Kind.VIDEOS)) == ([], [])
    assert len(listed(job, words="img_2")) == 3
    [folder] = listing.folders(job, (3,))
    assert (folder.startswith(str(job_folder / "Phone B")), len(names(job, folder=folder))) == (True, 2)
    assert len(names(job, folder=next(each for each in listing.folders(job, ()) if each.endswith("chat.zip!/")))) == 1


def test_flags_and_notes_are_kept_apart_and_found(job):
    remarking.flag(job, [1], True, True)
    remarking.note(job, 1, True, "Scar\nleft cheek")
    remarking.flag(job, [5], False, True)
    assert (len(listed(job, marked=Marked.FLAGGED)), listed(job, Items.PHOTOS, marked=Marked.FLAGGED)) == (3, [1, 5])
    remarking.flag(job, [1], True, False)
    assert (listed(job, marked=Marked.NOTED), remarking.flagged(job)) == ([1], ([5], []))
    assert "Scar" not in str(browsing.log_entries(job))


def test_erasure_takes_notes_and_names_of_searches_along_and_blacks_the_face_out_of_the_viewer(job):
    abel = groups(job)[1]
    remarking.note(job, abel[0], True, "has a tattoo")
    remarking.note(job, 2, False, f"Cousin of {ABEL}")
    outcomes.name_search(job, find(job, cast.photo(BRAM, 30)).id, f"Friend of {ABEL}")
    details = browsing.face_details(job, abel[0])
    [box] = [face.box for face in details.faces if face.id == abel[0]]
    erase(job, person_id=person(job, ABEL), face_ids=abel)
    assert not any(text in on_disk(job) for text in (b"tattoo", ABEL.encode()))
    assert remarking.remarks_on(job, [2], False)[0].note == "Cousin of [erased]"
    assert outcomes.past_searches(job)[0].title == "Friend of [erased]"
    pixels = browsing.photo_details(job, details.photo.id).pixels
    assert (pixels[box.y : box.y + box.height, box.x : box.x + box.width].max(), pixels.max() > 0) == (0, True)


def test_exported_copies_are_verified_and_a_changed_original_is_named_not_copied(job, tmp_path):
    with zipfile.ZipFile(tmp_path / "chat.zip", "w") as archive:
        archive.write(cast.photo(DOV, 30), "=cmd|a?.jpg")
    changed = write_photo(tmp_path / "changed.jpg", [DOV], 31)
    add(job, tmp_path / "chat.zip")
    add(job, changed)
    changed.write_bytes(b"something else")
    remarking.note(job, 11, False, "=1+1")
    done = export_copies(job, [4, 9, 11, 12], [1], tmp_path / "out", Progress())
    assert (done.copied, done.failed) == (4, [(str(changed), "The original has changed since it was imported.")])
    with (tmp_path / "out" / "manifest.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["file"] for row in rows] == ["1_custody.jpg", "4_IMG_1.jpg", "9_IMG_1.jpg", "11_=cmd_a_.jpg", ""]
    assert (rows[3]["notes"], ABEL in rows[0]["faces"], len(list((tmp_path / "out").iterdir()))) == ("'=1+1", True, 6)
    for line in (tmp_path / "out" / "SHA256SUMS").read_text().splitlines():
        digest, name = line.split("  ")
        assert hashlib.sha256((tmp_path / "out" / name).read_bytes()).hexdigest() == digest
    assert browsing.log_entries(job)[0].details["photos"] == [1, 4, 9, 11]


def test_an_export_never_goes_into_a_folder_that_exists_and_leaves_nothing_if_cancelled(job, job_folder, tmp_path):
    for folder, reason in ((job_folder, "new folder"), (job.folder / "inside", "own folder")):
        with pytest.raises(FaceAppError, match=reason):
            export_copies(job, [1], [], folder, Progress())
    with pytest.raises(Cancelled):
        export_copies(job, [1, 2], [], tmp_path / "out", Listening(cancel_at=("Copying", 1)))
    assert not (tmp_path / "out").exists()
