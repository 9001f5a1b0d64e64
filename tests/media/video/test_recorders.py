"""What recorders write is read, every frame once, and each frame opens again as it was."""

import io
import socket
from datetime import datetime
from fractions import Fraction

import av
import numpy as np
import pytest

from faceapp.core.errors import NotAPicture, UnreadableFile
from faceapp.media.opening import open_media
from faceapp.media.video import packets
from faceapp.media.video.shapes import usual_shape
from faceapp.records.footage import FrameKey, Shape
from tests.support import cast, data, recorders
from tests.support.packing import encoded
from tests.support.recorders import number_of, numbered, record, woven

LONG = numbered(450)
START = datetime(2021, 6, 15, 23, 59, 40)


def opened(content, name="no name", shape=None):
    return open_media(io.BytesIO(content), name, shape)


def grainy(frames):
    """Each then fills some packets of its container, as a camera's do."""
    rng = np.random.default_rng(0)
    return [np.vstack([frame[:32], rng.integers(0, 256, frame[32:].shape, np.uint8)]) for frame in frames]


def made(name, **options):
    return lambda folder: record(folder / name, LONG, **options).read_bytes()


PANNING = [
    np.vstack([frame[:32], np.roll(data.astronaut()[100:132], -2 * n, 1)[:, :96]]) for n, frame in enumerate(LONG)
]


def with_a_wrong_stamp(path):
    with av.open(str(record(path.with_name("a.ts"), LONG, bf="0"))) as source, av.open(str(path), "w") as output:
        stream = output.add_stream_from_template(source.streams.video[0])
        for number, packet in enumerate(each for each in source.demux() if each.size):
            packet.pts += 20 * 90_000 * (number in (45, 200))
            packet.stream = stream
            output.mux(packet)
    return path.read_bytes()


KINDS = {
    "mp4": made("a.mp4", sound=True),
    "mkv with open groups": made("a.mkv", codec="libx265"),
    "avi": made("a.avi"),
    "ts": made("a.ts", sound=True),
    "m2ts": made("a.m2ts", codec="mpeg2video", bf="2"),
    "bare h264": made("a.h264"),
    "bare hevc": made("a.hevc", codec="libx265"),
    "bare mpeg-2": made("a.m2v", codec="mpeg2video", bf="2"),
    "hikvision": lambda folder: (
        b"IMKH" + bytes(36) + record(folder / "a.vob", grainy(LONG), bf="0", crf="5").read_bytes()
    ),
    "dahua": lambda folder: recorders.as_dahua(LONG, folder, START),
    "dahua set back": lambda folder: recorders.as_dahua(LONG, folder, START, set_back=(150, 3600)),
    "unknown headers": lambda folder: recorders.with_own_headers(LONG, folder),
    "no index": lambda folder: recorders.without_index(LONG, folder),
    "no index, hevc": lambda folder: recorders.without_index(LONG, folder, "libx265"),
    "renewed in strips": lambda folder: record(
        folder / "a.ts", PANNING, **{"x264-params": "intra-refresh=1"}
    ).read_bytes(),
    "joined flv": lambda folder: b"".join(
        record(folder / "a.flv", half).read_bytes()[header:] for half, header in ((LONG[:170], 0), (LONG[170:], 13))
    ),
    "joined mkv": lambda folder: b"".join(
        record(folder / "a.mkv", half).read_bytes() for half in (LONG[:170], LONG[170:])
    ),
    "a wrong stamp in ts": lambda folder: with_a_wrong_stamp(folder / "b.ts"),
    "a wrong stamp in mkv": lambda folder: with_a_wrong_stamp(folder / "b.mkv"),
    "joined": lambda folder: b"".join(record(folder / "a.ts", half).read_bytes() for half in (LONG[:170], LONG[170:])),
}


@pytest.mark.parametrize("kind", KINDS)
def test_the_parts_hold_each_frame_once_and_each_opens_again(tmp_path, kind):
    content = KINDS[kind](tmp_path)
    video = opened(content)
    parts = video.parts()
    frames = [shot.frame for part in parts for shot in opened(content).shots_of(part)]
    assert len(parts) >= 3
    assert [number_of(frame.pixels) for frame in frames] == list(range(len(LONG)))
    assert [frame.number for frame in frames] == [shot.key.number for shot in video.shots_around(0, 0, None)]
    assert ("lost its index" in video.damage) if "no index" in kind else video.damage is None
    for frame in frames[3::37]:
        np.testing.assert_array_equal(opened(content).frame(frame.number).pixels, frame.pixels)


@pytest.mark.parametrize("kind", ["mp4", "ts", "bare h264", "dahua", "no index"])
def test_a_late_part_costs_no_pass_over_the_earlier_ones(tmp_path, monkeypatch, kind):
    video = opened(KINDS[kind](tmp_path))
    last, read, every = video.parts()[-1], [], packets.all_packets
    monkeypatch.setattr(
        packets, "all_packets", lambda each: (read.append(one.stream.type) or one for one in every(each))
    )
    assert len(list(video.shots_of(last))) <= read.count("video") < len(LONG) / 2


@pytest.mark.parametrize("name", ["a.ts", "a.h264", "a.hevc"])
def test_a_stream_that_is_cut_anywhere_is_read_from_its_next_key_frame_and_says_so(tmp_path, name):
    content = record(tmp_path / name, grainy(LONG[:60]), bf="0", **_codec(name))
    with av.open(str(content)) as whole:
        cut = [packet.pos for packet in whole.demux(video=0)][13] + 7
    video = opened(content.read_bytes()[cut:])
    assert [number_of(frame.pixels) for frame in video.samples()] == list(range(20, 60))
    assert "starts between key frames" in video.damage


def _codec(name):
    hevc = {"codec": "libx265", "x265-params": "log-level=none:bframes=0:open-gop=0:scenecut=0"}
    return hevc if name.endswith("hevc") else {"sc_threshold": "0"}


@pytest.mark.parametrize("name", ["a.ts", "a.mkv", "a.flv", "a.avi", "a.h264", "a.mp4"])
def test_a_hole_is_marked_and_what_follows_it_opens_again(tmp_path, name):
    content = bytearray(record(tmp_path / name, PANNING).read_bytes())
    start, size = len(content) * 4 // 10, len(content) // 8
    content[start : start + size] = bytes(size)
    video = opened(content)
    late = list(video.samples())[-120::17]
    assert video.damage
    assert number_of(late[-1].pixels) == 449
    for frame in late:
        np.testing.assert_array_equal(opened(content).frame(frame.number).pixels, frame.pixels)


def test_padding_to_a_constant_rate_is_no_hole(tmp_path):
    padded = av.open(str(tmp_path / "b.ts"), "w", container_options={"muxrate": "2000000"})
    with av.open(str(record(tmp_path / "a.ts", LONG[:60]))) as source, padded:
        remux(source, padded, 0)
    video = opened((tmp_path / "b.ts").read_bytes())
    assert (len(list(video.samples())), video.damage) == (60, None)


def test_frames_that_a_trim_hides_are_owned_up_to(tmp_path):
    with av.open(str(record(tmp_path / "a.mp4", LONG[:30]))) as source, av.open(str(tmp_path / "b.mp4"), "w") as output:
        remux(source, output, -0.7)
    video = opened((tmp_path / "b.mp4").read_bytes())
    assert (len(list(video.samples())), "7 frames" in video.damage) == (23, True)


def remux(source, output, seconds_later):
    stream = output.add_stream_from_template(source.streams.video[0])
    for packet in (each for each in source.demux() if each.size):
        packet.pts += round(seconds_later / packet.time_base)
        packet.dts += round(seconds_later / packet.time_base)
        packet.stream = stream
        output.mux(packet)


def test_a_recorders_pause_is_no_damage_and_no_footage(tmp_path):
    video = opened(recorders.as_dahua(LONG, tmp_path, START, set_back=(150, -3600)))
    assert (sum(part.footage for part in video.parts()), video.length, video.damage) == (46_900, 3_645_000, None)


def test_every_channel_is_read(tmp_path):
    video = opened(record(tmp_path / "a.mkv", LONG[:20], LONG[100:120]).read_bytes())
    frames = list(video.samples())
    assert [number_of(frame.pixels) for frame in frames] == [*range(20), *range(100, 120)]
    assert FrameKey.of(frames[25].number) == (500, 1, Shape.TAGGED)
    assert number_of(video.frame(frames[25].number).pixels) == 105


def test_a_playlist_opens_no_other_file_and_no_address(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record(tmp_path / "other.ts", LONG[:10])
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a.ts"
        for target in ("other.ts", address):
            for text in (
                f"ffconcat version 1.0\nfile {target}\n",
                f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{target}\n",
            ):
                with pytest.raises(UnreadableFile, match="Named like a video"):
                    opened(text.encode(), "list.mp4")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_other_files_do_not_pass_for_videos(tmp_path):
    rng = np.random.default_rng(0)
    cache = b"CMMM" + b"".join(rng.bytes(40) + encoded(frame, "JPEG") for frame in LONG[:30])
    disk = bytes(510) + b"\x55\xaa" + record(tmp_path / "a.ts", LONG[:30]).read_bytes()
    for content in (cache, disk, *(rng.bytes(size) for size in (100, 5000, 3_000_000))):
        with pytest.raises(NotAPicture):
            opened(content)


def test_an_mp4_that_never_says_how_to_decode_it_is_called_damaged(tmp_path):
    content = record(tmp_path / "a.mp4", LONG[:30]).read_bytes()
    with pytest.raises(UnreadableFile, match="video is damaged"):
        opened(content[: content.rindex(b"moov") - 4])


@pytest.mark.parametrize("options", [{}, {"flags": "+ildct+ilme"}], ids=["unflagged", "flagged"])
def test_what_moves_between_fields_is_deinterlaced_and_what_stands_still_is_left(tmp_path, options):
    face, still = cast.pixels("Abel_Arvix")[50:200, 50:200], data.astronaut()[:200, 150:350]
    fields = recorders.stage(6, (640, 256), (face, lambda n: (20 + 8 * n, 40)), (still, lambda _: (420, 20)))
    path = record(tmp_path / "a.ts", [woven(*fields[n : n + 2]) for n in (0, 2, 4)], crf="16", **options)
    with av.open(str(path)) as plain:
        stored = next(plain.decode(video=0)).to_ndarray(format="rgb24")
    frame = opened(path.read_bytes()).frame(0)

    def error(pixels):
        return np.abs(pixels[40:190, 20:180].astype(int) - fields[0][40:190, 20:180]).mean()

    assert frame.is_deinterlaced
    assert error(frame.pixels) < error(stored) / 2
    np.testing.assert_array_equal(frame.pixels[:, 400:], stored[:, 400:])


def test_a_progressive_video_is_left_as_it_is(tmp_path):
    rng = np.random.default_rng(0)
    frames = [np.clip(data.astronaut() + rng.normal(0, noise, (512, 512, 1)), 0, 255) for noise in (0, 4, 25)]
    video = opened(record(tmp_path / "a.mp4", [each.astype(np.uint8) for each in frames], crf="12").read_bytes())
    assert [frame.is_deinterlaced for frame in video.samples()] == [False] * 3


@pytest.mark.parametrize(
    ("stored", "aspect", "chosen", "shown"),
    [
        ((704, 288), None, None, (704, 576)),
        ((352, 576), None, None, (704, 576)),
        ((352, 288), None, None, (352, 288)),
        ((704, 288), 1, None, (704, 288)),
        ((704, 288), None, Shape.STORED, (704, 288)),
        ((720, 480), Fraction(8, 9), None, (720, 540)),
        ((720, 576), Fraction(16, 15), None, (768, 576)),
        ((960, 480), None, Shape.FOUR_THREE, (960, 720)),
    ],
)
def test_frames_are_stretched_and_never_shrunk(tmp_path, stored, aspect, chosen, shown):
    content = record(tmp_path / "a.mp4", numbered(2, *stored), aspect=aspect).read_bytes()
    frame = opened(content, shape=chosen).frame_at(0)
    assert frame.pixels.shape[1::-1] == opened(content).frame(frame.number).pixels.shape[1::-1] == shown


@pytest.mark.parametrize(("name", "codec"), [("a.avi", "mpeg4"), ("a.ts", "mpeg2video"), ("a.mkv", "libx264")])
def test_square_pixels_that_a_format_states_by_itself_are_no_tag(tmp_path, name, codec):
    content = record(tmp_path / name, numbered(8, 704, 288), codec=codec).read_bytes()
    assert opened(content).first.size == (704, 576)


def test_the_frames_of_format_1_keep_the_shape_that_their_boxes_are_in(tmp_path):
    content = record(tmp_path / "a.mp4", numbered(2, 720, 480), aspect=Fraction(8, 9)).read_bytes()
    assert opened(content).frame(100).pixels.shape[:2] == (480, 640)


def test_which_sizes_are_halves():
    wide = [(960, 1080), (944, 1080), (640, 720), (1280, 1440), (1296, 1944), (1920, 2160), (352, 480)]
    tall = [(704, 240), (720, 288), (640, 240), (960, 288), (1920, 540)]
    whole = [(1920, 1080), (1080, 1920), (720, 1280), (640, 480), (480, 640), (320, 240), (1080, 1350), (640, 360)]
    for sizes, shape in ((wide, Shape.WIDE), (tall, Shape.TALL), (whole, Shape.TAGGED)):
        assert {usual_shape(*size, None) for size in sizes} == {shape}


UNIVERSAL = {"creation_time": "2021-06-16T04:30:02Z"}


@pytest.mark.parametrize(
    ("name", "tags", "taken"),
    [
        ("a.mov", {**UNIVERSAL, "com.apple.quicktime.creationdate": "2021-06-15T21:30:00-0700"}, "15T21:30:00-07:00"),
        ("a.mp4", {**UNIVERSAL, "com.samsung.android.utc_offset": "-0700"}, "15T21:30:02-07:00"),
        ("VID_20210615_213001.mp4", UNIVERSAL, "15T21:30:02-07:00"),
        ("VID_20210615_212301.mp4", UNIVERSAL, "16T04:30:02+00:00"),
        ("a.mp4", {**UNIVERSAL, "date": "1999"}, "16T04:30:02+00:00"),
    ],
)
def test_a_video_has_its_local_time_where_that_can_be_told(tmp_path, name, tags, taken):
    video = opened(record(tmp_path / name, LONG[:3], tags=tags).read_bytes(), name)
    assert video.metadata.taken.at.isoformat() == f"2021-06-{taken}"


@pytest.mark.parametrize(
    ("written", "position"),
    [
        ("-33.9000-070.7000/", (-33.9, -70.7)),
        ("+48.5000+002.2500+035.000/", (48.5, 2.25)),
        ("+4830-00215/", (48.5, -2.25)),
        ("+8.5+2.25/", (8.5, 2.25)),
        ("+00.0000+000.0000/", None),
    ],
)
def test_a_videos_position(tmp_path, written, position):
    content = record(tmp_path / "a.mov", LONG[:3], tags={"com.apple.quicktime.location.ISO6709": written}).read_bytes()
    assert opened(content).metadata.position == position


def test_a_recorders_own_clock(tmp_path):
    stream = record(tmp_path / "a.vob", LONG[:20]).read_bytes()
    moment = (6 << 28 | 15 << 23 | 23 << 18 | 59 << 12 | 40 << 6).to_bytes(4)
    hikvision = b"\0\0\x01\xbc\0\x1a\xe0\xff\0\x10\x40\x0eHK\0\x01\x15" + moment + bytes(11)
    units = recorders.units_of(LONG[:20], tmp_path)
    avchd = b"\0\0\0\x01\x06\x05\x1f" + b"\x17" * 16 + b"MDPM\x02\x18\x02\x20\x21\x06\x19\x15\x23\x59\x40\x80"
    camcorder = record(
        tmp_path / "a.dv", numbered(2, 720, 576), codec="dvvideo", rate=25, tags={"creation_time": f"{START}Z"}
    )
    for content in (
        recorders.as_dahua(LONG[:20], tmp_path, START),
        b"IMKH" + bytes(36) + hikvision + stream,
        avchd + b"".join(unit for unit, _ in units),
        camcorder.read_bytes(),
    ):
        taken = opened(content).metadata.taken
        assert (taken.at, taken.source) == (START, "recorder clock")
