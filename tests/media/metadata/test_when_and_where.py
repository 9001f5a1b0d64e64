import io
import json

import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from faceapp.media.metadata.dates import date_in_name
from faceapp.media.metadata.sidecars import read_sidecar, sidecars_of
from faceapp.media.opening import open_media
from tests.support import data
from tests.support.packing import encoded
from tests.support.xmp import packet, region


def read(shot=(), gps=(), xmp=None, pixels=None, kind="JPEG", **main):
    exif = Image.Exif()
    exif.update({Base[name]: value for name, value in main.items()})
    exif.get_ifd(IFD.Exif).update(shot)
    exif.get_ifd(IFD.GPSInfo).update(gps)
    media = open_media(io.BytesIO(encoded(data.no_face() if pixels is None else pixels, kind, exif=exif, xmp=xmp)), "")
    media.pixels = media.frame(0).pixels
    return media


def said(taken):
    return taken and (taken.value.isoformat(), taken.source)


ORIGINAL = {Base.DateTimeOriginal: "2021:06:15 21:30:00"}
DIGITIZED = {Base.DateTimeDigitized: "2022:01:01 10:00:00"}


@pytest.mark.parametrize(
    ("shot", "xmp", "expected"),
    [
        (ORIGINAL | DIGITIZED, None, ("2021-06-15T21:30:00", "exif")),
        (ORIGINAL | {Base.OffsetTimeOriginal: "-07:00"}, None, ("2021-06-15T21:30:00-07:00", "exif")),
        (ORIGINAL | {Base.OffsetTimeOriginal: "   :  "}, None, ("2021-06-15T21:30:00", "exif")),
        ({Base.DateTimeOriginal: "0000:00:00 00:00:00"} | DIGITIZED, None, ("2022-01-01T10:00:00", "exif digitized")),
        ({Base.DateTimeOriginal: "1970:01:01 00:00:00"}, None, None),
        (DIGITIZED, 'photoshop:DateCreated="1999-12-31"', ("1999-12-31", "xmp")),
        ({}, 'exif:DateTimeOriginal="2021-06-15T21:30:05.25+05:30"', ("2021-06-15T21:30:05+05:30", "xmp")),
        ({}, 'xmp:ModifyDate="2023-01-01T10:00:00"', None),
    ],
)
def test_the_date_of_the_shot_and_never_of_an_edit(shot, xmp, expected):
    assert said(read(shot, xmp=xmp and packet(xmp), DateTime="2024:02:02 02:02:02").metadata.taken) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("IMG-20210615-WA0001.jpg", "2021-06-15"),
        ("IMG_20210615_143000.jpg", "2021-06-15T14:30:00"),
        ("IMG20210615143000.jpg", "2021-06-15T14:30:00"),
        ("PXL_20210615_143000123.MP.jpg", "2021-06-15T14:30:00+00:00"),
        ("Screenshot 2021-06-15 at 2.30.00 PM.png", "2021-06-15T14:30:00"),
        ("photo_2021-06-15_14-30-00.jpg", "2021-06-15T14:30:00"),
        ("2021-06-15/IMG_0001.jpg", None),
        ("IMG_20211345.jpg", None),
        ("120210615.jpg", None),
        ("20210615_10158123456789012_1234_n.jpg", None),
        ("ab20210615cdef0123456789abcdef01.jpg", None),
        ("cache.db!/@20210615.jpg", None),
        ("20990615.jpg", None),
    ],
)
def test_dates_in_names(name, expected):
    assert said(date_in_name(name)) == (expected and (expected, "file name"))


def test_a_void_fix_is_no_position():
    fix = {
        GPS.GPSLatitudeRef: "S",
        GPS.GPSLatitude: (33, 54, 0),
        GPS.GPSLongitudeRef: "W",
        GPS.GPSLongitude: (70, 0, 0),
    }
    assert read(gps=fix).metadata.position == pytest.approx((-33.9, -70))
    zeros = {GPS.GPSLatitude: (0, 0, 0), GPS.GPSLongitude: (0, 0, 0)}
    for change in ({GPS.GPSStatus: "V"}, zeros, {GPS.GPSLatitude: (133, 0, 0)}):
        assert read(gps=fix | change).metadata.position is None
    assert read(xmp=packet('exif:GPSLatitude="33,54.0S" exif:GPSLongitude="70,30,0E"')).metadata.position == (
        -33.9,
        70.5,
    )


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_region_turns_with_its_picture(orientation):
    stored = np.zeros((100, 200, 3), np.uint8)
    stored[10:30, 20:60] = 255
    media = read(xmp=packet(inside=region("Zoë", 0.2, 0.2, 0.2, 0.2)), pixels=stored, Orientation=orientation)
    [named] = media.metadata.regions
    rows, columns = np.nonzero(media.pixels[:, :, 0] > 128)
    height, width = media.pixels.shape[:2]
    assert (named.name, named.left * width, named.top * height) == (
        "Zoë",
        pytest.approx(columns.min()),
        pytest.approx(rows.min()),
    )


def test_broken_xmp_costs_nothing_else():
    assert said(read(ORIGINAL, xmp=packet("<<<")).metadata.taken) == ("2021-06-15T21:30:00", "exif")


@pytest.mark.parametrize(
    ("photo", "sidecar"),
    [
        ("a/1.jpg", "a/1.xmp"),
        ("a/1.jpg", "a/1.jpg.xmp"),
        ("a/1.jpg", "a/1.jpg.json"),
        ("a/1(2).jpg", "a/1.jpg.supplemental-metadata(2).json"),
        ("a/1-edited.jpg", "a/1.jpg.supplemental-metadata.json"),
        ("a/PXL_20210615_143000123.PORTRAIT.jpg", "a/PXL_20210615_143000123.PORTRAIT.jpg.supplement.json"),
    ],
)
def test_where_sidecars_lie(photo, sidecar):
    assert sidecar in sidecars_of(photo)
    assert sidecar not in sidecars_of("a/1(3).jpg")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_takeout_gives_the_shot_and_not_the_upload(encoding):
    nowhere = {"latitude": 0.0, "longitude": 0.0}
    facts = {"creationTime": {"timestamp": "1"}, "photoTakenTime": {"timestamp": "1623767400"}, "geoData": nowhere}
    told = read_sidecar(io.BytesIO(json.dumps(facts).encode(encoding)), "1.jpg.json")
    assert (said(told.taken), told.position) == (("2021-06-15T14:30:00+00:00", "takeout"), None)
    assert read_sidecar(io.BytesIO(b'["another kind"]'), "1.jpg.json") is None


def test_a_takeout_with_no_usable_position_still_gives_its_date():
    content = b'{"photoTakenTime": {"timestamp": "1623767400"}, "geoData": {"latitude": null, "longitude": 1}}'
    told = read_sidecar(io.BytesIO(content), "1.jpg.json")
    assert (told.taken.at.isoformat(), told.position) == ("2021-06-15T14:30:00+00:00", None)
