import io
import struct

import imagecodecs
import numpy as np
import pytest
from PIL import ExifTags, Image

from faceapp.core.errors import UnreadableFile
from faceapp.media.appended import appended_to
from faceapp.media.opening import open_media
from faceapp.media.pictures import decode
from tests.support import data
from tests.support.packing import encoded, zipped
from tests.support.video import walking, write_video


def opened(content):
    return open_media(io.BytesIO(content), "no name")


def appended(content):
    container = appended_to(io.BytesIO(content), opened(content).format)
    return [member.content().read() for member in container.members()] if container else []


@pytest.mark.parametrize(
    ("name", "kind", "shape", "frames"),
    [
        ("8bit-sRGB.jxl", "JPEG XL", (1080, 1440, 3), 1),
        ("animation.jxl", "JPEG XL", (80, 50, 3), 4),
        ("kodak-dc50.KDC", "Camera raw", (512, 768, 3), 1),
    ],
)
def test_real_files(name, kind, shape, frames):
    media = opened(data.shared(f"samples/more-formats/{name}").read_bytes())
    found = list(media.samples())
    assert (media.format, found[0].pixels.shape, len(found), media.damage) == (kind, shape, frames, None)
    assert found[0].pixels.std() > 10


@pytest.mark.parametrize("name", ["apple_cgbi.png", "photo.jxl"])
def test_colours_are_right(name):
    [frame] = opened(data.shared(f"samples/evidence/{name}").read_bytes()).samples()
    same = data.pixels_of(data.shared("samples/evidence/takeout.jpg"))
    assert (np.abs(frame.pixels - same.astype(int)).mean() < 4, frame.damage) == (True, None)


@pytest.mark.parametrize("shape", [(64, 64), (96, 128), (220, 150)])
def test_jpeg_xl_is_measured_before_it_is_decoded(shape, monkeypatch):
    pixels = np.ascontiguousarray(data.portrait()[: shape[0], : shape[1]])
    content = bytes(imagecodecs.jpegxl_encode(pixels.astype(np.uint16) * 257, lossless=True, usecontainer=True))
    monkeypatch.setattr(decode, "MAX_PIXELS", shape[0] * shape[1])
    assert np.array_equal(opened(content).frame(0).pixels, pixels)
    monkeypatch.setattr(decode, "MAX_PIXELS", shape[0] * shape[1] - 1)
    with pytest.raises(UnreadableFile, match="over the limit"):
        opened(content)


def test_a_cameras_ordinary_tiff_is_no_raw_file():
    media = opened(encoded(data.portrait(), "TIFF", tiffinfo={ExifTags.Base.Make: "NIKON CORPORATION"}))
    assert (media.format, np.array_equal(media.frame(0).pixels, data.portrait())) == ("TIFF", True)


def test_a_gain_map_or_a_preview_is_no_page_and_no_member():
    second = Image.fromarray(data.stranger())
    pair = encoded(data.portrait(), "MPO", save_all=True, append_images=[second])
    assert (len(list(opened(pair).samples())), appended(pair)) == (2, [])
    size = len(pair) - pair.rindex(b"\xff\xd8\xff")
    preview = pair.replace(struct.pack("<II", 0, size), struct.pack("<II", 0x010002, size))
    second.encoderinfo = {"xmp": b"<x:xmpmeta><apdi:AuxiliaryImageType>hdrgainmap</apdi:AuxiliaryImageType>"}
    gain_map = encoded(data.portrait(), "MPO", save_all=True, append_images=[second])
    second = Image.fromarray(data.stranger())
    second.encoderinfo = {"tiffinfo": {ExifTags.Base.NewSubfileType: 1}}
    pyramid = encoded(data.portrait(), "TIFF", save_all=True, append_images=[second])
    for content in (preview, gain_map, pyramid):
        assert (opened(content).length, len(list(opened(content).samples())), appended(content)) == (1, 1, [])


def test_what_follows_a_picture_is_found(tmp_path):
    clip = write_video(tmp_path / "clip.mp4", walking(data.astronaut()[:250, :250], 3)).read_bytes()
    second = encoded(data.stranger())
    assert appended(encoded(data.portrait()) + second + b"MotionPhoto_Data" + clip + b"\0\0SEFH") == [second, clip]
    hidden = zipped({"1.jpg": second})
    assert appended(encoded(data.portrait(), "PNG") + hidden) == [hidden]


def test_the_clip_of_a_real_motion_photo():
    [clip] = appended(data.shared("samples/more-formats/samsung-motion-photo.heic").read_bytes())
    assert opened(clip).is_video
