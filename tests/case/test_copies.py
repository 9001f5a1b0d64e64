"""Copies of a picture count once, and folding them never hides a different face."""

import json

import cv2
import numpy as np
import pytest

from faceapp.case import browsing
from faceapp.case.evidence import thumbnails
from faceapp.case.evidence.listing import Items
from faceapp.case.ingest import correcting
from faceapp.case.people import naming
from faceapp.case.search import caveats, searching
from faceapp.case.upkeep.checking import check
from faceapp.core.progress import Progress
from faceapp.records.photos import PhotoFilter
from faceapp.reports.gathering.searches import of_search
from tests.support import cast, data
from tests.support.cases import add, erase, find, listed, person, tamper
from tests.support.reports import report_search

ABEL, BRAM, CORA, DOV = cast.PEOPLE[:4]
ALL = PhotoFilter()


def resized(pixels, scale):
    return cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def stacks(case):
    found = {}
    for photo, _ in browsing.photos_with_faces(case, browsing.photo_ids(case, ALL)):
        found.setdefault(photo.stack, []).append(browsing.file_name(photo.path))
    return sorted(map(sorted, found.values()))


@pytest.fixture
def copied(case, tmp_path):
    """Faces 1 and 2 are lesser copies of 4, and 3 is another photo of the person. In the thumbnail none is found."""
    pixels = cast.pixels(ABEL)
    data.save(resized(pixels, 0.6), tmp_path / "A" / "chat.jpg", quality=50)
    data.save(pixels, tmp_path / "A" / "converted.webp", quality=60)
    data.save(cast.pixels(ABEL, 2), tmp_path / "A" / "other.jpg")
    data.save(resized(pixels, 0.128), tmp_path / "A" / "thumbnail.png")
    add(case, tmp_path / "A", models="builtin")
    assert add(case, data.save(pixels, tmp_path / "B" / "original.png")).stacked == 1
    return case


def test_copies_form_one_stack_with_the_best_on_top(copied):
    assert stacks(copied) == [["chat.jpg", "converted.webp", "original.png", "thumbnail.png"], ["other.jpg"]]
    assert (listed(copied), listed(copied, Items.PHOTOS)) == ([3, 4], [3, 5])
    assert listed(copied, Items.FACELESS) == []
    assert len(listed(copied, where=PhotoFilter((1,)))) == 2
    assert (thumbnails.of_faces(copied, [4])[4].labels.copies, thumbnails.of_photos(copied, [5])[5].labels.copies) == (
        2,
        3,
    )


def test_a_search_lists_the_picture_once_and_its_report_every_copy(copied, tmp_path):
    search = find(copied, cast.photo(ABEL, 9))
    assert {each.face_id: [copy.face.id for copy in each.copies] for each in search.candidates} == {4: [1, 2], 3: []}
    assert not any(each.is_probe_picture for each in search.candidates)
    for suffix in ("json", "csv"):
        assert report_search(copied, search.id, path := tmp_path / f"report.{suffix}") == []
        assert all(name in path.read_text("utf-8") for name in ("chat.jpg", "converted.webp", "original.png"))
    assert len(json.loads((tmp_path / "report.json").read_text())["candidates"]) == 2
    only_a = find(copied, cast.photo(ABEL, 9), where=PhotoFilter((1,)))
    assert sorted(len(each.copies) for each in only_a.candidates) == [0, 1]
    tamper(copied.catalog, "DELETE FROM candidate_copies WHERE face_id = 1")
    assert of_search(copied, search.id).altered


def test_the_probes_own_picture_is_labelled(copied, tmp_path):
    for probe in (tmp_path / "B" / "original.png", data.save(resized(cast.pixels(ABEL), 0.8), tmp_path / "sent.jpg")):
        search = find(copied, probe)
        assert [(each.face_id, each.is_probe_picture) for each in search.candidates] == [(4, True), (3, False)]
        assert "1 is the probe's own picture" in caveats.headline(search)


def test_naming_dismissing_and_erasing_reach_the_copies(copied):
    naming.name_faces(copied, [3, 4], ABEL)
    assert ([each.faces for each in naming.everyone(copied)], naming.faces_of(copied, 1).tolist()) == ([2], [3, 4])
    assert (naming.shared_name(copied, [1, 2]), len(naming.undo(copied).renamed)) == (ABEL, 4)
    correcting.dismiss(copied, [4])
    assert listed(copied) == [3]
    correcting.dismiss(copied, [4], False)
    search = find(copied, cast.photo(ABEL, 9))
    assert erase(copied, photo_ids=[5]).staying_copies == [1, 2, 4]
    assert stacks(copied) == [["chat.jpg", "converted.webp", "thumbnail.png"], ["other.jpg"]]
    erase(copied, face_ids=[2])
    assert (stacks(copied), check(copied, Progress()).problems) == ([["other.jpg"]], [])
    assert not any(each.copies for each in searching.reopen(copied, search.id).candidates)


def test_copies_under_different_names_stay_apart_in_a_search(case, tmp_path):
    for name, quality in ((ABEL, 90), (BRAM, 60)):
        data.save(cast.pixels(ABEL), tmp_path / "in" / name / "1.jpg", quality=quality)
    add(case, tmp_path / "in", models="builtin", labels="folders")
    assert sorted(each.person for each in find(case, cast.photo(ABEL, 9)).candidates) == [ABEL, BRAM]
    assert erase(case, person_id=person(case, ABEL)).face_ids == [1]


def test_cards_of_one_design_and_a_group_with_one_head_replaced_keep_their_people(case, tmp_path):
    for who in (ABEL, BRAM, CORA):
        card = np.full((700, 1100, 3), (200, 215, 235), np.uint8)
        card[:150] = (30, 60, 140)
        card[300:380, 100:180] = resized(cast.pixels(who)[45:205, 45:205], 0.5)
        data.save(card, tmp_path / "in" / f"card {who}.jpg")
        data.save(resized(card, 0.2), tmp_path / "in" / f"card {who} small.jpg")
    group = np.hstack([cast.pixels(who) for who in (ABEL, BRAM, CORA)])
    data.save(group, tmp_path / "in" / "group.jpg")
    group[85:175, 335:415] = cast.pixels(DOV)[85:175, 85:165]
    data.save(group, tmp_path / "in" / "group, changed.jpg")
    add(case, tmp_path / "in", models="builtin")
    assert all(len({name.removesuffix(".jpg").removesuffix(" small") for name in each}) == 1 for each in stacks(case))
    assert len(listed(case)) == 9


def test_many_copies_of_one_picture_find_each_other(case, tmp_path):
    scene = data.astronaut()[260:, :300]
    for number in range(30):
        data.save(resized(scene, (1, 0.5, 0.25)[number % 3]), tmp_path / "in" / f"{number}.jpg", quality=95 - number)
    add(case, tmp_path / "in", models="builtin")
    assert len(stacks(case)) == 1


def test_stills_of_one_scene_with_someone_in_only_one_are_no_copies(case, tmp_path):
    scene = np.full((900, 1600, 3), 128, np.uint8)
    scene[:300] = 40
    scene[300:550, :250] = cast.pixels(ABEL)
    scene[600:725, 900:1025] = resized(cast.pixels(BRAM), 0.5)
    data.save(scene, tmp_path / "in" / "passing.jpg")
    scene[600:725, 900:1025] = cv2.GaussianBlur(scene[600:725, 900:1025], (0, 0), 12)
    data.save(scene, tmp_path / "in" / "blurred out.png")
    add(case, tmp_path / "in", models="builtin")
    assert (len(stacks(case)), len(listed(case))) == (2, 3)
