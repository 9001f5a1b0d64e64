import re
from datetime import datetime
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image

import faceapp
from faceapp.case import browsing
from faceapp.case.case import Case
from tests.support import data


@pytest.fixture
def opened(tmp_path, pictures):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2024:05:06 21:30:00"
    exif.get_ifd(ExifTags.IFD.GPSInfo).update({1: "S", 2: (33, 30, 0), 3: "E", 4: (0, 0, 0)})
    dated = data.save(data.portrait()[5:], tmp_path / "camera" / "dated.jpg", exif=exif)
    with faceapp.open_case(tmp_path / "heron", create=True) as case:
        case.import_paths(str(pictures), gallery="Phone", models="builtin")
        case.import_paths(dated)
        yield case


def test_photos_tell_their_facts_and_can_be_named(opened):
    [photo] = opened.photos(gallery="camera")
    assert (photo.taken, photo.taken_from, photo.gps) == (datetime(2024, 5, 6, 21, 30), "exif", (-33.5, 0))
    assert opened.name(" Eileen  Collins ", np.array([photo.faces[0].face] * 2)) == 1
    assert [[face.person for face in each.faces] for each in opened.photos()] == [
        [None],
        [None],
        [],
        ["Eileen Collins"],
    ]
    with Case(opened.folder) as inner:
        assert browsing.log_entries(inner)[0].action == "naming"


def test_a_moment_filters_by_its_day(opened, probe_file):
    [search] = opened.search(probe_file, together=True, taken_from=datetime(2024, 5, 6, 23), taken_until="2024-05-06")
    assert [candidate.gallery for candidate in search.candidates] == ["camera"]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda case, probe: case.search(probe, top=0), "top must be a whole number from 1"),
        (lambda case, probe: case.search(probe, method="best"), "no method"),
        (lambda case, probe: case.search(probe, scope="fast"), "no scope"),
        (lambda case, probe: case.search(probe, gallery="Tablet"), "no gallery 'Tablet'"),
        (lambda case, probe: case.search(probe, taken_from="6 May"), "no date"),
        (lambda case, probe: case.search([]), "Give a photo"),
        (lambda case, probe: case.search(probe.with_name("gone.jpg")), "gone.jpg: (No such file|.* (find|found))"),
        (lambda case, probe: case.import_paths(""), "empty"),
        (lambda case, probe: case.name("Somebody", [1, 2**31]), "no face"),
        (lambda case, probe: case.plan_erasure(person="A", gallery="Phone"), "one photo, one person"),
        (lambda case, probe: case.close() or case.status(), "closed"),
    ],
)
def test_a_mistake_gets_a_message_and_changes_nothing(opened, probe_file, mistake, words):
    before = (opened.folder / "catalog.sqlite").read_bytes()
    with pytest.raises(faceapp.FaceAppError, match=words):
        mistake(opened, probe_file)
    assert (opened.folder / "catalog.sqlite").read_bytes() == before


def test_an_erasure_is_for_the_case_that_planned_it(opened, tmp_path):
    with (
        faceapp.open_case(tmp_path / "other", create=True) as other,
        pytest.raises(faceapp.FaceAppError, match="another"),
    ):
        other.erase(opened.plan_erasure(gallery="Phone"))


def test_numbers_may_be_numpys_but_not_text(opened, probe_file, tmp_path):
    [search] = opened.search(probe_file, top=np.int64(2), gallery=None, together=True)
    assert len(search.candidates) == 2
    assert opened.report(np.int64(search.search), tmp_path / "report.json") == []
    assert opened.plan_erasure(also_probes=search.search).probes == ["search 1: chosen by you"]
    for wrong in ("1", [search], 2**70):
        with pytest.raises(faceapp.FaceAppError, match="whole number"):
            opened.report(wrong, tmp_path / "wrong.json")
    with pytest.raises(faceapp.FaceAppError, match="seed must be"):
        opened.train("hierarchy", seed=-1)
    assert not (tmp_path / "wrong.json").exists()


def test_several_are_refused_where_one_is_taken(opened, pictures):
    for call in (
        lambda: opened.plan_erasure(gallery=["Phone", "camera"]),
        lambda: opened.plan_erasure(photo=[pictures / "sky.png"]),
        lambda: opened.rename_gallery(["Phone", "camera"], "Both"),
        lambda: opened.move(pictures, to="Both", source=["Phone", "camera"]),
    ):
        with pytest.raises(faceapp.FaceAppError, match="Give one"):
            call()


def test_a_closed_case_is_not_read_on(opened, pictures):
    photos = opened.photos()
    opened.close()
    with pytest.raises(faceapp.FaceAppError, match="closed"):
        next(photos)
    with pytest.raises(faceapp.FaceAppError, match="Cannot use"):
        faceapp.open_case(pictures / "sky.png" / "case", create=True)


def test_results_have_the_fields_that_the_manual_lists():
    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([A-Z]\w+)` \| (.*) \|$", manual, re.M)
    assert len(rows) == 11
    for name, text in rows:
        kind = getattr(faceapp, name)
        listed = set(re.findall(r"`(\w+)", text)) - {"path", "reason"}
        assert listed <= {*dir(kind), *kind.__annotations__}, name
