"""Photos inside containers are photos like any other."""

import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from faceapp.case import browsing
from faceapp.case.erasure import erasing
from faceapp.case.erasure.erasure_plan import Target
from faceapp.case.ingest.reading import one_pass
from faceapp.case.ingest.resuming import resume_imports
from faceapp.case.people import naming
from faceapp.case.search import probe_files
from faceapp.case.upkeep import galleries
from faceapp.case.upkeep.checking import check, repair
from faceapp.case.upkeep.relinking import relink
from faceapp.core.errors import Cancelled, FaceAppError, UnusableProbe
from faceapp.core.progress import Progress
from faceapp.media.containers import limits, tar, unpacking
from faceapp.records.coverage import Coverage, Unread
from faceapp.records.photos import PhotoFilter
from faceapp.reports.gathering.searches import of_search
from faceapp.vision import examining
from tests.support import cast, data
from tests.support.cases import Listening, add, erase, find, on_disk, person
from tests.support.packing import as_pdf, encoded, mailed, seven_zipped, tarred, written, zipped
from tests.support.reports import report_search
from tests.support.video import walking, write_video
from tests.support.xmp import packet, region

ABEL, BRAM, CORA = cast.PEOPLE[:3]
PACKERS = {"phone.zip": zipped, "phone.tgz": lambda members: tarred(members, "gz"), "phone.7z": seven_zipped}


def photo(who, number=1):
    return cast.photo(who, number).read_bytes()


@pytest.fixture
def as_if_large(monkeypatch):
    monkeypatch.setattr(examining, "_MOST_MEMBERS_ALONE", 1)
    monkeypatch.setattr(examining, "_MOST_SOLID_BYTES_ALONE", 0)
    for module in (unpacking, one_pass):
        monkeypatch.setattr(module, "IN_MEMORY", 3000)


def phone(folder, name="phone.zip"):
    members = {
        f"{ABEL}/1.jpg": photo(ABEL),
        f"{BRAM}/1.jpg": photo(BRAM),
        "backup.zip": zipped({"letter.eml": mailed({"2.jpg": photo(CORA)}), "notes.txt": b"Nothing to see."}),
        "broken.jpg": b"",
        "more.rar": b"Rar!\x1a\x07\x01\0" + bytes(range(256)),
    }
    return written(folder / "evidence" / name, PACKERS[name](members))


def paths(case):
    found = browsing.photos_with_faces(case, browsing.photo_ids(case, PhotoFilter()))
    return sorted(place.path.partition("!/")[2] for each, _ in found for place in each.filings)


EVERY = [f"{ABEL}/1.jpg", f"{BRAM}/1.jpg", "backup.zip!/letter.eml!/2.jpg"]


@pytest.mark.parametrize(("name", "is_large"), [("phone.zip", False), *((name, True) for name in PACKERS)])
def test_a_member_is_imported_seen_checked_and_found_again(case, tmp_path, name, is_large, request):
    if is_large:
        request.getfixturevalue("as_if_large")
    path = phone(tmp_path, name)
    summary = add(case, path, models="builtin", labels="folders")
    assert (paths(case), summary.containers) == (EVERY, 3)
    assert [file.path for file in summary.failed] == [f"{path}!/broken.jpg"]
    [closed] = browsing.skipped_files(case, Unread.UNOPENED)
    assert (closed.path, "RAR" in closed.reason) == (f"{path}!/more.rar", True)
    assert [each.name for each in naming.everyone(case)] == [ABEL, BRAM]
    search = find(case, cast.photo(CORA, 9))
    best = search.candidates[0]
    assert (best.filing.path, browsing.face_details(case, best.face_id).problem) == (f"{path}!/{EVERY[2]}", None)
    assert (add(case, path).photos, browsing.status(case).unseen) == (0, Coverage(failed=1, unopened=1))

    moved = shutil.move(path, written(tmp_path / "drive" / "exhibit 1", b""))
    assert len(check(case, Progress()).missing) == 3
    assert relink(case, tmp_path / "drive", Progress()).found == 3
    assert [file.path for file in browsing.skipped_files(case, Unread.FAILED)] == [f"{moved}!/broken.jpg"]
    found = check(case, Progress())
    assert (found.problems, found.missing, of_search(case, search.id).body.candidates[0].original) == (
        [],
        [],
        "unchanged",
    )
    assert not list(case.folder.glob("scratch/*"))


@pytest.mark.parametrize("name", ["phone.zip", "phone.tgz"])
def test_an_import_resumes_inside_a_container(case, tmp_path, as_if_large, name):
    with pytest.raises(Cancelled):
        add(case, phone(tmp_path, name), models="builtin", progress=Listening(cancel_at=("Importing from", 1)))
    assert (len(paths(case)), browsing.status(case).unseen.waiting > 0) == (2, True)
    [summary] = resume_imports(case, None, Progress())
    assert (summary.photos, summary.copies, paths(case)) == (1, 0, EVERY)
    assert browsing.status(case).unseen == Coverage(failed=1, unopened=1)


def test_a_solid_archive_is_passed_over_once_for_each_job(case, tmp_path, as_if_large, monkeypatch):
    passes = []
    members = tar.Compressed._members
    monkeypatch.setattr(tar.Compressed, "_members", lambda self: passes.append(1) or members(self))
    add(case, phone(tmp_path, "phone.tgz"), models="builtin")
    assert len(passes) == 1
    assert (check(case, Progress()).missing, len(passes)) == ([], 2)
    repair(case, listening := Listening(), redetect=True)
    assert (listening.messages, len(passes)) == (["Described 3 faces again, and found 0 more."], 3)


def test_a_changed_or_damaged_container_is_told_and_read_anew(case, tmp_path):
    add(case, path := phone(tmp_path), models="builtin")
    written(path, zipped({EVERY[0]: photo(ABEL, 2)}))
    found = check(case, Progress())
    assert (found.changed, len(found.missing)) == ([f"{path}!/{EVERY[0]}"], 2)
    assert (add(case, path).photos, browsing.status(case).unseen) == (1, Coverage())
    written(path, b"PK\x03\x04 overwritten")
    assert of_search(case, find(case, cast.photo(ABEL, 9)).id).body.candidates[0].original == "missing"


def test_moving_and_erasing_a_container_take_its_members(case, tmp_path):
    add(case, path := phone(tmp_path), models="builtin")
    assert galleries.move_paths(case, [path], "Phone B").photos == 3
    with pytest.raises(FaceAppError, match="never overwritten"):
        add(case, pdf := written(tmp_path / "a.pdf", as_pdf(lambda pdf: pdf.image(cast.photo(ABEL, 3)))))
        report_search(case, find(case, cast.photo(ABEL, 9)).id, pdf)
    erasing.erase(case, erasing.plan(case, Target(browsing.photos_at(case, path), unread=path)), Progress())
    assert (paths(case), b"phone.zip" in on_disk(case)) == (["page 1/picture 1.jpg"], False)


def test_a_member_in_another_gallery_than_its_container_is_found_again(case, tmp_path):
    add(case, path := phone(tmp_path), models="builtin")
    assert galleries.move_paths(case, [Path(f"{path}!/{ABEL}")], "Other").photos == 1
    shutil.move(path.parent, tmp_path / "drive")
    assert relink(case, tmp_path / "drive", Progress()).still_missing == 0


def test_an_erased_name_leaves_the_paths_of_members_which_are_still_found(case, tmp_path):
    members = {f"{ABEL}/1.jpg": photo(ABEL), f"{ABEL}/friend/1.jpg": photo(BRAM)}
    add(case, written(tmp_path / "in" / f"{ABEL}.zip", zipped(members)), models="builtin", labels="folders")
    erase(case, person_id=person(case, ABEL), every_path=True)
    assert (ABEL.encode() in on_disk(case), paths(case)) == (False, ["[erased]/friend/1.jpg"])
    assert (browsing.face_details(case, 2).problem, check(case, Progress()).missing) == (None, [])


def test_only_an_archives_folders_and_a_list_name_members(case, tmp_path):
    written(tmp_path / "in" / "letter.docx", zipped({"word/media/image1.jpeg": photo(ABEL)}))
    written(tmp_path / "in" / "wanted.zip", zipped({"1.jpg": photo(BRAM)}))
    add(case, tmp_path / "in", models="builtin", labels="folders")
    assert naming.everyone(case) == []
    summary = add(case, tmp_path / "in", labels=str(written(tmp_path / "list.csv", b"file,name\n1.jpg,Bram\n")))
    assert ([each.name for each in naming.everyone(case)], summary.unmatched_rows) == (["Bram"], [])


def test_limits_refuse_by_name_and_the_rest_is_read(case, tmp_path, monkeypatch):
    nested = photo(BRAM)
    for _ in range(limits.DEEPEST + 1):
        nested = zipped({"inner": nested})
    written(tmp_path / "in" / "deep.zip", nested)
    written(tmp_path / "in" / "many.zip", zipped({str(number): b"" for number in range(11)}))
    written(tmp_path / "in" / "trap.zip", zipped({"zeros": bytes(3_000_000)}, zipfile.ZIP_BZIP2))
    written(tmp_path / "in" / "trap.tar.bz2", tarred({"zeros": bytes(3_000_000)}, "bz2"))
    written(tmp_path / "in" / "plain.zip", zipped({"1.jpg": photo(ABEL)}))
    monkeypatch.setattr(limits, "FREE_BYTES", 1_000_000)
    monkeypatch.setattr(limits, "MOST_MEMBERS", 10)
    failed = add(case, tmp_path / "in", models="builtin").failed
    expected = ("8 deep", "limit of 10 files", "200 times its size", "200 times its size")
    assert all(words in file.reason for words, file in zip(expected, failed, strict=True))
    assert paths(case) == ["1.jpg"]


def test_a_motion_photo_brings_its_clip_to_every_gallery(case, tmp_path):
    clip = write_video(tmp_path / "clip.mp4", walking(cast.pixels(BRAM), 3)).read_bytes()
    for gallery in ("A", "B"):
        add(case, written(tmp_path / gallery / "1.jpg", photo(ABEL) + clip), models="builtin")
    best = find(case, cast.photo(BRAM, 9), where=PhotoFilter((2,))).candidates[0]
    assert best.photo.facts.is_video
    assert best.filing.path == f"{tmp_path / 'B' / '1.jpg'}!/@{len(photo(ABEL))}.mp4"
    assert browsing.face_details(case, best.face_id).problem is None


def test_a_drawn_page_is_shown_and_a_probe_of_it_keeps_only_that_page(case, tmp_path):
    def draw(pdf):
        pdf.add_page()
        for top in range(0, 250, 25):
            pdf.image(Image.fromarray(cast.pixels(ABEL)[top : top + 25]), 72, 72 + top / 2, 125, 12.5)

    add(case, path := written(tmp_path / "scan.pdf", as_pdf(draw)), models="builtin")
    details = browsing.face_details(case, 1)
    assert (details.photo.path, details.frame, details.problem) == (str(path), 1, None)
    [probe] = probe_files.probes_in_file(case, str(path))
    assert (probe.photo.data[:4], probe.photo.source_sha256) == (b"\x89PNG", details.photo.facts.sha256)


def test_a_container_as_a_probe(cast_case, tmp_path):
    path = phone(tmp_path)
    found = [probe for [probe] in probe_files.probes_to_search(cast_case, str(path), None, False, Progress())]
    assert [probe.photo.name for probe in found] == [f"{path}!/{name}" for name in EVERY]
    assert all("Not all of it could be read" in probe.photo.frame.damage for probe in found)
    with pytest.raises(UnusableProbe, match="none was found in it"):
        empty = written(tmp_path / "a.zip", zipped({"a": b"x"}))
        list(probe_files.probes_to_search(cast_case, str(empty), None, False, Progress()))


def test_sidecars_beside_a_file_and_in_another_part_of_a_takeout(case, tmp_path):
    takeout = json.dumps({"photoTakenTime": {"timestamp": "1623767400"}}).encode()
    written(tmp_path / "in" / "part-1.zip", zipped({"Takeout/Photos/IMG_20200101.jpg.json": takeout}))
    written(tmp_path / "in" / "part-2.zip", zipped({"Takeout/Photos/IMG_20200101.jpg": photo(ABEL)}))
    add(case, tmp_path / "in", models="builtin")
    add(case, alone := written(tmp_path / "other" / "IMG_20200101.jpg", photo(BRAM)))
    search = find(case, cast.photo(BRAM, 9))
    assert of_search(case, search.id).body.candidates[0].taken == "2020-01-01 (only by its file's name)"
    xmp = packet('exif:DateTimeOriginal="2019-05-05T10:00:00+02:00"', region(BRAM, 0.5, 0.5, 0.4, 0.5))
    written(alone.with_suffix(".xmp"), xmp)
    add(case, alone)
    (first, _), (second, [face]) = browsing.photos_with_faces(case, [1, 2])
    assert [each.facts.metadata.taken.at.isoformat() for each in (first, second)] == [
        "2021-06-15T14:30:00+00:00",
        "2019-05-05T10:00:00+02:00",
    ]
    assert (face.suggested, face.person, browsing.status(case).unseen) == (BRAM, None, Coverage())
    report = of_search(case, search.id)
    assert (report.altered, [each.what for each in report.amendments]) == ([], ["photos updated"])
    erase(case, face_ids=[face.id])
    assert BRAM.encode() not in on_disk(case).replace(os.fsencode(cast.photo(BRAM, 9)), b"")


def test_photos_kept_inside_a_case_folder_are_imported(case):
    written(case.folder / "photos" / "1.jpg", photo(ABEL))
    add(case, case.folder / "photos", models="builtin")
    written(case.faces_folder / "2.png", encoded(data.portrait(), "PNG"))
    summary = add(case, case.folder.parent / "case", gallery="photos")
    assert (summary.photos, summary.unchanged, summary.not_pictures, summary.failed) == (1, 1, 0, [])
