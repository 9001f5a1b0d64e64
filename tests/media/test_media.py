import io
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import cv2
import numpy as np
import pytest
from PIL import Image, ImageFile

from faceapp.core.errors import UnreadableFile
from faceapp.media.opening import open_media
from faceapp.media.pictures import decode
from tests.support import data
from tests.support.video import walking, write_video

FRAMES = walking(data.astronaut()[:250, 100:350], 40)


def media_of(content, name="no extension"):
    return open_media(io.BytesIO(content), name)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.avi", {"codec": "libx264"}),
        ("a.mp4", {"codec": "libx264"}),
        ("a.dat", {"codec": "libx264", "container": "h264"}),
        ("a.m2v", {"codec": "mpeg2video"}),
    ],
)
def test_each_sample_opens_again_at_its_own_frame(tmp_path, name, options):
    content = write_video(tmp_path / name, FRAMES[:16], **options).read_bytes()
    video = media_of(content)
    samples = list(video.samples())
    assert (len(samples) >= 8, video.damage) == (True, None)
    for sample in samples:
        np.testing.assert_array_equal(media_of(content).frame(sample.number).pixels, sample.pixels)


@pytest.mark.parametrize("name", ["a.avi", "a.mkv"])
def test_a_video_that_lost_its_end_says_so(tmp_path, name):
    content = write_video(tmp_path / name, FRAMES).read_bytes()
    video = media_of(content[: len(content) * 7 // 10])
    assert list(video.samples())
    assert "of the video's 0:00:04.000 could be read" in video.damage


@pytest.mark.parametrize("name", ["a.avi", "a.mkv", "a.mp4"])
def test_a_video_with_badly_encoded_tags_is_read(tmp_path, name):
    content = write_video(tmp_path / name, FRAMES[:6], tags={"title": "Strasse"}).read_bytes()
    assert b"Strasse" in content
    video = media_of(content.replace(b"Strasse", "Straßen".encode("latin-1")))
    assert (len(list(video.samples())), video.damage) == (6, None)


def test_a_damaged_first_page_costs_no_other():
    file, page = io.BytesIO(), Image.fromarray(data.portrait())
    page.save(file, "TIFF", save_all=True, append_images=[page.copy()], compression="tiff_lzw")
    pages = media_of(file.getvalue()[:8] + b"\xff" * 3000 + file.getvalue()[3008:])
    assert [frame.number for frame in pages.samples()] == [1]
    assert "Page 1" in pages.damage


def encoded(pixels, kind="PNG", **options):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, kind, **options)
    return file.getvalue()


def overwritten(content, place):
    return content[:place] + b"\xff" * 512 + content[place + 512 :]


def test_the_png_with_a_bad_sector_is_marked_each_time_that_it_is_read():
    pages = media_of(data.shared("samples/evidence/png_bad_sector.png").read_bytes())
    [frame] = pages.samples()
    assert "Only part" in pages.damage
    assert pages.frame(0).damage == frame.damage


@pytest.mark.parametrize("compression", [0, 6])
@pytest.mark.parametrize("on_a_chunk_header", [False, True])
def test_a_bad_sector_anywhere_in_a_png_is_marked_and_spares_the_top(compression, on_a_chunk_header):
    content = encoded(data.astronaut(), compress_level=compression)
    middle = len(content) // 2
    pages = media_of(overwritten(content, content.index(b"IDAT", middle) - 100 if on_a_chunk_header else middle))
    [frame] = pages.samples()
    assert pages.damage
    np.testing.assert_array_equal(frame.pixels[:150], data.astronaut()[:150])


def test_a_png_that_decodes_in_full_is_still_held_to_its_checksums():
    content = bytearray(encoded(data.astronaut()))
    content[content.index(b"IDAT", 1000) - 5] ^= 1
    assert "checksum" in media_of(content).frame(0).damage


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("PNG", {}),
        ("JPEG", {}),
        ("JPEG", {"progressive": True}),
        ("GIF", {"interlace": False}),
        ("TIFF", {}),
        ("PPM", {}),
    ],
)
def test_a_cut_off_picture_is_marked_and_changes_nothing_for_other_threads(kind, options, monkeypatch):
    content = encoded(data.astronaut(), kind, **options)
    leniency, prepare = set(), ImageFile.ImageFile.load_prepare

    def watched(picture):
        leniency.add(ImageFile.LOAD_TRUNCATED_IMAGES)
        prepare(picture)

    monkeypatch.setattr(ImageFile.ImageFile, "load_prepare", watched)
    with ThreadPoolExecutor(2) as pool:
        frames = list(pool.map(lambda _: media_of(content[: len(content) * 2 // 3]).frame(0), range(6)))
    assert leniency == {False}
    for frame in frames:
        assert "Only part" in frame.damage
        assert np.abs(frame.pixels[:200].astype(int) - data.astronaut()[:200]).mean() < 6


def test_a_cut_off_png_of_deep_colour_keeps_its_top():
    content = cv2.imencode(".png", data.astronaut()[:, :, ::-1].astype(np.uint16) * 16)[1].tobytes()
    frame = media_of(content[: len(content) * 2 // 3]).frame(0)
    assert frame.damage
    assert np.abs(frame.pixels[:200].astype(int) - data.astronaut()[:200]).max() <= 1


def test_checking_an_animated_png_costs_none_of_its_frames():
    others = [Image.fromarray(frame) for frame in FRAMES[1:3]]
    pages = media_of(encoded(FRAMES[0], save_all=True, append_images=others))
    np.testing.assert_array_equal([frame.pixels for frame in pages.samples()], FRAMES[:3])
    assert pages.damage is None


def test_a_png_over_the_limit_is_not_decoded_for_its_tags(monkeypatch):
    content, decoded = encoded(data.portrait()), []
    monkeypatch.setattr(decode, "MAX_PIXELS", 1000)
    monkeypatch.setattr(ImageFile.ImageFile, "load_prepare", lambda picture: decoded.append(picture))
    with pytest.raises(UnreadableFile, match="over the limit"):
        list(media_of(content).samples())
    assert not decoded


def test_tags_that_follow_the_pixels_of_a_png_are_read():
    exif = Image.Exif()
    exif[36867] = "2021:06:15 12:00:00"
    content, tags = encoded(data.portrait()), b"eXIf" + exif.tobytes().removeprefix(b"Exif\0\0")
    chunk = struct.pack(">I", len(tags) - 4) + tags + struct.pack(">I", zlib.crc32(tags))
    pages = media_of(content[:-12] + chunk + content[-12:])
    list(pages.samples())
    assert (pages.metadata.taken.at, pages.damage) == (datetime(2021, 6, 15, 12), None)


def test_a_cut_off_page_shows_nothing_of_the_page_before():
    content = encoded(FRAMES[0], "TIFF", save_all=True, append_images=[Image.fromarray(FRAMES[1])])
    first, second = media_of(content[: len(content) * 3 // 4]).samples()
    assert (first.damage, bool(second.damage), second.pixels[-50:].max()) == (None, True, 0)
