"""Photos as they really come. Each must bring the right person first, as an import and as a probe, with every pack."""

import os
import shutil
import xml.etree.ElementTree as ElementTree
from datetime import date, datetime
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from faceapp.case import browsing
from faceapp.case.case import Case
from faceapp.case.evidence import thumbnails
from faceapp.case.ingest import correcting
from faceapp.case.ingest.choosing_models import use_pack
from faceapp.case.search import caveats, probe_files, probes, searching
from faceapp.case.upkeep.checking import check, repair
from faceapp.case.upkeep.relinking import relink
from faceapp.core.progress import Progress
from faceapp.records.geometry import Box
from faceapp.records.photos import DateSource, Metadata, PhotoFilter, Taken
from faceapp.reports.gathering.searches import of_search
from tests.conftest import PEOPLE
from tests.support import cast, data
from tests.support.cases import add, find
from tests.support.video import walking, write_video


def write_hard_files(folder, photo):
    """Many files of one photo. No two have the same bytes."""
    folder.mkdir()
    image = Image.fromarray(photo)
    for kind in ("PNG", "WEBP", "HEIF", "AVIF", "BMP", "GIF"):
        image.save(folder / f"{kind}.txt", kind)
    image.convert("L").save(folder / "grey", "PPM")
    image.convert("CMYK").save(folder / "cmyk.jpg")
    image.convert("RGBA").save(folder / "alpha.png")
    Image.fromarray(photo[:, :, 1].astype(np.uint16) * 16).save(folder / "12 bits.tif")
    Image.fromarray(data.no_face()).save(folder / "pages.tif", save_all=True, append_images=[image])
    exif = Image.Exif()
    exif[274] = 6
    Image.fromarray(np.rot90(photo)).save(folder / "tagged.jpg", exif=exif)
    for quarters in (1, 2, 3):
        data.save(np.rot90(photo, quarters), folder / f"turned {quarters}.jpg")
    data.save(cv2.warpAffine(photo, cv2.getRotationMatrix2D((125, 125), 18, 1), (250, 250)), folder / "tilted.jpg")
    data.save(cv2.warpAffine(photo, cv2.getRotationMatrix2D((125, 125), -35, 1), (250, 250)), folder / "leaning.jpg")
    data.save(photo // 10, folder / "dark.png")
    data.save(photo[70:185, 78:172], folder / "no margin.png")
    data.save(cv2.resize(photo[58:192, 75:175], (3000, 4000)), folder / "fills the frame.jpg")
    wide = np.full((3000, 4000, 3), 110, np.uint8)
    wide[1234:1334, 2345:2445] = cv2.resize(photo, (100, 100), interpolation=cv2.INTER_AREA)
    data.save(wide, folder / "40 pixels.jpg", quality=92)
    whole = data.save(photo, folder / "cut off.jpg", quality=95).read_bytes()
    (folder / "cut off.jpg").write_bytes(whole[: len(whole) * 85 // 100])
    return sorted(folder.iterdir())


@pytest.mark.parametrize("pack", ["folder", "builtin"])
def test_every_kind_of_photo(case, people_folder, tmp_path, pack):
    files = write_hard_files(tmp_path / "hard", data.pixels_of(data.lfw("Colin_Powell", 9)))
    add(case, people_folder, models=pack if pack == "builtin" else str(data.shared("models")), labels="folders")
    for path in files:
        largest = max(probe_files.probes_in_file(case, str(path)), key=lambda probe: probe.face.box.area)
        assert searching.search(case, [largest], searching.SearchOptions()).candidates[0].person == "Colin_Powell", (
            path.name
        )

    summary = add(case, tmp_path / "hard")
    assert (summary.failed, [file.path for file in summary.partly_read]) == (
        [],
        [str(tmp_path / "hard" / "cut off.jpg")],
    )
    listed = find(case, data.lfw("Colin_Powell", 9), top=len(files) + 4).candidates
    found = {each.filing.path: each for lead in listed if lead.band != "weak" for each in (lead, *lead.copies)}
    assert [path.name for path in files if str(path) not in found] == []
    assert found[str(tmp_path / "hard" / "pages.tif")].face.frame == 1
    for name, centre in (("tagged.jpg", (125, 128)), ("turned 1.jpg", (128, 125)), ("40 pixels.jpg", (2395, 1285))):
        assert found[str(tmp_path / "hard" / name)].face.box.centre == pytest.approx(centre, abs=14)


def test_all_the_sample_formats_import(case, models):
    summary = add(case, data.shared("samples/formats"), models=models)
    assert (summary.failed, summary.partly_read, summary.not_pictures, summary.photos) == ([], [], 2, 44)
    faceless = browsing.photo_ids(case, PhotoFilter(), faceless=True).tolist()
    assert all(thumbnail.jpeg for thumbnail in thumbnails.of_photos(case, faceless).values())


def test_the_faces_in_group_photos(pack):
    folder, found = data.shared("samples/groups"), []
    for image in (image for file in folder.glob("*.xml") for image in ElementTree.parse(file).iter("image")):
        faces = pack.detector.detect(data.pixels_of(folder / image.get("file")))
        for box in image.iter("box"):
            marked = Box(*(int(box.get(key)) for key in ("left", "top", "width", "height")))
            found.append(any(marked.overlap(face.box) > 0.3 for face in faces))
    assert len(found) == 43
    assert sum(found) >= 42


def test_date_camera_and_place_are_read_and_filter(case, pictures, probe_file):
    exif = Image.Exif()
    exif.update({271: "Acme", 272: "Snap 1"})
    exif.get_ifd(0x8769)[36867] = "2021:06:05 23:59:30"
    exif.get_ifd(0x8825).update({1: "S", 2: (33.0, 30.0, 0.0), 3: "E", 4: (151.0, 15.0, 0.0)})
    data.save(data.portrait(), pictures / "dated.jpg", exif=exif)
    add(case, pictures, models="builtin")
    [only] = find(case, probe_file, where=PhotoFilter((), date(2021, 6, 5), date(2021, 6, 5))).candidates
    taken = Taken(datetime(2021, 6, 5, 23, 59, 30), DateSource.EXIF)
    assert only.photo.facts.metadata == Metadata(taken, "Acme Snap 1", (-33.5, 151.25))
    assert find(case, probe_file, where=PhotoFilter(taken_from=date(2021, 6, 6))).candidates == ()


@pytest.mark.parametrize("pack", ["folder", "builtin"])
def test_video(case, tmp_path, pack):
    first, second = (data.pixels_of(data.lfw(name, 1)) for name in PEOPLE[::2][:2])
    frames = walking(first, 25) + walking(second, 1) + walking(data.no_face()[:1, :1], 4)
    kinds = {
        "a.mp4": {"codec": "libx264"},
        "b.mov": {"rotation": 90},
        "c.avi": {},
        "no extension": {"container": "matroska"},
    }
    for name, options in kinds.items():
        write_video(tmp_path / "clips" / name, frames, **options)
    (tmp_path / "clips" / "broken.mp4").write_bytes((tmp_path / "clips" / "a.mp4").read_bytes()[:3000])
    summary = add(case, tmp_path / "clips", models=pack if pack == "builtin" else str(data.shared("models")))
    assert (summary.photos, summary.partly_read) == (4, [])
    assert "video is damaged" in summary.failed[0].reason

    brief = find(case, data.lfw(PEOPLE[2], 1)).candidates[:4]
    assert sorted((Path(each.filing.path).name, each.face.frame) for each in brief) == [(name, 2500) for name in kinds]
    assert all(abs(each.face.angle) < 20 for each in brief)
    for each in brief:
        assert np.abs(browsing.face_details(case, each.face_id).pixels.astype(int) - frames[25]).mean() < 8
    lasting = [each for each in find(case, data.lfw(PEOPLE[0], 1), top=60).candidates if each.score > 0.7]
    assert 4 <= len(lasting) <= 12

    picked = max(
        probe_files.probes_in_file(case, str(tmp_path / "clips" / "b.mov"), at=2500),
        key=lambda probe: probe.face.box.area,
    )
    result = searching.search(case, [picked], searching.SearchOptions())
    assert result.candidates[0].face.frame == result.probes[0].frame == 2500
    np.testing.assert_array_equal(
        probes.reopen_probe(case, result.probes[0]).photo.frame.pixels, picked.photo.frame.pixels
    )


def test_added_and_dismissed_faces_survive_a_change_of_pack(case, pictures, probe_file, models):
    add(case, pictures, models="builtin")
    correcting.dismiss(case, [2])
    drawn = correcting.add_face(case, 3, 0, Box(40, 20, 70, 80))

    use_pack(case, models, Progress())
    repair(case, Progress(), redetect=True)
    assert [each.face_id for each in find(case, probe_file).candidates] == [1, drawn]
    assert correcting.add_face(case, 2, 0, browsing.face_details(case, 2).faces[0].box) == 2
    assert browsing.status(case).faces == 3


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX names, links and pipes")
def test_awkward_paths(tmp_path, probe_file):
    root, names = tmp_path / "in", ["фото 写真 #1 100%25", os.fsdecode(b"caf\xe9"), "a?b='c'"]
    for shade, name in enumerate(names):
        data.save(data.portrait() // 2 + shade, root / name / f"{name}.png")
    (root / "loop").symlink_to(root)
    (root / "nowhere.jpg").symlink_to(root / "gone")
    os.mkfifo(root / "pipe")
    with Case.open_or_create(tmp_path / "".join(names)) as case:
        summary = add(case, root, models="builtin", labels="folders")
        assert (summary.photos, sorted(Path(file.path).name for file in summary.failed)) == (3, ["nowhere.jpg", "pipe"])
        found = find(case, probe_file).candidates
        assert {each.person for each in found} == {names[0], "caf\\xe9", names[2]}
        assert all(browsing.face_details(case, each.face_id).problem is None for each in found)
        assert add(case, root).unchanged == 3


def test_a_folder_with_no_permission_is_listed(case, pictures, monkeypatch):
    real = os.scandir

    def refusing(path):  # Permission bits do not hold the root user back.
        if str(path).endswith("Stranger"):
            raise PermissionError(13, "Permission denied")
        return real(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        assert [file.reason for file in add(case, pictures, models="builtin").failed] == ["Permission denied"]
    assert (add(case, pictures).photos, browsing.status(case).unseen.failed) == (1, 0)


def test_moved_originals_a_moved_case_and_relinking(case, pictures, probe_file, tmp_path):
    add(case, pictures, models="builtin", labels="folders")
    case.close()
    drive = shutil.move(pictures, tmp_path / "other drive")
    (drive / "Eileen" / "portrait.png").rename(drive / "renamed.bin")
    data.save(data.stranger(), pictures / "Eileen" / "portrait.png")
    with Case(shutil.move(case.folder, tmp_path / "moved case")) as moved:
        assert find(moved, probe_file).candidates[0].person == "Eileen"
        assert all(thumbnail.jpeg for thumbnail in thumbnails.of_photos(moved, [1, 2, 3]).values())
        assert ["changed" in browsing.face_details(moved, face).problem for face in (1, 2)] == [True, False]
        assert [each.original for each in of_search(moved, 1).body.candidates] == ["changed", "missing"]
        assert browsing.face_details(moved, 1).pixels.shape == (176, 176, 3)
        assert relink(moved, drive, Progress()).found == 3
        assert find(moved, probe_file).candidates[0].filing.path == str(drive / "renamed.bin")
        assert (check(moved, Progress()).problems, check(moved, Progress()).missing) == ([], [])
        assert add(moved, drive, gallery="pictures").unchanged == 3


@pytest.mark.processes
def test_a_very_large_photo_imports_and_one_past_the_limit_is_refused(case, tmp_path, models):
    large = Image.new("L", (20_000, 10_100), 110)
    large.paste(Image.fromarray(data.portrait()), (15_000, 9000))
    large.save(tmp_path / "large.jpg")
    (tmp_path / "bomb.pgm").write_bytes(b"P5 60000 60000 255 ")
    summary = add(case, tmp_path / "large.jpg", tmp_path / "bomb.pgm", models=models)
    assert "over the limit of 250" in summary.failed[0].reason
    assert browsing.photo_details(case, 1).faces[0].box.centre == pytest.approx((15_110, 9110), abs=15)


def test_joined_clips_whose_time_starts_again(case, tmp_path):
    clips = [walking(cast.pixels(name, 1), 1) * 12 for name in ("Abel_Arvix", "Finn_Fyrel")]
    parts = [write_video(tmp_path / f"{n}.ts", clip, codec="mpeg2video").read_bytes() for n, clip in enumerate(clips)]
    (tmp_path / "joined.ts").write_bytes(b"".join(parts))
    add(case, tmp_path / "joined.ts", models="builtin")
    for name, clip in zip(("Abel_Arvix", "Finn_Fyrel"), clips, strict=True):
        best = find(case, cast.photo(name, 1)).candidates[0]
        assert np.abs(browsing.face_details(case, best.face_id).pixels.astype(int) - clip[0]).mean() < 8


def test_a_raw_file_is_not_taken_for_its_thumbnail_and_a_cut_probe_says_so(case, pictures, probe_file):
    Image.fromarray(data.no_face()).save(pictures / "photo.dng", "TIFF", tiffinfo={254: 1, 330: 8})
    assert "raw file" in add(case, pictures, models="builtin").failed[0].reason
    probe_file.write_bytes(probe_file.read_bytes()[:30_000])
    assert "file is damaged" in " ".join(caveats.warnings_of(find(case, probe_file)))
