"""Erasing takes all of one person, and nothing of another."""

import numpy as np

from faceapp.case import browsing, naming, probes, reviewing, searching
from faceapp.case.checking import check, repair
from faceapp.case.erasing import Target, erase
from faceapp.case.models import use_pack
from faceapp.core.progress import Progress
from faceapp.vision.faces import StoredCrop
from tests.case.test_erasing import on_disk, person
from tests.support import data
from tests.support.cases import add, find
from tests.support.video import walking, write_video


def row_of(*names):
    return np.hstack([data.pixels_of(data.lfw(name, 9))[:, 60:190] for name in names])


def left_to_right(case, photo_id):
    return [face.id for face in sorted(browsing.photo_details(case, photo_id).faces, key=lambda face: face.box.x)]


def names(case):
    return [each.name for each in naming.everyone(case)]


def test_photos_go_by_whose_name_they_are_filed_under(case, tmp_path, models):
    root = tmp_path / "in"
    data.save(row_of("Tony_Blair", "Colin_Powell"), root / "Alice" / "unclear.png")
    data.save(row_of("Hugo_Chavez", "Tony_Blair"), root / "Bob" / "pair.png")
    (root / "Alice" / "empty.jpg").touch()
    add(case, root, models=models, labels="folders")
    bob, alice = left_to_right(case, 2)
    naming.name_faces(case, [alice], "Alice")
    case.crops.put({bob: StoredCrop(b"damaged", np.zeros((5, 2)))})
    erase(case, Target(person_id=person(case, "Alice")), Progress())
    assert b"Alice" not in on_disk(case)
    assert list(np.flatnonzero(case.snapshot().kept)) == [bob]
    repair(case, Progress())
    assert case.face_crops(np.array([bob]))[0].pixels[70:110, -8:].mean() < 8
    assert check(case, Progress()).problems == []


def test_an_erased_name_never_passes_to_a_bystander(case, tmp_path, models):
    data.save(row_of("Hugo_Chavez", "Tony_Blair", "Colin_Powell")[:, :365], tmp_path / "Alice" / "three.png")
    add(case, tmp_path / "Alice", models=models, labels="folders")
    naming.name_faces(case, left_to_right(case, 1)[:1], "Carl")
    erase(case, Target(person_id=person(case, "Alice")), Progress())
    add(case, tmp_path / "Alice", labels="folders")
    assert names(case) == ["Carl"]


def test_a_retracted_verdict_does_not_cost_the_probe(people_case):
    result = find(people_case, data.lfw("Colin_Powell", 9), top=30)
    blair = next(found.face_id for found in result.candidates if found.person == "Tony_Blair")
    for level in (1, -2):
        reviewing.give_verdict(people_case, result.id, blair, "A", level)
    erase(people_case, Target(person_id=person(people_case, "Tony_Blair")), Progress())
    assert len(searching.reopen(people_case, result.id).probes) == 1


def test_a_gallery_takes_the_names_that_only_it_gave(case, pictures):
    add(case, pictures, models="builtin", labels="folders", gallery="Named")
    add(case, pictures, gallery="Plain")
    erase(case, Target(gallery_id=1), Progress())
    assert (names(case), browsing.status(case).faces) == ([], 2)


def test_a_person_erased_from_a_video_stays_erased(case, tmp_path, models):
    first, second = (data.pixels_of(data.lfw(name, 1)) for name in ("Colin_Powell", "Tony_Blair"))
    video = write_video(tmp_path / "clip.mp4", walking(first, 12) + walking(second, 12))
    add(case, video, models=models)
    [probe] = probes.probes_in_file(case, str(video), at=0)
    result = searching.search(case, [probe], searching.SearchOptions())
    naming.name_faces(case, [found.face_id for found in result.candidates if found.band == "strong"], "Gone")
    erase(case, Target(person_id=person(case, "Gone")), Progress())
    assert searching.reopen(case, result.id).probes == ()
    use_pack(case, "builtin", Progress())
    assert min(found.face.frame for found in find(case, data.lfw("Colin_Powell", 1)).candidates) >= 1200
