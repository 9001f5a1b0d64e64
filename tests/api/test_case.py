from datetime import datetime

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
    exif[ExifTags.Base.DateTime] = "2024:05:06 21:30:00"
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
        (lambda case, probe: case.search(probe, top=0), "at least 1"),
        (lambda case, probe: case.search(probe, method="best"), "no method"),
        (lambda case, probe: case.search(probe, scope="fast"), "no scope"),
        (lambda case, probe: case.search(probe, gallery="Tablet"), "no gallery 'Tablet'"),
        (lambda case, probe: case.search(probe, taken_from="6 May"), "no date"),
        (lambda case, probe: case.search([]), "Give a photo"),
        (lambda case, probe: case.search(probe.with_name("gone.jpg")), "gone.jpg: No such file"),
        (lambda case, probe: case.import_paths(""), "empty"),
        (lambda case, probe: case.name("Somebody", [1, 2**70]), "no face"),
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
