import io

import numpy as np
import pytest
from PIL import Image

from faceapp.vision.media import open_media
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
    assert "only up to" in video.damage


@pytest.mark.parametrize("name", ["a.avi", "a.mkv", "a.mp4"])
def test_a_video_with_badly_encoded_tags_is_read(tmp_path, name):
    content = write_video(tmp_path / name, FRAMES[:6], tags={"title": "Strasse"}).read_bytes()
    assert b"Strasse" in content
    video = media_of(content.replace(b"Strasse", "Straßen".encode("latin-1")))
    assert (len(list(video.samples())), video.damage) == (3, None)


def test_a_damaged_first_page_costs_no_other():
    file, page = io.BytesIO(), Image.fromarray(data.portrait())
    page.save(file, "TIFF", save_all=True, append_images=[page.copy()], compression="tiff_lzw")
    pages = media_of(file.getvalue()[:8] + b"\xff" * 3000 + file.getvalue()[3008:])
    assert [frame.number for frame in pages.samples()] == [1]
    assert "Page 1" in pages.damage
