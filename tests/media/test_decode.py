import io

import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from faceapp.core.errors import NotAPicture, UnreadableFile
from faceapp.media.pictures import decode
from tests.support.data import astronaut

WIDE = astronaut()[:200, 100:400]


def encoded(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def read(data, name="no-extension"):
    file = io.BytesIO(data)
    return decode.read_frame(file, decode.open_picture(file, name))


def error_from(pixels, expected):
    assert pixels.shape == expected.shape
    return np.abs(pixels.astype(int) - expected).mean()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "BMP", "GIF", "PPM"])
def test_the_content_decides_the_format(kind):
    assert error_from(read(encoded(Image.fromarray(WIDE), kind), "report.txt").pixels, WIDE) < 6


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientation_is_applied_once(kind, orientation):
    image = Image.fromarray(WIDE)
    exif = image.getexif()
    exif[274] = orientation
    data = encoded(Image.fromarray(WIDE), kind, exif=exif.tobytes())
    assert error_from(read(data).pixels, np.asarray(ImageOps.exif_transpose(image))) < 6


@pytest.mark.parametrize("bits", [12, 16])
@pytest.mark.parametrize("kind", ["PNG", "TIFF", "PPM"])
def test_deep_grey_is_scaled_not_clipped(kind, bits):
    grey = WIDE[:, :, 1]
    deep = Image.fromarray((grey * ((2**bits - 1) / 255)).astype(np.uint16))
    assert error_from(read(encoded(deep, kind)).pixels[:, :, 0], grey) < 1


def test_cmyk_and_alpha():
    assert error_from(read(encoded(Image.fromarray(WIDE).convert("CMYK"), "JPEG")).pixels, WIDE) < 6
    ink = np.dstack([np.zeros_like(WIDE), 255 - WIDE[:, :, 1]])
    assert error_from(read(encoded(Image.fromarray(ink), "PNG")).pixels[:, :, 0], WIDE[:, :, 1]) < 1


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_truncated_file_gives_its_top_and_says_so(kind):
    data = encoded(Image.fromarray(astronaut()), kind)
    frame = read(data[: len(data) * 2 // 3])
    assert "Only part" in frame.damage
    assert error_from(frame.pixels[:200], astronaut()[:200]) < 6
    assert read(data).damage is None


@pytest.mark.parametrize(
    ("data", "name", "reason"),
    [
        (b"", "a.jpg", "empty"),
        (b"hello", "a.JPG", "Named like a picture"),
        (b"\xff\xd8\xff\xe0 junk", "carved", "damaged"),
        (b"raw sensor data", "a.psd", "convert it"),
        (b"P5 20000 20000 255 ", "a.pgm", "400 megapixels is over the limit"),
    ],
)
def test_a_broken_picture_is_a_failure_with_a_reason(data, name, reason):
    with pytest.raises(UnreadableFile, match=reason) as raised:
        read(data, name)
    assert not isinstance(raised.value, NotAPicture)


def test_other_files_are_no_failure():
    with pytest.raises(NotAPicture):
        read(b"minutes of the meeting", "notes.txt")


@pytest.mark.parametrize("kind", [".png", ".tif"])
@pytest.mark.parametrize("bits", [10, 12, 16])
def test_deep_colour_keeps_its_low_bits_despite_a_hot_pixel(kind, bits):
    deep = (WIDE * ((2**bits - 1) / 255)).astype(np.uint16)
    deep[0, 0] = 65_535
    assert error_from(read(cv2.imencode(kind, deep[:, :, ::-1])[1].tobytes()).pixels, WIDE) < 1


def test_an_alpha_of_zero_throughout_hides_nothing():
    assert error_from(read(encoded(Image.fromarray(np.dstack([WIDE, 0 * WIDE[:, :, 0]])), "PNG")).pixels, WIDE) == 0


def test_a_carved_jpeg_says_what_it_lacks():
    data = encoded(Image.fromarray(astronaut()), "JPEG")
    assert "is missing" in read(data[:9000] + b"\xff\xd9").damage
    assert "foreign data" in read(data[:9000] + b"another file " * 90_000).damage
    on_grey = np.pad(WIDE, ((0, 56), (0, 0), (0, 0)), constant_values=128)
    assert read(encoded(Image.fromarray(on_grey), "JPEG") + b"a maker's trailer").damage is None
